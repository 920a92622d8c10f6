import type { Comparison } from "@cloudsched/experiments";
import { createCluster, slowdownsOf, type TopologyRow, type TopologyScenario } from "@cloudsched/topology-aware";
import type { Figure } from "../../blocks.js";
import { markChart, quantity } from "../../channels.js";
import { byLabel } from "../../colours.js";
import { foldedSchedules, idsOf } from "../../comparison/schedules.js";
import { formatCount } from "../../text/numbers.js";
import type { View } from "../view.js";
import { heatMap } from "./heat-map.js";

const MOST_JOBS = 300;
const LOG_TICKS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);
const LOG_AXIS = { values: LOG_TICKS, format: "," };

export const view: View<TopologyScenario, TopologyRow> = {
  summary: ({ jobs, machines }) => `${formatCount(jobs.length, "job")} on ${formatCount(machines.length, "machine")}`,
  figures(comparison) {
    const { scenario } = comparison;
    return [
      heatMap(createCluster(scenario), scenario.changes.length > 0 ? "Distances before the first change" : "Distances"),
      ...slowdownFigures(comparison),
      ...(scenario.jobs.length > 0 ? foldedSchedules(comparison, idsOf(scenario.machines)) : []),
    ];
  },
};

function slowdownFigures({ problem, scenario, runs }: Comparison<TopologyScenario, TopologyRow>): Figure[] {
  const slowed = scenario.jobs
    .filter(({ size, communicationShare }) => size > 1 && communicationShare > 0)
    .sort((a, b) => a.arrival - b.arrival);
  const every = Math.ceil(slowed.length / MOST_JOBS);
  const shown = slowed.filter((_, at) => at % every === 0).map(({ id }) => id);
  const values = runs.flatMap((run) => {
    const slowdowns = slowdownsOf(scenario, run);
    return shown
      .filter((job) => slowdowns.has(job))
      .map((job) => ({ job, label: run.label, slowdown: slowdowns.get(job) as number }));
  });
  if (values.length === 0) return [];

  const wide = values.some(({ slowdown }) => slowdown > 10) && values.every(({ slowdown }) => slowdown > 0);
  const y = wide
    ? quantity("slowdown", "slowdown, log scale", { scale: { type: "log", nice: false, padding: 10 }, axis: LOG_AXIS })
    : quantity("slowdown", "slowdown", { scale: { zero: false } });
  const axis = { labelOverlap: true, ticks: false };
  const body = markChart(
    { width: 720, height: 260 },
    { type: "point", filled: true, size: 45, opacity: 0.85 },
    values,
    {
      x: { field: "job", type: "ordinal", scale: { domain: shown }, title: "job, in order of arrival", axis },
      y,
      color: byLabel(problem, runs),
    },
  );
  const caption = `Run time over that at the ideal distance, for ${every > 1 ? `one in ${every} of ` : ""}the jobs that communicate.`;
  return [{ title: "Slowdown of each job", caption, body }];
}
