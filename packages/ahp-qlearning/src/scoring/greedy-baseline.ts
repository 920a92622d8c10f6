// The schedule by which `score` divides, worked out from the rule's words and with nothing of the schedulers'.
import { atMost, type Job } from "@cloudsched/core";
import { Heap } from "@cloudsched/sim-core";
import { arrivalOrder, type DispatchMachine, type DispatchScenario } from "../scenario.js";
import { type Placement, timelinesOf } from "./placement.js";

/** A machine on which no job starts before one that was queued there earlier. */
class FifoMachine {
  /** No further job starts before this. */
  ready = 0;
  readonly speed: number;
  readonly cores: number;
  readonly memory: number;
  private usedCores = 0;
  private usedMemory = 0;
  /** By end. A machine with one core needs none. */
  private readonly running: Heap<Job> | undefined;

  constructor(
    { speed, cores, memory = Infinity }: DispatchMachine,
    readonly position: number,
  ) {
    [this.speed, this.cores, this.memory] = [speed, cores, memory];
    this.running = cores > 1 ? new Heap() : undefined;
  }

  startOf(job: Job): number {
    const { running } = this;
    const earliest = Math.max(this.ready, job.arrival);
    return running ? this.startAmong(running, job, earliest) : earliest;
  }

  /** The first time from `start` at which the running jobs leave room. */
  private startAmong(running: Heap<Job>, job: Job, start: number): number {
    this.release(running, start);
    let [cores, memory] = [this.usedCores + job.cores, this.usedMemory + job.memory];
    const awaited: [Job, number][] = [];
    while (running.size > 0 && (cores > this.cores || !atMost(memory, this.memory))) {
      start = running.leastKey;
      const other = running.pop() as Job;
      awaited.push([other, start]);
      cores -= other.cores;
      memory -= other.memory;
    }
    for (const [other, end] of awaited) running.push(other, end);
    return start;
  }

  run(job: Job, start: number, end: number): void {
    const { running } = this;
    this.ready = running ? start : end;
    if (!running) return;
    this.release(running, start);
    running.push(job, end);
    this.usedCores += job.cores;
    this.usedMemory += job.memory;
    if (this.usedCores === this.cores) this.ready = running.leastKey;
  }

  private release(running: Heap<Job>, time: number): void {
    while (running.leastKey <= time) {
      const { cores, memory } = running.pop() as Job;
      this.usedCores -= cores;
      this.usedMemory = running.size > 0 ? this.usedMemory - memory : 0;
    }
  }
}

/** Finds the earliest finish time. The machines lie in groups, the fastest first, and most groups are passed over whole. */
class Fleet {
  readonly machines: readonly FifoMachine[];
  private readonly size: number;
  /** Each machine's `ready`, where it is quick to scan. */
  private readonly ready: Float64Array;
  /** Each machine's seconds for a unit of work, rounded down by more than any rounding error. */
  private readonly pace: Float64Array;
  /** By group: the best that any of its machines offers. */
  private readonly earliestReady: Float64Array;
  private readonly topSpeed: Float64Array;
  private readonly firstPosition: Int32Array;
  private readonly bounds: Float64Array;

  constructor(machines: readonly DispatchMachine[]) {
    this.machines = machines.map((machine, at) => new FifoMachine(machine, at)).sort((a, b) => b.speed - a.speed);
    // A job scans several groups, so they are smaller than the square root. The 3 was found on 200 machines.
    const size = (this.size = Math.ceil(Math.sqrt(machines.length / 3)));
    const groups = Array.from({ length: Math.ceil(machines.length / size) }, (_, at) =>
      this.machines.slice(at * size, (at + 1) * size),
    );
    this.ready = new Float64Array(machines.length);
    this.pace = Float64Array.from(this.machines, ({ speed }) => (1 - 1e-12) / speed);
    this.earliestReady = new Float64Array(groups.length);
    this.bounds = new Float64Array(groups.length);
    this.topSpeed = Float64Array.from(groups, ([{ speed }]) => speed);
    this.firstPosition = Int32Array.from(groups, (group) => Math.min(...group.map(({ position }) => position)));
  }

  /** The index in `machines` of the one where the job would end first, the first of equals; -1 if none is large enough. */
  choose(job: Job): number {
    const { machines, size, ready, pace, earliestReady, topSpeed, firstPosition, bounds } = this;
    const { arrival, work, cores, memory } = job;
    let promising = 0;
    for (let group = 0, least = Infinity; group < bounds.length; group++) {
      const bound = (earliestReady[group] > arrival ? earliestReady[group] : arrival) + work / topSpeed[group];
      bounds[group] = bound;
      if (bound >= least) continue;
      least = bound;
      promising = group;
    }

    let best = -1;
    let bestEnd = Infinity;
    let position = machines.length;
    for (let turn = -1; turn < bounds.length; turn++) {
      const group = turn < 0 ? promising : turn;
      if (turn === promising || bounds[group] > bestEnd) continue;
      if (bounds[group] === bestEnd && firstPosition[group] > position) continue;
      for (let at = group * size, past = Math.min(at + size, ready.length); at < past; at++) {
        if (ready[at] + work * pace[at] > bestEnd) continue;
        const machine = machines[at];
        if (cores > machine.cores || memory > machine.memory) continue;
        const end = machine.startOf(job) + work / machine.speed;
        if (end > bestEnd || (end === bestEnd && machine.position > position)) continue;
        best = at;
        bestEnd = end;
        position = machine.position;
      }
    }
    return best;
  }

  run(index: number, job: Job, start: number, end: number): void {
    const { machines, size, ready } = this;
    machines[index].run(job, start, end);
    ready[index] = machines[index].ready;
    const group = Math.floor(index / size);
    let earliest = Infinity;
    for (let at = group * size, past = Math.min(at + size, ready.length); at < past; at++) {
      if (ready[at] < earliest) earliest = ready[at];
    }
    this.earliestReady[group] = earliest;
  }
}

/** By arrival, each job goes to the machine with its earliest finish time. */
export function greedyBaseline({ jobs, machines }: DispatchScenario): Placement {
  const fleet = new Fleet(machines);
  const machineOf = new Int32Array(jobs.length).fill(-1);
  const starts = new Float64Array(jobs.length);
  const ends = new Float64Array(jobs.length);
  const order = arrivalOrder(jobs);
  for (let rank = 0; rank < order.length; rank++) {
    const at = order[rank];
    const job = jobs[at];
    const chosen = fleet.choose(job);
    if (chosen < 0) continue;
    const machine = fleet.machines[chosen];
    machineOf[at] = machine.position;
    starts[at] = machine.startOf(job);
    ends[at] = starts[at] + job.work / machine.speed;
    fleet.run(chosen, job, starts[at], ends[at]);
  }
  return { machineOf, starts, ends, timelines: timelinesOf(machines.length, machineOf, starts) };
}
