import { bestOf, byDeadline, costOn, endOn, type Instance, type Machine, type Task } from "../instance.js";
import { split, traitsOf } from "./split.js";

/**
 * What to look for among the machines that meet every limit of a task. Among the cheapest, the earliest finish time
 * wins; other ties go to the first machine.
 */
export type Goal = "earliest-free" | "earliest-finish" | "shortest-run" | "cheapest";

/** How much speed counts, against price, in the shape of a tree for the cheapest. For any other goal it counts as 1. */
const SPEED_WEIGHT = 0.05;
const TYPICAL_TASKS = 256;

/** A node's numbers, each the best among the machines below it. */
const enum Best {
  Security,
  Storage,
  Speed,
  Bandwidth,
  PricePerWork,
  PricePerMb,
  Free,
  Size,
}

/**
 * Machines whose queues grow at the end, in a k-d tree. A search passes over every subtree whose best imaginable
 * machine breaks a limit or loses to one already found, so it gives what a scan of all machines would.
 */
export class MachineIndex {
  private readonly best: Float64Array;
  /** Each node's first child, which the second follows; 0 for a leaf. */
  private readonly children: Int32Array;
  private readonly parents: Int32Array;
  private readonly machines: Machine[] = [];
  /** The leaf that the last search found, and its score and end. */
  private found = -1;
  private readonly record = new Float64Array(2);

  /** `tasks` are typical of those to come. They shape the tree, and change no answer. */
  constructor(
    machines: readonly Machine[],
    tasks: readonly Task[],
    private readonly goal: Goal,
  ) {
    this.best = new Float64Array(2 * machines.length * Best.Size);
    this.children = new Int32Array(2 * machines.length);
    this.parents = new Int32Array(2 * machines.length);
    const speedWeight = goal === "cheapest" ? SPEED_WEIGHT : 1;
    const traits = machines.length > 1 ? traitsOf(tasks.slice(0, TYPICAL_TASKS), machines, speedWeight) : [];
    const groups = machines.length > 0 ? [machines] : [];
    for (let node = 0; node < groups.length; node++) {
      const machine = groups[node].reduce(bestOf);
      const { security, storage, speed, bandwidth, pricePerWork, pricePerMb } = machine;
      this.best.set([security, storage, speed, bandwidth, pricePerWork, pricePerMb], node * Best.Size);
      this.machines.push(machine);
      if (groups[node].length === 1) continue;
      this.children[node] = groups.length;
      for (const half of split(groups[node], traits).halves) this.parents[groups.push(half) - 1] = node;
    }
  }

  /** The best machine at the end of whose queue the task meets every limit. */
  find(task: Task): Machine | undefined {
    this.found = -1;
    this.record[0] = this.record[1] = Infinity;
    if (this.machines.length > 0 && this.score(0, task) < Infinity) this.search(0, task);
    return this.found < 0 ? undefined : this.machines[this.found];
  }

  /** Finds the best machine, and puts the task at the end of its queue. */
  take(task: Task): Machine | undefined {
    const { best, children, parents } = this;
    const machine = this.find(task);
    if (machine === undefined) return undefined;
    let node = this.found;
    best[node * Best.Size + Best.Free] = endOn(task, machine, best[node * Best.Size + Best.Free]);
    while (node > 0) {
      node = parents[node];
      const first = children[node] * Best.Size + Best.Free;
      best[node * Best.Size + Best.Free] = Math.min(best[first], best[first + Best.Size]);
    }
    return machine;
  }

  private search(node: number, task: Task): void {
    const left = this.children[node];
    if (left === 0) {
      this.found = node;
      this.record[0] = this.score(node, task);
      this.record[1] = this.tieBreak(node, task);
      return;
    }
    const leftScore = this.score(left, task);
    const rightScore = this.score(left + 1, task);
    const leftFirst =
      leftScore === rightScore ? this.tieBreak(left, task) <= this.tieBreak(left + 1, task) : leftScore < rightScore;
    const first = leftFirst ? left : left + 1;
    const second = leftFirst ? left + 1 : left;
    if (this.mayWin(first, task, leftFirst ? leftScore : rightScore)) this.search(first, task);
    if (this.mayWin(second, task, leftFirst ? rightScore : leftScore)) this.search(second, task);
  }

  private mayWin(node: number, task: Task, score: number): boolean {
    const { record, machines } = this;
    if (score !== record[0] || score === Infinity) return score < record[0];
    const tieBreak = this.tieBreak(node, task);
    return tieBreak === record[1] ? machines[node].index < machines[this.found].index : tieBreak < record[1];
  }

  /** The least that any machine below the node can score; Infinity if none can take the task. */
  private score(node: number, task: Task): number {
    const { best, goal } = this;
    const at = node * Best.Size;
    if (task.security > best[at + Best.Security] || task.data > best[at + Best.Storage]) return Infinity;
    const end = this.end(at, task);
    const cost = task.work * best[at + Best.PricePerWork] + task.data * best[at + Best.PricePerMb];
    if (end > task.deadline || cost > task.budget) return Infinity;
    if (goal === "cheapest") return cost;
    if (goal === "shortest-run") return task.work / best[at + Best.Speed] + task.data / best[at + Best.Bandwidth];
    return goal === "earliest-finish" ? end : best[at + Best.Free];
  }

  private tieBreak(node: number, task: Task): number {
    return this.goal === "cheapest" ? this.end(node * Best.Size, task) : 0;
  }

  private end(at: number, { arrival, work, data }: Task): number {
    const { best } = this;
    const free = best[at + Best.Free];
    return (free > arrival ? free : arrival) + (work / best[at + Best.Speed] + data / best[at + Best.Bandwidth]);
  }
}

export interface Runnable {
  /** The tasks that could run alone, by deadline. */
  readonly tasks: readonly Task[];
  /** By a task's index, the least that it would then cost; 0 if it cannot run. */
  readonly leastCosts: Float64Array;
}

export function runnableIn(instance: Instance): Runnable {
  const idle = new MachineIndex(instance.machines, instance.tasks, "cheapest");
  const leastCosts = new Float64Array(instance.tasks.length);
  const tasks = instance.tasks.filter((task) => {
    const cheapest = idle.find(task);
    if (cheapest) leastCosts[task.index] = costOn(task, cheapest);
    return cheapest !== undefined;
  });
  return { tasks: byDeadline(tasks), leastCosts };
}
