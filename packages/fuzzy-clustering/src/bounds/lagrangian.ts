// The Lagrangian relaxation of the machines' time. Machines are grouped into pools and time is cut into periods. The
// capacity of each pool in each period is replaced by a multiplier, a price for each unit of work done there, so that
// every task can choose its pool and period alone. The constants were found by trial on the generator's scenarios.
import { Random } from "@cloudsched/sim-core";
import { costOn, type Machine, runsAlone, type Task } from "../instance.js";
import type { Runnable } from "../model/machine-index.js";
import { TOP_SECURITY } from "../model/security.js";
import { quantile, typicalMachine, typicalTask } from "../model/typical.js";
import { type Periods, periodsOf } from "./periods.js";
import { type Pool, poolsOf } from "./pools.js";

const MOST_POOLS = 256;
const MOST_PERIODS = 32;
const ROUNDS = 60;
const AVERAGED_ROUNDS = 12;
/** A larger scenario takes a different sample of its tasks in each round. */
const MOST_SAMPLED = 2000;
const FIRST_STEP = 2;
const LAST_STEP = 0.002;
/** Leaving a task out costs this many times what a large task costs on a typical machine. */
const PENALTY = 6;
/** At first, the multiplier of a typical task is this share of the penalty. */
const INITIAL = 0.1;
/** One task raises a multiplier by at most this factor, from which it can come down again. */
const MOST_RISE = 8;
/** A multiplier that has fallen to this share of its initial value counts as 0. */
const FLOOR = 1e-4;

export class Relaxation {
  readonly pools: readonly Pool[];
  /** By a task's index, what it costs to leave it out. */
  private readonly penalties: Float64Array;
  private readonly periods: Periods;
  private readonly width: number;
  /** At `pool * width + period`: the work that can be done, and the multiplier for a unit of it. */
  private readonly capacity: Float64Array;
  private readonly multipliers: Float64Array;
  /** At `window * pools.length + pool`: the least multiplier in the window. */
  private readonly leastMultipliers: Float64Array;
  /** For each pool: its price for work, its price for data, and its work for each MB. */
  private readonly terms: Float64Array;
  /** For each security level, how many pools have it. They come first. */
  private readonly secure: readonly number[];

  /** Finds multipliers for one or more tasks that can each run alone. */
  constructor(machines: readonly Machine[], { tasks, leastCosts }: Runnable) {
    this.pools = poolsOf(machines, tasks, MOST_POOLS).sort((a, b) => b.best.security - a.best.security);
    this.secure = Array.from(
      { length: TOP_SECURITY + 1 },
      (_, level) => this.pools.filter(({ best }) => best.security >= level).length,
    );
    this.periods = periodsOf(tasks, MOST_PERIODS);
    const { starts, windows } = this.periods;
    this.width = starts.length;
    // The endless last period is never full. With no capacity here, it keeps a multiplier of 0.
    const lengths = starts.map((start, at) => (starts[at + 1] ?? start) - start);
    this.capacity = Float64Array.from(this.pools.flatMap(({ rate }) => lengths.map((length) => rate * length)));
    this.multipliers = new Float64Array(this.capacity.length);
    this.leastMultipliers = new Float64Array(windows.length * this.pools.length);
    this.terms = Float64Array.from(
      this.pools.flatMap(({ best, workPerMb }) => [best.pricePerWork, best.pricePerMb, workPerMb]),
    );

    const typical = typicalTask(tasks);
    const machine = typicalMachine(machines, typical);
    const penalty = PENALTY * quantile(tasks, 0.9, (task) => costOn(task, machine)) || 1;
    // One penalty for all favours short tasks where not all can run. But no task is left out just for being dear.
    this.penalties = leastCosts.map((cost) => Math.max(penalty, 2 * cost));
    for (const task of tasks)
      this.penalties[task.index] = Math.max(this.penalties[task.index], 4 * costOn(task, machine));
    this.optimise(tasks, (INITIAL * penalty) / (typical.work || 1));
  }

  /** All capacity, priced at its multipliers. */
  get capacityValue(): number {
    return this.multipliers.reduce((sum, multiplier, at) => sum + multiplier * this.capacity[at], 0);
  }

  /** The least multiplier of the pool in the task's window. */
  private multiplier(task: Task, pool: number): number {
    return this.leastMultipliers[this.periods.windowOf[task.index] * this.pools.length + pool];
  }

  /** The pool with the least cost plus multiplier among those that are `open`, unless the penalty is less. */
  cheapestPool(task: Task, open: (task: Task, pool: number) => boolean, level: number = 1): number | undefined {
    const { leastMultipliers, terms } = this;
    const { work, data } = task;
    const row = this.periods.windowOf[task.index] * this.pools.length;
    let least = this.penalties[task.index];
    let cheapest: number | undefined;
    for (let pool = 0, end = this.secure[task.security]; pool < end; pool++) {
      const cost = work * terms[3 * pool] + data * terms[3 * pool + 1];
      const price = cost + level * leastMultipliers[row + pool] * (work + data * terms[3 * pool + 2]);
      if (price >= least || !open(task, pool)) continue;
      least = price;
      cheapest = pool;
    }
    return cheapest;
  }

