// A run's steps as text, and their bars in its schedule.
import type { Span, Step, StepTable } from "@cloudsched/core";
import type { Comparison } from "@cloudsched/experiments";
import { columnFormat, formatCount } from "./text/numbers.js";
import { oneLine, textTable } from "./text/table.js";

/** The steps of each run, without their pictures. The runs that reported none are named at the end. */
export function explanationText({ runs }: Pick<Comparison, "runs">): string {
  const silent = runs.filter(({ explanation }) => !explanation?.steps.length).map(({ label }) => oneLine(label));
  const parts = runs.flatMap(({ label, explanation }) => {
    if (!explanation?.steps.length) return [];
    const { steps, cut } = explanation;
    const end = cut ? [`The later steps of ${oneLine(label)} are left out.`] : [];
    return [`Steps of ${oneLine(label)}`, ...steps.map(stepText), ...end];
  });
  return [...parts, ...(silent.length > 0 ? [`No steps were reported by ${silent.join(", ")}.`] : [])].join("\n\n");
}

/** For each bar, the position of the step that adds it; Infinity if none of these does. */
export function stepsOfSpans(
  spans: readonly Pick<Span, "label" | "start">[],
  steps: readonly Pick<Step, "placed">[],
): number[] {
  const placings = new Map<string, number[]>();
  steps.forEach(({ placed = [] }, at) => placed.forEach((id) => placings.set(id, [...(placings.get(id) ?? []), at])));
  const starts = new Map([...placings.keys()].map((id) => [id, new Set<number>()]));
  for (const { label, start } of spans) starts.get(label)?.add(start);
  const stays = new Map([...starts].map(([id, times]) => [id, [...times].sort((a, b) => a - b)]));
  return spans.map(({ label, start }) => placings.get(label)?.[stays.get(label)?.indexOf(start) ?? 0] ?? Infinity);
}

function stepText({ time, text, tables = [] }: Step, at: number): string {
  const heading = `${at + 1}. ${time === undefined ? "" : `[${time.toLocaleString("en-US", { maximumFractionDigits: 3 })} s] `}${oneLine(text)}`;
  return [heading, ...tables.map((table) => tableText(table).replace(/^/gm, "   "))].join("\n\n");
}

/** A table's rows as text, and which of its columns hold numbers. */
export function stepCells({ columns, rows }: StepTable): { cells: string[][]; hasNumbers: boolean[] } {
  const numbers = columns.map((_, column) => rows.map((row) => row[column]).filter((cell) => typeof cell === "number"));
  const formats = numbers.map((values) => columnFormat(values, 4));
  return {
    cells: rows.map((row) => row.map((cell, at) => (typeof cell === "number" ? formats[at](cell) : (cell ?? "-")))),
    hasNumbers: numbers.map(({ length }) => length > 0),
  };
}

function tableText(table: StepTable): string {
  const { name, columns, chosen, omitted } = table;
  const { cells, hasNumbers } = stepCells(table);
  const firstNumbers = hasNumbers.indexOf(true, 1);
  const lines = textTable([columns, ...cells], firstNumbers < 0 ? columns.length : firstNumbers)
    .split("\n")
    .map((line, at) => (at - 2 === chosen ? "> " : "  ") + line);
  return [oneLine(name), ...lines, ...(omitted ? [`  and ${formatCount(omitted, "more row")}`] : [])].join("\n");
}
