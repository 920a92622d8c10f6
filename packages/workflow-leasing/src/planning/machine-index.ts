import { firstWhere } from "@cloudsched/core/internal";

/** Up to this many machines, a list scheduler tries them all. */
export const ALL_TRIED = 96;
const [FREE_BEFORE, FREE_AFTER] = [56, 24];

/** Machines by the time at which they are free, so that a list scheduler with thousands of them tries only the nearest. */
export class MachineIndex {
  constructor(
    private readonly sorted: number[] = [],
    private readonly freeAt: number[] = [],
  ) {}

  copy(): MachineIndex {
    return new MachineIndex(this.sorted.slice(), this.freeAt.slice());
  }

  /** Adds the next machine, or moves a known one. */
  set(machine: number, freeAt: number): void {
    if (machine < this.freeAt.length) this.sorted.splice(this.positionOf(this.freeAt[machine], machine), 1);
    this.freeAt[machine] = freeAt;
    this.sorted.splice(this.positionOf(freeAt, machine), 0, machine);
  }

  /** The last machines to become free by `time`, and the first after it. */
  near(time: number): number[] {
    const middle = this.positionOf(time, Infinity);
    return this.sorted.slice(Math.max(0, middle - FREE_BEFORE), middle + FREE_AFTER);
  }

  private positionOf(time: number, machine: number): number {
    const { sorted, freeAt } = this;
    const isBefore = (other: number): boolean => freeAt[other] < time || (freeAt[other] === time && other < machine);
    return firstWhere(0, sorted.length, (at) => !isBefore(sorted[at]));
  }
}
