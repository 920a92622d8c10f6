// The checker's own reading of the network, straight from the scenario's fields.
import type { Pairwise } from "@cloudsched/core";
import { firstWhere } from "@cloudsched/core/internal";
import type { TopologyScenario } from "../scenario.js";

interface Period {
  readonly from: number;
  readonly latency: Pairwise;
  readonly bandwidth: Pairwise;
}

export class History {
  private readonly periods: Period[];
  private readonly messageSize: number;
  private readonly gaps = new Map<Pairwise, boolean>();

  constructor({ latency, bandwidth = Infinity, messageSize, changes }: TopologyScenario) {
    this.messageSize = messageSize;
    this.periods = [{ from: -Infinity, latency, bandwidth }];
    for (const change of changes) {
      latency = change.latency ?? latency;
      bandwidth = change.bandwidth ?? bandwidth;
      this.periods.push({ from: change.at, latency, bandwidth });
    }
  }

  nextChangeAfter(time: number): number {
    return this.periods[this.periodAt(time) + 1]?.from ?? Infinity;
  }

  /** The two of these machines that are farthest apart at this time. */
  farthest(machines: readonly number[], time: number): { distance: number; pair: number[] } {
    const { latency, bandwidth } = this.periods[this.periodAt(time)];
    const compared = typeof latency === "number" && typeof bandwidth === "number" ? machines.slice(0, 2) : machines;
    let farthest = { distance: 0, pair: [] as number[] };
    for (const from of compared) {
      for (const to of compared) {
        if (from === to) continue;
        const seconds = between(latency, from, to);
        const rate = between(bandwidth, from, to);
        if (seconds === null || rate === null) return { distance: Infinity, pair: [from, to] };
        const distance = seconds + this.messageSize / rate;
        if (distance > farthest.distance) farthest = { distance, pair: [from, to] };
      }
    }
    return farthest;
  }

  /** Whether some two machines do not reach each other at some time from `start` to `end`. */
  isBrokenBetween(start: number, end: number): boolean {
    for (let at = this.periodAt(start); at < this.periods.length && this.periods[at].from <= end; at++) {
      if (this.hasGap(this.periods[at].latency) || this.hasGap(this.periods[at].bandwidth)) return true;
    }
    return false;
  }

  private hasGap(values: Pairwise): boolean {
    if (typeof values === "number") return false;
    const gap =
      this.gaps.get(values) ?? values.some((row, from) => row.some((value, to) => value === null && from !== to));
    this.gaps.set(values, gap);
    return gap;
  }

  private periodAt(time: number): number {
    return firstWhere(1, this.periods.length, (at) => this.periods[at].from > time) - 1;
  }
}

function between(values: Pairwise, from: number, to: number): number | null {
  return typeof values === "number" ? values : values[from][to];
}
