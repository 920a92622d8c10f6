// What `consolidate` answers.
import { atMost, type Host, type OptionValues } from "@cloudsched/core";
import { groupBy, largestOver, sumOver } from "@cloudsched/core/internal";
import type { HostLoad, Move } from "./replay.js";

/** A migration repairs `antiAffinity` or `allowedHosts`, relieves an overloaded host, or else helps to save power. */
export type MigrationReason = "constraint" | "overload" | "power";

export interface AcceptedMove extends Move {
  readonly step: number;
  readonly reason: MigrationReason;
}

export interface PlannedMigration {
  /** From 1. The migrations of a step may run at once, or in any order, when all of the step before have ended. */
  readonly step: number;
  readonly vm: string;
  readonly from: string;
  readonly to: string;
  /** The MB to copy. */
  readonly memory: number;
  /** With all of its step under way, and the migrations to or from one host sharing `migrationBandwidth`. */
  readonly seconds: number;
  readonly reason: MigrationReason;
}

/** Whether the hosts that are awake have room for the VMs of any so many `hosts` that fail. */
export interface SpareRoom {
  readonly hosts: number;
  /** Left out if there are too many combinations of hosts to try. */
  readonly before?: boolean;
  readonly after: boolean;
  /** Ids of the hosts that must be awake though they have no VMs. */
  readonly standby: readonly string[];
  /** Without the room: ids of hosts for whose VMs no places were found, if they fail together. */
  readonly uncovered: readonly string[];
}

export interface FleetSummary {
  /** Those with VMs, and those that stand by. */
  readonly hostsInUse: number;
  /** Hosts that the replay overloads for more than the allowed share of the time, or for more than 2.5% of it. */
  readonly overloadedHosts: number;
  /** The mean over the replay, with the other hosts asleep. */
  readonly watts: number;
}

export interface HostReplay {
  readonly id: string;
  readonly before: HostLoad;
  readonly after: HostLoad;
  /** With a horizon: the load after the plan, if it were left in place at all hours. */
  readonly beyondHorizon?: HostLoad;
}

export interface Consolidation {
  readonly algorithm: string;
  readonly options: OptionValues;
  /** The share of the time for which a host that gains a VM may be overloaded. */
  readonly overload: number;
  /** The seconds for which the plan holds. Without it, the plan holds over the whole history. */
  readonly horizon?: number;
  readonly spare?: SpareRoom;
  /** The seconds of history that were replayed. */
  readonly replayed: number;
  readonly migrations: readonly PlannedMigration[];
  /** The time for all steps, one after another. */
  readonly seconds: number;
  /** Ids of the empty hosts that the plan needs, and of the hosts that it empties and does not need. */
  readonly wake: readonly string[];
  readonly sleep: readonly string[];
  readonly before: FleetSummary;
  readonly after: FleetSummary;
  /** Below 0 only if the plan relieves an overload, repairs a constraint or makes spare room. */
  readonly wattsSaved: number;
  /** Each host that is in use before or after. */
  readonly hosts: readonly HostReplay[];
  readonly warnings: readonly string[];
}

/** The share of the time for which a host may be overloaded, unless the caller or the algorithm's options say. */
export const USUAL_OVERLOAD = 0.025;

/** Whether a host counts as overloaded. Allowing more than the usual share does not hide one. */
export function isOverloaded(overloadShare: number, allowed: number): boolean {
  return !atMost(overloadShare, Math.min(allowed, USUAL_OVERLOAD));
}

export function summarise(
  hosts: readonly HostReplay[],
  when: "before" | "after",
  overload: number,
  standby: number,
): FleetSummary {
  const loads = hosts.map((host) => host[when]);
  return {
    hostsInUse: standby + loads.filter(({ vms }) => vms > 0).length,
    overloadedHosts: loads.filter(({ overloadShare }) => isOverloaded(overloadShare, overload)).length,
    watts: sumOver(loads, ({ watts }) => watts),
  };
}

/**
 * A migration lasts until the busier of its two hosts has copied all that it sends and receives in that step. At those
 * rates no host exceeds the bandwidth, and no other rates end a step sooner. Steps are numbered from 1 without gaps.
 */
export function timed(
  moves: readonly AcceptedMove[],
  bandwidth: number,
): Pick<Consolidation, "migrations" | "seconds"> {
  const steps = Array.from(groupBy(moves, ({ step }) => step).values(), (step, before) => {
    const copied = new Map<Host, number>();
    for (const { vm, from, to } of step) {
      for (const host of [from, to]) copied.set(host, (copied.get(host) ?? 0) + vm.memory);
    }
    return step.map(({ vm, from, to, reason }) => {
      const seconds = Math.max(copied.get(from) as number, copied.get(to) as number) / bandwidth;
      return { step: before + 1, vm: vm.id, from: from.id, to: to.id, memory: vm.memory, seconds, reason };
    });
  });
  return { migrations: steps.flat(), seconds: sumOver(steps, (step) => largestOver(step, ({ seconds }) => seconds)) };
}
