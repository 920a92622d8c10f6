// Shows that a placement survives the failure of any N hosts, by finding a place for each of their VMs on hosts that
// are awake. It keeps empty hosts awake as that needs. Room that it reports is there; room that it misses may be.
import type { Host } from "@cloudsched/core";
import type { HistoryReplay, Placement, ReplayedVm } from "./replay.js";
import { RestartSearch, type Target } from "./restart.js";

/** With more ways to choose the failed hosts than the first, pools are tried first. With more than the second, only they are. */
const MANY_COMBINATIONS = 2000;
const MOST_COMBINATIONS = 20_000;

/**
 * The empty hosts that must stand by, or else failed hosts for whose VMs no room was found with every host awake.
 * None is named if there were too many failures to try.
 */
export type Cover = { readonly standby: readonly Host[] } | { readonly uncovered: readonly Host[] };

export class Failover {
  readonly search: RestartSearch;

  constructor(
    private readonly replay: HistoryReplay,
    overload: number,
    private readonly failures: number,
  ) {
    this.search = new RestartSearch(replay, overload);
  }

  cover(placement: Placement): Cover {
    const targets = [...placement].map(([host, vms]) => this.search.target(host, vms));
    const inUse = targets.filter(({ vms }) => vms.length > 0);
    const costOf = ({ host }: Target): number => this.replay.loadOf(host, [], true).watts - host.sleepWatts;
    const costs = new Map(targets.filter(({ vms }) => vms.length === 0).map((target) => [target, costOf(target)]));
    const asleep = [...costs].sort(([, a], [, b]) => a - b).map(([target]) => target);
    return (
      this.coverEachFailure(inUse, asleep, MANY_COMBINATIONS) ??
      this.coverByPools(inUse, asleep) ??
      this.coverEachFailure(inUse, asleep, MOST_COMBINATIONS) ?? { uncovered: [] }
    );
  }

  /** Whether the hosts in use have the room among themselves; undefined if there are too many failures to try. */
  holdsAlready(placement: Placement): boolean | undefined {
    const inUse = [...placement].filter(([, vms]) => vms.length > 0);
    if (combinationCount(inUse.length, this.failures) > MANY_COMBINATIONS) return undefined;
    return !this.uncoveredAmong(inUse.map(([host, vms]) => this.search.target(host, vms)));
  }

  /** Wakes hosts until no failure is left without room. Gives up if there are more than `most` failures to try. */
  private coverEachFailure(inUse: readonly Target[], asleep: readonly Target[], most: number): Cover | undefined {
    let standby: Target[] = [];
    for (;;) {
      if (combinationCount(inUse.length + standby.length, this.failures) > most) return undefined;
      const failed = this.uncoveredAmong([...inUse, ...standby]);
      if (!failed) break;
      const lost = new Set(failed);
      const woken = this.toWake(
        failed.flatMap(({ vms }) => vms),
        [...standby, ...inUse].filter((target) => !lost.has(target)),
        asleep.filter((target) => !standby.includes(target)),
      );
      if (!woken) return { uncovered: failed.map(({ host }) => host) };
      standby.push(...woken);
    }
    // A host that was woken later may do the work of earlier ones.
    for (const one of standby.slice(0, -1)) {
      const others = standby.filter((other) => other !== one);
      if (!this.uncoveredAmong([...inUse, ...others])) standby = others;
    }
    return { standby: standby.map(({ host }) => host) };
  }

  /** The first hosts whose failure leaves a VM without a place. Room for more failures is room for fewer. */
  private uncoveredAmong(awake: readonly Target[]): Target[] | undefined {
    for (const failed of combinations(awake, Math.min(this.failures, awake.length))) {
      // The hosts that stand by come last in the list, and have the most room.
      const survivors = awake.filter((target) => !failed.includes(target)).reverse();
      const displaced = failed.flatMap(({ vms }) => vms);
      if (!this.search.places(displaced, survivors)) return failed;
    }
    return undefined;
  }

  /**
   * Makes N separate pools of empty hosts, each of which can take the VMs of any one host. A failed host either needs a
   * pool or spoils one, so N are enough.
   */
  private coverByPools(inUse: readonly Target[], asleep: readonly Target[]): Cover | undefined {
    const peakOf = ({ demand }: Target): number => demand.reduce((most, sample) => Math.max(most, sample));
    const busiestFirst = inUse.toSorted((a, b) => peakOf(b) - peakOf(a));
    const left = new Set(asleep);
    const standby: Host[] = [];
    for (let made = 0; made < this.failures; made++) {
      const pool: Target[] = [];
      for (const { vms } of busiestFirst) {
        const woken = this.search.places(vms, pool) ? [] : this.toWake(vms, pool, [...left]);
        if (!woken) return undefined;
        for (const target of woken) left.delete(target);
        pool.push(...woken);
      }
      standby.push(...pool.map(({ host }) => host));
    }
    return { standby };
  }

  /** The cheapest sleeping host that gives the VMs enough room, or else several, none of which could be left out. */
  private toWake(vms: readonly ReplayedVm[], awake: Target[], asleep: Target[]): Target[] | undefined {
    const suffice = (woken: readonly Target[]): boolean => this.search.places(vms, [...woken, ...awake]);
    const useful = asleep.filter((target) => vms.some((vm) => this.search.fits(vm, target)));
    if (useful.length === 0 || !suffice(useful)) return undefined;
    const tried = new Set<string>();
    const single = useful.find((target) => {
      const kind = JSON.stringify([{ ...target.host, id: undefined }, vms.map((vm) => this.search.fits(vm, target))]);
      return !tried.has(kind) && tried.add(kind) && suffice([target]);
    });
    if (single) return [single];
    let woken = useful;
    for (const dearest of useful.toReversed()) {
      const others = woken.filter((other) => other !== dearest);
      if (suffice(others)) woken = others;
    }
    return woken.length > 0 ? woken : undefined;
  }
}

function combinationCount(of: number, size: number): number {
  let count = 1;
  for (let at = 0; at < Math.min(size, of - size); at++) count *= (of - at) / (at + 1);
  return count;
}

function* combinations<Item>(items: readonly Item[], size: number, from: number = 0): Generator<Item[]> {
  if (size === 0) yield [];
  for (let at = from; size > 0 && at + size <= items.length; at++) {
    for (const rest of combinations(items, size - 1, at + 1)) yield [items[at], ...rest];
  }
}
