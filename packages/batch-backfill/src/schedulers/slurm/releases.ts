// When the running jobs' time limits will free their nodes, and so when and where a waiting job could start.
import { expectedEnd } from "@cloudsched/core/internal";
import { type Allocation, nodesOf } from "../../model/allocation.js";
import { blockedCores, coresFrom, isEven, type Resources, type Share } from "../../model/share.js";
import { type Offer, Supply } from "../../model/supply.js";
import { Segments } from "../../simulation/segments.js";
import { selectNodes } from "./node-choice.js";
import { addRange, clear, countIn, forEachRun, intersect, type NodeSet, sizeOf } from "./node-set.js";
import type { Held, Nodes } from "./nodes.js";

/** At `time`, what each node from `first` to before `end` has free rises. */
interface Release {
  readonly time: number;
  readonly first: number;
  readonly end: number;
  readonly before: Resources;
  readonly after: Resources;
}

const NOTHING = { cores: 0, memory: 0, gpus: 0 };

/** The length of the first batch of ends, in seconds. */
const FIRST_BATCH = 30;

function endOfBatch(firstEnd: number, time: number): number {
  const base = (Math.floor(firstEnd / FIRST_BATCH) + 1) * FIRST_BATCH;
  let length = FIRST_BATCH;
  while (base + length < time) length *= 2;
  return base + length;
}

export class Releases {
  /** By time, from what is free now. It is extended only as far as a search needs. */
  private list: Release[] = [];
  private readonly future: Segments;
  private running: readonly Held[] = [];
  private released = 0;
  private now = 0;
  /** By node, what it offers in the choice that is being made. */
  private readonly offered: Int32Array;

  constructor(private readonly nodes: Nodes) {
    this.future = new Segments(nodes.layout);
    this.offered = new Int32Array(nodes.layout.nodes.length);
  }

  /** To be called whenever the time or the running jobs have changed. */
  reset(now: number): void {
    const { free, running } = this.nodes;
    this.now = now;
    this.released = 0;
    const overdue = running.length > 0 && running[0].end <= now;
    this.running = overdue
      ? running
          .map((held) => ({ ...held, end: Math.max(now + 1, expectedEnd(held.end, now)) }))
          .sort((a, b) => a.end - b.end)
      : running;
    this.future.copy(free);
    this.list = [];
    for (let first = 0; first < free.ends.length; first = free.ends[first]) {
      if (free.cores[first] <= 0) continue;
      this.list.push({ time: now, first, end: free.ends[first], before: NOTHING, after: freeIn(free, first) });
    }
  }

  /**
   * When Slurm expects the job to fit on the allowed nodes, or Infinity if that is not by `latest`. To save time it frees
   * running jobs in batches that double in length, so this is the last end in the batch that makes room.
   */
  expectedStart(share: Share, allowed: NodeSet, latest: number = Infinity): number {
    const { list, now } = this;
    const supply = isEven(share) ? undefined : new Supply(share);
    let [found, firstEnd, start, batchEnd] = [0, Infinity, Infinity, Infinity];
    for (let at = 0; (at < list.length || this.extend()) && list[at].time <= batchEnd; at++) {
      const release = list[at];
      const { time } = release;
      const count = countIn(allowed, release.first, release.end);
      if (count === 0) continue;
      if (time > latest) return Infinity;
      if (start < Infinity) {
        start = time;
        continue;
      }
      if (time > now && time < firstEnd) firstEnd = time;
      const before = coresOf(share, release.before);
      const after = coresOf(share, release.after);
      if (before === after) continue;
      supply?.move(before, after, count);
      if (supply ? !supply.suffices : (found += count) < share.nodes) continue;
      if (time === now) return now;
      start = time;
      batchEnd = endOfBatch(firstEnd, time);
    }
    return start;
  }

  /** Fills `chosen` with allowed nodes on which the job fits at `time`. There must be enough. */
  choose(share: Share, allowed: NodeSet, time: number, chosen: NodeSet): void {
    const { list, offered } = this;
    const even = isEven(share);
    const alike = even && this.future.layout.interchangeable;
    clear(chosen);
    for (let at = 0; (at < list.length || this.extend()) && list[at].time <= time; at++) {
      const { first, end, after } = list[at];
      const most = coresOf(share, after);
      if (most === 0) continue;
      addRange(chosen, first, end);
      if (!alike) for (let node = first; node < end; node++) offered[node] = even ? after.cores : most;
    }
    intersect(chosen, allowed);
    if (sizeOf(chosen) === share.nodes) return;

    const offers: Offer[] = [];
    forEachRun(chosen, 0, offered.length, (from, to) => {
      if (alike) return void offers.push({ first: from, end: to, cores: 1 });
      for (let first = from, end = from; first < to; first = end) {
        while (end < to && offered[end] === offered[first]) end++;
        offers.push({ first, end, cores: offered[first] });
      }
    });
    const ranges = nodesOf(selectNodes(share, offers) as Allocation);
    clear(chosen);
    for (let at = 0; at < ranges.length; at += 2) addRange(chosen, ranges[at], ranges[at + 1]);
  }

  /** Frees the next running job, if there is one. */
  private extend(): boolean {
    if (this.released === this.running.length) return false;
    const { future } = this;
    const { types, typeOf } = future.layout;
    const { allocation, end: time } = this.running[this.released++];
    for (const { ranges, each } of allocation) {
      future.forEachIn(ranges, (segment, first, end) => {
        const before = freeIn(future, segment);
        const cores = before.cores + blockedCores(types[typeOf[segment]], each);
        const after = { cores, memory: before.memory + each.memory, gpus: before.gpus + each.gpus };
        this.list.push({ time, first, end, before, after });
      });
    }
    // Where a node holds one job at a time, no later release depends on this one.
    if (!future.layout.interchangeable) future.add(allocation, 1);
    return true;
  }
}

const coresOf = (share: Share, { cores, memory, gpus }: Resources): number => coresFrom(share, cores, memory, gpus);

function freeIn({ cores, memory, gpus }: Segments, segment: number): Resources {
  return { cores: cores[segment], memory: memory[segment], gpus: gpus[segment] };
}
