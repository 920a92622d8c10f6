// CSV, TSV and their kin, as a list of entries.
import { InputError, LIMITS, requireWithin, type Shape, type Warn } from "@cloudsched/core";
import { childShape, type Columns, entriesOf, quote, refuseToGuess } from "@cloudsched/core/internal";
import { cellReader, isText } from "./table-cells.js";
import { type ColumnSettings, type Layout, matchColumns } from "./table-columns.js";
import { DateColumns, type Dates } from "./table-dates.js";
import type { Column } from "./table-fields.js";
import { requirePrices } from "./table-missing-prices.js";
import { type Store, storeFor } from "./table-stores.js";
import type { DateSettings } from "./text/dates.js";
import type { Header } from "./text/header.js";
import { countLineFeeds, withLineFeeds } from "./text/line-ends.js";
import { mayYetPassLimit } from "./text/limits.js";
import { withoutMarkdown } from "./text/markdown.js";
import type { DecimalMark, MarkOracle } from "./text/numbers.js";
import { forEachRow, markOracle } from "./text/rows.js";

export interface TableSettings extends ColumnSettings, DateSettings {
  /** Needed only where no number in the table shows it. */
  readonly decimal?: DecimalMark;
}

export interface Table {
  /** Not yet validated. An empty cell leaves its field out. */
  readonly entries: Record<string, unknown>[];
  /** The line of each entry. */
  readonly lines: readonly number[];
  /** If the table has dates: the earliest, and the fields that count from it. */
  readonly dates?: Dates;
}

export interface TableColumns extends Pick<Table, "dates">, Columns {
  readonly lines: Int32Array;
  /** The unit that a field's heading states, or else the first of its cells to have one. */
  readonly units: Readonly<Record<string, string>>;
  /** The heading of each field's column. */
  readonly headings: Readonly<Record<string, string>>;
}

/** Reads a table whose columns are the fields of `entry`, which `shapeOf` gives for a schema. */
export function parseTable(text: string, entry: Shape, settings: TableSettings = {}): Table {
  const { lines, dates, ...table } = readTable(text, entry, settings);
  return { entries: entriesOf(table), lines: Array.from(lines), ...(dates && { dates }) };
}

export function readTable(written: string, entry: Shape, settings: TableSettings): TableColumns {
  const fed = withLineFeeds(written);
  const most = countLineFeeds(fed) + 1;
  if (most > LIMITS.items) requireFewLines(fed);
  const text = withoutMarkdown(fed);
  const layout = matchColumns(text, entry, settings);
  const read = (used: Layout): TableColumns => readRows(text, Math.min(most, LIMITS.items), entry, used, settings);
  try {
    return read(layout);
  } catch (error) {
    // A stored scenario still opens if the fault is in a column that it never named.
    const columns = layout.columns.filter(({ heading, required }) => required || !layout.inferred.includes(heading));
    if (!(error instanceof InputError) || !settings.warn?.lenient || columns.length === layout.columns.length)
      throw error;
    refuseToGuess(error.reason, settings.warn, error.place);
    return read({ ...layout, columns });
  }
}

/** `most` is the room to make for rows. */
function readRows(text: string, most: number, entry: Shape, layout: Layout, settings: TableSettings): TableColumns {
  const { header, columns } = layout;
  const { decimal, warn } = settings;
  const numeric = columns.filter(({ shape }) => !isText(shape) && !childShape(shape, 0));
  const oracle: MarkOracle = decimal
    ? () => decimal
    : markOracle(text, header.separator, (cells, line) =>
        line > header.line ? numeric.map(({ at }) => cells[at] ?? "") : [],
      );
  const dateColumns = new DateColumns(columns, settings, (visit) => forEachRow(text, header.separator, visit));
  const units = Object.fromEntries(columns.flatMap(({ name, statedUnit }) => (statedUnit ? [[name, statedUnit]] : [])));
  const isDamaged = text.includes("\uFFFD");
  const stores: Record<string, Store> = {};
  const readers = columns.map((column) => {
    const read = dateColumns.readerOf(column, cellReader(column, oracle, isDamaged));
    const store = (stores[column.path[0]] ??= storeFor(column, most));
    return { ...column, read, store };
  });

  const allLines = new Int32Array(most);
  let length = 0;
  let overlong = 0;
  let lastCells: string[] = [];
  forEachRow(text, header.separator, (cells, line) => {
    if (line <= header.line || isNoEntry(cells, header)) return true;
    if (cells.length !== header.cells.length && spills(cells, header, columns, line)) overlong++;
    requireWithin(length + 1, LIMITS.items, "or more rows");
    for (let column = 0; column < readers.length; column++) {
      const { at, name, unit, path, read, store } = readers[column];
      const cell = cells[at] ?? "";
      if (unit === "MB" && /[a-z]$/i.test(cell)) units[name] ??= cell.replace(/^[^a-z]+/i, "");
      try {
        store.set(length, cell.length > 0 ? read(cell) : undefined, path);
      } catch (error) {
        throw error instanceof InputError ? error.within({ line, path: [name] }) : error;
      }
    }
    allLines[length++] = line;
    lastCells = cells;
    return true;
  });

  if (overlong > 0)
    warn?.(`${overlong} rows have more cells than the header; they were taken as text of the last column`);
  const firstRows = (count: number): Columns => ({
    length: count,
    fields: Object.fromEntries(Object.entries(stores).map(([field, store]) => [field, store.column(count)])),
  });
  let table = firstRows(length);
  if (endsInTotals(table, lastCells, allLines[length - 1], warn)) table = firstRows(length - 1);
  const lines = allLines.subarray(0, table.length);
  requirePrices(table.fields, lines, entry, layout, settings);
  const dates = dateColumns.countFromEarliest(table.fields, lines);
  const headings = Object.fromEntries(columns.map(({ name, heading }) => [name, heading]));
  return { ...table, lines, dates, units, headings };
}

