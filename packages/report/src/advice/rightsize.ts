// What `rightsize` prints.
import { sumOver } from "@cloudsched/core/internal";
import type { RightsizeDocument, Saving } from "@cloudsched/experiments/internal";
import { type ProcessSize, TRACE_FIELDS } from "@cloudsched/workflow-leasing";
import { formatCount, formatPercent } from "../text/numbers.js";
import { type Cells, textTable } from "../text/table.js";
import { formatMoney, MB_IN_GIB } from "../text/quantities.js";

/** `run` mentions a saving from this share on. */
const WORTH_MENTIONING = 0.2;

const NO_REQUESTS =
  "This trace has no requests, so it gives neither a saving nor a config. Record a run with this in nextflow.config:";

export const LEGEND =
  '"saves" is a share of the whole cost, which is core-hours + GiB-hours / 10, on the tasks that gave the sizes.\n"asked" and "used" are the largest of any task, and "ask" is for the first attempt.';

/** Each process by the last part of its name, after the nearest workflow that tells it from others of that name. */
export function shortNames(processes: readonly ProcessSize[]): string[] {
  const endings = processes.map(({ name }) => {
    const [last, ...workflows] = name.split(":").reverse();
    return [last, ...workflows.map((workflow, at) => `${workflow}${at > 0 ? ":…:" : ":"}${last}`)];
  });
  const counts = new Map<string, number>();
  for (const ending of endings.flat()) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  return endings.map((own, at) => own.find((ending) => counts.get(ending) === 1) ?? processes[at].name);
}

function amount(value: number | undefined, unit: number = 1): string {
  if (value === undefined) return "-";
  const scaled = value / unit;
  if (scaled > 0 && scaled < 0.005) return "<0.01";
  return scaled.toLocaleString("en-US", { maximumFractionDigits: scaled < 1 ? 2 : 1 });
}

export function sizeTable({ processes, saving }: RightsizeDocument): Cells {
  const names = shortNames(processes);
  const whole = sumOver(processes, ({ before }) => before.cost) || 1;
  const columns = [
    ["cpus", "cpus", 1],
    ["memory", "GiB", MB_IN_GIB],
    ["time", "hours", 3600],
  ] as const;
  const headings = columns.flatMap(([, unit]) => (saving ? [`${unit} asked`, "used", "ask"] : [`${unit} used`, "ask"]));
  const rows = processes.map((process, at) => [
    names[at],
    ...(saving ? [formatPercent((process.before.cost - process.after.cost) / whole)] : []),
    amount(process.tasks),
    ...columns.flatMap(([key, , unit]) =>
      [...(saving ? [process.requested] : []), process.used, process].map((size) => amount(size[key], unit)),
    ),
  ]);
  return [["process", ...(saving ? ["saves"] : []), "tasks", ...headings], ...rows];
}

function change(before: number, after: number): string {
  const share = formatPercent(before > 0 ? Math.abs(after / before - 1) : 0);
  return `${share} ${after > before ? "more" : "less"}`;
}

/** The whole saving. The first sentence is the finding. */
export function savingSentences({ heldOut, tasks, retries, before, after, prices }: Saving): string[] {
  const which = heldOut
    ? `On ${formatCount(tasks, "task")} of the other run`
    : `On the same ${formatCount(tasks, "task")} that gave them`;
  const fromTo = (key: "coreHours" | "gibHours"): string => `${amount(before[key])} to ${amount(after[key])}`;
  const longer = formatPercent(before.hours > 0 ? after.hours / before.hours - 1 : 0);
  return [
    `${which}, the sizes cost ${change(before.cost, after.cost)} than the requests.`,
    `Core-hours go from ${fromTo("coreHours")}, and GiB-hours from ${fromTo("gibHours")}. Summed run time grows by ${longer}.`,
    prices &&
      `On the price list, the cheapest plan found with no deadline costs ${formatMoney(prices.before)} before and ${formatMoney(prices.after)} after: ${change(prices.before, prices.after)}.`,
    heldOut
      ? `A second attempt, which is counted, is needed by ${formatCount(retries, "task")} (${formatPercent(retries / tasks)}).`
      : "Other samples may save less: --against scores the sizes on another run. Sizes from test data do not fit real data.",
  ].filter((sentence) => sentence !== undefined);
}

export function describeSizes(document: RightsizeDocument): string {
  const { saving } = document;
  const rest = saving ? [LEGEND, savingSentences(saving).join("\n")] : [`${NO_REQUESTS}\n${TRACE_FIELDS}`];
  return [textTable(sizeTable(document)), ...rest].join("\n\n");
}

/** For `run`, where a trace's requests are far above its use. */
export function savingHint({ saving }: RightsizeDocument, file: string): string | undefined {
  if (!saving || saving.after.cost >= (1 - WORTH_MENTIONING) * saving.before.cost) return undefined;
  return `The tasks of ${file} ask for far more than they use. With the sizes from cloudsched rightsize, their cores and memory would cost ${change(saving.before.cost, saving.after.cost)}, as measured on these same tasks.`;
}
