// EASY's reservation: when a job will fit, and what may run past that time.
import { type Allocation, nodesOf } from "../model/allocation.js";
import { countNodes } from "../model/ranges.js";
import { isEven, type Resources, type Share, withCores } from "../model/share.js";
import type { SortedList } from "../model/sorted-list.js";
import { chooseNodes, type Offer, Supply } from "../model/supply.js";
import type { Cluster } from "../simulation/cluster.js";
import type { JobState } from "../simulation/job-state.js";
import type { NodeFilter } from "../simulation/free-nodes.js";
import type { Segments } from "../simulation/segments.js";

/** A running job or an outage. Its `key` is when it is expected to end. */
export interface Holder {
  key: number;
  readonly tie: number;
  /** Its nodes, each counted as one core: the sum is needed only where nodes run one job at a time. */
  readonly cores: number;
  readonly allocation: Allocation;
  /** Undefined for an outage. */
  readonly state: JobState | undefined;
}

export interface Reservation {
  /** The shadow time: when the job will fit at the latest, if the estimates hold. */
  readonly time: number;
  /** The best fit among the nodes on which another job can run past `time` without delaying this one. */
  nodesFor(other: Share): Allocation | undefined;
  /** False only if `nodesFor` finds nothing for another job, nor for any that asks for no less. */
  mayAdmit(other: Share): boolean;
  /** Whether another job can run past `time` on these nodes. */
  allows(allocation: Allocation): boolean;
  /** Counts another job as running past `time` on these nodes. */
  admit(allocation: Allocation): void;
}

/** On interchangeable nodes. O(running jobs / block size). */
export class CountReservation implements Reservation {
  readonly time: number;
  private spare: number;

  constructor(
    private readonly cluster: Cluster,
    holders: SortedList<Holder>,
    share: Share,
    notBefore: number,
  ) {
    const { freeCores, layout } = cluster.free;
    const missing = share.nodes - freeCores / layout.types[0].cores;
    const { key, cores } = holders.reach(missing, notBefore);
    this.time = key;
    this.spare = cores - missing;
  }

  nodesFor(other: Share): Allocation | undefined {
    return this.mayAdmit(other) ? this.cluster.free.bestFit(other) : undefined;
  }

  mayAdmit(share: Share): boolean {
    return share.nodes <= this.spare;
  }

  allows(allocation: Allocation): boolean {
    return countNodes(nodesOf(allocation)) <= this.spare;
  }

  admit(allocation: Allocation): void {
    this.spare -= countNodes(nodesOf(allocation));
  }
}

/** On any nodes, by ending jobs one by one in `future`. O(segments + ranges of the jobs that end first). */
export class NodeReservation implements Reservation {
  readonly time: number;
  /** What the nodes will have for the reserved job. */
  private readonly supply: Supply;
  /** By type, whether it is in that job's partition. */
  private readonly types: readonly boolean[] | undefined;

  constructor(
    private readonly cluster: Cluster,
    holders: SortedList<Holder>,
    share: Share,
    notBefore: number,
    private readonly future: Segments,
  ) {
    future.copy(cluster.free);
    this.supply = new Supply(share);
    this.types = future.layout.typesIn(share.partition);
    future.count([0, future.ends.length], this.supply, 1);
    let time = this.supply.suffices ? notBefore : Infinity;
    holders.find(({ key, allocation }) => {
      if (key > time) return true;
      this.change(allocation, 1);
      if (this.supply.suffices) time = Math.max(key, notBefore);
      return false;
    });
    this.time = time;
  }

  nodesFor(other: Share): Allocation | undefined {
    return isEven(other) ? this.evenNodesFor(other) : this.unevenNodesFor(other);
  }

  mayAdmit(other: Share): boolean {
    // Otherwise the search may miss a way, and yet find one for a larger job.
    const exhaustive = isEven(other) && (other.nodes === 1 || isEven(this.supply.share));
    return !exhaustive || this.evenNodesFor(other) !== undefined;
  }

  allows(allocation: Allocation): boolean {
    const left = this.supply.copy();
    for (const { ranges, each } of allocation) {
      this.future.forEachIn(ranges, (at, first, end) =>
        left.move(this.coresAt(at), this.coresAt(at, each), end - first),
      );
    }
    return left.suffices;
  }

  admit(allocation: Allocation): void {
    this.change(allocation, -1);
  }

  /** Takes each node, the best fit first, that leaves the reserved job room. */
  private evenNodesFor(share: Share): Allocation | undefined {
    const { future } = this;
    const left = this.supply.copy();
    const filter: NodeFilter = (first, end, wanted, pieces) => {
      let taken = 0;
      for (let at = future.segmentOf(first); at < end && taken < wanted; at = future.ends[at]) {
        const from = Math.max(at, first);
        const most = Math.min(Math.min(end, future.ends[at]) - from, wanted - taken);
        const count = left.lower(this.coresAt(at), this.coresAt(at, share), most);
        if (count > 0) pieces.push(from, from + count);
        taken += count;
      }
      return taken;
    };
    return this.cluster.free.firstOffers(share, filter);
  }

  /**
   * The best fit, if that leaves the reserved job room. If not, nodes offer all that they can for as long as it has room,
   * those with the most free cores first, and the others only what it could not use.
   */
  private unevenNodesFor(share: Share): Allocation | undefined {
    const { future, supply } = this;
    const offers = this.cluster.free.offers(share);
    const best = chooseNodes(share, offers);
    if (!best || this.allows(best)) return best;

    const left = supply.copy();
    const safe: Offer[] = [];
    for (const { first, end, cores } of offers.reverse()) {
      const all = withCores(share, cores);
      for (let to = end, from; to > first; to = from) {
        const at = future.segmentOf(to - 1);
        from = Math.max(at, first);
        const reserved = this.coresAt(at);
        const border = to - left.lower(reserved, this.coresAt(at, all), to - from);
        if (border < to) safe.push({ first: border, end: to, cores });
        if (border === from) continue;
        const unused = future.coresBeside(at, share, withCores(supply.share, reserved));
        safe.push({ first: from, end: border, cores: Math.min(cores, unused) });
      }
    }
    return chooseNodes(share, safe.reverse());
  }

  /** The cores that each node of a segment will have for the reserved job, beside what another takes of it. */
  private coresAt(segment: number, taken?: Resources): number {
    const { share } = this.supply;
    const cores = this.future.coresFor(segment, share, this.types);
    return cores > 0 && taken ? this.future.coresBeside(segment, share, taken) : cores;
  }

  private change(allocation: Allocation, sign: number): void {
    const { future, supply } = this;
    for (const { ranges } of allocation) future.count(ranges, supply, -1);
    future.add(allocation, sign);
    for (const { ranges } of allocation) future.count(ranges, supply, 1);
  }
}
