// What a restored placement cannot work out from the fleet, and needs in order to break ties as the original would: the
// order of each host's VMs, and its sums with their rounding errors.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import type { PlannedHost } from "./planned.js";

interface Placement {
  readonly hosts: readonly PlannedHost[];
  admitted: number;
}

export const SUMS = ["cpu", "memory", "storage", "bandwidth", "mean", "variance", "peak"] as const;

export interface SavedPlacement {
  readonly admitted: number;
  readonly hosts: readonly { index: number; vms: string[]; planned: number[]; committed: number[] }[];
}

export function savePlacement({ hosts, admitted }: Placement): SavedPlacement {
  const saved = hosts
    .filter(({ committed }) => committed.vms > 0)
    .map(({ index, vms, planned, committed }) => ({
      index,
      vms: vms.map(({ state }) => state.id),
      planned: SUMS.map((sum) => planned[sum]),
      committed: SUMS.map((sum) => committed[sum]),
    }));
  return { admitted, hosts: saved };
}

/** The placement has been told of every VM, and not yet been searched. */
export function restorePlacement(placement: Placement, { admitted, hosts }: SavedPlacement): void {
  placement.admitted = admitted;
  for (const { index, vms, planned, committed } of hosts) {
    const host = placement.hosts[index];
    const byId = new Map(host?.vms.map((vm) => [vm.state.id, vm]));
    if (!host || byId.size !== new Set(vms).size || !vms.every((id) => byId.has(id))) {
      throw new InputError(`the snapshot's policy and its fleet disagree on the VMs of ${quote(host?.spec.id)}`);
    }
    for (const vm of host.vms) vm.position = vms.indexOf(vm.state.id);
    host.vms.sort((a, b) => a.position - b.position);
    SUMS.forEach((sum, at) => ([host.planned[sum], host.committed[sum]] = [planned[at], committed[at]]));
  }
}
