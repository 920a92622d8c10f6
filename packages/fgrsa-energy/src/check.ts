// The rules of an energy schedule, read from the scenario alone: nothing here is shared with a policy or the simulator.
import { atMost, type Host, nearlyEqual, type Plan, ScheduleError } from "@cloudsched/core";
import { firstWhere, quote, Roster } from "@cloudsched/core/internal";
import { RESERVED } from "./model/resources.js";
import { mayRunOn } from "./model/vm-rules.js";
import type { EnergyRow, EnergyScenario, EnergyVm } from "./scenario.js";

export interface Stay {
  readonly vm: EnergyVm;
  readonly host: number;
  start: number;
  end: number;
}

/**
 * Throws a ScheduleError for the first rule that the plan breaks. Gives each VM's stays in order, with times that are
 * right to within rounding made exact.
 */
export function checkSchedule(scenario: EnergyScenario, { schedule, rejected = [] }: Plan<EnergyRow>): Stay[][] {
  const { hosts, vms } = scenario;
  const vmRoster = new Roster(vms, "VM");
  const hostRoster = new Roster(hosts, "host");

  const stays = vms.map((): Stay[] => []);
  for (const { vm, host, start, end } of schedule) {
    const at = vmRoster.find(vm);
    if (stays[at].length === 0) vmRoster.tick(vm);
    if (!(Number.isFinite(start) && Number.isFinite(end) && atMost(start, end))) {
      throw new ScheduleError("life", `${quote(vm)} stays on ${quote(host)} from ${start} to ${end}`);
    }
    stays[at].push({ vm: vms[at], host: hostRoster.find(host), start, end });
  }
  const rejectedVms = rejected.map(({ id }) => vms[vmRoster.tick(id)]).sort((a, b) => a.arrival - b.arrival);
  vmRoster.requireAll();

  const staysByHost = hosts.map((): Stay[] => []);
  vms.forEach((vm, at) => {
    if (stays[at].length === 0) return;
    checkLifetime(scenario, vm, stays[at]);
    checkConstraints(hosts, vm, stays[at]);
    for (const stay of stays[at]) if (stay.end > stay.start) staysByHost[stay.host].push(stay);
  });
  hosts.forEach((host, at) => {
    staysByHost[at].sort((a, b) => a.start - b.start);
    checkReservations(host, staysByHost[at]);
    checkAntiAffinity(host, staysByHost[at]);
    checkRejections(host, staysByHost[at], rejectedVms);
  });
  return stays;
}

function checkLifetime({ hosts, interval, migrationBandwidth }: EnergyScenario, vm: EnergyVm, stays: Stay[]): void {
  stays.sort((a, b) => a.start - b.start || a.end - b.end);
  const [first, last, departure] = [stays[0], stays[stays.length - 1], vm.arrival + vm.duration];
  if (!nearlyEqual(first.start, vm.arrival) || !nearlyEqual(last.end, departure)) {
    const reason = `${quote(vm.id)} lives from ${vm.arrival} to ${departure}, but stays from ${first.start} to ${last.end}`;
    throw new ScheduleError("life", reason);
  }
  first.start = vm.arrival;
  last.end = departure;

  for (let at = 1; at < stays.length; at++) {
    const [source, target] = [stays[at - 1], stays[at]];
    const round = Math.round(target.start / interval) * interval;
    const done = Math.min(round + vm.memory / migrationBandwidth, departure);
    let fault: string | undefined;
    if (source.host === target.host) fault = "joins two stays on one host";
    else if (!nearlyEqual(target.start, round)) fault = `is not at a multiple of the interval, ${interval}`;
    else if (!nearlyEqual(source.end, done)) fault = `must leave the source at ${done}, but leaves at ${source.end}`;
    else if (at > 1 && !atMost(stays[at - 2].end, round)) fault = "begins before the one before it has ended";
    if (fault) {
      const [from, to] = [source, target].map(({ host }) => quote(hosts[host].id));
      const reason = `the move of ${quote(vm.id)} from ${from} to ${to} at ${target.start} ${fault}`;
      throw new ScheduleError("migration", reason);
    }
    target.start = Math.min(Math.max(round, vm.arrival), departure);
    source.end = Math.max(done, target.start);
  }
}

