import { type MetricInfo, type Metrics, type Plan, wattsAt } from "@cloudsched/core";
import { summariseWaits, WAIT_METRICS } from "@cloudsched/core/internal";
import { checkSchedule } from "./check.js";
import { greedyBaseline } from "./scoring/greedy-baseline.js";
import { type Placement, sweep } from "./scoring/placement.js";
import type { DispatchMachine, DispatchRow, DispatchScenario } from "./scenario.js";
import { type JobColumns, jobColumnsOf } from "./model/job-columns.js";
import { scoreOf } from "./model/score.js";
import type { Objectives } from "./model/weights.js";

export const METRICS = {
  score: { description: "The weighted mean of the four objectives, each over greedy's", better: "lower" },
  makespan: { description: "From the first arrival to the last end", unit: "s", better: "lower" },
  ...WAIT_METRICS,
  delayCost: { description: "The price of waiting past the tolerable wait", better: "lower" },
  cost: { description: "Machine time and electricity", better: "lower" },
  energyKwh: { description: "What the machines in use draw over the whole span", unit: "kWh", better: "lower" },
  longestBusyTime: {
    description: "The most time for which one machine runs any job",
    unit: "s",
    better: "lower",
    minor: true,
  },
} satisfies Record<string, MetricInfo>;

/** What greedy makes of each parsed scenario, and the jobs that it then had. */
const baselines = new WeakMap<DispatchScenario, { jobs: JobColumns; totals: Objectives }>();

/** Checks a plan, and scores it. */
export function measure(scenario: DispatchScenario, plan: Plan<DispatchRow>): Metrics {
  const jobs = jobColumnsOf(scenario);
  const placement = checkSchedule(jobs, scenario.machines, plan);
  const own = totalsOf(scenario, jobs, placement);
  const { makespan, ...others } = own;
  const { longestBusyTime, ...waits } = waitsAndBusyTime(scenario.machines, jobs, placement);
  const greedy = baselineOf(scenario, jobs, placement.clear());
  const score = scoreOf(scenario, jobs.length - (plan.rejected?.length ?? 0), own, greedy);
  return { score, makespan, ...waits, ...others, longestBusyTime };
}

/** It works in the memory of `empty`. */
function baselineOf(scenario: DispatchScenario, jobs: JobColumns, empty: Placement): Objectives {
  const kept = baselines.get(scenario);
  if (kept?.jobs.equals(jobs)) return kept.totals;
  const totals = totalsOf(scenario, jobs, greedyBaseline(jobs, scenario.machines, empty));
  if (Object.isFrozen(scenario)) baselines.set(scenario, { jobs, totals });
  return totals;
}

function totalsOf(scenario: DispatchScenario, jobs: JobColumns, placement: Placement): Objectives {
  const machines = [...scenario.machines];
  const { machineOf, starts, ends } = placement;
  const isPriced = machines.some(({ price }) => price.hour > 0);
  let first = Infinity;
  let last = 0;
  let late = 0;
  let rent = 0;
  for (let at = 0; at < jobs.length; at++) {
    if (machineOf[at] < 0) continue;
    const arrival = jobs.arrival.at(at);
    const tolerableWait = jobs.tolerableWait.at(at);
    const excess = starts[at] - arrival - (Number.isNaN(tolerableWait) ? scenario.tolerableWait : tolerableWait);
    if (arrival < first) first = arrival;
    if (ends[at] > last) last = ends[at];
    if (excess > 0) late += excess;
    if (!isPriced) continue;
    const { speed, price, cores } = machines[machineOf[at]];
    rent += (jobs.work.at(at) / speed / 3600) * price.hour * (jobs.cores.at(at) / cores);
  }
  const makespan = Math.max(0, last - first);
  const joules = machines.reduce((sum, _, machine) => sum + joulesOf(jobs, machines, placement, machine, makespan), 0);
  const energyKwh = (scenario.pue * joules) / 3.6e6;
  return {
    makespan,
    delayCost: scenario.delayCostPerSecond * late,
    cost: rent + energyKwh * scenario.electricityPrice,
    energyKwh,
  };
}

/**
 * The longest busy time is the paper's total execution time (equation 3), which leaves out a machine's idle time
 * between batches. The waits overwrite the placement's starts.
 */
function waitsAndBusyTime(
  machines: readonly DispatchMachine[],
  { arrival }: JobColumns,
  placement: Placement,
): Metrics {
  const { machineOf, starts, ends } = placement;
  const sideBySide = machines.map(({ cores }, at) => (cores > 1 ? coveredTime(placement, at) : undefined));
  const runTimes = new Float64Array(machines.length);
  let accepted = 0;
  for (let job = 0; job < starts.length; job++) {
    if (machineOf[job] < 0) continue;
    runTimes[machineOf[job]] += ends[job] - starts[job];
    starts[accepted++] = starts[job] - arrival.at(job);
  }
  const longestBusyTime = sideBySide.reduce((most: number, time, at) => Math.max(most, time ?? runTimes[at]), 0);
  return { ...summariseWaits(starts.subarray(0, accepted)), longestBusyTime };
}

/** Jobs that run side by side count once. */
function coveredTime(placement: Placement, machine: number): number {
  const { starts, ends } = placement;
  let [busy, until] = [0, 0];
  for (const job of placement.timeline(machine)) {
    busy += Math.max(0, ends[job] - Math.max(until, starts[job]));
    until = Math.max(until, ends[job]);
  }
  return busy;
}

function joulesOf(
  jobs: JobColumns,
  machines: readonly DispatchMachine[],
  placement: Placement,
  machine: number,
  span: number,
): number {
  const { power, cores } = machines[machine];
  if (power.every((watts) => watts === 0) || placement.timeline(machine).length === 0) return 0;
  let [busyCores, since, aboveIdle] = [0, 0, 0];
  const exactly = (end: number, start: number): boolean => end <= start;
  sweep(placement, machine, exactly, (job, sign) => {
    const time = (sign > 0 ? placement.starts : placement.ends)[job];
    aboveIdle += (wattsAt(power, busyCores / cores) - power[0]) * (time - since);
    busyCores += sign * jobs.cores.at(job);
    since = time;
  });
  return Math.max(0, power[0] * span + aboveIdle);
}