  /** At most what the task would pay in cost and multiplier on any machine where it could run. */
  leastPrice(task: Task): number {
    const pool = this.cheapestPool(task, this.admits);
    if (pool === undefined) return this.penalties[task.index];
    const { best, workPerMb } = this.pools[pool];
    return costOn(task, best) + this.multiplier(task, pool) * (task.work + task.data * workPerMb);
  }

  private readonly admits = (task: Task, pool: number): boolean => runsAlone(task, this.pools[pool].best);

  /**
   * Multiplicative subgradient steps, one task at a time. Over a round all multipliers sink by a factor of e^step, and
   * tasks that just use up a period raise its multiplier by as much.
   */
  private optimise(tasks: readonly Task[], initial: number): void {
    const { multipliers } = this;
    const order = new Random("market").shuffle(tasks.slice());
    const sampled = Math.min(order.length, MOST_SAMPLED);
    const mean = new Float64Array(multipliers.length);
    this.setMultipliers(() => initial);
    for (let round = 0; round < ROUNDS; round++) {
      const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (round / (ROUNDS - 1));
      const decay = Math.exp(-step / sampled);
      let level = 1;
      for (let at = round * sampled; at < (round + 1) * sampled; at++) {
        const task = order[at % order.length];
        const pool = this.cheapestPool(task, this.admits, (level *= decay));
        if (pool !== undefined) this.raise(task, pool, order.length / sampled, step);
      }
      this.setMultipliers((at) => Math.max(FLOOR * initial, level * multipliers[at]));
      if (round < ROUNDS - AVERAGED_ROUNDS) continue;
      multipliers.forEach(
        (multiplier, at) => (mean[at] += multiplier > FLOOR * initial ? multiplier / AVERAGED_ROUNDS : 0),
      );
    }
    this.setMultipliers((at) => mean[at]);
    this.trimMultipliers();
  }

  /** Raises the multipliers of the periods that `copies` of the task take, the cheapest first. */
  private raise(task: Task, pool: number, copies: number, step: number): void {
    const { multipliers, capacity, width } = this;
    const { first, last } = this.periods.windows[this.periods.windowOf[task.index]];
    if (last === width - 1) return;
    let wanted = copies * (task.work + task.data * this.pools[pool].workPerMb);
    const highest = MOST_RISE * this.multiplier(task, pool);
    for (let raised = 0; wanted > 0 && raised < width; raised++) {
      let cheapest = pool * width + last;
      for (let at = cheapest - 1; at >= pool * width + first; at--)
        if (multipliers[at] < multipliers[cheapest]) cheapest = at;
      if (multipliers[cheapest] >= highest) break;
      multipliers[cheapest] = Math.min(
        highest,
        multipliers[cheapest] * Math.exp(step * Math.min(1, wanted / capacity[cheapest])),
      );
      wanted -= capacity[cheapest];
    }
    this.refresh(pool);
  }

  /** Lowers each multiplier to the most that any task would pay there. No price changes, and the capacity's value falls. */
  private trimMultipliers(): void {
    const { multipliers, leastMultipliers, pools, width } = this;
    multipliers.fill(0);
    this.periods.windows.forEach(({ first, last }, window) => {
      for (let pool = 0; pool < pools.length; pool++) {
        const least = leastMultipliers[window * pools.length + pool];
        for (let at = pool * width + first; at <= pool * width + last; at++)
          multipliers[at] = Math.max(multipliers[at], least);
      }
    });
  }

  private setMultipliers(multiplierAt: (at: number) => number): void {
    const { multipliers, capacity } = this;
    for (let at = 0; at < multipliers.length; at++) multipliers[at] = capacity[at] > 0 ? multiplierAt(at) : 0;
    for (let pool = 0; pool < this.pools.length; pool++) this.refresh(pool);
  }

  private refresh(pool: number): void {
    const { multipliers, leastMultipliers, pools, width } = this;
    const { windows } = this.periods;
    // Windows are sorted, so one that starts where the last did goes on from its least multiplier.
    let [least, from, next] = [Infinity, -1, 0];
    for (let window = 0; window < windows.length; window++) {
      const { first, last } = windows[window];
      if (first !== from) {
        least = Infinity;
        from = next = first;
      }
      for (; next <= last; next++)
        if (multipliers[pool * width + next] < least) least = multipliers[pool * width + next];
      leastMultipliers[window * pools.length + pool] = least;
    }
  }
}
