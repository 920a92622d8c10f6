// Finds where a grid of numbers begins, below any title, whether it has a header, and its unit.
import { InputError } from "@cloudsched/core";
import { largestOver, sumOver } from "@cloudsched/core/internal";
import { headingUnit, titleUnit } from "../text/heading-unit.js";
import { firstRows, type Separator } from "../text/rows.js";
import { isUnit, unitFactor } from "../text/units.js";
import { isNumber, isNumbering, isValue, labelKey, type MatrixSettings, meaningOf, statedUnit } from "./cells.js";

/** Commas come late, since `0,5;1,5` has as many numbers between commas as between semicolons. */
const SEPARATORS: readonly Separator[] = [";", "\t", "|", ",", " "];
const SAMPLE_ROWS = 30;
/** How much of the text's two ends is searched for a title or a note. */
const MARGIN = 1 << 16;

export interface Top {
  readonly header?: { readonly cells: readonly string[]; readonly line: number };
  /** The line on which the values begin. */
  readonly firstLine: number;
  /** The first rows from there on. */
  readonly sample: readonly string[][];
}

/** The separator that leaves the most numbers in the first rows. */
export function separatorOf(text: string): Separator {
  const numbers = SEPARATORS.map((separator) => {
    const rows = firstRows(text, separator, SAMPLE_ROWS).filter(
      ({ cells }) => cells.length > 1 && cells.slice(2).every(isValue),
    );
    const count = sumOver(rows, ({ cells }) => cells.filter(isNumber).length);
    // Blanks split at tabs too, and in titles, so they must be well ahead.
    return separator === " " ? 0.75 * count : count;
  });
  const most = Math.max(...numbers);
  return most > 0 ? SEPARATORS[numbers.indexOf(most)] : ",";
}

export const filledOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;
/** A spreadsheet's error, such as `#N/A` or `#REF!`, is no comment. */
export const isComment = ([first]: readonly string[]): boolean => /^#(?![A-Z/0]+[!?]$)/.test(first) && !isValue(first);

export function findTop(text: string, separator: Separator, settings: MatrixSettings): Top {
  const rows = firstRows(text, separator, SAMPLE_ROWS).filter(({ cells }) => !isComment(cells));
  const holdsValues = (cells: string[]): boolean => cells.slice(1).every(isValue) && cells.some(isNumber);
  const width = largestOver(rows, ({ cells }) => (holdsValues(cells) ? filledOf(cells) : 0));
  // A row with a bad cell is no header, and a title such as `Year,2024` is narrower than the matrix.
  const mostlyValues = (cells: string[]): boolean => 2 * cells.filter(isNumber).length >= Math.max(filledOf(cells), 3);
  let first = rows.findIndex(
    ({ cells }) => mostlyValues(cells) || (holdsValues(cells) && (isValue(cells[0]) || filledOf(cells) >= width - 1)),
  );
  if (first < 0) throw new InputError("expected a square of numbers, or a table with the columns from, to and value");

  // A first row may hold nothing but words such as NaN.
  while (first > 0 && rows[first - 1].cells.length >= width && rows[first - 1].cells.every(isValue)) first--;
  // The first rows of a lower triangle with labels are too short to show that they are values.
  const leadsTo = (cells: string[], next: string[]): boolean =>
    filledOf(cells) === filledOf(next) - 1 && cells.slice(1).every(isValue) && !isValue(next[0]);
  const grows = (at: number): boolean => at + 1 < rows.length && leadsTo(rows[at].cells, rows[at + 1].cells);
  while (first > 0 && grows(first - 1) && (grows(first) || first + 1 === rows.length)) first--;

  let header = rows.slice(0, first).findLast(({ cells }) => {
    const labels = cells.filter(Boolean).length;
    return labels >= Math.max(width - 1, Math.min(width, 2)) && (separator !== " " || labels <= width || grows(first));
  });
  const body = rows.slice(first).map(({ cells }) => cells.slice(0, filledOf(cells)));
  if (!header && (settings.labels ?? hasNumbersForLabels(body, settings.machines?.length, rows[first].line)))
    header = rows[first];
  const firstLine = header ? header.line + 1 : rows[first].line;
  return { header, firstLine, sample: rows.filter(({ line }) => line >= firstLine).map(({ cells }) => cells) };
}

