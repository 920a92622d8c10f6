import type { MetricInfo, Metrics, Plan } from "@cloudsched/core";
import { graphOf, indexIds, runTimesOf, upwardRanks } from "@cloudsched/core/internal";
import type { DagRow, DagScenario } from "./scenario.js";
import { actualSchedule } from "./scoring/replay.js";

export const METRICS = {
  makespan: { description: "When the last task ends", unit: "s", better: "lower" },
  busyTime: { description: "The sum of all run times", unit: "s", better: "lower" },
  actualMakespan: { description: "When the last task really ends, under `execution`", unit: "s", better: "lower" },
  scheduleLengthRatio: {
    description: "SLR: the makespan over the longest path, with each task on its fastest machine and no transfers",
    better: "lower",
  },
  speedup: { description: "The time on the best single machine over the makespan", better: "higher" },
  efficiency: { description: "The speedup over the number of machines", better: "higher" },
  imbalance: {
    description: "The degree of imbalance: (largest − smallest) ÷ mean of the machines' busy times",
    better: "lower",
  },
  utilization: {
    description: "The share of the machines' time, up to the makespan, in which they are busy",
    better: "higher",
  },
  meanCompletion: { description: "The mean of the tasks' ends", unit: "s", better: "lower" },
  cost: { description: "The run times at their machines' prices, if there are any", better: "lower" },
} satisfies Record<string, MetricInfo>;

/** Checks a plan, and scores it. SLR, speedup and efficiency are from HEFT's paper. */
export function measure(scenario: DagScenario, plan: Plan<DagRow>, seed?: number): Metrics {
  const actual = actualSchedule(scenario, plan, seed);
  const { machines } = scenario;
  const { makespan, busyTime, ends, loads } = totalsOf(scenario, plan.schedule);
  const { longestPath, sequential } = referenceTimes(scenario);
  const speedup = ratio(sequential, makespan);
  const spread = loads.reduce((a, b) => Math.max(a, b)) - loads.reduce((a, b) => Math.min(a, b));
  const cost = machines.reduce((sum, { price }, at) => sum + loads[at] * (price?.hour ?? 0), 0) / 3600;
  return {
    makespan,
    busyTime,
    ...(scenario.execution && { actualMakespan: totalsOf(scenario, actual).makespan }),
    scheduleLengthRatio: ratio(makespan, longestPath),
    speedup,
    efficiency: speedup / machines.length,
    imbalance: ratio(spread, busyTime / machines.length),
    utilization: ratio(busyTime / machines.length, makespan),
    meanCompletion: ratio(ends, plan.schedule.length),
    ...(machines.some(({ price }) => price) && { cost }),
  };
}

interface Totals {
  readonly makespan: number;
  readonly busyTime: number;
  readonly ends: number;
  /** Each machine's busy time, idle ones included. */
  readonly loads: Float64Array;
}

function totalsOf({ machines }: DagScenario, rows: readonly DagRow[]): Totals {
  const positions = indexIds(machines, "machines");
  const totals = { makespan: 0, busyTime: 0, ends: 0, loads: new Float64Array(machines.length) };
  rows.forEach(({ machine, start, end }) => {
    if (end > totals.makespan) totals.makespan = end;
    totals.busyTime += end - start;
    totals.ends += end;
    totals.loads[positions.get(machine) as number] += end - start;
  });
  return totals;
}

/** If no machine can run every task, `sequential` takes each on its fastest. */
function referenceTimes(scenario: DagScenario): { longestPath: number; sequential: number } {
  const { machines } = scenario;
  const { work, times } = runTimesOf(scenario);
  const totals = new Float64Array(machines.length);
  const fastest = new Float64Array(work.length).map((_, task) => {
    const own = times[task];
    let least = Infinity;
    for (let machine = 0; machine < machines.length; machine++) {
      const time = own ? (own[machine] ?? Infinity) : (work[task] ?? 0) / machines[machine].speed;
      totals[machine] += time;
      if (time < least) least = time;
    }
    return least;
  });
  const paths = upwardRanks(graphOf(scenario), { times: fastest, transfer: () => 0 });
  const alone = totals.reduce((least, total) => Math.min(least, total));
  return {
    longestPath: paths.reduce((longest, path) => Math.max(longest, path), 0),
    sequential: alone < Infinity ? alone : fastest.reduce((sum, time) => sum + time),
  };
}

/** A ratio to no time at all is 0. */
function ratio(time: number, to: number): number {
  return Number.isFinite(time / to) ? time / to : 0;
}
