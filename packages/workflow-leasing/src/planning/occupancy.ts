import type { Instance } from "../model/instance.js";
import { mostMachines } from "./encoding.js";

/**
 * The tasks that hold each machine's cores, memory and GPUs, when tasks start on a machine in the order in which they come.
 * It notes who waits for whom: any later times that keep `successor` and `follower` overload no machine.
 */
export class Occupancy {
  /** By task: the task that takes over what it holds, and so starts after its end; or -1. */
  readonly successor: Int32Array;
  /** By task, on a machine with several cores: the next task there, which starts no earlier; or -1. */
  readonly follower: Int32Array;
  /** By machine: the core-seconds of its tasks. */
  readonly load: Float64Array;
  /** A machine's holders form a list by rising end, from `firstHolder` through `nextHolder`. */
  private readonly firstHolder: Int32Array;
  private readonly nextHolder: Int32Array;
  private readonly lastTask: Int32Array;
  private readonly lastStart: Float64Array;
  private readonly cores: Float64Array;
  private readonly memory: Float64Array;
  private readonly gpus: Float64Array;
  private readonly hasOneCore: Uint8Array;

  constructor(
    private readonly instance: Instance,
    private readonly ends: Float64Array,
  ) {
    const [tasks, machines] = [instance.taskCount, mostMachines(instance.taskCount)];
    this.successor = new Int32Array(tasks);
    this.follower = new Int32Array(tasks);
    this.nextHolder = new Int32Array(tasks);
    this.firstHolder = new Int32Array(machines);
    this.lastTask = new Int32Array(machines);
    this.lastStart = new Float64Array(machines);
    this.load = new Float64Array(machines);
    this.cores = new Float64Array(machines);
    this.memory = new Float64Array(machines);
    this.gpus = new Float64Array(machines);
    this.hasOneCore = Uint8Array.from(instance.types, ({ cores }) => Number(cores === 1));
  }

  clear(machine: number): void {
    this.firstHolder[machine] = this.lastTask[machine] = -1;
    this.load[machine] = this.lastStart[machine] = this.cores[machine] = this.memory[machine] = this.gpus[machine] = 0;
  }

  /** What `admit` would give, without changing anything. */
  earliestStart(task: number, machine: number, type: number, ready: number): number {
    const { ends, instance } = this;
    if (this.hasOneCore[type])
      return this.lastTask[machine] < 0 ? ready : Math.max(ready, ends[this.lastTask[machine]]);
    let start = Math.max(ready, this.lastStart[machine]);
    let cores = instance.types[type].cores - this.cores[machine] - instance.cores[task];
    let memory = instance.types[type].memory - this.memory[machine] - instance.memory[task];
    let gpus = instance.types[type].gpus - this.gpus[machine] - instance.gpus[task];
    for (let holder = this.firstHolder[machine]; holder >= 0; holder = this.nextHolder[holder]) {
      if (!(cores < 0 || memory < 0 || gpus < 0)) break;
      start = Math.max(start, ends[holder]);
      cores += instance.cores[holder];
      memory += instance.memory[holder];
      gpus += instance.gpus[holder];
    }
    return start;
  }

  /** Starts a task as early as it can from `ready` on. Gives its start, and writes its end. */
  admit(task: number, machine: number, type: number, ready: number, duration: number): number {
    const { ends, successor } = this;
    const previous = this.lastTask[machine];
    let start = ready;
    successor[task] = this.follower[task] = -1;
    if (duration > 0) {
      this.lastTask[machine] = task;
      if (!this.hasOneCore[type]) {
        if (previous >= 0) this.follower[previous] = task;
        return this.share(task, machine, type, ready, duration);
      }
      this.load[machine] += duration;
      if (previous >= 0) {
        successor[previous] = task;
        if (ends[previous] > start) start = ends[previous];
      }
    }
    ends[task] = start + duration;
    return start;
  }

  private share(task: number, machine: number, type: number, ready: number, duration: number): number {
    const { ends, nextHolder, instance } = this;
    const capacity = instance.types[type];
    let start = Math.max(ready, this.lastStart[machine]);
    let cores = this.cores[machine] + instance.cores[task];
    let memory = this.memory[machine] + instance.memory[task];
    let gpus = this.gpus[machine] + instance.gpus[task];
    let holder = this.firstHolder[machine];
    while (holder >= 0 && (cores > capacity.cores || memory > capacity.memory || gpus > capacity.gpus)) {
      if (ends[holder] > start) start = ends[holder];
      cores -= instance.cores[holder];
      memory -= instance.memory[holder];
      gpus -= instance.gpus[holder];
      this.successor[holder] = task;
      holder = nextHolder[holder];
    }
    this.cores[machine] = cores;
    this.gpus[machine] = gpus;
    this.memory[machine] = holder < 0 ? instance.memory[task] : memory;
    this.lastStart[machine] = start;
    this.load[machine] += duration * instance.cores[task];
    const end = (ends[task] = start + duration);

    if (holder < 0 || end <= ends[holder]) {
      this.firstHolder[machine] = task;
      nextHolder[task] = holder;
      return start;
    }
    this.firstHolder[machine] = holder;
    while (nextHolder[holder] >= 0 && ends[nextHolder[holder]] < end) holder = nextHolder[holder];
    nextHolder[task] = nextHolder[holder];
    nextHolder[holder] = task;
    return start;
  }
}
