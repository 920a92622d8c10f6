import type { Instance, Placement } from "../instance.js";
import { GapList } from "./gap-list.js";

export const UNPLACED = -1;

/** Fills `ready` with when each machine holds the input from the task's placed parents, and returns it. */
function inputTimes(
  { parents, network }: Instance,
  { machine, end }: Placement,
  task: number,
  ready: Float64Array,
): Float64Array {
  const first = parents.first[task];
  const after = parents.first[task + 1];
  if (!network.uniform) {
    ready.fill(0);
    for (let edge = first; edge < after; edge++) {
      const parent = parents.task[edge];
      if (machine[parent] !== UNPLACED)
        network.raiseToArrivals(ready, 0, machine[parent], end[parent], parents.data[edge]);
    }
    return ready;
  }
  // On a uniform network the last input reaches all machines at the same time, except the machine that sends it.
  let last = 0;
  let source = 0;
  for (let edge = first; edge < after; edge++) {
    const parent = parents.task[edge];
    const arrival = end[parent] + network.uniformTransfer(parents.data[edge]);
    if (machine[parent] === UNPLACED || arrival <= last) continue;
    last = arrival;
    source = machine[parent];
  }
  ready.fill(last)[source] = 0;
  for (let edge = first; edge < after; edge++) {
    const parent = parents.task[edge];
    if (machine[parent] === UNPLACED) continue;
    ready[source] = Math.max(
      ready[source],
      end[parent] + network.transfer(machine[parent], source, parents.data[edge]),
    );
  }
  return ready;
}

/** A schedule that a list scheduler fills in, one task at a time. */
export class PartialSchedule implements Placement {
  readonly machine: Int32Array;
  readonly start: Float64Array;
  readonly end: Float64Array;
  private readonly gaps: GapList[];
  private readonly readyOn: Float64Array;

  /** Insertion-based scheduling may put a task in an idle gap. Without `insertion`, it follows its machine's last task. */
  constructor(
    private readonly instance: Instance,
    private readonly insertion: boolean = true,
  ) {
    const { taskCount, machineCount } = instance;
    this.machine = new Int32Array(taskCount).fill(UNPLACED);
    this.start = new Float64Array(taskCount);
    this.end = new Float64Array(taskCount);
    const times = { start: this.start, end: this.end, reservations: new Int32Array(taskCount) };
    this.gaps = Array.from({ length: machineCount }, () => new GapList(times));
    this.readyOn = new Float64Array(machineCount);
  }

  /** When each machine would hold the input from the task's placed parents. The next call reuses the array. */
  readyTimes(task: number): Float64Array {
    return inputTimes(this.instance, this, task, this.readyOn);
  }

  /** The earliest start from `ready` on at which the machine is free for `duration`. */
  earliestStart(machine: number, ready: number, duration: number): number {
    const gaps = this.gaps[machine];
    return this.insertion ? gaps.earliestStart(ready, duration) : Math.max(ready, gaps.end);
  }

  /** Places the task as early as it can go on this machine. */
  placeOn(task: number, machine: number, ready: number = this.readyTimes(task)[machine]): void {
    const duration = this.instance.times[task * this.instance.machineCount + machine];
    const start = this.earliestStart(machine, ready, duration);
    this.machine[task] = machine;
    this.start[task] = start;
    this.end[task] = start + duration;
    this.gaps[machine].reserve(task);
  }

  /** The task's earliest finish time (EFT) on this machine; Infinity if it cannot run there. */
  earliestFinish(task: number, machine: number, ready: number): number {
    const duration = this.instance.times[task * this.instance.machineCount + machine];
    return this.earliestStart(machine, ready, duration) + duration;
  }

  /** The machine with the earliest finish time, given when each holds the task's input. Ties go to the first. */
  earliestFinishMachine(task: number, ready: Float64Array): number {
    const { times, machineCount } = this.instance;
    let best = UNPLACED;
    let bestEnd = Infinity;
    for (let machine = 0; machine < machineCount; machine++) {
      const duration = times[task * machineCount + machine];
      if (ready[machine] + duration >= bestEnd) continue;
      const end = this.earliestStart(machine, ready[machine], duration) + duration;
      if (end < bestEnd) {
        best = machine;
        bestEnd = end;
      }
    }
    return best;
  }

  placeAtEarliestFinish(task: number): void {
    const ready = this.readyTimes(task);
    const machine = this.earliestFinishMachine(task, ready);
    this.placeOn(task, machine, ready[machine]);
  }

  remove(task: number): void {
    this.gaps[this.machine[task]].release(task);
    this.machine[task] = UNPLACED;
  }
}
