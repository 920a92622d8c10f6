import { type Comparison, ranked } from "@cloudsched/experiments";
import type { ClusterSettings, HybridRow, HybridScenario } from "@cloudsched/fuzzy-clustering";
import { type Figure, gantt, note, stack, table } from "../../blocks.js";
import { category, markChart, quantity, SIZE } from "../../channels.js";
import { byLabel, KIND_COLOURS } from "../../colours.js";
import { formatCount, formatNumber, formatPercent } from "../../text/numbers.js";
import type { View } from "../view.js";
import { clusterFigure } from "./cluster-figures.js";

type HybridComparison = Comparison<HybridScenario, HybridRow>;

const CLOUDS = ["private", "public"] as const;
/** The word that opens a rejection's reason. */
const LIMITS = ["storage", "security", "budget", "deadline", "capacity", "other"];
const MOST_REASONS = 15;
const UNFOLDED = 2;

export const view: View<HybridScenario, HybridRow> = {
  summary({ tasks, machines }) {
    const own = machines.filter(({ cloud }) => cloud === "private").length;
    return `${formatCount(tasks.length, "task")} on ${own.toLocaleString("en-US")} private and ${formatCount(machines.length - own, "public machine")}`;
  },
  figures(comparison) {
    const settings = comparison.runs.find(({ algorithm }) => algorithm === "mqts-tc")?.options as
      ClusterSettings | undefined;
    const clusters = CLOUDS.flatMap((cloud) => {
      const machines = comparison.scenario.machines.filter((machine) => machine.cloud === cloud);
      return machines.length > 0 ? [clusterFigure(cloud, machines, settings ?? {})] : [];
    });
    const [first, ...others] = comparison.runs;
    const differ = others.some(({ rejected }) => rejected.length !== first.rejected.length);
    return [
      ...(differ ? [costAgainstSatisfaction(comparison)] : []),
      ...rejections(comparison),
      ...schedules(comparison),
      ...clusters,
    ];
  },
};

function costAgainstSatisfaction(comparison: HybridComparison): Figure {
  const runs = ranked(comparison);
  const values = runs.map(({ label, metrics: { cost, satisfaction } }) => ({ label, cost, satisfaction }));
  const least = Math.min(...values.map(({ satisfaction }) => satisfaction));
  const shares = { domain: [Math.max(0, least - 0.02), 1], nice: true };
  const body = markChart({ ...SIZE, height: 240 }, { type: "point", size: 130, strokeWidth: 2.5, opacity: 1 }, values, {
    x: quantity("cost", "cost", { axis: { tickCount: 8 }, scale: { zero: false, padding: 16 } }),
    y: quantity("satisfaction", "tasks accepted", { scale: shares, axis: { format: ".1~%", tickCount: 5 } }),
    color: byLabel(comparison.problem, runs),
  });
  const caption =
    "Up and to the left is better. A rejected task costs nothing, so a lower point can be cheap by doing less.";
  return { title: "Cost against satisfaction", caption, body };
}

function rejections(comparison: HybridComparison): Figure[] {
  const runs = [...new Map(ranked(comparison).map((run) => [run.label, run])).values()];
  const values = runs.flatMap(({ label, rejected }) => {
    const causes = rejected.map(({ reason }) => LIMITS.find((limit) => reason.startsWith(`${limit}:`)) ?? "other");
    const counts = LIMITS.map((limit) => causes.filter((cause) => cause === limit).length);
    return counts.flatMap((tasks, order) => (tasks > 0 ? [{ label, limit: LIMITS[order], order, tasks }] : []));
  });
  const met = LIMITS.filter((limit) => values.some((value) => value.limit === limit));
  if (met.length === 0) return [];

  const bars = markChart({ ...SIZE, height: { step: 22 } }, "bar", values, {
    x: quantity("tasks", "rejected tasks", { axis: { tickMinStep: 1, format: ",d" } }),
    y: category("label", { domain: runs.map(({ label }) => label) }),
    color: category("limit", { domain: met, range: KIND_COLOURS.slice(0, met.length) }),
    order: { field: "order" },
  });
  const [{ label, rejected }] = runs;
  const rows = rejected.slice(0, MOST_REASONS).map(({ id, reason }) => [id, reason]);
  const more = rejected.length > rows.length && note(`result.json has all ${rejected.length} reasons.`);
  const reasons = rows.length > 0 && table([["task", `why ${label} rejects it`], ...rows], 2);
  const caption =
    "Only capacity depends on the algorithm: such a task could run alone. The other limits leave a task with no machine at all.";
  return [{ title: "Rejections by reason", caption, body: stack(runs.length > 1 && bars, reasons, more) }];
}

/** For each run, the private machines above the rented ones. All share one time axis. */
function schedules(comparison: HybridComparison): Figure[] {
  const { problem, scenario } = comparison;
  const until = Math.max(...comparison.runs.map(({ metrics }) => metrics.makespan));
  return ranked(comparison).map(({ label, schedule, metrics }, rank) => {
    const busy = new Set(schedule.map(({ machine }) => machine));
    const clouds = CLOUDS.map((cloud) => {
      const all = scenario.machines.filter((machine) => machine.cloud === cloud).map(({ id }) => id);
      const used = new Set(all.filter((id) => busy.has(id)));
      const rows = schedule.filter(({ machine }) => used.has(machine));
      // An idle machine of one's own is worth seeing; one that was not rented is not.
      const lanes = cloud === "private" ? all : [...used];
      const bars = rows.length > 0 && gantt(() => problem.spans(rows), { lanes, until, name: cloud });
      const use = `${formatCount(rows.length, "task")} on ${used.size} of ${formatCount(all.length, "machine")}`;
      return stack(note(`The ${cloud} cloud: ${use}`), bars);
    });
    return {
      title: `Schedule by ${label}: ${formatPercent(metrics.satisfaction)} accepted, at a cost of ${formatNumber(metrics.cost)}`,
      body: stack(...clouds),
      folded: rank >= UNFOLDED,
    };
  });
}
