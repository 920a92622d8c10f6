// Matches the labels of a grid's rows to those of its columns, which may be spelt otherwise, or name other machines.
import { LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { positionsOf } from "../collections.js";
import { columnKey } from "../text/header.js";
import { listed } from "../text/wording.js";
import { isNumbering, labelKey, type Matrix } from "./cells.js";
import { isNothing, padded } from "./triangle.js";

const SUMMARY = /^((grand )?totals?|sum|mean|average|avg|median):?$/i;
const shortName = (label: string): string => labelKey(label).replace(/^([a-z][\w-]*)\.[a-z].*/, "$1");

/** The machines are the columns, then the rows that have no column. */
export function joinLabels(above: string[], beside: string[], rows: Float64Array[], warn: Warn): Matrix {
  const [lastRow, lastColumn] = [beside, above].map((labels) => labels[labels.length - 1]);
  if (SUMMARY.test(lastRow) && beside.length > 1) {
    warn(`the row ${quote(lastRow)} is taken as a summary, and left out`);
    return joinLabels(above, beside.slice(0, -1), rows.slice(0, -1), warn);
  }
  if (SUMMARY.test(lastColumn) && above.length > 1) {
    warn(`the column ${quote(lastColumn)} is taken as a summary, and left out`);
    const shorter = rows.map((row) => row.subarray(0, -1));
    return joinLabels(above.slice(0, -1), beside, shorter, warn);
  }
  const alike = above.length === beside.length;
  // A program may have numbered the rows under named columns, or the other way round.
  if (alike && isNumbering(beside) && !above.includes(beside[0])) return { labels: above, rows };
  if (alike && isNumbering(above) && !beside.includes(above[0])) return { labels: beside, rows };

  const columnOf = matched(above, beside);
  const strays = positionsOf(columnOf, (column) => column < 0);
  const inOrder = alike && columnOf.every((column, row) => column < 0 || column === row);
  // A machine is at no distance from itself, or at least nearer to itself than to any other.
  const isOwn = (row: number): boolean =>
    isNothing(rows[row][row]) ||
    (strays.length === rows.length && rows.length > 2 && rows[row].every((value) => !(value < rows[row][row])));
  if (strays.length > 0 && inOrder && strays.every(isOwn)) {
    const example = `${quote(beside[strays[0]])} as ${quote(above[strays[0]])}`;
    warn(
      `rows that are named unlike their columns, and are taken by position: ${strays.length}, the first being ${example}`,
    );
    return { labels: above, rows };
  }

  const labels = [...above, ...strays.map((row) => beside[row])];
  requireWithin(labels.length, LIMITS.matrixMachines, "machines");
  if (strays.length > 0) warn(`machines with a row but no column: ${listed(labels.slice(above.length), 5)}`);
  const used = new Set(columnOf);
  const rowless = above.filter((_, column) => !used.has(column));
  if (rowless.length > 0) warn(`machines with a column but no row: ${listed(rowless, 5)}`);
  strays.forEach((row, at) => (columnOf[row] = above.length + at));
  const rowOf = new Map(columnOf.map((column, row) => [column, rows[row]]));
  return { labels, rows: labels.map((_, machine) => padded(rowOf.get(machine), labels.length)) };
}

/** The column of each row, or -1: by its label, then in any letter case, without punctuation, and without a domain. */
function matched(above: readonly string[], beside: readonly string[]): number[] {
  const columnOf = beside.map(() => -1);
  // Only where one side has no domains, since a.east and a.west are two machines.
  const areShortNamesDistinct =
    [above, beside].some((labels) => labels.every((label) => !label.includes("."))) &&
    [above, beside].every((labels) => new Set(labels.map(shortName)).size === labels.length);
  for (const keyOf of [String, labelKey, columnKey, ...(areShortNamesDistinct ? [shortName] : [])]) {
    const taken = new Set(columnOf);
    const unmatched = positionsOf(above, (_, column) => !taken.has(column));
    const free = new Map(unmatched.map((column) => [keyOf(above[column]), column]));
    beside.forEach((label, row) => {
      if (columnOf[row] >= 0) return;
      columnOf[row] = free.get(keyOf(label)) ?? -1;
      free.delete(keyOf(label));
    });
  }
  return columnOf;
}