/** Whether a first row of numbers is a header. */
function hasNumbersForLabels([top, ...others]: string[][], machines: number | undefined, line: number): boolean {
  const [corner, ...labels] = top;
  if (others.length === 0) return false;
  // With 0 first, a row 0, 1, 2 may well be distances; it is a header only if there is a row too many.
  if (isNumber(corner))
    return isNumbering(top) && others.length === top.length && others.every(({ length }) => length <= top.length);
  if (!others.every(([first]) => labels.includes(first)) || new Set(labels).size < labels.length) return false;
  // The first row of a symmetric matrix equals its first column too, but then the corner is part of the diagonal.
  if (meaningOf(corner) === undefined || others.some((cells, at) => (cells[at + 1] ?? "") !== corner)) return true;
  if (machines !== undefined) return machines !== top.length;
  if (!isNumbering(labels)) return false;
  const reason = "the first row and column can be labels or values; write labels: true or labels: false";
  throw new InputError(reason, { line });
}

/** From the settings, the corner cell, or a title or note, in that order. */
export function unitOf(text: string, top: Top, settings: MatrixSettings): string | undefined {
  const { target, warn } = settings;
  const stated = statedUnit(cornerOf(top), settings);
  if (stated !== undefined) return stated;
  const titles = text.slice(0, MARGIN).split("\n", (top.header?.line ?? top.firstLine) - 1);
  const last = text.slice(-MARGIN).trimEnd().split("\n").slice(1).slice(-3);
  const notes = last.filter((line) => /^[^,;|\t]+ [^,;|\t]+[,;|\s]*$/.test(line) && !/\s[\d.]+\s*$/.test(line));
  const unit = titleUnit([...titles, settings.title ?? "", ...notes].join("\n"), target);
  if (unit !== undefined && unitFactor(unit, target) !== 1)
    warn(`the numbers are taken to be in ${unit}, as the text around them says`);
  return unit;
}

/** Takes a unit off the header's labels, if each has the same, as in `a (ms)`. In `east_us` it is one only above a row `east`. */
export function withoutColumnUnits(top: Top, { target }: MatrixSettings): Top & { unit?: string } {
  const { header } = top;
  if (!header) return top;
  const { unit } = headingUnit(header.cells[filledOf(header.cells) - 1] ?? "", target);
  if (unit === undefined || !isUnit(unit, target)) return top;
  const split = header.cells.map((cell) => ({ cell, ...headingUnit(cell, target) }));
  const labels = split.slice(1).filter(({ cell }) => cell !== "");
  const firsts = new Set(top.sample.map(([first]) => first));
  const areUnits =
    labels.every((label) => label.unit === unit && label.name !== "") &&
    labels.some(({ cell, name }) => /[)\]]$/.test(cell) || firsts.has(name)) &&
    !labels.some(({ cell }) => firsts.has(cell));
  if (!areUnits) return top;
  const cells = split.map((one) => (one.unit === unit ? one.name.trim() : one.cell));
  return { ...top, header: { ...header, cells }, unit };
}

/** The header's first cell, if the first rows show it to stand over their labels. Otherwise it names a machine, as `east-us`. */
function cornerOf({ header, sample: rows }: Top): string {
  if (!header) return "";
  const [corner, ...labels] = header.cells;
  const firsts = rows.map(([first]) => first);
  const labelled =
    !isValue(firsts[0] ?? "") || labels.includes(firsts[0]) || (firsts.length > 2 && isNumbering(firsts));
  const isMachine =
    firsts.map(labelKey).includes(labelKey(corner)) || rows.some((cells) => filledOf(cells) > labels.length + 1);
  return labelled && !isMachine ? corner : "";
}
