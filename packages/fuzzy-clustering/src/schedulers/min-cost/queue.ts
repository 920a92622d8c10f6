import { durationOn, endOn, type Machine, type Task } from "../../instance.js";

export const NOWHERE = -1;

/** How many more positions are tried where arrivals can make deadline order the wrong one. */
const OTHER_POSITIONS = 8;

export function areStaggered(tasks: readonly Task[]): boolean {
  return tasks.some(({ arrival }) => arrival !== tasks[0].arrival);
}

/** One machine's tasks in running order, with the slack that tells at once whether another fits among them. */
export class Queue {
  readonly tasks: Task[];
  /** When the machine is free for the task at each position, and at last for a new one. */
  private readonly free: number[] = [0];
  /** The latest start at each position that keeps all deadlines from there on. */
  private readonly latest: number[] = [];

  constructor(
    readonly machine: Machine,
    tasks: readonly Task[],
    /** Whether tasks arrive at different times. If they do not, deadline order fits whatever any order fits. */
    private readonly staggered: boolean,
  ) {
    this.tasks = tasks.slice();
    if (!staggered) this.tasks.sort((a, b) => (a.deadline < b.deadline ? -1 : a.deadline > b.deadline ? 1 : 0));
    this.refresh(0);
  }

  /** The position after every task that is due no later than `time`. */
  positionAt(time: number): number {
    const { tasks } = this;
    let low = 0;
    for (let high = tasks.length; low < high;) {
      const middle = (low + high) >> 1;
      if (tasks[middle].deadline <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A position before which the task fits once the one at `leaving` has left, or NOWHERE. It tries `due` first. */
  slotFor(task: Task, due: number, leaving: number): number {
    if (this.fits(task, due, leaving)) return due;
    if (!this.staggered) return NOWHERE;
    const around = leaving === NOWHERE ? due - 2 : leaving;
    const last = Math.min(this.tasks.length, around + OTHER_POSITIONS / 2);
    for (let at = Math.max(0, around - OTHER_POSITIONS / 2); at <= last; at++) {
      if (at !== due && this.fits(task, at, leaving)) return at;
    }
    return NOWHERE;
  }

  /** Puts the task where `slotFor` found room. */
  insert(task: Task, slot: number, leaving: number): void {
    const { tasks } = this;
    let at = leaving === NOWHERE ? tasks.push(task) - 1 : leaving;
    const from = Math.min(at, slot);
    for (; at > slot; at--) tasks[at] = tasks[at - 1];
    for (; at < slot - 1; at++) tasks[at] = tasks[at + 1];
    tasks[at] = task;
    this.refresh(from);
  }

  remove(position: number): void {
    const { tasks } = this;
    for (let at = position + 1; at < tasks.length; at++) tasks[at - 1] = tasks[at];
    tasks.pop();
    this.refresh(position);
  }

  private fits(task: Task, slot: number, leaving: number): boolean {
    const { tasks, machine } = this;
    const from = leaving !== NOWHERE && leaving < slot ? leaving : slot;
    const to = leaving >= slot ? leaving + 1 : slot;
    let time = this.free[from];
    for (let at = from + 1; at < slot; at++) time = endOn(tasks[at], machine, time);
    time = endOn(task, machine, time);
    if (time > task.deadline) return false;
    for (let at = slot; at < leaving; at++) {
      time = endOn(tasks[at], machine, time);
      if (time > tasks[at].deadline) return false;
    }
    return time <= this.latest[to];
  }

  private refresh(from: number): void {
    const { tasks, machine, free, latest } = this;
    for (let at = from; at < tasks.length; at++) free[at + 1] = endOn(tasks[at], machine, free[at]);
    while (latest.length < tasks.length) latest.push(Infinity);
    latest[tasks.length] = Infinity;
    for (let at = tasks.length - 1; at >= 0; at--) {
      const end = tasks[at].deadline < latest[at + 1] ? tasks[at].deadline : latest[at + 1];
      latest[at] = end - durationOn(tasks[at], machine);
    }
  }
}
