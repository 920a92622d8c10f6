// PlanetLab traces as CloudSim ships them: one whole CPU percentage to a line, with no header, times or VM size.
// Also the same as a spreadsheet saves it, and a table with a usage column.
import { InputError, LIMITS, requireWithin, type Shape } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { parseTable, requireFewLines, type TableSettings } from "../table.js";
import { parseAmount, withoutEnd } from "../text/cells.js";
import { areSerialDates, SERIAL_DATES, SURELY_MILLISECONDS } from "../text/dates.js";
import { columnKey, findHeader, splitUnit } from "../text/header.js";
import { columnUnit } from "../text/heading-unit.js";
import { within } from "../text/place.js";
import { markOracle } from "../text/rows.js";

export type UsageUnit = "percent" | "share";

interface Column {
  /** As they are written. */
  readonly values: number[];
  /** What a sign or the heading says that they are. */
  readonly unit?: UsageUnit;
  /** The seconds of each, in order, if the table has times. */
  readonly times?: Float64Array;
  /** The first of them in seconds since 1970, if they are dates or Unix times. */
  readonly start?: number;
}

interface ColumnSettings extends TableSettings {
  /** If it is given, a column of times is not read. */
  readonly step?: number;
}

const MOST_TITLE_ROWS = 10;
const USAGE_ROW: Shape = { properties: { usage: { type: "string" } }, required: ["usage"] };
const TIMED_ROW: Shape = { ...USAGE_ROW, properties: { ...USAGE_ROW.properties, at: { type: "number", unit: "s" } } };
const TIME = /^(t|ts|at|time|timestamp|date|datetime|elapsed|epoch|unixtime|seconds|minutes|hours)(utc|m?s|sec|min)?$/;
const DAY = 86_400;
/** As seconds of a recording this is ten years, and as a Unix time it is in 1980. */
const SURELY_UNIX = 315_360_000;

/** Whether the text ends in a lone number, as no table of VMs does. */
export function endsInNumber(text: string): boolean {
  const rows = text.slice(-1000).split(/[\r\n]/);
  return /^"?\d+([.,]\d+)? ?%?"?$/.test(rows.map(trimSeparators).findLast(Boolean) ?? "");
}

export function parseUsageColumn(text: string, settings: ColumnSettings): Column {
  requireFewLines(text, /[a-z]/i.test(text.slice(0, 200)) ? 1 : 0);
  const plain = /[^\d\r\n]/.test(text) ? undefined : text.match(/\d+/g)?.map(Number);
  if (plain?.every(Number.isFinite)) return { values: plain };

  const { cells, heading = "", times, start } = usageCells(text, settings);
  if (cells.length === 0) throw new InputError("this trace has no samples");
  requireWithin(cells.length, LIMITS.items, "samples");
  const oracle = settings.decimal ? () => settings.decimal : markOracle(cells.map(([cell]) => cell).join("\n"), "|");
  const values = cells.map(([cell, line]) =>
    within({ line }, () => parseAmount(cell.replace(/(?<=[\d.,])\s?%$/, ""), oracle, "a CPU usage of 0 or more")),
  );
  const isPercent = cells.some(([cell]) => cell.endsWith("%")) || /%|percent|(?<![a-z])pct(?![a-z])/i.test(heading);
  const isShare = /(?<![a-z])(share|fraction|ratio)(?![a-z])/i.test(heading);
  return { values, unit: isPercent ? "percent" : isShare ? "share" : undefined, times, start };
}

type Cell = readonly [text: string, line: number];

interface Cells extends Pick<Column, "times" | "start"> {
  readonly cells: Cell[];
  readonly heading?: string;
}

