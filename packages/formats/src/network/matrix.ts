// A matrix of latencies or bandwidths from text, in any of its layouts.
import { InputError } from "@cloudsched/core";
import { withoutMarkdown } from "../text/markdown.js";
import type { Matrix, MatrixSettings, ParseMatrixSettings } from "./cells.js";
import { parseLong } from "./long.js";
import { matchMatrix } from "./match.js";
import { parseSquare } from "./square.js";

export interface ParsedMatrix {
  /** Absent if neither the text nor the settings name them. */
  readonly machines?: readonly string[];
  /** By [from][to]; null where there is no link. */
  readonly rows: (number | null)[][];
}

/** Reads measurements as a `topology` scenario does. */
export function parseMatrix(text: string, written: ParseMatrixSettings = {}): ParsedMatrix {
  const { of = "latency", machines, warn = (): void => {} } = written;
  const settings = { ...written, warn, target: of === "latency" ? "s" : "MB/s", allowsUnreachable: true } as const;
  const matrix = matrixInText(text, settings);
  if (of === "latency" && lacksUnit(matrix, text, false)) warn(NO_UNIT);
  return { machines: machines ?? matrix.labels, rows: matchMatrix(matrix, settings) };
}

export function matrixInText(written: string, settings: MatrixSettings): Matrix {
  if (written.trim() === "") throw new InputError("the file is empty");
  const text = withoutMarkdown(written);
  const title = text === written ? undefined : written.replace(/^.*[|│┃║].*$/gm, "");
  return parseLong(text, settings) ?? parseSquare(text, { ...settings, title });
}

export const NO_UNIT =
  "this matrix states no unit, so its numbers are taken as latencies in seconds; for another, give a unit such as ms";

/** Whether measured latencies state no unit. Unless `always`, that counts only where most would be a second or more. */
export function lacksUnit({ unit, rows }: Matrix, text: string, always: boolean): boolean {
  if (unit !== undefined || /\d[ ,;|\t"]*[mnuµμ]?s(ecs?)?\b/.test(text.slice(0, 1 << 16))) return false;
  const sample = rows.slice(0, 30).flatMap((row) => Array.from(row).filter((value) => value > 0 && value < Infinity));
  return always || 2 * sample.filter((value) => value >= 1).length > sample.length;
}
