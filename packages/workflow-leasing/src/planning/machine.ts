import { billed, type Instance } from "../model/instance.js";
import { Profile } from "./profile.js";

/** A machine of a partial schedule. One with no `position` stands for a new machine of its type. */
export class Machine {
  /** Its first and last use, by a task or a transfer. */
  firstUse = Infinity;
  lastUse = -Infinity;
  cost = 0;
  tasks: number[] = [];
  private lastStart = 0;
  private busyUntil = 0;
  private profile: Profile | undefined;

  /** Without `insertion`, no task starts before one that was put on the machine earlier. */
  constructor(
    private readonly instance: Instance,
    private readonly insertion: boolean,
    public type: number,
    readonly position: number = -1,
  ) {}

  copy(): Machine {
    const copy = Object.assign(new Machine(this.instance, this.insertion, this.type, this.position), this);
    copy.tasks = this.tasks.slice();
    copy.profile = this.profile?.copy();
    return copy;
  }

  /** The earliest start, from `ready` on, with enough free cores, memory and GPUs. */
  earliestStart(task: number, ready: number, duration: number): number {
    if (ready >= this.busyUntil || duration === 0) return ready;
    if (!this.profile) return this.busyUntil;
    const { cores, memory, gpus, types } = this.instance;
    const type = types[this.type];
    const from = this.insertion ? ready : Math.max(ready, this.lastStart);
    const mostMemory = type.memory - memory[task];
    return this.profile.earliestFit(from, duration, type.cores - cores[task], mostMemory, type.gpus - gpus[task]);
  }

  /** When a core is free, after the last start. */
  get freeAt(): number {
    const { cores } = this.instance.types[this.type];
    return this.profile?.earliestFit(this.lastStart, this.busyUntil, cores - 1, Infinity, Infinity) ?? this.busyUntil;
  }

  /** What the lease would cost more if the machine were also in use from `from` to `to`. */
  addedCost(from: number, to: number): number {
    const { instance } = this;
    const length = Math.max(to, this.lastUse) - Math.min(from, this.firstUse) + instance.boot;
    return instance.types[this.type].price * billed(instance, length) - this.cost;
  }

  use(from: number, to: number): void {
    this.cost += this.addedCost(from, to);
    this.firstUse = Math.min(this.firstUse, from);
    this.lastUse = Math.max(this.lastUse, to);
  }

  /** Holds the task's cores, memory and GPUs. */
  reserve(task: number, start: number, end: number): void {
    const { cores, memory, gpus, types } = this.instance;
    this.tasks.push(task);
    if (end <= start) return;
    this.lastStart = Math.max(this.lastStart, start);
    this.busyUntil = Math.max(this.busyUntil, end);
    if (!this.insertion && types[this.type].cores === 1) return;
    (this.profile ??= new Profile()).reserve(start, end, cores[task], memory[task], gpus[task]);
  }
}
