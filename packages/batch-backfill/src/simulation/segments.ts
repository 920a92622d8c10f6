import { sumOver } from "@cloudsched/core/internal";
import type { Allocation } from "../model/allocation.js";
import { Bitset } from "../model/bitset.js";
import type { Ranges } from "../model/ranges.js";
import {
  blockedCores,
  coresFrom,
  inPartition,
  nodeTypes,
  type NodeType,
  type Resources,
  type Share,
} from "../model/share.js";
import type { Offer, Supply } from "../model/supply.js";
import type { BatchNode } from "../scenario.js";

/** What does not change about the nodes. */
export class Layout {
  readonly types: readonly NodeType[];
  /** Each node's type, by its place in `types`. */
  readonly typeOf: Int32Array;
  /** The longest runs of consecutive nodes of one type. */
  readonly runs: { readonly first: number; end: number; readonly type: NodeType }[] = [];
  readonly totalCores: number;
  private readonly limitsMemory: boolean;
  /** All nodes are alike and run one job at a time, so that only their number matters. */
  readonly interchangeable: boolean;
  private readonly partitions = new Map<string, readonly boolean[] | undefined>();

  constructor(readonly nodes: readonly BatchNode[]) {
    const { types, typeOf } = nodeTypes(nodes);
    const numbers = new Map(types.map((type, at) => [type, at]));
    this.types = types;
    this.typeOf = Int32Array.from(typeOf, (type) => numbers.get(type) as number);
    typeOf.forEach((type, at) => {
      if (type === typeOf[at - 1]) this.runs[this.runs.length - 1].end++;
      else this.runs.push({ first: at, end: at + 1, type });
    });
    this.totalCores = sumOver(types, ({ cores, count }) => cores * count);
    this.limitsMemory = types.some(({ memory }) => memory < Infinity);
    this.interchangeable = types.length === 1 && (types[0].cores === 1 || types[0].exclusive);
  }

  /** Whether any node that has the cores free has room for a job. */
  needsOnlyCores({ memory, gpus, partition }: Share): boolean {
    return gpus === 0 && (memory === 0 || !this.limitsMemory) && (partition === undefined || !this.typesIn(partition));
  }

  /** By type, whether it is in the partition. Undefined if all are. */
  typesIn(partition: string | undefined): readonly boolean[] | undefined {
    if (partition === undefined) return undefined;
    if (!this.partitions.has(partition)) {
      const members = this.types.map((type) => inPartition(type, partition));
      this.partitions.set(partition, members.includes(false) ? members : undefined);
    }
    return this.partitions.get(partition);
  }
}

/**
 * What each node has free. Consecutive nodes of one type with the same free resources form a segment, which is known by
 * its first position. So the cost of a change depends on its ranges, and not on how many nodes they have.
 */
export class Segments {
  /** By segment: the position after its last node, and what each of its nodes has free. */
  readonly ends: Int32Array;
  readonly cores: Float64Array;
  readonly memory: Float64Array;
  readonly gpus: Float64Array;
  private readonly firsts: Bitset;

  /** All nodes are idle. */
  constructor(readonly layout: Layout) {
    const size = layout.nodes.length;
    this.ends = new Int32Array(size);
    [this.cores, this.memory, this.gpus] = [0, 1, 2].map(() => new Float64Array(size));
    this.firsts = new Bitset(size + 1);
    this.firsts.add(size);
    for (const { first, end, type } of layout.runs) {
      this.firsts.add(first);
      this.ends[first] = end;
      ({ cores: this.cores[first], memory: this.memory[first], gpus: this.gpus[first] } = type);
    }
  }

  /** The segment that has the node. */
  segmentOf(position: number): number {
    return this.firsts.previous(position);
  }

  /** The cores that each node of a segment can give a job. `types` is the layout's `typesIn` of its partition. */
  coresFor(segment: number, share: Share, types: readonly boolean[] | undefined): number {
    if (types !== undefined && !types[this.layout.typeOf[segment]]) return 0;
    return coresFrom(share, this.cores[segment], this.memory[segment], this.gpus[segment]);
  }

