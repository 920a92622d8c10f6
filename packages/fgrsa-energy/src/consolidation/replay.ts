// Replays the VMs' histories on a placement. It judges every algorithm's plan, and shares no logic with any.
import { atMost, type Host, wattsAt } from "@cloudsched/core";
import { groupBy, sumOver } from "@cloudsched/core/internal";
import { mayRunOn } from "../model/vm-rules.js";
import { type Profile, sumOf } from "./history.js";
import type { Snapshot, SnapshotVm } from "./snapshot.js";

/** One host, with its VMs' histories replayed on it. */
export interface HostLoad {
  readonly vms: number;
  /** The mean and the highest demand, as shares of its `cpu`. */
  readonly mean: number;
  readonly peak: number;
  /** The share of its `memory` that is reserved, if that is limited. */
  readonly memory?: number;
  /** The share of the time with more demand than `cpu`. */
  readonly overloadShare: number;
  /** The mean. With no VMs it is asleep, unless it stands by. */
  readonly watts: number;
}

/** A VM with its demand in each interval that is replayed. */
export type ReplayedVm = SnapshotVm & { readonly profile: Profile };

/** Every host's VMs. */
export type Placement = ReadonlyMap<Host, readonly ReplayedVm[]>;

export interface Move {
  readonly vm: ReplayedVm;
  readonly from: Host;
  readonly to: Host;
}

export class HistoryReplay {
  /** `samples` is the length of the VMs' profiles. */
  constructor(
    private readonly vmWatts: Snapshot["vmWatts"],
    readonly samples: number,
  ) {}

  demandOf(vms: readonly ReplayedVm[]): Profile {
    return sumOf(vms, ({ profile }) => profile, this.samples);
  }

  loadOf(host: Host, vms: readonly ReplayedVm[], awake: boolean = vms.length > 0): HostLoad {
    const { cpu, power, slots = vms.length } = host;
    const reserved = sumOver(vms, (vm) => vm.memory);
    const memory = host.memory !== undefined && { memory: reserved / host.memory || 0 };
    if (!awake) return { vms: 0, mean: 0, peak: 0, ...memory, overloadShare: 0, watts: host.sleepWatts };
    let [total, peak, overloaded, watts] = [0, 0, 0, 0];
    for (const demand of this.demandOf(vms)) {
      total += demand / cpu;
      peak = Math.max(peak, demand / cpu);
      if (!atMost(demand, cpu)) overloaded++;
      watts += wattsAt(power, demand / cpu);
    }
    const { samples, vmWatts } = this;
    const slotWatts = vms.length * vmWatts.running + (slots - vms.length) * vmWatts.idle;
    return {
      vms: vms.length,
      mean: total / samples,
      peak,
      ...memory,
      overloadShare: overloaded / samples,
      watts: watts / samples + slotWatts,
    };
  }
}

export function vmsOn(placement: Placement, host: Host): readonly ReplayedVm[] {
  return placement.get(host) as readonly ReplayedVm[];
}

/** The VMs, after these moves, of the hosts that the moves touch. */
export function changedBy(placement: Placement, moves: readonly Move[]): Placement {
  const moved = new Set(moves.map(({ vm }) => vm));
  const touched = new Set(moves.flatMap(({ from, to }) => [from, to]));
  const changed = new Map(Array.from(touched, (host) => [host, vmsOn(placement, host).filter((vm) => !moved.has(vm))]));
  for (const { vm, to } of moves) changed.get(to)?.push(vm);
  return changed;
}

export function placementAfter(placement: Placement, moves: readonly Move[]): Placement {
  return new Map([...placement, ...changedBy(placement, moves)]);
}

/** The moves that leave each host, or that reach each. */
export function groupedBy<Item extends Move>(end: "from" | "to", moves: readonly Item[]): Item[][] {
  return [...groupBy(moves, (move) => move[end]).values()];
}

/** Whether `allowedHosts` or `antiAffinity` forbids the VM on this host, among these VMs. */
export function breaksConstraint(vm: SnapshotVm, host: Host, among: readonly SnapshotVm[]): boolean {
  if (!mayRunOn(vm, host.id)) return true;
  return vm.antiAffinity !== undefined && among.some((other) => other !== vm && other.antiAffinity === vm.antiAffinity);
}
