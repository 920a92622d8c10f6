import { atMost, type Job } from "@cloudsched/core";
import type { ScheduledEvent } from "@cloudsched/sim-core";
import type { Size } from "../model/sizes.js";
import type { MachineState, Run } from "../policy.js";
import type { DispatchMachine } from "../scenario.js";
import type { JobTable } from "./job-table.js";

/** What a running job holds of its machine. Once released, it serves a later job, which spares the garbage collector. */
export class Allocation {
  entry = 0;
  /** In a simulation, the job's end. */
  event: ScheduledEvent | undefined;

  constructor(
    readonly machine: ClusterMachine,
    /** Among the machine's allocations. */
    public position: number,
  ) {}
}

/** Hears that a job has started, and when it should end. */
type StartListener = (allocation: Allocation, end: number) => void;

/** One machine's running jobs and its queue. Policies see it, so the fields that lead further are truly private. */
export class ClusterMachine implements MachineState {
  readonly id: string;
  readonly #memory: number;
  readonly #table: JobTable;
  readonly #onStart: StartListener;
  /** Those of the running jobs come first. */
  readonly #allocations: Allocation[] = [];
  #running = 0;
  /** The queue is a list that is linked through the table's `next`. */
  #first = 0;
  #last = 0;
  #queued = 0;
  #freeCores: number;
  #usedMemory = 0;

  constructor(
    readonly spec: DispatchMachine,
    /** In the cluster's list, and so in the job table. */
    readonly position: number,
    table: JobTable,
    onStart: StartListener,
  ) {
    this.id = spec.id;
    this.#memory = spec.memory ?? Infinity;
    this.#freeCores = spec.cores;
    this.#table = table;
    this.#onStart = onStart;
  }

  get freeCores(): number {
    return this.#freeCores;
  }

  get freeMemory(): number {
    return Math.max(0, this.#memory - this.#usedMemory);
  }

  get assigned(): number {
    return this.#running + this.#queued;
  }

  get queueLength(): number {
    return this.#queued;
  }

  running(): Run[] {
    return this.#allocations.slice(0, this.#running).map(({ entry }) => this.runOf(entry));
  }

  queue(most: number = Infinity): Job[] {
    return this.#queuedEntries(most).map((entry) => this.#table.job(entry));
  }

  canHold({ cores, memory }: Size): boolean {
    return cores <= this.spec.cores && memory <= this.#memory;
  }

  canStart(job: Job): boolean {
    return this.#queued === 0 && this.hasRoomFor(job);
  }

  hasRoomFor(job: Job): boolean {
    return this.#hasRoom(job.cores, job.memory) && this.canHold(job);
  }

  /** For a policy in another language. Unlimited memory is left out. */
  toJSON(): object {
    const { id, freeCores, assigned } = this;
    const freeMemory = this.#memory === Infinity ? undefined : this.freeMemory;
    return { id, freeCores, freeMemory, assigned, running: this.running(), queue: this.queue() };
  }

  runOf(entry: number): Run {
    const job = this.#table.job(entry);
    const start = this.#table.starts[entry];
    return { job, machine: this.id, start, end: start + job.work / this.spec.speed };
  }

  enqueue(entry: number, now: number): void {
    this.#table.machines[entry] = this.position;
    this.#append(entry);
    if (this.#queued === 1) this.startQueued(now);
  }

  /** Takes the jobs that `leaves` picks out of the queue. It starts nothing. */
  dequeue(leaves: (entry: number) => boolean): void {
    const entries = this.#queuedEntries(Infinity);
    this.#queued = 0;
    for (const entry of entries) if (!leaves(entry)) this.#append(entry);
  }

  /** Starts a job that is not in the queue. There must be room for it. */
  start(entry: number, now: number): void {
    const { fields, starts } = this.#table;
    starts[entry] = now;
    const position = this.#running++;
    if (position === this.#allocations.length) this.#allocations.push(new Allocation(this, position));
    const allocation = this.#allocations[position];
    allocation.entry = entry;
    this.#freeCores -= fields.cores.at(entry);
    this.#usedMemory += fields.memory.at(entry);
    this.#onStart(allocation, now + fields.work.at(entry) / this.spec.speed);
  }

  /** Frees what a job held. It starts nothing. */
  release(allocation: Allocation): void {
    const last = this.#allocations[--this.#running];
    if (last !== allocation) {
      this.#allocations[(last.position = allocation.position)] = last;
      this.#allocations[(allocation.position = this.#running)] = allocation;
    }
    this.#freeCores += this.#table.fields.cores.at(allocation.entry);
    // Starting again from 0 keeps rounding errors from adding up.
    this.#usedMemory = this.#running === 0 ? 0 : this.#usedMemory - this.#table.fields.memory.at(allocation.entry);
  }

  startQueued(now: number): void {
    const { fields, next } = this.#table;
    while (this.#queued > 0 && this.#hasRoom(fields.cores.at(this.#first), fields.memory.at(this.#first))) {
      const entry = this.#first;
      this.#first = next[entry];
      this.#queued--;
      this.start(entry, now);
    }
  }

  #append(entry: number): void {
    if (this.#queued++ === 0) this.#first = entry;
    else this.#table.next[this.#last] = entry;
    this.#last = entry;
  }

  #queuedEntries(most: number): number[] {
    const entries = new Array<number>(Math.min(most, this.#queued));
    for (let at = 0, entry = this.#first; at < entries.length; entry = this.#table.next[entry]) entries[at++] = entry;
    return entries;
  }

  #hasRoom(cores: number, memory: number): boolean {
    return cores <= this.#freeCores && atMost(this.#usedMemory + memory, this.#memory);
  }
}