  /** The same for a node of the job's partition, once something else has been taken of it. */
  coresBeside(segment: number, share: Share, taken: Resources): number {
    const cores = this.cores[segment] - blockedCores(this.layout.types[this.layout.typeOf[segment]], taken);
    return coresFrom(share, cores, this.memory[segment] - taken.memory, this.gpus[segment] - taken.gpus);
  }

  /** Visits the part of each segment that lies in the ranges. */
  forEachIn(ranges: Ranges, visit: (segment: number, first: number, end: number) => void): void {
    for (let at = 0; at < ranges.length; at += 2) {
      const end = ranges[at + 1];
      for (let segment = this.segmentOf(ranges[at]); segment < end; segment = this.ends[segment]) {
        visit(segment, Math.max(ranges[at], segment), Math.min(end, this.ends[segment]));
      }
    }
  }

  /** What some nodes can give a job, by position. Those without room offer no cores. */
  offersIn(ranges: Ranges, share: Share): Offer[] {
    const types = this.layout.typesIn(share.partition);
    const offers: Offer[] = [];
    this.forEachIn(ranges, (segment, first, end) =>
      offers.push({ first, end, cores: this.coresFor(segment, share, types) }),
    );
    return offers;
  }

  /** A node that has no room for its part of a job's allocation, if there is one. */
  nodeWithoutRoom(allocation: Allocation, share: Share): number | undefined {
    return allocation
      .flatMap(({ ranges, each }) => this.offersIn(ranges, share).filter(({ cores }) => cores < each.cores))
      .at(0)?.first;
  }

  /** Adds some nodes to a supply, or takes them out if `sign` is -1. */
  count(ranges: Ranges, supply: Supply, sign: number): void {
    const { share } = supply;
    const types = this.layout.typesIn(share.partition);
    this.forEachIn(ranges, (segment, first, end) =>
      supply.add(this.coresFor(segment, share, types), sign * (end - first)),
    );
  }

  /** Frees an allocation, or takes it if `sign` is -1. */
  add(allocation: Allocation, sign: number): void {
    const { ends, cores, memory, gpus, firsts } = this;
    const { types, typeOf, interchangeable } = this.layout;
    for (let part = 0; part < allocation.length; part++) {
      const { ranges, each } = allocation[part];
      for (let at = 0; at < ranges.length; at++) {
        const bound = ranges[at];
        if (firsts.has(bound)) continue;
        const before = firsts.previous(bound);
        this.assign(bound, this, before);
        ends[before] = bound;
        firsts.add(bound);
        this.begun?.(bound, before);
      }
      for (let at = 0; at < ranges.length; at += 2) {
        for (let segment = ranges[at]; segment < ranges[at + 1]; segment = ends[segment]) {
          cores[segment] += sign * blockedCores(types[typeOf[segment]], each);
          memory[segment] += sign * each.memory;
          gpus[segment] += sign * each.gpus;
          this.changed?.(segment);
        }
      }
      // Nodes that one job fills are freed together, so a join would only have to be undone.
      if (sign < 0 && interchangeable) continue;
      for (let at = 0; at < ranges.length; at++) this.join(ranges[at]);
    }
  }

  /** Takes on the state of other segments of the same layout. */
  copy(other: Segments): void {
    this.firsts.copy(other.firsts);
    for (let segment = 0; segment < other.ends.length; segment = other.ends[segment]) {
      this.assign(segment, other, segment);
    }
  }

  /** For an index of the segments: one has changed, has been split off the one before, or has been joined to it. */
  protected changed?(segment: number): void;
  protected begun?(segment: number, before: number): void;
  protected joined?(segment: number): void;

  private assign(segment: number, from: Segments, source: number): void {
    this.ends[segment] = from.ends[source];
    this.cores[segment] = from.cores[source];
    this.memory[segment] = from.memory[source];
    this.gpus[segment] = from.gpus[source];
  }

  private join(segment: number): void {
    const { ends, cores, memory, gpus } = this;
    if (segment === 0 || segment === ends.length) return;
    const before = this.segmentOf(segment - 1);
    if (cores[before] !== cores[segment] || memory[before] !== memory[segment]) return;
    if (gpus[before] !== gpus[segment] || this.layout.typeOf[before] !== this.layout.typeOf[segment]) return;
    ends[before] = ends[segment];
    this.firsts.delete(segment);
    this.joined?.(segment);
  }
}
