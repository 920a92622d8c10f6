// `adaptive` when the whole history is given: it needs no forecast, and measures a host's risk by adding up its VMs'
// demand in each past interval. So VMs that peak at different hours may share a host, and others may not. It relieves
// overloaded hosts, empties the least efficient by best fit decreasing, and wakes a host if that lets dearer ones sleep.
// Trying a VM on a host is O(samples).
import { atMost } from "@cloudsched/core";
import { type Profile, sumOf } from "../../consolidation/history.js";
import type { HostIndex, HostTest } from "../../planning/host-index.js";
import { ranks, TentativePlacement } from "../../planning/placement.js";
import { canMigrate, hostWatts, type Load, type PlannedHost, type PlannedVm } from "../../planning/planned.js";
import type { EnergyPolicy, VmState } from "../../policy.js";
import type { EnergySetting } from "../../scenario.js";

/** An interval with demand this share above the host's CPU counts as one of overload, and a deeper one as more. */
const DEEP_OVERLOAD = 0.5;
/**
 * A placement that is fitted to one history does worse on the next, so a target keeps this many standard deviations of
 * its VMs' noise free. Found by trial on the PlanetLab days 20110303 and 20110306.
 */
const RESERVE = 1;
/** A change must save this share of a host's standby watts to be worth its migrations. */
const MARGIN = 0.1;
/** A pass over the hosts ends after so many in a row that could not be emptied: without a woken host, and with one. */
const MOST_FAILURES = 200;
const MOST_FAILURES_WITH_SPARE = 8;

interface Limits {
  /** The share of the time for which a host may be overloaded. */
  readonly overload: number;
  /** For how many seconds the plan is to stay. */
  readonly horizon: number;
}