function checkConstraints(hosts: readonly Host[], vm: EnergyVm, stays: readonly Stay[]): void {
  const { id, pinned } = vm;
  if (pinned && stays.length > 1) {
    throw new ScheduleError("pinned", `${quote(id)} is pinned, but migrates at ${stays[1].start}`);
  }
  const stray = stays.find(({ host }) => !mayRunOn(vm, hosts[host].id));
  if (!stray) return;
  const reason = `${quote(id)} is on ${quote(hosts[stray.host].id)} at ${stray.start}, where it is not allowed`;
  throw new ScheduleError("allowedHosts", reason);
}

function checkAntiAffinity(host: Host, byStart: readonly Stay[]): void {
  const latest = new Map<string, Stay>();
  for (const stay of byStart) {
    const group = stay.vm.antiAffinity;
    if (group === undefined || atMost(stay.end, stay.start)) continue;
    const before = latest.get(group);
    if (before && !atMost(before.end, stay.start)) {
      const pair = `${quote(before.vm.id)} and ${quote(stay.vm.id)} of the group ${quote(group)}`;
      throw new ScheduleError("antiAffinity", `${pair} share ${quote(host.id)} at ${stay.start}`);
    }
    latest.set(group, stay);
  }
}

function checkReservations(host: Host, byStart: readonly Stay[]): void {
  const lasting = byStart.filter(({ start, end }) => !atMost(end, start));
  const byEnd = lasting.toSorted((a, b) => a.end - b.end);
  for (const resource of [...RESERVED, "slots"] as const) {
    const capacity = host[resource];
    if (capacity === undefined) continue;
    const size = ({ vm }: Stay): number => (resource === "slots" ? 1 : vm[resource]);
    let [taken, left] = [0, 0];
    lasting.forEach((stay, before) => {
      while (atMost(byEnd[left].end, stay.start)) taken -= size(byEnd[left++]);
      taken = (left === before ? 0 : taken) + size(stay);
      if (atMost(taken, capacity)) return;
      const reason = `with ${quote(stay.vm.id)} at ${stay.start}, the VMs on ${quote(host.id)} take ${taken} of its ${capacity} ${resource === "slots" ? "slots" : `of ${resource}`}`;
      throw new ScheduleError("capacity", reason);
    });
  }
}

/** How full is too full is the policy's to judge, but no VM may be turned away from an empty host that can hold it. */
function checkRejections(host: Host, byStart: readonly Stay[], byArrival: readonly EnergyVm[]): void {
  let [begun, busyUntil] = [0, -Infinity];
  for (let at = 0; at < byArrival.length;) {
    const vm = byArrival[at];
    while (begun < byStart.length && atMost(byStart[begun].start, vm.arrival)) {
      busyUntil = Math.max(busyUntil, byStart[begun++].end);
    }
    if (busyUntil > vm.arrival) {
      at = firstWhere(at, byArrival.length, (later) => byArrival[later].arrival >= busyUntil);
    } else if (canHold(host, vm)) {
      const reason = `${quote(vm.id)} is rejected while ${quote(host.id)} is empty and can hold it`;
      throw new ScheduleError("rejected", reason);
    } else at++;
  }
}

export function canHold(host: Host, vm: EnergyVm): boolean {
  return (
    vm.cpu <= host.cpu &&
    vm.memory <= (host.memory ?? Infinity) &&
    vm.storage <= (host.storage ?? Infinity) &&
    vm.bandwidth <= (host.bandwidth ?? Infinity) &&
    mayRunOn(vm, host.id)
  );
}
