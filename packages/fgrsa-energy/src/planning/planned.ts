// Hosts and VMs as a policy plans them.
import { type Host, wattsAt } from "@cloudsched/core";
import type { Resource } from "../model/resources.js";
import { mayRunOn } from "../model/vm-rules.js";
import type { VmState } from "../policy.js";
import type { EnergySetting } from "../scenario.js";

export type Amounts = Readonly<Record<Resource, number>>;

/** What a host must have free, and the VM whose constraints it must meet. */
export interface Need extends Amounts {
  readonly constrained?: VmState;
}

/**
 * What one VM asks of a host, or the sum over several. Amounts begin as -0, which V8 stores as a fraction. From a whole
 * 0, the first sample would make it discard all the code that it had optimised.
 */
export class Load {
  /** CPU demand by the last sample. */
  cpu = -0;
  memory = -0;
  storage = -0;
  bandwidth = -0;
  vms = 0;
  /** The forecast of CPU demand, for policies that make one. */
  mean = -0;
  variance = -0;
  peak = -0;
  /** The VM, if this is the load of one that has `antiAffinity` or `allowedHosts`, or more `cpu` than some host. */
  constrained: VmState | undefined = undefined;

  add(other: Load, sign: 1 | -1): void {
    this.vms += sign * other.vms;
    // A sum over no VMs is exactly 0, so that rounding errors do not outlive them.
    const keep = this.vms === 0 ? 0 : 1;
    this.cpu = keep * (this.cpu + sign * other.cpu);
    this.memory = keep * (this.memory + sign * other.memory);
    this.storage = keep * (this.storage + sign * other.storage);
    this.bandwidth = keep * (this.bandwidth + sign * other.bandwidth);
    this.mean = keep * (this.mean + sign * other.mean);
    this.variance = keep * (this.variance + sign * other.variance);
    this.peak = keep * (this.peak + sign * other.peak);
  }

  shift(cpu: number, mean: number, variance: number, peak: number): void {
    this.cpu += cpu;
    this.mean += mean;
    this.variance += variance;
    this.peak += peak;
  }
}

/** What a host in use draws with so many VMs and so much CPU demand. */
export function hostWatts(host: Host, { vmWatts }: EnergySetting, vms: number, demand: number): number {
  const freeSlots = host.slots === undefined ? 0 : host.slots - vms;
  return wattsAt(host.power, demand / host.cpu) + vms * vmWatts.running + freeSlots * vmWatts.idle;
}

/** A host in a tentative placement. */
export interface PlannedHost {
  readonly spec: Host;
  readonly index: number;
  /** Infinity where there is no limit. */
  readonly capacity: Amounts & { readonly slots: number };
  /** The VMs that are here once all migrations, begun or planned, have ended. */
  readonly vms: PlannedVm[];
  /** Their load. */
  readonly planned: Load;
  /** That, and the load of VMs on their way out. Room is judged by it, so a round's migrations can all run at once. */
  readonly committed: Load;
  /** How many of the VMs in `committed` are of each anti-affinity group. */
  groups: Map<string, number> | undefined;
  /** Is draining or lost. */
  closed: boolean;
  /** Takes no VMs, since it is being emptied. */
  emptying: boolean;
  /** Has changed since the last search. */
  touched: boolean;
}

/** Fills in the forecast in one VM's load, after each new sample. */
export type DemandEstimator = (load: Load) => void;

/** A VM in a tentative placement. */
export interface PlannedVm {
  readonly state: VmState;
  readonly load: Load;
  readonly estimate: DemandEstimator | undefined;
  /** Where it runs. */
  source: PlannedHost;
  /** Where it is bound, and its position among the `vms` there. */
  host: PlannedHost;
  position: number;
}

/** Whether the host may take a VM, leaving room aside. */
export function permits(host: PlannedHost, { constrained: vm }: Need): boolean {
  if (host.emptying) return false;
  if (!vm) return true;
  if (vm.cpu > host.capacity.cpu) return false;
  return mayRunOn(vm, host.spec.id) && !(vm.antiAffinity !== undefined && host.groups?.has(vm.antiAffinity));
}

export function canMigrate({ state }: PlannedVm): boolean {
  return !state.target && !state.pinned;
}