export function historyPlanner(
  setting: EnergySetting,
  profiles: ReadonlyMap<string, Profile>,
  { overload, horizon }: Limits,
): EnergyPolicy {
  const profileOf = ({ id }: VmState): Profile => profiles.get(id) as Profile;
  const sums = new Map<PlannedHost, { vms: PlannedVm[]; profile: Profile }>();
  const placement = new TentativePlacement(setting.hosts, (vm) => (load) => {
    const profile = profileOf(vm);
    load.cpu = profile.reduce((sum, demand) => sum + demand) / profile.length;
    load.variance = noiseOf(profile) ** 2;
    load.peak = profile.reduce((most, demand) => Math.max(most, demand));
  });
  /** Each host's rank by watts for each unit of CPU at full load, from 0 for the most efficient. */
  const efficiency = ranks(placement.hosts, (host) => watts(host, 1, host.capacity.cpu) / host.capacity.cpu);
  // A host takes no VM while others leave it, so that the migrations of a step overload nothing in any order.
  const key = ({ index, planned, committed, capacity }: PlannedHost): number =>
    committed.vms > planned.vms ? Infinity : 2 * efficiency[index] - Math.min(1, planned.cpu / capacity.cpu);
  const inUse = placement.index({ inUse: true, key });
  const empty = placement.index({ inUse: false, key });

  return {
    update: (vm) => placement.update(vm),
    place: (vm) => anyHostFor(vm, placement.loadOf(vm))?.spec.id,
    rebalance() {
      for (const host of placement.inUse()) relieve(host);
      drain(MOST_FAILURES);
      replace();
      return placement.commit();
    },
  };

  /** Moves away the VM that is smallest and enough, or else the one that helps most, until the host holds. */
  function relieve(host: PlannedHost): void {
    const stuck = new Set<PlannedVm>();
    for (let now = overloadOf(host); !atMost(now, overload); now = overloadOf(host)) {
      const helpful = host.vms
        .filter((vm) => canMigrate(vm) && !stuck.has(vm))
        .map((vm) => ({ vm, left: Math.max(overload, overloadOf(host, vm.state, -1)) }))
        .filter(({ vm, left }) => left < now || addsToOverload(host, vm))
        .sort((a, b) => a.left - b.left || (a.left > overload ? -1 : 1) * (a.vm.load.cpu - b.vm.load.cpu));
      if (helpful.length === 0) return;
      const [{ vm }] = helpful;
      const to = anyHostFor(vm.state, vm.load, host);
      if (to) placement.move(vm, to);
      else stuck.add(vm);
    }
  }

  /** Empties each host for which that pays, onto hosts in use and `spare`. Gives the watts saved. */
  function drain(mostFailures: number, spare?: PlannedHost): number {
    const hosts = placement.inUse().filter(({ vms }) => vms.every(canMigrate));
    hosts.sort(
      (a, b) =>
        efficiency[b.index] - efficiency[a.index] || a.planned.cpu - b.planned.cpu || a.vms.length - b.vms.length,
    );
    let [saved, failures] = [0, 0];
    for (const host of hosts) {
      let saving = watts(host, host.planned.vms, host.planned.cpu) - switchingFee(host);
      const size = ({ peak, memory }: Load): number =>
        Math.max(peak / host.capacity.cpu, memory / host.capacity.memory || 0);
      const emptied = placement.empty(host, size, ({ state, load }) => {
        let to = hostFor(inUse, state, load);
        if (spare?.vms.length === 0) to ??= hostFor(empty, state, load, (one) => one === spare);
        if (!to) return undefined;
        const { vms, cpu } = to.planned;
        saving -= watts(to, vms + 1, cpu + load.cpu) - watts(to, vms, cpu);
        return saving > 0 ? to : undefined;
      });
      if (emptied) [saved, failures] = [saved + saving, 0];
      else if (++failures === mostFailures) break;
    }
    return saved;
  }

  /** Wakes hosts, the most efficient first, until one of their model fails to save more than it draws. */
  function replace(): void {
    const spares = placement.hosts.filter(({ committed }) => committed.vms === 0);
    const useless = new Set<string>();
    for (const spare of spares.sort((a, b) => efficiency[a.index] - efficiency[b.index])) {
      const model = JSON.stringify({ ...spare.spec, id: undefined });
      if (useless.has(model)) continue;
      const mark = placement.mark;
      const saved = drain(MOST_FAILURES_WITH_SPARE, spare);
      if (spare.vms.length > 0 && saved > watts(spare, 0, 0) + switchingFee(spare)) continue;
      placement.undo(mark);
      useless.add(model);
    }
  }

  function anyHostFor(vm: VmState, load: Load, except?: PlannedHost): PlannedHost | undefined {
    return hostFor(inUse, vm, load, (host) => host !== except) ?? hostFor(empty, vm, load);
  }

  /** The most efficient, and then the fullest, host that holds with the VM. */
  function hostFor(index: HostIndex, vm: VmState, load: Load, among?: HostTest): PlannedHost | undefined {
    return index.first(load, -Infinity, (host) => {
      if (among && !among(host)) return false;
      const reserve = host.vms.length > 0 ? RESERVE * Math.sqrt(Math.max(0, host.planned.variance + load.variance)) : 0;
      const cpu = Math.max(host.capacity.cpu / 2, host.capacity.cpu - reserve);
      return atMost(host.planned.peak + load.peak, cpu) || atMost(overloadOf(host, vm, 1, cpu, overload), overload);
    });
  }

  /** The host's share of overloaded intervals, with a VM added or taken away, if it has `cpu`. Counting stops once it is past `enough`. */
  function overloadOf(host: PlannedHost, vm?: VmState, sign = 0, cpu = host.capacity.cpu, enough = Infinity): number {
    const own = sumOn(host);
    const other = vm ? profileOf(vm) : own;
    const most = (enough + 1e-9) * own.length;
    let count = 0;
    for (let at = 0; at < own.length && count <= most; at++) {
      const demand = own[at] + sign * other[at];
      if (demand > cpu && !atMost(demand, cpu)) count += Math.max(1, (demand / cpu - 1) / DEEP_OVERLOAD);
    }
    return count / own.length;
  }

  function addsToOverload(host: PlannedHost, { state }: PlannedVm): boolean {
    const own = sumOn(host);
    return profileOf(state).some((demand, at) => demand > 0 && own[at] > host.capacity.cpu);
  }

  function sumOn(host: PlannedHost): Profile {
    const known = sums.get(host);
    if (known?.vms.length === host.vms.length && known.vms.every((vm, at) => vm === host.vms[at])) return known.profile;
    const [{ length }] = profiles.values();
    const profile = sumOf(host.vms, ({ state }) => profileOf(state), length);
    sums.set(host, { vms: [...host.vms], profile });
    return profile;
  }

  /** Beyond sleeping, with so many VMs and so much mean demand. */
  function watts({ spec }: PlannedHost, vms: number, demand: number): number {
    return hostWatts(spec, setting, vms, demand) - spec.sleepWatts;
  }

  /** The margin, and the energy to switch a host off and on again, spread over the plan's time. */
  function switchingFee(host: PlannedHost): number {
    const joules = 2 * host.spec.switchSeconds * watts(host, 0, host.capacity.cpu);
    return Math.max(0, MARGIN * watts(host, 0, 0) + joules / horizon);
  }
}

/** The median change from one sample to the next. For normal noise it is about one standard deviation, and daily patterns add nothing to it. */
function noiseOf(profile: Profile): number {
  const changes = profile.subarray(1).map((demand, at) => Math.abs(demand - profile[at]));
  return changes.sort()[changes.length >> 1] ?? 0;
}
