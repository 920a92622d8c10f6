import { degrees } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import type { Instance } from "../../model/instance.js";

const PERSISTENCE = 0.8;
const [LEAST, MOST] = [0.2, 1];

/** A MAX-MIN ant system's pheromone on "this task comes next after that one". Only pairs above the common level are kept. */
export class Pheromone {
  private level = MOST;
  private readonly trails: Map<number, number>[];

  constructor(private readonly instance: Instance) {
    this.trails = Array.from({ length: instance.taskCount }, () => new Map<number, number>());
  }

  /** An ant's topological order. Each ready task is drawn in proportion to its pheromone times its rank squared. */
  walk(ranks: Float64Array, random: Random): Int32Array {
    const { parents, children, taskCount } = this.instance;
    const { level, trails } = this;
    const waiting = degrees(parents);
    const ready: number[] = [];
    /** By task: its place in `ready`, or -1. */
    const places = new Int32Array(taskCount).fill(-1);
    const add = (task: number): void => {
      places[task] = ready.push(task) - 1;
      total += ranks[task] ** 2;
    };
    let total = 0;
    for (let task = 0; task < taskCount; task++) if (waiting[task] === 0) add(task);

    /** A roulette wheel: first what the trail has above the common level, then that level for all ready tasks. */
    function draw(trail: Map<number, number>): number {
      const surplus = (task: number, amount: number): number =>
        places[task] < 0 ? 0 : (amount / level - 1) * ranks[task] ** 2;
      let wheel = total;
      trail.forEach((amount, task) => (wheel += surplus(task, amount)));
      let left = wheel * random.next();
      if (left > total) {
        for (const [task, amount] of trail) if ((left -= surplus(task, amount)) <= total) return task;
      }
      for (const task of ready) if ((left -= ranks[task] * ranks[task]) <= 0) return task;
      return ready[0];
    }

    const order = new Int32Array(taskCount);
    for (let at = 0; at < taskCount; at++) {
      const task = draw(at > 0 ? trails[order[at - 1]] : new Map());
      order[at] = task;
      const last = ready.pop() as number;
      if (last !== task) ready[(places[last] = places[task])] = last;
      places[task] = -1;
      total = ready.length > 0 ? Math.max(0, total - ranks[task] ** 2) : 0;
      for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
        if (--waiting[children.task[edge]] === 0) add(children.task[edge]);
      }
    }
    return order;
  }

  /** Lets all pheromone evaporate, and raises that of the order's pairs to the most. */
  reinforce(order: Int32Array): void {
    this.level = Math.max(LEAST, PERSISTENCE * this.level);
    for (const trail of this.trails) {
      for (const [next, amount] of trail) {
        if (PERSISTENCE * amount > this.level) trail.set(next, PERSISTENCE * amount);
        else trail.delete(next);
      }
    }
    for (let at = 1; at < order.length; at++) this.trails[order[at - 1]].set(order[at], MOST);
  }
}
