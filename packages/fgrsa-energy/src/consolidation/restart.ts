// Finds hosts for the VMs of failed ones, by first fit decreasing with backtracking. No other VM moves.
import { atMost, type Host } from "@cloudsched/core";
import { sumOver } from "@cloudsched/core/internal";
import { RESERVED } from "../model/resources.js";
import type { Profile } from "./history.js";
import { breaksConstraint, type HistoryReplay, type ReplayedVm } from "./replay.js";

/** Beyond one try of each VM on each host, a search makes so many. That is exhaustive for seven VMs on three hosts. */
const MOST_RETRIES = 4000;

/** A host that VMs may restart on, with those that it has. */
export interface Target {
  readonly host: Host;
  readonly vms: readonly ReplayedVm[];
  readonly demand: Profile;
  readonly reserved: readonly number[];
}

export class RestartSearch {
  /** How many samples all searches so far have looked at, with one for each try. */
  work = 0;

  /** `overload` is the share of the time for which a host that gains a VM may be overloaded. */
  constructor(
    private readonly replay: HistoryReplay,
    private readonly overload: number,
  ) {}

  target(host: Host, vms: readonly ReplayedVm[]): Target {
    this.work += (1 + vms.length) * this.replay.samples;
    const reserved = RESERVED.map((resource) => sumOver(vms, (vm) => vm[resource]));
    return { host, vms, demand: this.replay.demandOf(vms), reserved };
  }

  /** Whether a place was found for every VM. */
  places(displaced: readonly ReplayedVm[], among: readonly Target[]): boolean {
    const vms = largestFirst(displaced);
    const targets = [...among];
    const placed: { at: number; before: Target }[] = [];
    let at = 0;
    for (let tries = vms.length * targets.length + MOST_RETRIES; placed.length < vms.length; tries--) {
      if (tries === 0) return false;
      if (at === targets.length) {
        const last = placed.pop();
        if (!last) return false;
        targets[last.at] = last.before;
        at = last.at + 1;
      } else if (this.fits(vms[placed.length], targets[at])) {
        const [vm, before] = [vms[placed.length], targets[at]];
        targets[at] = {
          host: before.host,
          vms: [...before.vms, vm],
          demand: before.demand.map((demand, sample) => demand + vm.profile[sample]),
          reserved: RESERVED.map((resource, index) => before.reserved[index] + vm[resource]),
        };
        placed.push({ at, before });
        at = 0;
      } else at++;
    }
    return true;
  }

  fits(vm: ReplayedVm, { host, vms, demand, reserved }: Target): boolean {
    this.work++;
    if (vm.cpu > host.cpu || vms.length >= (host.slots ?? Infinity)) return false;
    if (!RESERVED.every((resource, at) => atMost(reserved[at] + vm[resource], host[resource] ?? Infinity)))
      return false;
    if (breaksConstraint(vm, host, vms)) return false;
    const { profile } = vm;
    let allowed = Math.floor(this.overload * demand.length + 1e-9);
    let at = 0;
    for (; at < demand.length && allowed >= 0; at++) {
      if (demand[at] + profile[at] > host.cpu && !atMost(demand[at] + profile[at], host.cpu)) allowed--;
    }
    this.work += at;
    return allowed >= 0;
  }
}

/** Those with the fewest allowed hosts come first, and then by their largest share of what all of them need. */
function largestFirst(vms: readonly ReplayedVm[]): ReplayedVm[] {
  const needs = vms.map((vm) => [vm.memory, vm.profile.reduce((sum, demand) => sum + demand)]);
  const totals = [0, 1].map((kind) => sumOver(needs, (need) => need[kind]));
  return vms
    .map((vm, at) => ({
      vm,
      choice: vm.allowedHosts?.length ?? Number.MAX_SAFE_INTEGER,
      size: Math.max(...needs[at].map((need, kind) => need / totals[kind] || 0)),
    }))
    .sort((a, b) => a.choice - b.choice || b.size - a.size)
    .map(({ vm }) => vm);
}
