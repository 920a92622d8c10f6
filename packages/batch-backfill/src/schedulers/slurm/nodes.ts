// The nodes as the controller sees them. It learns of a job's end a moment late, so it keeps its own account.
import type { Allocation } from "../../model/allocation.js";
import { inPartition, isEven, type Share } from "../../model/share.js";
import type { Offer } from "../../model/supply.js";
import { FreeNodes } from "../../simulation/free-nodes.js";
import type { Layout } from "../../simulation/segments.js";
import { selectNodes } from "./node-choice.js";
import { addRange, emptySet, forEachRun, type NodeSet } from "./node-set.js";

export interface Held {
  readonly allocation: Allocation;
  /** Its start plus its time limit. */
  readonly end: number;
}

export class Nodes {
  readonly free: FreeNodes;
  /** By rising end. */
  readonly running: Held[] = [];
  readonly anyDown: boolean;
  private readonly partitions = new Map<string | undefined, NodeSet>();

  /** Slurm does not know when a node that is `down` will be back. */
  constructor(
    readonly layout: Layout,
    down: readonly Allocation[] = [],
  ) {
    this.free = new FreeNodes(layout);
    this.anyDown = down.length > 0;
    for (const cores of down) this.free.add(cores, -1);
  }

  newSet(): NodeSet {
    return emptySet(this.layout.nodes.length);
  }

  /** Each call gives the same set, which is not to be changed. */
  inPartition(partition: string | undefined): NodeSet {
    const known = this.partitions.get(partition);
    if (known) return known;
    const set = this.newSet();
    for (const { first, end, type } of this.layout.runs) if (inPartition(type, partition)) addRange(set, first, end);
    this.partitions.set(partition, set);
    return set;
  }

  take(held: Held): void {
    this.free.add(held.allocation, -1);
    this.running.splice(this.running.findLastIndex(({ end }) => end <= held.end) + 1, 0, held);
  }

  release(held: Held): void {
    this.free.add(held.allocation, 1);
    this.running.splice(this.running.indexOf(held), 1);
  }

  /** The job's nodes, if it can start now on those that are allowed. */
  place(share: Share, allowed: NodeSet): Allocation | undefined {
    const { free } = this;
    if (!free.fits(share)) return undefined;
    const offers: Offer[] = [];
    for (const { first, end, cores: most } of free.offers(share).sort((a, b) => a.first - b.first)) {
      const cores = isEven(share) ? free.cores[first] : most;
      forEachRun(allowed, first, end, (from, to) => offers.push({ first: from, end: to, cores }));
    }
    return selectNodes(share, offers);
  }
}
