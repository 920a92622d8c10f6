// A matrix as a grid, with labels above it, beside it, both or neither.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { forEachRow, markOracle, type Separator } from "../text/rows.js";
import {
  cellReader,
  type CellReader,
  isNumbering,
  isValue,
  labelKey,
  type Matrix,
  type MatrixSettings,
  requireReadable,
} from "./cells.js";
import { joinLabels } from "./labels.js";
import { filledOf, findTop, isComment, separatorOf, type Top, unitOf, withoutColumnUnits } from "./square-top.js";
import { padded, type Row, squared, underHeader, widthOf } from "./triangle.js";

/** Its values are those after the first cell, which is a label or a value. */
interface TextRow extends Row {
  readonly first: string;
}

export function parseSquare(text: string, settings: MatrixSettings): Matrix {
  const separator = separatorOf(text);
  const top = withoutColumnUnits(findTop(text, separator, settings), settings);
  const { header, firstLine } = top;
  const unit = unitOf(text, top, { ...settings, unit: settings.unit ?? top.unit });
  const oracle = markOracle(text, separator, (cells, line) => (line >= firstLine ? cells : []));
  const read = cellReader({ ...settings, unit }, oracle);
  const written = readRows(text, separator, top, read);

  const firsts = written.map(({ first }) => first);
  const labelled = areLabels(written, header?.cells);
  const rows = written.map((row): Row => {
    if (labelled) return row;
    const values = padded(row.values, row.values.length + 1, 1);
    values[0] = read(row.first, row.line);
    return { line: row.line, values, filled: row.filled + 1 };
  });
  const beside = labelled ? distinct(firsts, (at) => rows[at].line) : undefined;
  const square = (size?: number): Float64Array[] =>
    squared(rows, { size, fixed: labelled, emptyLines: emptyLinesOf(text, separator) });
  if (!header) return { labels: beside, rows: square((beside ?? settings.machines)?.length), unit };

  const headings = header.cells.slice(0, filledOf(header.cells));
  const hasCorner =
    headings[0] === "" ||
    (beside && widthOf(rows) < headings.length && !beside.map(labelKey).includes(labelKey(headings[0])));
  const above = distinct(headings.slice(hasCorner ? 1 : 0), () => header.line);
  if (beside) return { ...joinLabels(above, beside, underHeader(rows, above.length), settings.warn), unit };
  const values = square(above.length);
  if (values.length === above.length) return { labels: above, rows: values, unit };
  const reason = `the header names ${above.length} machines, but the matrix has ${values.length} rows`;
  throw new InputError(reason, { line: header.line });
}

function readRows(text: string, separator: Separator, { header, firstLine }: Top, read: CellReader): TextRow[] {
  const names = new Set(header?.cells);
  const rows: TextRow[] = [];
  forEachRow(text, separator, (cells, line) => {
    if (line < firstLine || isComment(cells)) return true;
    const filled = filledOf(cells) - 1;
    const isNote = filled === 0 && !isValue(cells[0]) && !names.has(cells[0]) && (header || line > firstLine);
    if (isNote && (header || cells.length === 1 || isValue(rows[0]?.first ?? "a label"))) return true;
    if (filled > 1 && rows.length > 0 && !cells.slice(1, filled + 1).some(isValue))
      throw new InputError("this looks like the header of a second table; keep one matrix in a file", { line });
    requireWithin(Math.max(rows.length + 1, filled), LIMITS.matrixMachines, "or more machines", { line });
    const values = new Float64Array(Math.min(cells.length - 1, LIMITS.matrixMachines));
    for (let at = 0; at < values.length; at++) values[at] = read(cells[at + 1], line);
    rows.push({ line, first: cells[0], values, filled });
    return true;
  });
  return rows;
}

/** Whether the first column holds labels. A single word among numbers is more likely a bad cell. */
function areLabels(rows: readonly TextRow[], header: readonly string[] | undefined): boolean {
  const firsts = rows.map(({ first }) => first);
  const [size, width] = [rows.length, 1 + widthOf(rows)];
  if (!firsts.every(isValue)) return header !== undefined || width > size || !firsts.some(isValue);
  if (firsts.includes("")) return false;
  if (!header) return width === size + 1 && isNumbering(firsts);
  if (width > size) return true;
  return filledOf(header) === size + 1 && (header[0] === "" || firsts.every((first) => header.includes(first)));
}

/** The lines that hold nothing but separators, and an empty first line. */
function emptyLinesOf(text: string, separator: Separator): number[] {
  const isEmpty = (row: string, at: number): boolean =>
    !/[^\s",;|]/.test(row) && (at === 0 || (separator !== " " && row.includes(separator)));
  return text.split(/\r\n?|\n/).flatMap((row, at) => (isEmpty(row, at) ? [at + 1] : []));
}

function distinct(labels: string[], lineOf: (at: number) => number): string[] {
  const seen = new Set<string>();
  labels.forEach((label, at) => {
    requireReadable(label, lineOf(at));
    if (seen.add(label).size === at)
      throw new InputError(`the label ${quote(label)} is used twice`, { line: lineOf(at) });
  });
  return labels;
}
