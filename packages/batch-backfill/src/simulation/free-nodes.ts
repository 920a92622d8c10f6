import type { Allocation } from "../model/allocation.js";
import { Bitset } from "../model/bitset.js";
import { inOrder } from "../model/ranges.js";
import { asksNoLess, isEven, type Share } from "../model/share.js";
import { chooseNodes, type Offer, Supply } from "../model/supply.js";
import { type Layout, Segments } from "./segments.js";

/** The segments whose nodes each have this many free cores. */
interface Level {
  cores: number;
  nodes: number;
  readonly segments: Bitset;
}

/** Adds up to `wanted` of the nodes from `first` to before `end` to `pieces`, and gives how many it added. */
export type NodeFilter = (first: number, end: number, wanted: number, pieces: number[]) => number;

const anyNodes: NodeFilter = (first, end, wanted, pieces) => {
  const count = Math.min(wanted, end - first);
  pieces.push(first, first + count);
  return count;
};

/** How many failed searches are remembered. */
const MOST_SHORTAGES = 16;

/** Segments with an index by free cores, for best-fit placement. */
export class FreeNodes extends Segments {
  freeCores = 0;
  /** By rising cores. None is empty, and full nodes are in none. */
  private readonly levels: Level[] = [];
  private readonly spareLevels: Level[] = [];
  /** Shares that did not fit, and will not until something is freed. */
  private readonly shortages: Share[] = [];

  constructor(layout: Layout) {
    super(layout);
    for (let segment = 0; segment < this.ends.length; segment = this.ends[segment]) this.changed(segment, 0);
  }

  fits(share: Share): boolean {
    if (share.totalCores > this.freeCores || !this.hasCoresFor(share)) return false;
    const { levels, layout, shortages } = this;
    const types = layout.typesIn(share.partition);
    if (!types && share.gpus === 0 && (share.memory === 0 || !layout.limitsMemory)) return true;
    for (let at = shortages.length - 1; at >= 0; at--) if (asksNoLess(share, shortages[at])) return false;

    const supply = new Supply(share);
    for (let at = levels.length - 1; at >= 0 && levels[at].cores >= share.cores; at--) {
      const { segments } = levels[at];
      for (let segment = segments.next(0); segment >= 0; segment = segments.next(segment + 1)) {
        const cores = this.coresFor(segment, share, types);
        supply.add(cores, this.ends[segment] - segment);
        if (cores > 0 && supply.suffices) return true;
      }
    }
    // One node more than have room is already too many, which rules out more jobs.
    const least = supply.nodes < share.nodes && { nodes: supply.nodes + 1, mostCores: share.cores };
    if (shortages.push({ ...share, ...least }) > MOST_SHORTAGES) shortages.shift();
    return false;
  }

  /** The nodes that have room for a job, by rising free cores and then by position. */
  offers(share: Share): Offer[] {
    const { levels } = this;
    const types = this.layout.typesIn(share.partition);
    const offers: Offer[] = [];
    for (let at = this.levelFor(share.cores); at < levels.length; at++) {
      const { segments } = levels[at];
      for (let first = segments.next(0); first >= 0; first = segments.next(first + 1)) {
        const cores = this.coresFor(first, share, types);
        if (cores > 0) offers.push({ first, end: this.ends[first], cores });
      }
    }
    return offers;
  }

  bestFit(share: Share): Allocation | undefined {
    return isEven(share) ? this.firstOffers(share, anyNodes) : chooseNodes(share, this.offers(share));
  }

  /** For an even job, any offer is as good as another: it gets the first that pass the filter, and the rest are not listed. */
  firstOffers(share: Share, filter: NodeFilter): Allocation | undefined {
    const { levels } = this;
    const types = this.layout.typesIn(share.partition);
    const pieces: number[] = [];
    let wanted = share.nodes;
    for (let at = this.levelFor(share.cores); at < levels.length; at++) {
      const { segments } = levels[at];
      for (let segment = segments.next(0); segment >= 0; segment = segments.next(segment + 1)) {
        if (this.coresFor(segment, share, types) === 0) continue;
        wanted -= filter(segment, this.ends[segment], wanted, pieces);
        if (wanted === 0) return [{ ranges: inOrder(pieces), each: share }];
      }
    }
    return undefined;
  }

  protected override changed(segment: number, coresBefore: number): void {
    const { levels } = this;
    const cores = this.cores[segment];
    const nodes = this.ends[segment] - segment;
    if (cores > coresBefore && this.shortages.length > 0) this.shortages.length = 0;
    if (coresBefore > 0) {
      const at = this.levelFor(coresBefore);
      const level = levels[at];
      level.segments.delete(segment);
      this.freeCores -= coresBefore * nodes;
      if ((level.nodes -= nodes) === 0) {
        this.spareLevels.push(level);
        for (let next = at + 1; next < levels.length; next++) levels[next - 1] = levels[next];
        levels.pop();
      }
    }
    if (cores > 0) {
      const at = this.levelFor(cores);
      if (at === levels.length || levels[at].cores !== cores) {
        for (let next = levels.length; next > at; next--) levels[next] = levels[next - 1];
        levels[at] = this.spareLevels.pop() ?? { cores, nodes: 0, segments: new Bitset(this.ends.length + 1) };
        levels[at].cores = cores;
      }
      levels[at].segments.add(segment);
      levels[at].nodes += nodes;
      this.freeCores += cores * nodes;
    }
  }

  protected override begun(segment: number): void {
    if (this.cores[segment] > 0) this.levels[this.levelFor(this.cores[segment])].segments.add(segment);
  }

  protected override joined(segment: number): void {
    if (this.cores[segment] > 0) this.levels[this.levelFor(this.cores[segment])].segments.delete(segment);
  }

  /** Whether the job would fit if only cores counted. */
  private hasCoresFor(share: Share): boolean {
    const { levels } = this;
    let wanted = share.nodes;
    let cores = 0;
    for (let at = levels.length - 1; at >= 0 && wanted > 0 && levels[at].cores >= share.cores; at--) {
      const count = Math.min(wanted, levels[at].nodes);
      cores += count * levels[at].cores;
      wanted -= count;
    }
    return wanted === 0 && cores >= share.totalCores;
  }

  /** The place of the first level with at least so many cores. */
  private levelFor(cores: number): number {
    let low = 0;
    for (let high = this.levels.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.levels[middle].cores < cores) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
