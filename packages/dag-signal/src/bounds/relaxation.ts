// The linear relaxation for independent tasks, in which a task may be split among machines. Its dual gives each machine
// a weight (a Lagrange multiplier). The dual is not smooth, so Newton's method solves ever sharper smooth versions of it.
import type { Instance } from "../instance.js";
import { type Capacity, fastestTimes, weigh } from "./capacity.js";
import { FractionalAssignment } from "./fractional-assignment.js";

/** Beyond this many pairs of a task and a machine, the relaxation takes more time and memory than it is worth. */
const MOST_PAIRS = 2e7;
const SHARPNESSES = [4, 16, 64, 256, 1024, 4096, 16_384];
const MOST_NEWTON_STEPS = 10;
const STEP_LENGTHS = [1, 0.5, 0.25, 0.125, 0];
const MOST_GRADIENT_STEPS = 60;
/** Run times that are longer than the makespan so far by this factor are ruled out. */
const HEADROOM = 1.02;

export interface Relaxation {
  /** No schedule is shorter. */
  readonly makespan: number;
  /** The weights, and each task's least weighted time among those that are not ruled out. */
  readonly capacity: Capacity;
  /** A nearly optimal split. */
  readonly split: FractionalAssignment;
}

/**
 * The bound holds for any weights, so it does not depend on how well this converges. There is no answer past the size
 * limit, or on machines that differ only in speed.
 */
export function solveRelaxation(instance: Instance, start: Capacity): Relaxation | undefined {
  if (instance.times.length > MOST_PAIRS || differOnlyInSpeed(instance, start)) return undefined;
  const longestTask = fastestTimes(instance).reduce((a, b) => Math.max(a, b));
  const limited = { ...instance, times: instance.times.slice() };
  const split = new FractionalAssignment(limited);
  let capacity = weigh(instance, start.weights);
  let makespan = Math.max(longestTask, capacity.seconds);
  let limit = Infinity;
  for (const sharpness of SHARPNESSES) {
    // A schedule either lasts longer than the limit, or has no run time above it (Lenstra, Shmoys and Tardos 1990).
    for (let cell = 0; cell < limited.times.length; cell++) {
      limited.times[cell] = instance.times[cell] > limit ? Infinity : instance.times[cell];
    }
    capacity = weigh(limited, bestWeights(split, capacity.weights, sharpness));
    makespan = Math.max(makespan, Math.min(limit, capacity.seconds));
    // A limit that was too low overstates the makespan, so the next lies between the two.
    limit = (HEADROOM * (makespan + Math.max(makespan, capacity.seconds))) / 2;
  }
  return { makespan, capacity, split };
}

/** Newton's method at one sharpness. It leaves `split` at the weights that it gives. */
function bestWeights(split: FractionalAssignment, start: Float64Array, sharpness: number): Float64Array {
  let weights = start;
  split.update(weights, sharpness);
  for (let step = 0; step < MOST_NEWTON_STEPS; step++) {
    const [from, before] = [weights, split.makespan];
    const direction = newtonDirection(split, from);
    for (const length of STEP_LENGTHS) {
      weights = from.map((weight, machine) => weight * Math.exp(length * direction[machine]));
      split.update(weights, sharpness);
      if (split.makespan >= before) break;
    }
    if (!(split.makespan > before * (1 + 1e-3 / sharpness))) break;
  }
  return weights;
}

/** Then the speeds are the best weights, and a task's weighted time is the same everywhere. */
function differOnlyInSpeed({ times, machineCount }: Instance, { weights, work }: Capacity): boolean {
  return times.every(
    (time, at) => time * weights[at % machineCount] <= work[Math.floor(at / machineCount)] * (1 + 1e-9),
  );
}

/** The change in the weights' logarithms that would even out the loads, by preconditioned conjugate gradients. */
function newtonDirection(split: FractionalAssignment, weights: Float64Array): Float64Array {
  const { weightedLoads, makespan, sharpness } = split;
  const residual = weights.map((weight, machine) => weightedLoads[machine] - makespan * weight);
  // This damping keeps each change below 3 / sharpness, where the quadratic model holds.
  const damping = residual.map((excess, machine) => Math.abs(excess) / 3 + 1e-6 * makespan * weights[machine]);
  const diagonal = split.curvatures().map((curvature, machine) => curvature + damping[machine]);
  const solution = new Float64Array(weights.length);
  let search = residual.map((excess, machine) => excess / diagonal[machine]);
  let error = dot(residual, search);
  const enough = error * 1e-3;
  for (let step = 0; step < MOST_GRADIENT_STEPS && error > enough; step++) {
    const effect = split.loadsLost(search).map((lost, machine) => lost + damping[machine] * search[machine]);
    const length = error / dot(search, effect);
    search.forEach((change, machine) => {
      solution[machine] += length * change;
      residual[machine] -= length * effect[machine];
    });
    const scaled = residual.map((excess, machine) => excess / diagonal[machine]);
    const kept = dot(residual, scaled) / error;
    search = search.map((change, machine) => scaled[machine] + kept * change);
    error *= kept;
  }
  return solution.map((change) => (Number.isFinite(change) ? change / (sharpness + 1) : 0));
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}
