// Xue, Qiu and Xu 2016, algorithm 1: multi-type task allocation. One search of a HostIndex for each VM.
import type { HostIndex, Ordering } from "../planning/host-index.js";
import { ranks, TentativePlacement } from "../planning/placement.js";
import type { PlannedHost } from "../planning/planned.js";
import type { EnergyPolicy, EnergyScheduler, VmState } from "../policy.js";

/**
 * Gives the order of the hosts for a VM. `ordering` builds it on each host's rank by equation 16: hosts of the VM's type
 * come first, and then the least share of the VM's own resource, which is to say the largest capacity.
 */
export function byDominantShare(
  placement: TentativePlacement,
  ordering: (rank: (host: PlannedHost) => number) => Ordering,
): (vm: VmState) => HostIndex {
  const indexes = new Map<string, HostIndex>();
  return (vm) => {
    const { type } = vm;
    const indifferent = vm[type] === 0;
    const kind = indifferent ? `no ${type}` : type;
    let index = indexes.get(kind);
    if (!index) {
      const bySize = ranks(placement.hosts, ({ capacity }) => (indifferent ? 0 : -capacity[type]));
      const rank = (host: PlannedHost): number => bySize[host.index] + (host.spec.type === type ? 0 : bySize.length);
      indexes.set(kind, (index = placement.index(ordering(rank))));
    }
    return index;
  };
}

export function allocateByType(placement: TentativePlacement): EnergyPolicy {
  const orderFor = byDominantShare(placement, (rank) => ({
    key: (host) => rank(host) + (host.vms.length > 0 ? 0 : 0.5),
  }));
  return { ...placement.hooks(), place: (vm) => orderFor(vm).first(placement.loadOf(vm))?.spec.id };
}

export const mtaa: EnergyScheduler = {
  problem: "energy",
  name: "mtaa",
  description: "A host of the VM's type, where its dominant share is least; no migration",
  policy: ({ hosts }) => allocateByType(new TentativePlacement(hosts)),
};
