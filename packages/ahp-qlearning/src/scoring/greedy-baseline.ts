// The schedule by which `score` divides, worked out from the rule's words and with nothing of the schedulers'.
import { atMost } from "@cloudsched/core";
import { Heap } from "@cloudsched/sim-core";
import type { JobColumns, JobNumbers } from "../model/job-columns.js";
import type { Size } from "../model/sizes.js";
import type { DispatchMachine } from "../scenario.js";
import { Placement } from "./placement.js";

type Link = FifoMachine | null;

/** A machine on which no job starts before one that was queued there earlier. */
class FifoMachine {
  // A field that starts as undefined would have V8 box each number that is put in it.
  /** No further job starts before this. */
  ready = 0;
  /** The seconds for a unit of work, rounded down by more than any rounding error. */
  readonly pace: number = 0;
  readonly speed: number = 0;
  readonly cores: number;
  readonly memory: number = 0;
  /** The next machine in order of speed. */
  slower: Link = null;
  /** For the head of a group, the heads beside it. */
  nextHead: Link = null;
  headBefore: FifoMachine = this;
  /** No machine in a group that this one heads has a lower position. */
  firstPosition = 0;
  alwaysHead = false;
  private usedCores = 0;
  private usedMemory = 0;
  /** By end. A machine with one core needs none. */
  private readonly running: Heap<Size> | null;

  constructor(
    { speed, cores, memory = Infinity }: DispatchMachine,
    readonly position: number,
  ) {
    [this.speed, this.cores, this.memory] = [speed, cores, memory];
    this.pace = (1 - 1e-12) / speed;
    this.running = cores > 1 ? new Heap() : null;
  }

  startOf(job: JobNumbers): number {
    const { running, ready } = this;
    const earliest = ready > job.arrival ? ready : job.arrival;
    return running ? this.startAmong(running, job, earliest) : earliest;
  }

  /** The first time from `start` at which the running jobs leave room. */
  private startAmong(running: Heap<Size>, job: JobNumbers, start: number): number {
    this.release(running, start);
    let [cores, memory] = [this.usedCores + job.cores, this.usedMemory + job.memory];
    const awaited: [Size, number][] = [];
    while (running.size > 0 && (cores > this.cores || !atMost(memory, this.memory))) {
      start = running.leastKey;
      const other = running.pop() as Size;
      awaited.push([other, start]);
      cores -= other.cores;
      memory -= other.memory;
    }
    for (const [other, end] of awaited) running.push(other, end);
    return start;
  }

  run(job: JobNumbers, start: number, end: number): void {
    const { running } = this;
    this.ready = running ? start : end;
    if (!running) return;
    this.release(running, start);
    running.push({ cores: job.cores, memory: job.memory }, end);
    this.usedCores += job.cores;
    this.usedMemory += job.memory;
    if (this.usedCores === this.cores) this.ready = running.leastKey;
  }

  private release(running: Heap<Size>, time: number): void {
    while (running.leastKey <= time) {
      const { cores, memory } = running.pop() as Size;
      this.usedCores -= cores;
      this.usedMemory = running.size > 0 ? this.usedMemory - memory : 0;
    }
  }
}

/**
 * Finds the earliest finish time. The machines lie in order of speed, the fastest first, in groups whose first machine,
 * the head, is also the first to be ready. So a head bounds its group, and most groups are passed over whole.
 */
class Fleet {
  private readonly fastest: FifoMachine;
  /** The best that `place` has found so far: the machine, the head of its group, and the job's times. */
  private best: Link = null;
  private head: Link = null;
  start = 0;
  end = 0;

  constructor(specs: readonly DispatchMachine[]) {
    const machines = specs.map((spec, at) => new FifoMachine(spec, at)).sort((a, b) => b.speed - a.speed);
    // Many machines of one speed would otherwise make one long group.
    const size = 2 * Math.ceil(Math.sqrt(machines.length));
    for (let at = machines.length - 1; at >= 0; at--) {
      const machine = machines[at];
      const slower = (machine.slower = machines[at + 1] ?? null);
      machine.alwaysHead = at % size === 0 && (at === 0 || machines[at - size].speed === machine.speed);
      machine.firstPosition = Math.min(
        machine.position,
        slower?.alwaysHead === false ? slower.firstPosition : Infinity,
      );
    }
    this.fastest = machines[0];
    regroup(this.fastest);
  }

  /** Puts the job where it ends first, of equals on the first. Gives that position, or -1 if no machine is large enough. */
  place(job: JobNumbers): number {
    this.choose(job);
    const { best } = this;
    if (best === null) return -1;
    best.run(job, this.start, this.end);
    if (best === this.head) regroup(best);
    return best.position;
  }

  private choose(job: JobNumbers): void {
    const { arrival, work } = job;
    const { fastest } = this;
    let promising = fastest;
    let least = Infinity;
    let secondLeast = Infinity;
    for (let head: Link = fastest; head !== null; head = head.nextHead) {
      const bound = (head.ready > arrival ? head.ready : arrival) + work * head.pace;
      if (bound >= secondLeast) continue;
      secondLeast = bound < least ? least : bound;
      if (bound >= least) continue;
      least = bound;
      promising = head;
    }

    this.best = null;
    this.end = Infinity;
    this.search(job, promising);
    if (this.end >= secondLeast) this.searchOthers(job, promising);
  }

  private searchOthers(job: JobNumbers, searched: FifoMachine): void {
    for (let head: Link = this.fastest; head !== null; head = head.nextHead) {
      const bound = Math.max(head.ready, job.arrival) + job.work / head.speed;
      if (head !== searched && this.isBeaten(bound, head.firstPosition)) this.search(job, head);
    }
  }

  private search(job: JobNumbers, head: FifoMachine): void {
    const { work } = job;
    for (let machine: Link = head; machine !== null && machine !== head.nextHead; machine = machine.slower) {
      // The rest of the group are no faster than this machine, and ready no sooner than the head.
      if (head.ready + work * machine.pace > this.end) return;
      if (machine.ready + work * machine.pace > this.end) continue;
      if (job.cores > machine.cores || job.memory > machine.memory) continue;
      const start = machine.startOf(job);
      const end = start + work / machine.speed;
      if (!this.isBeaten(end, machine.position)) continue;
      this.best = machine;
      this.head = head;
      this.start = start;
      this.end = end;
    }
  }

  private isBeaten(end: number, position: number): boolean {
    return end < this.end || (end === this.end && position < (this.best as FifoMachine).position);
  }
}

/** Each machine of the group that `first` has headed joins the group before it, or becomes a head if it is ready sooner. */
function regroup(first: FifoMachine): void {
  const past = first.nextHead;
  let head = first.headBefore;
  for (let machine: Link = first; machine !== null && machine !== past; machine = machine.slower) {
    if (machine.ready >= head.ready && !machine.alwaysHead) continue;
    head.nextHead = machine;
    machine.headBefore = head;
    head = machine;
  }
  head.nextHead = past;
  if (past !== null) past.headBefore = head;
}

/** By arrival, each job goes to the machine with its earliest finish time. */
export function greedyBaseline(
  jobs: JobColumns,
  machines: readonly DispatchMachine[],
  placement: Placement = new Placement(jobs.length, machines.length),
): Placement {
  const fleet = new Fleet(machines);
  const { machineOf, starts, ends } = placement;
  const { order } = jobs;
  for (let rank = 0; rank < order.length; rank++) {
    const at = order[rank];
    machineOf[at] = fleet.place(jobs.numbers(at));
    starts[at] = fleet.start;
    ends[at] = fleet.end;
  }
  return placement;
}
