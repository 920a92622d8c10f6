// The rows of sacct's output. A job's name may hold the separator or a line break, so a row is not always a line.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { columnKey } from "../text/header.js";
import { forEachLine } from "./log.js";
import type { Layout } from "./sacct-header.js";
import { fixedWidthSplitter, isTyped, kindOf, piecesOf, separatedSplitter } from "./sacct-split.js";

const MOST_LINES_IN_A_ROW = 500;
/** A row may end early, as where trailing empty cells were dropped, but not before these. */
const NEEDED = /^(jobid|jobidraw|submit|start|end|elapsed|elapsedraw|alloccpus|ncpus|reqcpus)$/;

type Visitor = (cells: readonly string[], line: number) => void;

/** Visits each row, with a cell for each field. Gives the lines that were taken as more text of a row's last field. */
export function forEachSacctRow(text: string, layout: Layout, used: readonly string[], visit: Visitor): number[] {
  const { keys, separator, rule, headerLine = 0 } = layout;
  const kinds = keys.map(kindOf);
  const isUsed = keys.map((key) => used.includes(key));
  const split = rule ? fixedWidthSplitter(rule, kinds) : separatedSplitter(separator, kinds, isUsed);
  const fewest = Math.max(1, keys.findLastIndex((key) => NEEDED.test(key)) + 1);
  const piecesIn = (row: string): string[] => piecesOf(row, separator);
  const hasFreeText = kinds.some(({ free }) => free);

  function fit(row: string, line: number, least: number): string[] | undefined {
    for (let count = keys.length; count >= least; count--) {
      const { 0: cells, 1: other } = split(row, count);
      if (other) {
        const at = isUsed.findIndex((matters, field) => matters && cells[field] !== other[field]);
        const advice = "run sacct with a --delimiter that no job uses, or with at most one field of free text";
        const ways = `${keys[at]} ${quote(cells[at])} or ${quote(other[at])}`;
        throw new InputError(`this row can be split in two ways, with ${ways}; ${advice}`, { line });
      }
      if (cells) return count === keys.length ? cells : keys.map((_, at) => cells[at] ?? "");
    }
    return undefined;
  }

  function refuse(row: string, line: number): never {
    const pieces = piecesIn(row.split("\n")[0]);
    if (pieces.length > keys.length && pieces.at(-1) === "") pieces.pop();
    if (pieces.length === keys.length) {
      // The reader of a cell says best what is wrong with it.
      visit(pieces, line);
      const at = pieces.findIndex((cell, field) => !kinds[field].fits(cell));
      if (at >= 0) throw new InputError(`${quote(pieces[at])} is no value of the field ${keys[at]}`, { line });
    }
    const reason = rule
      ? "this row does not fit the columns"
      : `this row has ${pieces.length} fields, but ${keys.length} are named`;
    throw new InputError(`${reason}${separator === " " ? "; run sacct with --parsable2" : ""}`, { line });
  }

  /** Whether a line begins with the typed cells that a row begins with. */
  const beginsRow = (row: string): boolean => {
    const pieces = piecesIn(row);
    return pieces.length > 1 && isTyped(kinds[0]) && pieces[0] !== "" && kinds[0].fits(pieces[0]);
  };
  const isHeader = (row: string): boolean => piecesIn(row).every((piece, at) => columnKey(piece) === (keys[at] ?? ""));

  const isBlank = (row: string): boolean => /^[-\s,;|:`]*$|^#/.test(row);
  // Between blanks, the empty cells of a step leave no trace. No step is needed.
  const isBareStep = (row: string): boolean => separator === " " && /^\s*\d[\d_+]*\.\S/.test(row);
  const isWholeRow = (row: string): boolean => beginsRow(row) && piecesIn(row).length >= keys.length;

  /** A row that lacks cells, which the next line may bring. */
  let open: { row: string; line: number } | undefined;
  const close = (): void => {
    if (open) visit(fit(open.row, open.line, fewest) ?? refuse(open.row, open.line), open.line);
    open = undefined;
  };
  function continues({ row: before, line: first }: { row: string; line: number }, row: string, line: number): boolean {
    if (!hasFreeText || line - first > MOST_LINES_IN_A_ROW || (row !== "" && isHeader(row))) return false;
    if (kinds[0].free && piecesIn(before).length === 1) return true;
    return !isWholeRow(row) && !fit(row, line, fewest);
  }

  const continued: number[] = [];
  let begun = false;
  forEachLine(text, (row, line) => {
    if (line <= headerLine) return;
    if (open && continues(open, row, line)) {
      open.row += `\n${row}`;
      if (fit(open.row, open.line, keys.length)) close();
      return;
    }
    close();
    if (isBlank(row)) return;
    const cells = fit(row, line, keys.length);
    if (cells) visit(cells, line);
    else if (isHeader(row) || (begun && isBareStep(row))) return;
    else if (begun && kinds.at(-1)?.free && !beginsRow(row) && piecesIn(row).length < fewest) continued.push(line);
    else if (separator !== " " && piecesIn(row).length === keys.length && !fit(row, line, fewest)) refuse(row, line);
    else open = { row, line };
    begun = true;
  });
  close();
  return continued;
}
