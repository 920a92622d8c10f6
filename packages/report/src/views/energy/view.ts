import { type Comparison, ranked } from "@cloudsched/experiments";
import { type EnergyRow, type EnergyScenario, type Period, timeline } from "@cloudsched/fgrsa-energy";
import { barChart } from "../../bar-chart.js";
import type { Figure } from "../../blocks.js";
import { category, markChart, quantity, SIZE } from "../../channels.js";
import { byLabel, KIND_COLOURS } from "../../colours.js";
import { foldedSchedules, idsOf } from "../../comparison/schedules.js";
import { formatCount, formatNumber, timeUnit } from "../../text/numbers.js";
import type { View } from "../view.js";
import { scaleFor, titleOn } from "./scales.js";
import { energyAgainstOverload } from "./trade-off.js";

type EnergyComparison = Comparison<EnergyScenario, EnergyRow>;

/** Periods are no shorter than this share of an interval, so that the brief peak of a waking host does not set the scale. */
const SHORTEST_PERIOD = 0.5;
const FEWEST_PERIODS = 24;
const MOST_PERIODS = 288;

export const view: View<EnergyScenario, EnergyRow> = {
  summary: ({ vms, hosts }) => `${formatCount(vms.length, "VM")} on ${formatCount(hosts.length, "host")}`,
  figures: (comparison) => [
    ...(comparison.runs.length > 1 ? [energyAgainstOverload(comparison)] : []),
    energyByPart(comparison),
    ...overTime(comparison),
    ...foldedSchedules(comparison, idsOf(comparison.scenario.hosts)),
  ],
};

function energyByPart(comparison: EnergyComparison): Figure {
  const runs = ranked(comparison);
  const parts = Object.entries(comparison.problem.metrics).filter(([, { minor }]) => minor);
  const shown = parts.flatMap(([name, { description }], at) =>
    runs.some(({ metrics }) => metrics[name] > 0) ? [{ name, part: description, colour: KIND_COLOURS[at] }] : [],
  );
  const values = [...new Map(runs.map((run) => [run.label, run])).values()].flatMap(({ label, metrics }) =>
    shown.map(({ name, part }, order) => ({ label, part, order, energy: metrics[name] })),
  );
  if (runs.length === 1) {
    const bars = values.map(({ part, energy }) => ({ label: part, value: energy, text: formatNumber(energy, 3) }));
    return { title: "Energy by part", body: barChart(bars, { name: "", axis: "energy (kWh)" }) };
  }
  const scale = { domain: shown.map(({ part }) => part), range: shown.map(({ colour }) => colour) };
  const body = markChart({ width: 540, height: { step: 24 } }, "bar", values, {
    x: quantity("energy", "energy (kWh)", { axis: { tickCount: 8 } }),
    y: category("label"),
    color: category("part", scale),
    order: quantity("order"),
  });
  return { title: "Energy by part", body };
}

function overTime(comparison: EnergyComparison): Figure[] {
  const { vms, interval } = comparison.scenario;
  const horizon = vms.reduce((latest, { arrival, duration }) => Math.max(latest, arrival + duration), 0);
  const count = Math.max(FEWEST_PERIODS, Math.min(MOST_PERIODS, Math.ceil(horizon / interval / SHORTEST_PERIOD)));
  // The best is drawn last, on top of the others.
  const runs = ranked(comparison)
    .reverse()
    .map((run) => ({ label: run.label, periods: timeline(comparison.scenario, run, count) }));
  const last = runs[0].periods.at(-1);
  if (!last) return [];
  const { unit, size: seconds } = timeUnit(last.end);
  const color = byLabel(comparison.problem, ranked(comparison));

  function figure(title: string, axis: string, value: (period: Period) => number, caption?: string): Figure {
    const values = runs.flatMap(({ label, periods }, line) =>
      periods.map((period) => ({ label, line, time: (period.start + period.end) / 2 / seconds, value: value(period) })),
    );
    const means = runs.map(({ periods }) => periods.reduce((sum, period) => sum + value(period), 0));
    const scale = scaleFor(values.every((point) => point.value > 0) ? means : [0]);
    const body = markChart(SIZE, { type: "line", strokeWidth: 1.8 }, values, {
      x: quantity("time", `time (${unit})`, { scale: { nice: false, zero: true }, axis: { tickCount: 8 } }),
      y: quantity("value", titleOn(scale, axis), { scale, axis: { tickCount: 5 } }),
      color,
      detail: { field: "line", type: "ordinal" },
    });
    return { title, caption, body };
  }

  const figures = [
    figure("Power over time", "power (kW)", ({ watts }) => watts / 1000),
    figure("Hosts in use over time", "hosts in use", ({ hostsInUse }) => hostsInUse),
  ];
  if (last.fairness === undefined) return figures;
  const caption =
    "G grows with the number of VMs, and says little about fairness between users: see Jain's index above.";
  figures.push(figure("The paper's fairness G over time", "fairness index G", ({ fairness = 0 }) => fairness, caption));
  return figures;
}
