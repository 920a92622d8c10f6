import { billed, type Instance } from "../model/instance.js";
import { Encoding, mostMachines } from "./encoding.js";
import { Occupancy } from "./occupancy.js";
import type { Placement, Solution } from "./solution.js";

/** Gives an encoding its times. The fields describe the last encoding that was decoded. */
export class Decoder {
  makespan = 0;
  // By task.
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  readonly durations: Float64Array;
  /** The longest transfer from another machine. */
  private readonly receiving: Float64Array;
  private readonly releases: Float64Array;
  // By machine.
  readonly firstUse: Float64Array;
  readonly lastUse: Float64Array;
  readonly occupancy: Occupancy;

  constructor(private readonly instance: Instance) {
    const { taskCount } = instance;
    this.starts = new Float64Array(taskCount);
    this.ends = new Float64Array(taskCount);
    this.durations = new Float64Array(taskCount);
    this.receiving = new Float64Array(taskCount);
    this.releases = new Float64Array(taskCount);
    this.firstUse = new Float64Array(mostMachines(taskCount));
    this.lastUse = new Float64Array(mostMachines(taskCount));
    this.occupancy = new Occupancy(instance, this.ends);
  }

  /** Starts each task as early as it can, but not before its release. False if a task does not fit its machine. */
  forwards(encoding: Encoding, releases: Float64Array = this.instance.boundary.release): boolean {
    const { order } = encoding;
    this.reset(encoding.machineCount);
    for (let at = 0; at < order.length; at++) {
      if (!this.place(encoding, order[at], releases[order[at]])) return false;
    }
    return true;
  }

  reset(machineCount: number): void {
    this.makespan = 0;
    for (let machine = 0; machine < machineCount; machine++) {
      this.firstUse[machine] = Infinity;
      this.lastUse[machine] = 0;
      this.occupancy.clear(machine);
    }
  }

  /** One step of `forwards`. */
  place({ machineOf, typeOf }: Encoding, task: number, release: number): boolean {
    const { ends, lastUse, instance } = this;
    const { boundary } = instance;
    const { first, task: parentOf, transfer } = instance.parents;
    const machine = machineOf[task];
    const duration = instance.times[typeOf[machine]][task];
    if (duration === Infinity) return false;
    let ready = release > instance.boot ? release : instance.boot;
    let receiving = boundary.receiving[task];
    for (let edge = first[task], after = first[task + 1]; edge < after; edge++) {
      const parent = parentOf[edge];
      const sender = machineOf[parent];
      let arrival = ends[parent];
      if (sender !== machine) {
        const time = transfer[edge];
        arrival += time;
        if (time > receiving) receiving = time;
        if (arrival > lastUse[sender]) lastUse[sender] = arrival;
      }
      if (arrival > ready) ready = arrival;
    }
    const start = this.occupancy.admit(task, machine, typeOf[machine], ready, duration);
    const end = ends[task];
    this.starts[task] = start;
    this.durations[task] = duration;
    this.receiving[task] = receiving;
    if (start - receiving < this.firstUse[machine]) this.firstUse[machine] = start - receiving;
    if (end + boundary.sending[task] > lastUse[machine]) lastUse[machine] = end + boundary.sending[task];
    if (end + boundary.tail[task] > this.makespan) this.makespan = end + boundary.tail[task];
    return true;
  }

  /**
   * After `forwards`: shortens the leases. All tasks move as late as they can without a lease ending later. A late
   * machine's lease may end as late as the deadline, and then all tasks move back, without a lease beginning earlier.
   */
  tighten(encoding: Encoding, deadline: number): void {
    const { order, machineOf, isLate, machineCount } = encoding;
    const { starts, firstUse, lastUse, receiving, releases } = this;
    const horizon = Math.max(deadline, this.makespan);
    let anyLate = false;
    for (let machine = 0; machine < machineCount; machine++) {
      firstUse[machine] = Infinity;
      if (isLate[machine]) lastUse[machine] = horizon;
      anyLate ||= isLate[machine] === 1;
    }
    for (let at = order.length - 1; at >= 0; at--) {
      const task = order[at];
      const machine = machineOf[task];
      const latest = this.latestStart(machineOf, task, lastUse[machine], horizon, starts);
      if (latest > starts[task]) starts[task] = latest;
      if (starts[task] - receiving[task] < firstUse[machine]) firstUse[machine] = starts[task] - receiving[task];
    }
    if (!anyLate) return;
    for (let task = 0; task < order.length; task++) {
      releases[task] = Math.max(this.instance.boundary.release[task], firstUse[machineOf[task]] + receiving[task]);
    }
    this.forwards(encoding, releases);
  }

  /** A task's latest start, from the `latest` starts of those after it, if its machine is needed no longer than `until`. */
  latestStart(machineOf: Int32Array, task: number, until: number, deadline: number, latest: Float64Array): number {
    const { first, task: childOf, transfer } = this.instance.children;
    const machine = machineOf[task];
    const { sending, tail } = this.instance.boundary;
    let end = Math.min(until - sending[task], deadline - tail[task]);
    for (let edge = first[task], after = first[task + 1]; edge < after; edge++) {
      const child = childOf[edge];
      let needed = latest[child];
      if (machineOf[child] !== machine) needed = (needed < until ? needed : until) - transfer[edge];
      if (needed < end) end = needed;
    }
    const successor = this.occupancy.successor[task];
    const follower = this.occupancy.follower[task];
    if (successor >= 0 && latest[successor] < end) end = latest[successor];
    const start = end - this.durations[task];
    return follower >= 0 && latest[follower] < start ? latest[follower] : start;
  }

  /** With its boot. It is negative for a machine with no task. */
  leaseLength(machine: number): number {
    return this.lastUse[machine] - this.firstUse[machine] + this.instance.boot;
  }

  cost({ typeOf, machineCount }: Encoding): number {
    const { instance } = this;
    let cost = 0;
    for (let machine = 0; machine < machineCount; machine++) {
      if (this.firstUse[machine] === Infinity) continue;
      cost += instance.types[typeOf[machine]].price * billed(instance, this.leaseLength(machine));
    }
    return cost;
  }

  /** Whether the decoded plan leases more machines of some type at once than its limit allows. */
  exceedsLimits({ typeOf, machineCount }: Encoding): boolean {
    const { firstUse, lastUse } = this;
    const { types, boot } = this.instance;
    for (let type = 0; type < types.length; type++) {
      const { limit } = types[type];
      if (limit >= machineCount) continue;
      const leases: number[] = [];
      for (let machine = 0; machine < machineCount; machine++) {
        if (typeOf[machine] === type && firstUse[machine] < Infinity) leases.push(machine);
      }
      if (leases.length <= limit) continue;
      const begins = leases.map((machine) => firstUse[machine] - boot).sort((a, b) => a - b);
      const ends = leases.map((machine) => lastUse[machine]).sort((a, b) => a - b);
      if (begins.some((begin, at) => at >= limit && begin < ends[at - limit])) return true;
    }
    return false;
  }

  solution(encoding: Encoding): Solution {
    return {
      machineOf: encoding.machineOf.slice(),
      typeOf: encoding.typeOf.slice(0, encoding.machineCount),
      starts: this.starts.slice(),
      cost: this.cost(encoding),
      makespan: this.makespan,
    };
  }
}

/** The valid schedule in which no task starts earlier than planned, and none later than it must. */
export function repaired(instance: Instance, planned: Placement): Solution {
  const [decoder, encoding] = [new Decoder(instance), Encoding.of(instance, planned)];
  decoder.forwards(encoding, planned.starts);
  return decoder.solution(encoding);
}
