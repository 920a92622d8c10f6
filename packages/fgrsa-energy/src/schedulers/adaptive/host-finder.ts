// How `adaptive` chooses hosts: it weighs a bounded number of those with room, the most efficient and least at risk first.
import { atMost } from "@cloudsched/core";
import { type Resource, RESOURCES } from "../../model/resources.js";
import type { HostIndex } from "../../planning/host-index.js";
import type { TentativePlacement } from "../../planning/placement.js";
import { type Amounts, hostWatts, type Load, type Need, permits, type PlannedHost } from "../../planning/planned.js";
import type { EnergySetting } from "../../scenario.js";
import { type CostModel, cpuNeed, NO_LOAD, risk } from "./cost-model.js";

/** How many hosts are weighed for a VM that must go somewhere, and for one that may as well stay. */
const CANDIDATES = 48;
const RELIEF_CANDIDATES = 12;
/** The hosts are priced anew when the mean VM has changed by this share in some resource. */
const DRIFT = 0.2;

/** It is also told the least cost so far, and may give up on a host that cannot beat that. */
type Cost = (host: PlannedHost, least: number) => number;

function needOf({ mean, memory, storage, bandwidth, constrained }: Load, cpu: number = mean): Need {
  return { cpu, memory, storage, bandwidth, constrained };
}

/** What the steps of a round work with. */
export interface Planner {
  readonly placement: TentativePlacement;
  readonly costs: CostModel;
  readonly finder: HostFinder;
}

export class HostFinder {
  /** The mean VM, and the watts for each such VM on each host when it is full of them. */
  meanVm: Amounts | undefined;
  private prices: number[] = [];
  /** Each host's risk and fullness, as of when `inUse` last placed it. A search of that index finds them up to date. */
  private readonly risks: Float64Array;
  private readonly fullnesses: Float64Array;
  private readonly inUse: HostIndex;
  private readonly efficient: HostIndex;
  private readonly small: HostIndex;
  private readonly withRoom: HostIndex;

  constructor(
    private readonly placement: TentativePlacement,
    private readonly setting: EnergySetting,
    private readonly costs: CostModel,
  ) {
    const freeCpu = ({ capacity, committed }: PlannedHost): number => capacity.cpu - cpuNeed(committed);
    const riskyPrice = (host: PlannedHost, own: number): number => this.price(host) * (1 + costs.penalty * own);
    this.risks = new Float64Array(placement.hosts.length);
    this.fullnesses = new Float64Array(placement.hosts.length);
    const keyInUse = (host: PlannedHost): number => {
      this.risks[host.index] = risk(host);
      this.fullnesses[host.index] = fullness(host, NO_LOAD);
      return riskyPrice(host, this.risks[host.index]);
    };
    this.inUse = placement.index({ inUse: true, key: keyInUse, freeCpu });
    this.efficient = placement.index({ inUse: false, key: (host) => this.price(host), freeCpu });
    this.small = placement.index({ inUse: false, key: (host) => costs.standby(host), freeCpu });
    this.withRoom = placement.index({ key: (host) => riskyPrice(host, risk(host)) });
  }

  /** Prices the hosts for a workload with this total. */
  learn(total: Load): void {
    const { vms, mean, memory, storage, bandwidth } = total;
    if (vms === 0) return;
    const meanVm = { cpu: mean / vms, memory: memory / vms, storage: storage / vms, bandwidth: bandwidth / vms };
    const before = this.meanVm;
    const isSteady = (resource: Resource): boolean =>
      before !== undefined && Math.abs(meanVm[resource] - before[resource]) <= DRIFT * meanVm[resource];
    if (!RESOURCES.every(isSteady)) this.priceFor(meanVm);
  }

  priceFor(meanVm: Amounts): void {
    this.meanVm = meanVm;
    this.prices = this.placement.hosts.map(({ spec, capacity }) => {
      const holds = RESOURCES.map((resource) =>
        meanVm[resource] > 0 ? capacity[resource] / meanVm[resource] : Infinity,
      );
      const count = Math.max(1e-3, Math.min(1e6, capacity.slots, ...holds));
      return Math.max(0, hostWatts(spec, this.setting, count, count * meanVm.cpu) - spec.sleepWatts) / count;
    });
    for (const host of this.placement.hosts) this.placement.touch(host);
  }

  price(host: PlannedHost): number {
    return this.prices[host.index];
  }

  /** A load's size in mean VMs, summed over the resources. */
  size(load: Load): number {
    const { cpu, memory, storage, bandwidth } = this.meanVm ?? NO_LOAD;
    const share = (amount: number, of: number): number => (of > 0 ? amount / of : 0);
    return (
      share(cpuNeed(load), cpu) +
      share(load.memory, memory) +
      share(load.storage, storage) +
      share(load.bandwidth, bandwidth)
    );
  }

  /** The host in use that is efficient, gains little risk, and keeps its resources in balance. */
  best(load: Load): PlannedHost | undefined {
    return this.least(load, CANDIDATES, (host, least) => {
      const atBest = this.price(host) + this.rise(host, load);
      if (atBest >= least) return Infinity;
      const crowding = fullness(host, load) - this.fullnesses[host.index];
      return atBest + crowding * this.costs.scale(host);
    });
  }

  /** The host in use, other than `source`, whose cost rises least. */
  cheapestRelief(load: Load, source: PlannedHost): PlannedHost | undefined {
    return this.least(load, RELIEF_CANDIDATES, (host) => (host === source ? Infinity : this.rise(host, load)));
  }

  /** The empty host that is cheapest when full, or the one that is cheapest to keep on. */
  empty(load: Load, by: "efficient" | "small" = "efficient"): PlannedHost | undefined {
    return this[by].first(needOf(load, cpuNeed(load)));
  }

  /** Any host with room by the last samples, however little headroom is left. */
  lastResort(load: Load): PlannedHost | undefined {
    return this.withRoom.first(load);
  }

  private rise(host: PlannedHost, load: Load): number {
    return this.costs.change(host, load, 1, this.risks[host.index]);
  }

  private least(load: Load, candidates: number, cost: Cost): PlannedHost | undefined {
    let best: PlannedHost | undefined;
    let least = Infinity;
    let seen = 0;
    this.inUse.first(needOf(load), -Infinity, (host) => {
      const value = cost(host, least);
      if (value < least && atMost(cpuNeed(host.committed, load), host.capacity.cpu)) [best, least] = [host, value];
      return ++seen === candidates;
    });
    return best;
  }
}

export function fits(host: PlannedHost, load: Load): boolean {
  return permits(host, load) && fullness(host, load) <= 1 + 1e-13;
}

/** The highest utilisation of any resource, slots included, with `load` added. */
function fullness({ committed, capacity }: PlannedHost, load: Load): number {
  return Math.max(
    cpuNeed(committed, load) / capacity.cpu,
    (committed.vms + load.vms) / capacity.slots,
    (committed.memory + load.memory) / capacity.memory || 0,
    (committed.storage + load.storage) / capacity.storage || 0,
    (committed.bandwidth + load.bandwidth) / capacity.bandwidth || 0,
  );
}
