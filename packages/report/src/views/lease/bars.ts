// Leases as the bars of a Gantt chart: the boot, the tasks, the transfers, and the time that is paid for and idle.
import { atMost } from "@cloudsched/core";
import type { Lease, LeaseScenario } from "@cloudsched/workflow-leasing";
import type { Bar } from "../../blocks.js";
import { formatCount } from "../../text/numbers.js";
import { criticalPath, lastInputs } from "../workflow/critical-path.js";
import { kindsOf } from "../workflow/kinds.js";
import { formatDuration, formatMemory, formatMoney } from "../../text/quantities.js";

const COLOURS = { boot: "#777777", transfer: "#ee7733", "paid idle": "#e3e3e3" };

interface Interval {
  readonly start: number;
  readonly end: number;
}

export const laneOf = ({ machine, type }: Lease): string => `${machine} (${type.id})`;

/** No bar goes past `until`. */
export function barsOf(scenario: LeaseScenario, leases: readonly Lease[], until: number): Bar[] {
  const tasks = new Map(scenario.tasks.map((task) => [task.id, task]));
  const kinds = kindsOf(scenario);
  const { edges, latency, bandwidth = Infinity } = scenario;
  const all = leases.flatMap(({ rows }) => rows);
  const inputs = lastInputs(edges, all, (data) => latency + data / bandwidth);
  const critical = criticalPath(all, inputs);
  return leases.flatMap((lease) => {
    const lane = laneOf(lease);
    const details = `the lease is billed for ${formatDuration(lease.billedSeconds)}, and costs ${formatMoney(lease.cost)}`;
    const barsFor = (kind: keyof typeof COLOURS, intervals: readonly Interval[]): Bar[] =>
      intervals.map(({ start, end }) => ({ lane, label: kind, kind, colour: COLOURS[kind], start, end, details }));
    const booted = lease.start + scenario.boot;
    const paid = { start: booted, end: Math.min(until, lease.start + lease.billedSeconds) };
    const idle = gapsIn(paid, [...lease.rows, ...lease.transfers]);
    const rows = lease.rows.map((row): Bar => {
      const { cores = 1, memory = 0 } = tasks.get(row.task) ?? {};
      const needs = formatCount(cores, "core") + (memory > 0 ? `, ${formatMemory(memory)}` : "");
      const kind = kinds.get(row.task) ?? "task";
      const { task: label, start, end } = row;
      return { lane, label, start, end, kind, critical: critical.has(row), details: needs };
    });
    return [
      ...barsFor("boot", scenario.boot > 0 ? [{ start: lease.start, end: booted }] : []),
      ...rows,
      ...barsFor("transfer", gapsIn(paid, [...lease.rows, ...idle])),
      ...barsFor("paid idle", idle),
    ];
  });
}

/** The parts of `whole` that none of `taken` covers. */
function gapsIn(whole: Interval, taken: readonly Interval[]): Interval[] {
  const gaps: Interval[] = [];
  let free = whole.start;
  for (const { start, end } of [...taken.toSorted((a, b) => a.start - b.start), { start: whole.end, end: whole.end }]) {
    if (!atMost(Math.min(start, whole.end), free)) gaps.push({ start: free, end: Math.min(start, whole.end) });
    free = Math.max(free, end);
  }
  return gaps;
}
