// Utilization, the queue and carbon over time.
import { atMost } from "@cloudsched/core";
import { StepFunction } from "@cloudsched/sim-core";
import { barChart } from "../../bar-chart.js";
import { columnChart, type Figure, panels } from "../../blocks.js";
import { quantity, SIZE } from "../../channels.js";
import { type Axis, encodingOf, percentAxis, plotChart, roundTicks } from "../../draw/plot.js";
import { formatNumber } from "../../text/numbers.js";
import { Series } from "../series.js";
import { type BatchComparison, heldCores, type Replay, timeUnit, totalCores } from "./replays.js";
import { colours, LINE } from "./style.js";

const BINS = 100;
const QUEUE_TICKS = [0, 1, 3, 10, 30, 100, 300, 1e3, 1e4, 1e5, 1e6];

type Point = { label: string; time: number; value: number };
/** `time` is its middle, on the chart's axis. */
type Bin = { time: number; start: number; end: number };

export function timeFigures(comparison: BatchComparison, replays: readonly Replay[]): Figure[] {
  let [origin, last] = [Infinity, -Infinity];
  for (const replay of replays) {
    replay.forEachAttempt((_, queued, __, end) => {
      origin = Math.min(origin, queued);
      last = Math.max(last, end);
    });
  }
  if (!(origin < last)) return [];
  const unit = timeUnit(last - origin);
  const [most, width] = [(last - origin) / unit.seconds, (last - origin) / BINS];
  const x = { field: "time", title: `time since the first arrival (${unit.name})`, most, ticks: roundTicks(most, 8) };
  const cores = totalCores(comparison.scenario);
  const [busy, waiting]: Point[][] = [[], []];
  for (const { label, forEachAttempt } of replays) {
    const [shares, queue] = [new Series(origin, last, BINS), new Series(origin, last, BINS)];
    forEachAttempt((job, queued, start, end) => {
      shares.add(start, heldCores(job) / cores);
      shares.add(end, -heldCores(job) / cores);
      queue.add(queued, 1);
      queue.add(start, -1);
    });
    const pointsOf = (series: Series): Point[] =>
      series.points().map(({ time, value }) => ({ label, time: time / unit.seconds, value }));
    busy.push(...pointsOf(shares));
    waiting.push(...pointsOf(queue));
  }

  const step = timeUnit(width);
  const figure = (title: string, values: Point[], y: Axis): Figure => ({
    title,
    caption: `Each point is the mean over ${formatNumber(width / step.seconds, 2)} ${step.name}.`,
    body: plotChart({ ...SIZE, x, y, series: colours(comparison, replays), layers: [{ values, line: LINE }] }),
  });
  const busiest = Math.max(...busy.map(({ value }) => value));
  const longest = Math.max(1, ...waiting.map(({ value }) => value));
  const ticks = QUEUE_TICKS.filter((tick) => atMost(tick, longest)).map((tick) => [tick, formatNumber(tick)] as const);
  const jobs = { field: "value", title: "waiting jobs", most: longest, constant: 1, ticks };
  const bins = busy
    .slice(0, BINS)
    .map(({ time }, at) => ({ time, start: origin + at * width, end: origin + (at + 1) * width }));
  return [
    figure("Utilization over time", busy, percentAxis("value", "busy cores", busiest)),
    figure("The queue over time", waiting, jobs),
    ...carbonFigures(comparison, replays, x, bins),
  ];
}

function carbonFigures(comparison: BatchComparison, replays: readonly Replay[], x: Axis, bins: Bin[]): Figure[] {
  const { carbon } = comparison.scenario;
  if (carbon === undefined) return [];
  const intensity = new StepFunction(typeof carbon === "number" ? [{ at: 0, value: carbon }] : carbon);
  const means = bins.map(({ time, start, end }) => ({ time, value: intensity.integral(start, end) / (end - start) }));
  const values = replays.map((replay) => {
    let [weighted, coreSeconds] = [0, 0];
    replay.forEachAttempt((job, _, start, end) => {
      weighted += heldCores(job) * intensity.integral(start, end);
      coreSeconds += heldCores(job) * (end - start);
    });
    const value = coreSeconds && weighted / coreSeconds;
    return { label: replay.label, value, text: formatNumber(value, 4) };
  });

  const mark = { type: "line", strokeWidth: LINE, color: "#555555" } as const;
  const encoding = { x: encodingOf(x, "x"), y: quantity("value", "carbon intensity (g/kWh)") };
  const overTime = columnChart({ height: 150, data: { values: means }, mark, encoding }, "intensity");
  const byPolicy = barChart(values, { name: "by-policy", axis: "mean intensity while jobs ran (g/kWh)" });
  const caption =
    "The grid's intensity, and its mean over each policy's core-hours. Idle nodes draw power whenever jobs run.";
  return [{ title: "Carbon", caption, body: panels(values.length > 1 ? [overTime, byPolicy] : [overTime]) }];
}