function usageCells(text: string, settings: ColumnSettings): Cells {
  const { columns, units, decimal, timeZone, dayFirst, step } = settings;
  if (text.trim() === "") return { cells: [] };
  const wanted = columnKey(columns?.usage ?? "usage");
  const isUsage = (heading: string): boolean => [heading, splitUnit(heading).name].map(columnKey).includes(wanted);
  const isTime = (heading: string): boolean =>
    [heading, columnUnit(heading, "s").name].some((name) => TIME.test(columnKey(name)));
  const header = findHeader(text, (cell) => isUsage(cell) || isTime(cell));
  const headings = header.cells.filter(Boolean);
  const time = columns?.at ?? headings.find(isTime);
  const others = headings.filter((cell) => cell !== time);
  // Beside the times, a lone column is the usage, whatever its name.
  const heading = headings.find(isUsage) ?? (time !== undefined && others.length === 1 ? others[0] : undefined);
  if (!columns && (heading === undefined || header.separator === " " || headings.length === 1)) return loneColumn(text);
  const at = step === undefined ? time : undefined;
  const named = { usage: columns?.usage ?? heading ?? "usage", ...(at && { at }) };
  const reading = {
    columns: named,
    units: at && units?.at ? { at: units.at } : undefined,
    decimal,
    timeZone,
    dayFirst,
  };
  const { entries, lines, dates } = parseTable(text, at ? TIMED_ROW : USAGE_ROW, reading);
  // The cells are kept as text, so that percentages are told from shares in one place.
  const rows = entries.map((entry, row) => ({
    time: Number(entry.at),
    cell: [String(entry.usage ?? ""), lines[row]] as const,
  }));
  // 0, 1, 2 numbers the samples, unless its heading has a unit.
  const numbered =
    rows.every(({ time }, row) => time === rows[0].time + row) &&
    rows[0]?.time <= 1 &&
    /^t(ime)?$/i.test(at ?? "") &&
    !units?.at;
  if (!at || numbered) return { cells: rows.map(({ cell }) => cell), heading };
  const untimed = rows.find(({ time }) => Number.isNaN(time));
  if (untimed) throw new InputError("this row has no time", { line: untimed.cell[1] });
  if (areSerialDates(rows.map(({ time }) => time)))
    throw new InputError(`${SERIAL_DATES}, or write step`, { line: lines[0] });
  // Times of day start again at midnight.
  if (rows.every(({ time }) => time < DAY) && /\d:\d\d:\d\d/.test(text.slice(0, 1 << 16))) {
    for (let row = 1; row < rows.length; row++)
      rows[row].time += DAY * Math.max(0, Math.round((rows[row - 1].time - rows[row].time) / DAY));
  }
  rows.sort((a, b) => a.time - b.time);
  const perSecond = rows[0]?.time > SURELY_MILLISECONDS ? 1000 : 1;
  const first = (dates?.epoch ?? 0) + rows[0]?.time / perSecond;
  const times = Float64Array.from(rows, ({ time }) => time / perSecond);
  return { cells: rows.map(({ cell }) => cell), heading, times, start: first >= SURELY_UNIX ? first : undefined };
}

/** One number to a line, below any title, or else all on one line. */
function loneColumn(text: string): Cells {
  const cells: Cell[] = [];
  const titles: string[] = [];
  text.split(/\r\n?|\n/).forEach((row, at) => {
    const cell = trimSeparators(row.replaceAll('"', ""));
    if (cell === "" || cell.startsWith("#")) return;
    const worded = /\p{L}{2}|^%$/u.test(cell) && !/^(nan|null|na)$/i.test(cell);
    if (worded && cells.length === 0 && titles.length < MOST_TITLE_ROWS) titles.push(cell);
    else cells.push([cell, at + 1]);
  });
  const heading = titles.at(-1);
  if (cells.length === 1) {
    const [[row, line]] = cells;
    const items = row.split(/[;|\s]/.test(row) || /^\d+,\d+$/.test(row) ? /,?[;|\s]+/ : ",");
    return { cells: items.map((item) => [item, line]), heading };
  }
  if (looksNumbered(cells)) {
    const advice = "name the columns in a header, one of them usage, or write columns: {usage: NAME}";
    throw new InputError(`${quote(cells[0][0])} looks like two columns; ${advice}`, { line: cells[0][1] });
  }
  return { cells, heading };
}

const trimSeparators = (row: string): string => withoutEnd(row, ",;|\t ").replace(/^[,;|\t ]+/, "");

/** `0,24` then `300,31` is a time and a usage, not two numbers with decimal commas. */
function looksNumbered(cells: readonly Cell[]): boolean {
  const firsts = cells.map(([cell]) => Number(/^(\d+)[,;|\s]+\d/.exec(cell)?.[1]));
  return cells.length > 2 && firsts.every((first, at) => at === 0 || first > firsts[at - 1]);
}
