import { type Instance, largestOverEdges } from "../model/instance.js";
import type { Placement } from "./solution.js";

/** A schedule without its times: the order of the tasks, the machine of each task, and the type of each machine. */
export class Encoding {
  /** Each task comes after its parents. */
  readonly order: Int32Array;
  readonly machineOf: Int32Array;
  readonly typeOf: Int32Array;
  /** By machine: 1 if its lease is put as late as the deadline allows, in place of as early as it can be. */
  readonly isLate: Uint8Array;
  machineCount = 0;

  constructor(taskCount: number) {
    this.order = new Int32Array(taskCount);
    this.machineOf = new Int32Array(taskCount);
    this.typeOf = new Int32Array(mostMachines(taskCount));
    this.isLate = new Uint8Array(mostMachines(taskCount));
  }

  /** In the order of the starts, as far as that keeps each task after its parents. */
  static of({ order, parents, taskCount }: Instance, { machineOf, typeOf, starts }: Placement): Encoding {
    const encoding = new Encoding(taskCount);
    const keys = starts.slice();
    const keyOfParent = (edge: number): number => keys[parents.task[edge]];
    for (const task of order) keys[task] = Math.max(keys[task], largestOverEdges(parents, task, keyOfParent));
    encoding.order.set(Array.from(order).sort((a, b) => keys[a] - keys[b]));
    encoding.machineOf.set(machineOf);
    encoding.typeOf.set(typeOf);
    encoding.machineCount = typeOf.length;
    return encoding;
  }

  copyFrom(other: Encoding): void {
    this.order.set(other.order);
    this.machineOf.set(other.machineOf);
    this.typeOf.set(other.typeOf);
    this.isLate.set(other.isLate);
    this.machineCount = other.machineCount;
  }

  addMachine(type: number): number {
    this.typeOf[this.machineCount] = type;
    this.isLate[this.machineCount] = 0;
    return this.machineCount++;
  }
}

/** One for each task, and room for those that a search adds before it drops the empty ones. */
export function mostMachines(taskCount: number): number {
  return taskCount + 2;
}