/** Also refuses a last row that looks like a note. */
function endsInTotals(table: Columns, lastCells: readonly string[], line: number, warn: Warn | undefined): boolean {
  const filled = lastCells.filter(Boolean);
  if (/^(grand )?totals?:?$/i.test(filled[0] ?? "") && sumsTheOthers(entriesOf(table))) {
    warn?.(`line ${line} is a row of totals, and was left out`);
    return true;
  }
  const mayBeNote = table.length > 1 && filled.length === 1 && /[\s:]|^total/i.test(filled[0]);
  if (
    mayBeNote &&
    entriesOf(table)
      .slice(0, -1)
      .every((entry) => Object.keys(entry).length > 1)
  ) {
    const reason = `this row has only ${quote(filled[0])}; if it is a note, begin it with #, and if it is an entry, fill in another cell`;
    refuseToGuess(reason, warn, { line });
  }
  return false;
}

/** Refuses a table past the limit before any of it is parsed. */
export function requireFewLines(text: string, headerLines: number = 1): void {
  const filledLine = /^(?!#|;\s)[^\r\n]+/gm;
  let rows = -headerLines;
  while (mayYetPassLimit(rows, text.length - filledLine.lastIndex) && filledLine.test(text)) rows++;
  requireWithin(rows, LIMITS.items, "or more rows");
}

/** A comment, a Markdown fence, or the header again, as where two exports were joined. */
function isNoEntry(cells: readonly string[], header: Header): boolean {
  if (cells[0] === header.cells[0]) return cells.every((cell, at) => cell === (header.cells[at] ?? ""));
  if (!cells[0].startsWith("#")) return cells[0] === "```";
  return /^#(\s|$)/.test(cells[0]) || (header.cells.length > 1 && cells.slice(1).every((cell) => cell === ""));
}

/** Whether a row runs past the header. That is harmless only where words of an unused last column hold the separator. */
function spills(cells: readonly string[], header: Header, columns: readonly Column[], line: number): boolean {
  if (cells.length === 1) {
    const reason = `${quote(cells[0])} has none of the table's separators; if it is a note, begin it with #`;
    throw new InputError(reason, { line });
  }
  const last = header.cells.length - 1;
  const blanks = header.separator === " ";
  if (!blanks && cells.slice(last + 1).every((cell) => cell === "")) return false;
  const words = cells.slice(last).every((cell) => /^\D/.test(cell));
  if (cells.length > last && words && columns.every(({ at }) => at !== last)) return true;
  const advice = blanks ? "separate the cells with commas or tabs" : "put a cell that holds the separator in quotes";
  throw new InputError(`this row has ${cells.length} cells, but the header has ${last + 1}; ${advice}`, { line });
}

function sumsTheOthers(entries: readonly Record<string, unknown>[]): boolean {
  const others = entries.slice(0, -1);
  return Object.entries(entries[others.length]).some(([field, total]) => {
    const sum = others.reduce((all, entry) => all + Number(entry[field] ?? 0), 0);
    return typeof total === "number" && total > 0 && Math.abs(sum - total) <= 1e-3 * total;
  });
}
