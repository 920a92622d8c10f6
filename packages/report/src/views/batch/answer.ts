import type { Comparison } from "@cloudsched/experiments";
import { textTable } from "../../text/table.js";
import { paragraphs } from "../../text/words.js";
import { assumptions } from "./assumptions.js";
import { fidelitySentence, ratioTable, referenceRun } from "./fidelity.js";
import type { BatchComparison } from "./replays.js";

export function answer(given: Comparison): string {
  const comparison = given as BatchComparison;
  const reference = referenceRun(comparison);
  const ratios = reference && ratioTable(comparison, reference);
  return paragraphs(
    reference && fidelitySentence(comparison, reference),
    ratios && textTable(ratios),
    ["What was assumed:", ...assumptions(comparison).map((line) => `- ${line}`)].join("\n"),
  );
}
