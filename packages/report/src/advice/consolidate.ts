// A consolidation plan, in tables and sentences.
import { largestOver } from "@cloudsched/core/internal";
import type { Consolidation, HostLoad } from "@cloudsched/fgrsa-energy";
import { columnFormat, formatCount, formatNumber, formatPercent } from "../text/numbers.js";
import { oneLine, textTable } from "../text/table.js";
import { formatDuration } from "../text/quantities.js";
import { paragraphs } from "../text/words.js";

export function describePlan(plan: Consolidation): string {
  return paragraphs(
    plan.migrations.length > 0 && textTable(migrationTable(plan), 4),
    instructions(plan).join("\n"),
    plan.hosts.length > 0 && `${hostsTitle(plan)}:\n\n${textTable(hostTable(plan), 1)}`,
    summary(plan).join("\n"),
  );
}

export function migrationTable({ migrations }: Consolidation): string[][] {
  const times = migrations.map(({ seconds }) => seconds);
  const seconds = columnFormat(times, 3);
  const rows = migrations.map((move) => [String(move.step), move.vm, move.from, move.to, seconds(move.seconds)]);
  return [["step", "vm", "from", "to", "seconds"], ...rows];
}

export function instructions({ algorithm, migrations, seconds, wake, sleep, spare }: Consolidation): string[] {
  const hosts = (what: string, ids: readonly string[] = []): string[] =>
    ids.length > 0 ? [`${what}: ${oneLine(ids.join(", "))}`] : [];
  return [
    ...(migrations.length === 0
      ? [`${algorithm} makes no migration.`]
      : [
          "The migrations of one step may run at once. Let a step end before the next begins.",
          `All steps take ${formatDuration(seconds)}.`,
        ]),
    ...hosts("Wake first", wake),
    ...hosts("Keep awake, with no VMs", spare?.standby),
    ...hosts("Put to sleep afterwards", sleep),
  ];
}

const percent = (share: number, digits: number): string => `${Number((100 * share).toFixed(digits))}%`;
const peakOf = ({ vms, peak }: HostLoad): string => (vms > 0 ? percent(peak, 0) : "-");

function overloadOf({ vms, overloadShare }: HostLoad): string {
  if (vms === 0) return "-";
  return overloadShare > 0 && overloadShare < 0.001 ? "<0.1%" : percent(overloadShare, 1);
}

function formatSpan(seconds: number): string {
  const [unit, size] =
    seconds >= 172_800 ? ["days", 86_400] : seconds >= 3600 ? ["h", 3600] : seconds >= 60 ? ["min", 60] : ["s", 1];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

export function hostsTitle({ horizon, replayed }: Consolidation): string {
  const hours = horizon === undefined ? "" : ` (the next ${formatSpan(horizon)} on earlier days)`;
  return `Replay of ${formatSpan(replayed)} of history${hours}, before -> after`;
}

export function hostTable({ hosts }: Consolidation): string[][] {
  const rows = hosts.map(({ id, before, after, beyondHorizon }) => [
    id,
    `${before.vms} -> ${after.vms}`,
    `${peakOf(before)} -> ${peakOf(after)}`,
    `${overloadOf(before)} -> ${overloadOf(after)}`,
    ...(beyondHorizon ? [peakOf(beyondHorizon), overloadOf(beyondHorizon)] : []),
  ]);
  const later = hosts[0].beyondHorizon ? ["peak if left", "overloaded if left"] : [];
  return [["host", "VMs", "peak CPU", "time overloaded", ...later], ...rows];
}

export function summary({ before, after, wattsSaved, hosts, spare }: Consolidation): string[] {
  const said = (room?: boolean): string => (room === undefined ? "not known" : room ? "yes" : "no");
  const watts = (value: number): string => `${formatNumber(value, 4)} W`;
  const peak = (when: "before" | "after"): number => largestOver(hosts, (host) => host[when].peak);
  const share = before.watts > 0 ? ` (${formatPercent(Math.abs(wattsSaved) / before.watts)})` : "";
  const change = `, which ${wattsSaved < 0 ? "costs" : "saves"} ${watts(Math.abs(wattsSaved))}${share}`;
  return [
    `Hosts in use: ${before.hostsInUse} -> ${after.hostsInUse}. Overloaded: ${before.overloadedHosts} -> ${after.overloadedHosts}. Highest peak: ${percent(peak("before"), 0)} -> ${percent(peak("after"), 0)}.`,
    `Mean power: ${watts(before.watts)} -> ${watts(after.watts)}${wattsSaved === 0 ? "" : change}.`,
    ...(spare
      ? [`Room for the failure of ${formatCount(spare.hosts, "host")}: ${said(spare.before)} -> ${said(spare.after)}.`]
      : []),
  ];
}
