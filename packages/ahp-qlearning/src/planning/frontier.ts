import type { JobNumbers } from "../model/job-columns.js";
import type { DispatchMachine } from "../scenario.js";

/** Mending the frontier can take a pass over the machines, so on more than these the tree is quicker. */
const MOST_MACHINES = 512;

/**
 * A short cut for fleets of one-core machines. A job ends first on a machine that is ready sooner than every faster
 * one, and few machines are: those form the frontier, a list in order of speed.
 */
export class Frontier {
  /** By slot, the fastest machine first. Slot 0 is always on the frontier, and `next` is 0 for those that are not. */
  private readonly machineIn: Int32Array;
  private readonly speed: Float64Array;
  private readonly readyAt: Float64Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly slotOf: Int32Array;
  private readonly leastMemory: number;
  /** The least by which two different speeds differ in the seconds for a unit of work. */
  private readonly leastPaceGap: number;
  private broken = true;

  static suits(machines: readonly DispatchMachine[]): boolean {
    return machines.length <= MOST_MACHINES && machines.every(({ cores }) => cores === 1);
  }

  constructor(machines: readonly DispatchMachine[]) {
    const bySpeed = machines.map((_, machine) => machine).sort((a, b) => machines[b].speed - machines[a].speed);
    this.machineIn = Int32Array.from(bySpeed);
    this.speed = Float64Array.from(bySpeed, (machine) => machines[machine].speed);
    this.readyAt = new Float64Array(machines.length);
    this.next = new Int32Array(machines.length);
    this.previous = new Int32Array(machines.length + 1);
    this.slotOf = new Int32Array(machines.length);
    bySpeed.forEach((machine, slot) => (this.slotOf[machine] = slot));
    this.leastMemory = Math.min(...machines.map(({ memory = Infinity }) => memory));
    const speeds = [...new Set(this.speed)];
    this.leastPaceGap = Math.min(...speeds.slice(1).map((speed, at) => 1 / speed - 1 / speeds[at]));
  }

  setReady(machine: number, time: number): void {
    const slot = this.slotOf[machine];
    this.broken ||= time < this.readyAt[slot];
    this.readyAt[slot] = time;
    if (!this.broken && this.next[slot] > 0) this.mend(this.previous[slot], this.next[slot]);
  }

  /** The machine where the job would end first, the first of equals; -1 if the frontier cannot tell. */
  earliestFinish({ work, cores, memory }: JobNumbers, now: number): number {
    if (cores > 1 || memory > this.leastMemory) return -1;
    const { machineIn, speed, readyAt, next } = this;
    if (this.broken) this.mend(0, next.length);
    this.broken = false;
    let best = -1;
    let bestEnd = Infinity;
    const earliest = readyAt[this.previous[next.length]];
    for (let slot = 0; slot < next.length; slot = next[slot]) {
      const duration = work / speed[slot];
      if (earliest + duration > bestEnd) break;
      const end = (readyAt[slot] > now ? readyAt[slot] : now) + duration;
      if (end < bestEnd || (end === bestEnd && machineIn[slot] < best)) {
        best = machineIn[slot];
        bestEnd = end;
      }
    }
    // A job so short that speed is lost in rounding may tie with a slower machine that is listed earlier.
    return work * this.leastPaceGap > 16 * Number.EPSILON * bestEnd ? best : -1;
  }

  /** Finds the frontier anew between two slots that stay on it. */
  private mend(from: number, to: number): void {
    const { readyAt, next, previous } = this;
    let last = from;
    for (let slot = from + 1; slot < to; slot++) {
      next[slot] = 0;
      if (readyAt[slot] >= readyAt[last]) continue;
      next[last] = slot;
      previous[slot] = last;
      last = slot;
    }
    next[last] = to;
    previous[to] = last;
  }
}
