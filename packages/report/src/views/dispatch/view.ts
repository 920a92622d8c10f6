import type { DispatchRow, DispatchScenario, LearningPoint, Objectives } from "@cloudsched/ahp-qlearning";
import { type Comparison, ranked, type Run } from "@cloudsched/experiments";
import { barChart } from "../../bar-chart.js";
import { type Chart, type Figure, panels } from "../../blocks.js";
import { category, markChart, quantity, SIZE } from "../../channels.js";
import { byLabel, runColours } from "../../colours.js";
import { idsOf, scheduleFigures } from "../../comparison/schedules.js";
import { formatCount, formatPercent, timeUnit } from "../../text/numbers.js";
import type { View } from "../view.js";
import { timeSeriesOf, waitPercentiles } from "./series.js";

type Dispatches = Comparison<DispatchScenario, DispatchRow>;

const OBJECTIVES: Record<keyof Objectives, string> = {
  makespan: "Makespan",
  delayCost: "Delay cost",
  cost: "Cost",
  energyKwh: "Energy",
};
const LINE = { type: "line", strokeWidth: 1.5 } as const;

export const view: View<DispatchScenario, DispatchRow> = {
  summary: ({ jobs, machines }) => `${formatCount(jobs.length, "job")} on ${formatCount(machines.length, "machine")}`,
  figures: (comparison) => [
    ...(comparison.runs.length > 1 ? [objectivesFigure(comparison)] : []),
    ...(anyWait(comparison) ? [waitsFigure(comparison)] : []),
    ...timeFigures(comparison),
    ...comparison.runs.filter(curveOf).map((run) => learningFigure(comparison, run)),
    ...scheduleFigures(comparison, idsOf(comparison.scenario.machines)),
  ],
  files: ({ details }) => (details?.qTable ? { table: details.qTable } : {}),
};

const anyWait = ({ runs }: Dispatches): boolean => runs.some(({ metrics }) => metrics.maxWait > 0);

function objectivesFigure(comparison: Dispatches): Figure {
  const runs = ranked(comparison);
  const reference = runs.find(({ algorithm }) => algorithm === "greedy") ?? runs[0];
  const charts: Chart[] = [];
  for (const [metric, name] of Object.entries(OBJECTIVES)) {
    if (runs.every(({ metrics }) => metrics[metric] === reference.metrics[metric])) continue;
    const base = reference.metrics[metric];
    const values = runs.map(({ label, metrics }) => {
      const change = base > 0 ? metrics[metric] / base - 1 : 0;
      const text = base === 0 && metrics[metric] > 0 ? "above 0" : `${change > 0 ? "+" : ""}${formatPercent(change)}`;
      return { label, value: change, text };
    });
    const weight = comparison.scenario.weights[metric as keyof Objectives].toFixed(2);
    charts.push(barChart(values, { name, axis: `change in ${name.toLowerCase()} (weight ${weight})`, format: "+~%" }));
  }
  return {
    title: "The four objectives",
    caption: `Each against ${reference.label}. To the left is better. One that is the same for all is left out.`,
    body: panels(charts),
  };
}

function waitsFigure(comparison: Dispatches): Figure {
  const { unit, size: seconds } = timeUnit(Math.max(...comparison.runs.map(({ metrics }) => metrics.maxWait)));
  const values = ranked(comparison).flatMap(({ label, schedule }) =>
    waitPercentiles(comparison.scenario, schedule).map(({ share, wait }) => ({ label, share, wait: wait / seconds })),
  );
  return {
    title: "Waiting times",
    caption: "The cumulative distribution of the waits. A line ends at its algorithm's longest wait.",
    body: markChart(SIZE, LINE, values, {
      x: quantity("wait", `wait (${unit})`, { axis: { tickCount: 5 } }),
      y: quantity("share", "jobs that waited no longer", { axis: { format: "%" } }),
      order: { field: "share" },
      color: byLabel(comparison.problem, comparison.runs),
    }),
  };
}

function timeFigures(comparison: Dispatches): Figure[] {
  const runs = ranked(comparison);
  const schedules = runs.map(({ schedule }) => schedule);
  const all = timeSeriesOf(comparison.scenario, schedules);
  const { unit, size: seconds } = timeUnit(Math.max(...runs.map(({ metrics }) => metrics.makespan)));
  const scale = { nice: false, zero: false };
  const x = quantity("time", `time since the first arrival (${unit})`, { scale, axis: { tickCount: 5 } });
  const color = byLabel(comparison.problem, comparison.runs);
  const lines = (series: "waiting" | "watts", title: string): Chart => {
    const values = runs.flatMap(({ label }, run) =>
      all[run][series].points().map(({ time, value }) => ({ label, time: time / seconds, value })),
    );
    return markChart(SIZE, LINE, values, { x, y: quantity("value", title), color });
  };
  const powered = comparison.scenario.machines.some(({ power }) => power.some(Boolean));
  const queue = "Jobs that have arrived and not started, as means over short intervals.";
  const power = "What the machines in use draw, times the PUE. The area under a line is its energy.";
  return [
    ...(anyWait(comparison)
      ? [{ title: "Queue length over time", caption: queue, body: lines("waiting", "waiting jobs") }]
      : []),
    ...(powered ? [{ title: "Power over time", caption: power, body: lines("watts", "power (W)") }] : []),
  ];
}

function curveOf({ details }: Run<DispatchRow>): LearningPoint[] | undefined {
  const curve = details?.learningCurve;
  return Array.isArray(curve) && curve.length > 1 ? curve : undefined;
}

function learningFigure({ problem, runs }: Dispatches, run: Run<DispatchRow>): Figure {
  const curve = curveOf(run) ?? [];
  const { domain, range } = runColours(problem, runs);
  const stride = Math.ceil(curve.length / 500);
  const values = curve
    .filter((_, at) => at % stride === 0)
    .flatMap(({ episode, score, best }) => [
      { episode, value: score, line: "this episode" },
      { episode, value: best, line: "the best so far" },
    ]);
  return {
    title: `Learning curve of ${run.label}`,
    caption: "Each episode's score on its batch, where 1 is greedy's, as a mean over all batches.",
    body: markChart(SIZE, { type: "line", stroke: range[domain.indexOf(run.label)] }, values, {
      x: quantity("episode", "episode", { axis: { tickCount: 5 } }),
      y: quantity("value", "score (1 is greedy)", { scale: { zero: false } }),
      strokeDash: category("line"),
    }),
  };
}
