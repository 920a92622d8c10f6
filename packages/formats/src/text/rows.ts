import { InputError } from "@cloudsched/core";
import Papa from "papaparse";
import { countLineFeeds, withLineFeeds } from "./line-ends.js";
import { type DecimalMark, type MarkOracle, markOf } from "./numbers.js";

/** A space stands for any run of blanks. */
export const SEPARATORS = [",", ";", "\t", "|", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Return false to stop reading. */
type RowVisitor = (cells: string[], line: number) => boolean | undefined;

/** How much of a text is searched for its header. */
const OPENING = 1 << 20;

const [SPACE, NO_BREAK_SPACE] = [32, 160];

/** Visits each row that has any text, with its cells trimmed and the line on which it starts. */
export function forEachRow(text: string, separator: Separator, visit: RowVisitor): void {
  let rows = withLineFeeds(text);
  if (separator === " ") rows = rows.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "");
  const quoted = rows.includes('"');
  // `a, "b"` is a quoted cell, though not by the letter of RFC 4180.
  if (quoted && separator !== " ")
    rows = rows.replace(/"(?:[^"]|"")*"|([,;\t|\n]) +(?=")/g, (all, before?: string) => before ?? all);

  if (!quoted) return splitPlainRows(rows, separator, visit);
  let line = 1;
  Papa.parse<string[]>(rows, {
    delimiter: separator,
    newline: "\n",
    step({ data, errors }, parser) {
      if (errors.length > 0) throw new InputError("a quoted cell is not closed where it should be", { line });
      const first = line++;
      for (const cell of data) line += countLineFeeds(cell);
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean) && visit(cells, first) === false) parser.abort();
    },
  });
}

/** Text without quotes needs no parser, and a table of a million rows is read in a third of the time. */
function splitPlainRows(text: string, separator: Separator, visit: RowVisitor): void {
  let nextSeparator = -1;
  for (let from = 0, line = 1; from < text.length; line++) {
    const lineEnd = indexOrEnd(text, "\n", from);
    const cells: string[] = [];
    let filled = false;
    while (from <= lineEnd) {
      if (nextSeparator < from) nextSeparator = indexOrEnd(text, separator, from);
      const end = Math.min(nextSeparator, lineEnd);
      let cell = text.slice(from, end);
      if (end > from && (mayBeBlank(text, from) || mayBeBlank(text, end - 1))) cell = cell.trim();
      cells.push(cell);
      filled ||= cell.length > 0;
      from = end + 1;
    }
    if (filled && visit(cells, line) === false) return;
  }
}

function indexOrEnd(text: string, mark: string, from: number): number {
  const at = text.indexOf(mark, from);
  return at < 0 ? text.length : at;
}

function mayBeBlank(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code <= SPACE || code >= NO_BREAK_SPACE;
}

/** The first rows under a separator that may be the wrong one, so that broken quoting only ends them early. */
export function firstRows(text: string, separator: Separator, most: number): { cells: string[]; line: number }[] {
  const rows: { cells: string[]; line: number }[] = [];
  try {
    forEachRow(text.slice(0, OPENING), separator, (cells, line) => rows.push({ cells, line }) < most);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return rows;
}

/**
 * Settles numbers such as `1,234` by the table's other numbers, which `numbersOf` picks from each row. With no such
 * evidence a point is a decimal point, except between semicolons, where it often groups thousands.
 */
export function markOracle(
  text: string,
  separator: Separator,
  numbersOf: (cells: string[], line: number) => readonly string[] = (cells) => cells,
): MarkOracle {
  let marks: Set<DecimalMark | undefined> | undefined;
  return (found) => {
    if (marks === undefined) {
      const seen = (marks = new Set());
      forEachRow(text, separator, (cells, line) => {
        for (const cell of numbersOf(cells, line)) seen.add(markOf(cell));
        // Where no cell can hold a comma, the first decimal point settles it.
        return !(seen.has(".") && (seen.has(",") || separator === ","));
      });
    }
    if (marks.has(".") !== marks.has(",")) return marks.has(".") ? "." : ",";
    return found === "." && separator !== ";" && !marks.has(",") ? "." : undefined;
  };
}
