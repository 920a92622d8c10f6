// Files that hold nothing but numbers: a list of task lengths, or an expected-time-to-compute (ETC) matrix.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { basename } from "pathe";
import type { Reading } from "../scenario/source.js";
import { type DecimalMark, markOf } from "../text/numbers.js";
import { within } from "../text/place.js";
import { parseAmount, withoutEnd } from "../text/cells.js";

/** A spreadsheet's error, such as `#N/A` or `#DIV/0!`, is a missing value and no comment. */
const COMMENT = /^(#(?!N\/A|[A-Z/0]+[!?])|sep=)/;
const LENGTH_HEADING = /^((task|cloudlet|job)[ _]?)?(lengths?|work|size)([ _]?\(?MI\)?)?$/i;

/** The lines that are not empty, a comment or the heading of a column of lengths, and where each stands. */
export function dataLines(text: string): { texts: string[]; lines: number[] } {
  const [texts, lines]: [string[], number[]] = [[], []];
  text.split("\n").forEach((line, at) => {
    // A spreadsheet quotes cells, and pads rows with separators.
    const tidy = withoutEnd(line.replaceAll('"', "").trim(), ",; \t");
    if (tidy === "" || COMMENT.test(tidy) || (texts.length === 0 && LENGTH_HEADING.test(tidy))) return;
    texts.push(tidy);
    lines.push(at + 1);
  });
  return { texts, lines };
}

/** Reads one of `cells`. Unless `decimal` is given, the decimal mark is the one that some cell proves. */
export function numberReader(cells: readonly string[], decimal?: DecimalMark): (cell: string, line: number) => number {
  let mark: DecimalMark | null | undefined = decimal;
  function oracle(found: DecimalMark): DecimalMark | undefined {
    if (mark === undefined) mark = markOf(cells.find((cell) => markOf(cell)) ?? "") ?? null;
    return mark ?? (found === "." ? "." : undefined);
  }
  return (cell, line) => within({ line }, () => parseAmount(cell, oracle, "a number from 0 up"));
}

/** As in `u_c_hihi.0` or `A.u_i_lohi`: uniform, the consistency, and the heterogeneity of tasks and of machines. */
export function hasEtcName(file: string): boolean {
  return /(^|[^a-z])u_[cisp]_(hi|lo)(hi|lo)($|[^a-z])/i.test(basename(file));
}

/** What a file that begins with numbers and no header is. Rows of several numbers could be a matrix or a table. */
export function numbersFormatOf(text: string): "lengths" | "etc" | "rows" | undefined {
  const [first = "", ...rest] = dataLines(text.slice(0, 1 << 14)).texts.slice(0, 20);
  if (!/^\.?\d[\d\s.,;e+-]*$/i.test(first)) return undefined;
  const isOneNumber = (line: string): boolean => !/[\s;]|,.*,(?!\d{3})/.test(line);
  if (!rest.slice(0, 2).every(isOneNumber)) return "rows";
  return isOneNumber(first) ? "lengths" : /^\d+\s+\d+(\s+\d+)?$/.test(first) && rest.length > 0 ? "etc" : "rows";
}

/** One task length a line, as in the GoCJ data set. */
export function parseLengths(text: string, decimal?: DecimalMark): Reading {
  const { texts, lines } = dataLines(text);
  if (texts.length === 0) throw new InputError("this file has no task lengths");
  requireWithin(texts.length, LIMITS.items, "tasks");
  const read = numberReader(texts, decimal);
  const value = texts.map((cell, at) => ({ id: `t${at}`, work: read(cell, lines[at]) }));
  // Rows such as 1,4000 and 2,5000 are more likely an id and a length than numbers with a decimal comma.
  if (decimal === undefined && texts.every((cell) => /^\d+,\d+$/.test(cell))) {
    const reason =
      'each line is two numbers, or one with a comma; add a header such as id,length, or write format: etc or decimal: "," beside file:';
    throw new InputError(reason, { line: lines[0] });
  }
  return { value, lines };
}
