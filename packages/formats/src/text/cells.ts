// What readers without a table of entries do with a cell.
import { type MarkOracle, parseNumber } from "./numbers.js";
import { unexpected } from "./wording.js";

/** A finite number from 0 up. `expected` names it in the error. */
export function parseAmount(cell: string, oracle: MarkOracle, expected: string): number {
  const value = parseNumber(cell, oracle);
  if (value >= 0 && value < Infinity) return value;
  throw unexpected(cell, expected);
}

/** A spreadsheet pads rows with separators. A pattern for these would take quadratic time on a long row. */
export function withoutEnd(row: string, padding: string): string {
  let end = row.length;
  while (end > 0 && padding.includes(row[end - 1])) end--;
  return row.slice(0, end);
}
