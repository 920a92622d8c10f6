// From the rows of a grid to a full matrix. A symmetric matrix is often written as a triangle, with or without its diagonal.
import { InputError } from "@cloudsched/core";
import { largestOver } from "@cloudsched/core/internal";
import { MISSING } from "./cells.js";

export interface Row {
  readonly line: number;
  readonly values: Float64Array;
  /** How many values there are up to the last cell that is not empty. */
  readonly filled: number;
}

interface Hints {
  /** How many machines there are, if that is known. */
  readonly size?: number;
  /** Whether each machine has a row for certain, because the rows have labels. */
  readonly fixed: boolean;
  /** The lines that have cells, all of them empty. */
  readonly emptyLines: readonly number[];
}

/** What a diagonal holds. */
export const isNothing = (value: number | undefined): boolean => !(Number(value) > 0);

export const widthOf = (rows: readonly { readonly filled: number }[]): number =>
  largestOver(rows, ({ filled }) => filled);

/** A row of this size, with gaps around the values. */
export function padded(values: Float64Array = new Float64Array(), size: number, before: number = 0): Float64Array {
  if (before === 0 && values.length >= size) return values.subarray(0, size);
  const row = new Float64Array(size).fill(MISSING);
  row.set(values.subarray(0, size - before), before);
  return row;
}

/** Whether each row has `step` more values than the one before. */
const stepsBy = (rows: readonly Row[], step: number): boolean =>
  rows.length > 1 && rows.every(({ filled }, at) => filled === rows[0].filled + step * at);

/** An upper triangle that is not indented with empty cells ends at the right edge. */
const alignedRight = (rows: readonly Row[], size: number): Float64Array[] =>
  rows.map(({ values, filled }) => padded(values, size, size - filled));

/** Rows with labels, under a header of `columns` labels. */
export function underHeader(rows: readonly Row[], columns: number): Float64Array[] {
  const ragged = rows.some(({ values }) => values.length < columns);
  if (ragged && stepsBy(rows, -1) && rows[0].filled <= columns) return alignedRight(rows, columns);
  return fitted(rows, columns, `the header names ${columns} machines`, stepsBy(rows, 1));
}

/** Refuses a row that is too long or, outside a lower triangle, too short. The last may lack the diagonal. */
function fitted(rows: readonly Row[], size: number, expected: string, isLower: boolean = false): Float64Array[] {
  return rows.map(({ values, filled, line }, at) => {
    const isWhole = isLower || values.length >= size || (values.length === at && at === size - 1);
    if (isWhole && filled <= size) return padded(values, size);
    throw new InputError(`this row has ${filled > size ? filled : values.length} values, but ${expected}`, { line });
  });
}

/** Rows with no labels, or with no header. */
export function squared(rows: readonly Row[], hints: Hints): Float64Array[] {
  const count = rows.length;
  const width = widthOf(rows);
  if (stepsBy(rows, 1) && width <= count) {
    const diagonal = rows.map(({ values }, at) => values[at]);
    const size = count + Number(lacksRow(rows, diagonal, hints, hints.emptyLines.includes(rows[0].line - 1)));
    return [...(size > count ? [padded(undefined, size)] : []), ...rows.map(({ values }) => padded(values, size))];
  }
  if (stepsBy(rows, -1) && width <= count) {
    const diagonal = rows.map(({ values }) => (width < count ? MISSING : values[0]));
    const size = count + Number(lacksRow(rows, diagonal, hints, hints.emptyLines.includes(rows[count - 1].line + 1)));
    return [...alignedRight(rows, size), ...(size > count ? [padded(undefined, size)] : [])];
  }
  const restored = hints.fixed ? rows : withEmptyRows(rows, width, hints.emptyLines);
  const advice = width === 3 || (hints.fixed && width === 2) ? "; a table of pairs needs the header from,to,value" : "";
  return fitted(restored, restored.length, `the matrix has ${restored.length} rows${advice}`);
}

/** Whether a triangle is written without its diagonal, so that one machine's row is empty. */
function lacksRow(rows: readonly Row[], diagonal: number[], { size, fixed }: Hints, hasEmptyRow: boolean): boolean {
  if (diagonal.every(isNothing) || (size === rows.length && !fixed)) return false;
  if (!fixed && (size === rows.length + 1 || hasEmptyRow)) return true;
  if (fixed && rows.every(({ values }) => values.length >= rows.length)) return false;
  throw new InputError(
    "this triangle's longest side can be each machine's distance to itself, or to the next; write 0 on the diagonal, or name the machines in a header",
    { line: rows[0].line },
  );
}

/** Where there are more columns than rows, rows of empty cells are machines: those that measured nothing. */
function withEmptyRows(rows: readonly Row[], width: number, emptyLines: readonly number[]): readonly Row[] {
  if (rows.length === 0) return rows;
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  const size = Math.max(width, rows.length + 1);
  const within = emptyLines.filter((line) => line > first && line < last);
  const beside = emptyLines.filter((line) => line === first - 1 || line === last + 1);
  // With as many rows as columns, the last column is empty, as in a lower triangle with gaps.
  if (width <= rows.length && rows.every(({ values }, at) => isNothing(values[at]))) return rows;
  for (const lines of [within, ...beside.map((line) => [...within, line]), [...within, ...beside]]) {
    const empty = lines.map((line) => ({ line, values: padded(undefined, size), filled: 0 }));
    const all = rows.length + lines.length === size ? [...rows, ...empty].sort((a, b) => a.line - b.line) : undefined;
    if (all?.every(({ values }, at) => isNothing(values[at]))) return all;
  }
  return rows;
}
