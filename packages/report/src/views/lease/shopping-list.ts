// A plan's leases as tables: what to start and when, and the sums by type.
import { groupBy, largestOver, sumOver } from "@cloudsched/core/internal";
import type { InstanceType, Lease } from "@cloudsched/workflow-leasing";
import { tracksOf } from "../../lanes.js";
import { columnFormat } from "../../text/numbers.js";
import type { Cells } from "../../text/table.js";
import { formatClock, formatMemory } from "../../text/quantities.js";

/** The columns that describe a type. GPUs have one only if a leased type has any. */
function sizeColumns(leases: readonly Lease[]): { titles: string[]; of: (type: InstanceType) => string[] } {
  const count = leases.some(({ type }) => type.gpus) ? 3 : 2;
  return {
    titles: ["cores", "memory", "GPUs"].slice(0, count),
    of: ({ cores, memory, gpus = 0 }) => [String(cores), formatMemory(memory), String(gpus)].slice(0, count),
  };
}

/** One row for each lease, in the order in which they begin. Its first two columns are text. */
export function leaseTable(leases: readonly Lease[]): Cells {
  const total = sumOver(leases, ({ cost }) => cost);
  const money = columnFormat([total, ...leases.map(({ cost }) => cost)]);
  const ends = leases.map(({ end }) => end);
  const time = ends.every((end) => end < 100) ? columnFormat(ends, 4) : formatClock;
  const unit = time === formatClock ? "" : " (s)";
  const size = sizeColumns(leases);
  const rows = leases.map(({ machine, type, start, end, billedSeconds, rows, cost }) => [
    machine,
    type.id,
    ...size.of(type),
    ...[Math.max(0, start), end - start, billedSeconds].map((seconds) => time(seconds)),
    String(rows.length),
    money(cost),
  ]);
  const tasks = sumOver(leases, ({ rows }) => rows.length);
  const times = ["start at", "keep for", "billed"].map((title) => title + unit);
  return [
    ["machine", "type", ...size.titles, ...times, "tasks", "cost"],
    ...rows,
    ["total", "", ...[...size.titles, ...times].map(() => ""), String(tasks), money(total)],
  ];
}

/** One row for each type, the dearest first. */
export function typeTable(leases: readonly Lease[]): Cells {
  const byType = groupBy(leases, ({ type }) => type.id);
  const costOf = (group: readonly Lease[]): number => sumOver(group, ({ cost }) => cost);
  const hoursOf = (group: readonly Lease[]): number => sumOver(group, ({ billedSeconds }) => billedSeconds / 3600);
  const groups = [...byType.values()].sort((a, b) => costOf(b) - costOf(a));
  const [money, hours] = [costOf, hoursOf].map((of) => columnFormat([leases, ...groups].map(of)));
  const sums = (group: readonly Lease[]): string[] => [
    String(group.length),
    String(tracksOf(group.map(({ start, end }) => ({ lane: "", label: "", start, end }))).length),
    formatClock(group[0].start),
    formatClock(largestOver(group, ({ end }) => end)),
    hours(hoursOf(group)),
    money(costOf(group)),
  ];
  const size = sizeColumns(leases);
  return [
    ["type", ...size.titles, "leases", "at once", "from", "until", "billed (h)", "cost"],
    ...groups.map((group) => [group[0].type.id, ...size.of(group[0].type), ...sums(group)]),
    ["total", ...size.titles.map(() => ""), ...sums(leases)],
  ];
}
