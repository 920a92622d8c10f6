// Tells a workflow's format from its file.
import { endingOf } from "../text/place.js";
import { isRecord } from "../text/document.js";
import { DIGRAPH } from "./dot/graph.js";
import { isNextflowTrace } from "./nextflow/fields.js";

export type TextFormat = "dax" | "dot" | "stg" | "nextflow";

const BY_ENDING = new Map(Object.entries<TextFormat>({ xml: "dax", dax: "dax", dot: "dot", gv: "dot", stg: "stg" }));

/** By the file's ending, or else by how it begins. */
export function textFormatOf(text: string, file: string): TextFormat | undefined {
  const byEnding = BY_ENDING.get(endingOf(file));
  if (byEnding) return byEnding;
  const opening = text.slice(0, 10_000);
  const lines = opening.split(/[\r\n]/).map((line) => line.trim());
  const first = lines.find((line) => !/^(#|\/\/|$)/.test(line)) ?? "";
  if (first.startsWith("<")) return "dax";
  if (/^\d+$/.test(first)) return "stg";
  if (first.startsWith("{") || /^problem *:/im.test(opening)) return undefined;
  if (DIGRAPH.test(opening) || /^(strict\s+)?digraph\b/i.test(first)) return "dot";
  return isNextflowTrace(opening) ? "nextflow" : undefined;
}

export function isWorkflowText(text: string, file: string): boolean {
  return textFormatOf(text, file) !== undefined;
}

export function isWfFormat(data: unknown): boolean {
  return isRecord(data) && !("problem" in data) && isRecord(data.workflow) && !("file" in data.workflow);
}
