// The Standard Task Graph format of the Kasahara Laboratory: a count, then `task time parents parent...` for each task.
import { InputError, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { requireFewLines } from "../table.js";
import { parseNumber } from "../text/numbers.js";
import { unexpected } from "../text/wording.js";
import { type RecordedWorkflow, Recording } from "./recorded.js";

/** The entry and the exit, which the count leaves out. */
const DUMMIES = 2;

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Reads a Standard Task Graph, and keeps its two dummy tasks. */
export function parseStg(text: string, { warn }: { readonly warn?: Warn } = {}): RecordedWorkflow {
  requireFewLines(text);
  const { count, rows, line: first } = checkRows(text);
  const recording = new Recording();
  for (const { cells, line } of rowsOf(text, first)) recording.addTask(cells[0], numberIn(cells[1]), line);
  if (rows !== count + DUMMIES) {
    const reason = `${count} tasks and the two dummies need ${count + DUMMIES} rows, but there are ${rows}`;
    throw new InputError(reason, { line: first });
  }
  for (const { cells, line } of rowsOf(text, first))
    for (const parent of cells.slice(3)) recording.addEdge(parent, cells[0], 0, line);
  return recording.finish({ warn });
}

/** Finds the count below any title, and checks the rows and the limits in a pass that keeps nothing. */
function checkRows(text: string): { count: number; rows: number; line: number } {
  let opening: Row | undefined;
  let [rows, edges] = [0, 0];
  for (const { cells, line } of rowsOf(text, 0)) {
    if (opening === undefined) {
      if (cells.every((cell) => /^\d+$/.test(cell))) opening = { cells, line };
      if (opening && cells.length > 1) break;
      continue;
    }
    rows++;
    const [, time, parents] = cells.slice(0, 3).map(numberIn);
    if (!Number.isFinite(time) || !Number.isInteger(parents))
      throw unexpected(cells.join(" "), "a task, its time and its number of parents", { line });
    requireWithin((edges += parents), LIMITS.items, "or more edges", { line });
    if (parents !== cells.length - 3) {
      const reason = `this row promises ${parents} parents and lists ${cells.length - 3}; the form with communication costs is not supported`;
      throw new InputError(reason, { line });
    }
  }
  if (opening?.cells.length === 1) return { count: Number(opening.cells[0]), rows, line: opening.line };
  const reason = "a Standard Task Graph begins with its number of tasks, alone on a line";
  throw new InputError(reason, { line: opening?.line });
}

const numberIn = (cell: string): number => parseNumber(cell, (mark) => mark);

/** The rows below the line `after` that hold more than a comment. */
function* rowsOf(text: string, after: number): Generator<Row> {
  let line = 0;
  for (const [, content] of text.matchAll(/([^#\r\n]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++line <= after) continue;
    // Between blanks or semicolons, a comma inside a number is its decimal mark.
    const separators = /[^\s,][\s;]+[^\s,]/.test(content) ? /[\s;]+/ : /[\s;,]+/;
    const cells = content.split(separators, LIMITS.items + 5).filter(Boolean);
    if (cells.length > 0) yield { cells, line };
  }
}
