import { Heap } from "@cloudsched/sim-core";
import type { Instance, Links } from "../../model/instance.js";

/**
 * IC-PCP's earliest start and latest finish times. A task without a machine is taken to run on its fastest type and to
 * transfer all of its data; one with a machine has its times fixed.
 */
export class TimeWindows {
  readonly earliestStart: Float64Array;
  readonly latestFinish: Float64Array;
  readonly durations: Float64Array;
  /** By task, or -1. */
  readonly machineOf: Int32Array;
  private readonly positions: Int32Array;
  /** Tasks with no child, by falling earliest finish time. An entry whose time has changed since is passed over. */
  private readonly exits = new Heap<number>();

  constructor(
    private readonly instance: Instance,
    readonly deadline: number,
  ) {
    const { order, taskCount, boot, fastest } = instance;
    this.earliestStart = new Float64Array(taskCount).fill(boot);
    this.latestFinish = new Float64Array(taskCount);
    this.durations = fastest.slice();
    this.machineOf = new Int32Array(taskCount).fill(-1);
    this.positions = new Int32Array(taskCount);
    order.forEach((task, at) => (this.positions[task] = at));
    for (const task of order) this.updateStart(task);
    // A deadline that these times miss is moved to the earliest that they keep.
    this.deadline = order.reduce((last, task) => Math.max(last, this.earliestFinish(task)), deadline);
    for (const task of order.toReversed()) this.updateFinish(task);
  }

  earliestFinish(task: number): number {
    return this.earliestStart[task] + this.durations[task];
  }

  latestStart(task: number): number {
    return this.latestFinish[task] - this.durations[task];
  }

  /** The critical parent of the paper's dummy exit task, or -1. */
  criticalExit(): number {
    for (let task = this.exits.peek(); task !== undefined; task = this.exits.peek()) {
      if (this.machineOf[task] < 0 && this.exits.leastKey === -this.earliestFinish(task)) return task;
      this.exits.pop();
    }
    return -1;
  }

  /** Fixes a path's times, and updates those of its successors and predecessors. */
  assign(path: readonly number[], machine: number, starts: readonly number[], times: Float64Array): void {
    path.forEach((task, at) => {
      this.machineOf[task] = machine;
      this.durations[task] = times[task];
      this.earliestStart[task] = starts[at];
      this.latestFinish[task] = starts[at] + times[task];
    });
    this.spread(path, this.instance.children, 1, (task) => this.updateStart(task));
    this.spread(path, this.instance.parents, -1, (task) => this.updateFinish(task));
  }

  /** The tasks without a machine that descend from the path, and can end before its last task starts. */
  descendantsWithin(path: readonly number[]): Set<number> {
    const found = new Set<number>();
    const until = this.earliestStart[path[path.length - 1]];
    if (path.length < 2) return found;
    const visit = (task: number): boolean => this.earliestFinish(task) <= until && found.add(task).has(task);
    this.spread(path, this.instance.children, 1, visit);
    return found;
  }

  /** Visits the neighbours without a machine, in or against the topological order, and goes on where `visit` says so. */
  private spread(path: readonly number[], links: Links, direction: 1 | -1, visit: (task: number) => boolean): void {
    const [queue, queued] = [new Heap<number>(), new Set<number>()];
    const queueNeighbours = (task: number): void => {
      for (let edge = links.first[task]; edge < links.first[task + 1]; edge++) {
        const neighbour = links.task[edge];
        if (this.machineOf[neighbour] >= 0 || queued.has(neighbour)) continue;
        queued.add(neighbour);
        queue.push(neighbour, direction * this.positions[neighbour]);
      }
    };
    path.forEach(queueNeighbours);
    for (let task = queue.pop(); task !== undefined; task = queue.pop()) if (visit(task)) queueNeighbours(task);
  }

  /** Whether the time changed. */
  private updateStart(task: number): boolean {
    const { parents, children, boot } = this.instance;
    const before = this.earliestStart[task];
    let start = boot;
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      start = Math.max(start, this.earliestFinish(parents.task[edge]) + parents.transfer[edge]);
    }
    this.earliestStart[task] = start;
    if (children.first[task] === children.first[task + 1]) this.exits.push(task, -this.earliestFinish(task), task);
    return start !== before;
  }

  private updateFinish(task: number): boolean {
    const { children } = this.instance;
    const before = this.latestFinish[task];
    let finish = this.deadline;
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      finish = Math.min(finish, this.latestStart(children.task[edge]) - children.transfer[edge]);
    }
    return (this.latestFinish[task] = finish) !== before;
  }
}
