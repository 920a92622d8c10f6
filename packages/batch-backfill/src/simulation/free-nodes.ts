import type { Allocation } from "../model/allocation.js";
import { Bitset } from "../model/bitset.js";
import { inOrder } from "../model/ranges.js";
import { asksNoLess, isEven, type Share } from "../model/share.js";
import { chooseNodes, type Offer, Supply } from "../model/supply.js";
import { type Layout, Segments } from "./segments.js";

/** The segments whose nodes each have this many free cores. */
interface Level {
  readonly cores: number;
  nodes: number;
  readonly segments: Bitset;
}

/** Adds up to `wanted` of the nodes from `first` to before `end` to `pieces`, and gives how many it added. */
export type NodeFilter = (first: number, end: number, wanted: number, pieces: number[]) => number;

/** From so many levels on, a new one replaces one that is empty. */
const KEPT_LEVELS = 32;
/** How many failed searches are remembered. */
const MOST_SHORTAGES = 16;

/** Segments with an index by free cores, for best-fit placement. */
export class FreeNodes extends Segments {
  freeCores = 0;
  /** By rising cores. One may be empty. */
  private readonly levels: Level[] = [];
  /** By segment. */
  private readonly levelOf: Level[];
  /** Shares that did not fit, and will not until something is freed. */
  private readonly shortages: Share[] = [];

  constructor(layout: Layout) {
    super(layout);
    const { ends } = this;
    const full = this.newLevel(0);
    full.nodes = ends.length;
    this.levelOf = new Array<Level>(ends.length).fill(full);
    for (let segment = 0; segment < ends.length; segment = ends[segment]) this.changed(segment);
  }

  fits(share: Share): boolean {
    if (share.totalCores > this.freeCores) return false;
    const { levels } = this;
    let wanted = share.nodes;
    let cores = 0;
    for (let at = levels.length - 1; at >= 0 && wanted > 0 && levels[at].cores >= share.cores; at--) {
      const count = Math.min(wanted, levels[at].nodes);
      cores += count * levels[at].cores;
      wanted -= count;
    }
    return wanted === 0 && cores >= share.totalCores && (this.layout.needsOnlyCores(share) || this.hasRoomFor(share));
  }

  private hasRoomFor(share: Share): boolean {
    const { levels, layout, shortages } = this;
    const types = layout.typesIn(share.partition);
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
    if (!this.fits(share)) return undefined;
    return isEven(share) ? this.firstOffers(share) : chooseNodes(share, this.offers(share));
  }

  /** For an even job, any offer is as good as another: it gets the first that pass the filter, and the rest are not listed. */
  firstOffers(share: Share, filter?: NodeFilter): Allocation | undefined {
    const { levels, layout } = this;
    const anyWillDo = layout.needsOnlyCores(share);
    const pieces: number[] = [];
    let wanted = share.nodes;
    for (let at = 0; at < levels.length; at++) {
      const { cores, nodes, segments } = levels[at];
      if (cores < share.cores || nodes === 0) continue;
      for (let segment = -1; (segment = segments.next(segment + 1)) >= 0;) {
        if (!anyWillDo && this.coresFor(segment, share, layout.typesIn(share.partition)) === 0) continue;
        const end = Math.min(this.ends[segment], segment + wanted);
        if (!filter) pieces.push(segment, end);
        wanted -= filter ? filter(segment, this.ends[segment], wanted, pieces) : end - segment;
        if (wanted === 0) return [{ ranges: inOrder(pieces), each: share }];
      }
    }
    return undefined;
  }

  protected override changed(segment: number): void {
    const nodes = this.ends[segment] - segment;
    const cores = Math.max(0, this.cores[segment]);
    const old = this.levelOf[segment];
    if (cores > old.cores && this.shortages.length > 0) this.shortages.length = 0;
    this.freeCores += (cores - old.cores) * nodes;
    old.nodes -= nodes;
    old.segments.delete(segment);
    const found = this.levels.at(this.levelFor(cores));
    const level = (this.levelOf[segment] = found?.cores === cores ? found : this.newLevel(cores));
    level.nodes += nodes;
    level.segments.add(segment);
  }

  protected override begun(segment: number, before: number): void {
    (this.levelOf[segment] = this.levelOf[before]).segments.add(segment);
  }

  protected override joined(segment: number): void {
    this.levelOf[segment].segments.delete(segment);
  }

  private newLevel(cores: number): Level {
    const { levels } = this;
    const empty = levels.length < KEPT_LEVELS ? -1 : levels.findIndex(({ nodes }) => nodes === 0);
    const segments = empty < 0 ? new Bitset(this.ends.length + 1) : levels.splice(empty, 1)[0].segments;
    const level = { cores, nodes: 0, segments };
    levels.splice(this.levelFor(cores), 0, level);
    return level;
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
