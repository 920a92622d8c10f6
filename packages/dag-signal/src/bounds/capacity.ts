import type { Instance } from "../instance.js";

/** Refining the weights stops after reading this many run times. */
const EFFORT = 2e6;
const MOST_ROUNDS = 200;

/**
 * Work on heterogeneous machines, in one unit. A second on a machine counts as that machine's weight, and a task's work is the
 * least that it counts for anywhere. For any weights, the machines do at most `total` work in a second.
 */
export interface Capacity {
  readonly weights: Float64Array;
  readonly total: number;
  readonly work: Float64Array;
  /** All work over `total`, which no schedule beats. */
  readonly seconds: number;
}

/** Finds weights that make the work bound large, by subgradient steps on the dual of the divisible-task relaxation. */
export function capacityOf(instance: Instance): Capacity {
  const { taskCount, machineCount } = instance;
  const rounds = Math.min(MOST_ROUNDS, 10 * taskCount, EFFORT / (taskCount * machineCount));
  let weights = relativeSpeeds(instance);
  let latest = weigh(instance, weights);
  let best = latest;
  for (let round = 1; round <= rounds && latest.seconds > 0; round++) {
    // Raise the weight of each machine that is the cheapest for more than its share of the work.
    const { loads, seconds } = latest;
    weights = weights.map(
      (weight, machine) => weight * (1 + (Math.min(loads[machine] / seconds, 3) - 1) / (1 + round ** 0.7)),
    );
    latest = weigh(instance, weights);
    if (latest.seconds > best.seconds * (1 + 1e-9)) best = latest;
  }
  return best;
}

/** Weights inversely proportional to each machine's total run time. They are optimal when times are work / speed. */
function relativeSpeeds({ taskCount, machineCount, times }: Instance): Float64Array {
  const sums = new Float64Array(machineCount);
  for (let task = 0; task < taskCount; task++) {
    let slowest = 0;
    for (let machine = 0; machine < machineCount; machine++) {
      slowest = Math.max(slowest, times[task * machineCount + machine]);
    }
    if (slowest === Infinity) continue;
    for (let machine = 0; machine < machineCount; machine++) sums[machine] += times[task * machineCount + machine];
  }
  const least = sums.reduce((a, b) => Math.min(a, b));
  return sums.map((sum) => (least > 0 ? Math.max(least / sum, 1e-100) : 1));
}

/** The capacity under these weights, each machine's load if tasks go where their work is least, and the bound that follows. */
export function weigh(instance: Instance, weights: Float64Array): Capacity & { loads: Float64Array } {
  const work = new Float64Array(instance.taskCount);
  const loads = new Float64Array(instance.machineCount);
  const total = weights.reduce((a, b) => a + b);
  return { weights, total, work, loads, seconds: fillCheapest(instance.times, weights, work, loads) / total };
}

/** Fills in `work` and `loads`, and gives all work. */
function fillCheapest(times: Float64Array, weights: Float64Array, work: Float64Array, loads: Float64Array): number {
  const machineCount = weights.length;
  let sum = 0;
  for (let task = 0, row = 0; task < work.length; task++, row += machineCount) {
    let cheapest = 0;
    let least = weights[0] * times[row];
    for (let machine = 1; machine < machineCount; machine++) {
      const weighted = weights[machine] * times[row + machine];
      if (weighted < least) {
        least = weighted;
        cheapest = machine;
      }
    }
    sum += work[task] = least;
    loads[cheapest] += times[row + cheapest];
  }
  return sum;
}

/** Each task's time on its fastest machine. */
export function fastestTimes(instance: Instance): Float64Array {
  return weigh(instance, new Float64Array(instance.machineCount).fill(1)).work;
}
