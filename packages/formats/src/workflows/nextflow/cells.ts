// Nextflow quotes nothing, so a tag may hold the separator, and `script` and `env` line breaks as well.
import { InputError } from "@cloudsched/core";
import { positionsOf } from "../../collections.js";
import type { Header } from "../../text/header.js";
import { firstRows } from "../../text/rows.js";
import { statusOf } from "./fields.js";

const FREE_TEXT = ["script", "env"];
const NUMERIC = /^(task_id|exit|attempt|submit|start|complete|duration|realtime|cpus|memory|time|%cpu|(peak_)?rss)$/;

/** One cell for each heading. */
export function fitted(cells: string[], { cells: headings, separator }: Header, line: number): string[] {
  const fits = (row: readonly string[]): boolean =>
    row.length >= headings.length && row.slice(headings.length).every((cell) => cell === "");
  if (fits(cells)) return cells;
  const joined = joinedInBrackets(cells, separator);
  if (fits(joined)) return joined;
  throw misfit(cells.length, headings.length, line);
}

function misfit(cells: number, headings: number, line: number): InputError {
  const cause = "a trace cannot be read if it is cut short, or if a field other than script and env holds a line break";
  return new InputError(`this row has ${cells} cells, but the header has ${headings}; ${cause}`, { line });
}

/** Puts a tag such as `[a, b]` together again, in the first `count` cells. */
function joinedInBrackets(cells: readonly string[], separator: string, count: number = Infinity): string[] {
  const joined: string[] = [];
  let open = 0;
  for (const cell of cells) {
    joined.push(open > 0 ? `${joined.pop()}${separator}${cell}` : cell);
    if (joined.length <= count) open += cell.split(/[([]/).length - cell.split(/[)\]]/).length;
  }
  return joined;
}

/** Empties `script` and `env`, so that each row is one line. Blank lines keep every row at its line number. */
export function withoutFreeText(text: string, header: Header): string {
  const { cells: headings, separator } = header;
  const free = positionsOf(headings, (heading) => FREE_TEXT.includes(heading));
  if (free.length === 0 || hasQuotedLineBreaks(text, header)) return text;
  const [first, last, status] = [free[0], free[free.length - 1], headings.indexOf("status")];
  const isStatus = (cell: string = ""): boolean => statusOf(cell) !== undefined || /^status$/i.test(cell.trim());
  const mayBegin = (cells: string[]): boolean =>
    cells.length > first && (status > first || isStatus(joinedInBrackets(cells, separator, first)[status]));
  const mayEnd = (cells: string[]): boolean =>
    cells.length >= headings.length && (status < last || cells.slice(status - headings.length).some(isStatus));

  const lines = text.split(/\r\n?|\n/);
  let row: string[] = [];
  let begin = header.line;
  for (let at = header.line; at <= lines.length; at++) {
    const cells = lines[at]?.split(separator);
    if (row.length > 0 && (cells === undefined || (mayEnd(row) && mayBegin(cells)))) {
      lines.fill("", begin, at);
      lines[begin] = emptied(row, header, free, begin + 1).join(separator);
      row = [];
    }
    if (cells === undefined || (row.length === 0 && lines[at].trim() === "")) continue;
    if (row.length === 0) begin = at;
    else row[row.length - 1] += `\n${cells.shift()}`;
    for (const cell of cells) row.push(cell);
  }
  return lines.join("\n");
}

/** A spreadsheet puts a cell with line breaks in quotes, which any table's reader understands. */
function hasQuotedLineBreaks(text: string, { cells: headings, separator, line }: Header): boolean {
  const rows = firstRows(text, separator, line + 20).filter((row) => row.line > line);
  const isWhole = rows.every(({ cells }) => cells.length === headings.length);
  return isWhole && rows.some(({ cells }) => cells.some((cell) => cell.includes("\n")));
}

/** The spare cells are parts of the free text. Two such fields share them so that the fields between make sense. */
function emptied(row: string[], { cells: headings, separator }: Header, free: number[], line: number): string[] {
  const cells = joinedInBrackets(row, separator, free[0]);
  const spare = cells.length - headings.length;
  const [first, last] = [free[0], free[free.length - 1]];
  const makesSense = (cell: string, at: number): boolean =>
    !cell.includes("\n") && (!NUMERIC.test(headings[at]) || /^[-\d]|^$/.test(cell) || cell === headings[at]);
  for (let inFirst = spare; inFirst >= 0; inFirst--) {
    const found = headings.map((_, at) =>
      free.includes(at) ? "-" : cells[at + (at < first ? 0 : at < last ? inFirst : spare)].trim(),
    );
    if (found.every(makesSense)) return found;
  }
  throw misfit(cells.length, headings.length, line);
}
