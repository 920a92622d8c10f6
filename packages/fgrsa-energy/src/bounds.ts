// A lower bound on the energy of schedules that overload no host and accept every VM that some host can hold. It lets
// VMs be split, moved for free and served by fractions of hosts. At each moment the costliest of five needs (CPU demand,
// the three reservations, slots) is met on the hosts where it is cheapest.
import type { Host } from "@cloudsched/core";
import { firstWhere, sumOver } from "@cloudsched/core/internal";
import { canHold } from "./check.js";
import { JOULES_PER_KWH } from "./metrics.js";
import { RESERVED } from "./model/resources.js";
import { type EnergyScenario, type EnergyVm, horizonOf } from "./scenario.js";

/** So much of a resource, for so many watts above the floor. */
interface Segment {
  readonly amount: number;
  readonly watts: number;
}

const NEEDS = ["cpu", ...RESERVED, "slots"] as const;

export function energyBound(scenario: EnergyScenario): number {
  const { hosts, vmWatts, interval } = scenario;
  const sizes = new Map(hosts.map((host) => [[host.cpu, host.memory, host.storage, host.bandwidth].join(), host]));
  const kinds = [...sizes.values()];
  const byId = new Map(hosts.map((host) => [host.id, host]));
  const vms = scenario.vms.filter((vm) =>
    (vm.allowedHosts?.map((id) => byId.get(id) as Host) ?? kinds).some((host) => canHold(host, vm)),
  );

  // Every slot of a host in use draws at least `slotWatts`, and each VM adds at least `wattsPerVm` to that.
  const slotWatts = Math.min(vmWatts.running, vmWatts.idle);
  const wattsPerVm = vmWatts.running - (hosts.some(({ slots }) => slots !== undefined) ? slotWatts : 0);
  const lowest = (host: Host): number => host.power.reduce((least, watts) => Math.min(least, watts));
  const floor = (host: Host): number => Math.min(host.sleepWatts, lowest(host));
  const aboveFloor = (host: Host, watts: number): number => watts + (host.slots ?? 0) * slotWatts - floor(host);
  function supply(host: Host, need: (typeof NEEDS)[number]): Segment[] {
    if (need !== "cpu") return [{ amount: host[need] ?? Infinity, watts: aboveFloor(host, lowest(host)) }];
    const curve = host.power.map((watts) => aboveFloor(host, watts));
    return convexSegments(host.cpu, curve);
  }
  const cheapest = NEEDS.map((need) => cheapestFirst(hosts.flatMap((host) => supply(host, need))));

  let joules = horizonOf(scenario) * sumOver(hosts, floor) + trafficBound(scenario, vms);
  const changes = changesOfNeed(vms, interval);
  const needs = NEEDS.map(() => 0);
  const times = Float64Array.from(changes.keys()).sort();
  for (let at = 0; at + 1 < times.length; at++) {
    changes.get(times[at])?.forEach((change, need) => (needs[need] += change));
    const running = needs[NEEDS.length - 1];
    if (running === 0) needs.fill(0);
    const costliest = needs.reduce((most, amount, need) => Math.max(most, cheapest[need](amount)), 0);
    joules += (costliest + running * wattsPerVm) * (times[at + 1] - times[at]);
  }
  // A bound that is met exactly must not pass the optimum by a rounding error.
  return (joules / JOULES_PER_KWH) * (1 - 1e-12);
}

/** The lower convex hull of a power curve and the point of no load at no cost, as stretches of rising price. */
function convexSegments(cpu: number, curve: readonly number[]): Segment[] {
  const segments: Segment[] = [];
  for (let point = 1; point < curve.length; point++) {
    let segment = { amount: cpu / (curve.length - 1), watts: curve[point] - (point === 1 ? 0 : curve[point - 1]) };
    while (segments.length > 0 && price(segments[segments.length - 1]) >= price(segment)) {
      const { amount, watts } = segments.pop() as Segment;
      segment = { amount: amount + segment.amount, watts: watts + segment.watts };
    }
    segments.push(segment);
  }
  return segments;
}

const price = ({ amount, watts }: Segment): number => watts / amount;

/** The least watts for an amount. What is past all segments is free. */
function cheapestFirst(all: readonly Segment[]): (amount: number) => number {
  const segments = all.filter(({ amount }) => amount > 0).sort((a, b) => price(a) - price(b));
  if (segments.length === 0 || segments.some(({ amount }) => amount === Infinity)) return () => 0;
  const [amounts, watts] = [[0], [0]];
  segments.forEach((segment, at) => {
    amounts.push(amounts[at] + segment.amount);
    watts.push(watts[at] + segment.watts);
  });
  return (amount) => {
    const low = firstWhere(1, segments.length, (at) => amounts[at] > amount) - 1;
    return watts[low] + price(segments[low]) * Math.min(amount - amounts[low], segments[low].amount);
  };
}

/** By time, the change in each of NEEDS. */
function changesOfNeed(vms: readonly EnergyVm[], interval: number): Map<number, number[]> {
  const changes = new Map<number, number[]>();
  const changeAt = (time: number): number[] => {
    let change = changes.get(time);
    if (!change) changes.set(time, (change = NEEDS.map(() => 0)));
    return change;
  };
  for (const { arrival, duration, cpu, memory, storage, bandwidth, usage } of vms) {
    let demand = 0;
    for (let sample = 0; sample < usage.length && sample * interval < duration; sample++) {
      if (cpu * usage[sample] !== demand) changeAt(arrival + sample * interval)[0] += cpu * usage[sample] - demand;
      demand = cpu * usage[sample];
    }
    const [begins, ends] = [changeAt(arrival), changeAt(arrival + duration)];
    [0, memory, storage, bandwidth, 1].forEach((amount, need) => (begins[need] += amount));
    [demand, memory, storage, bandwidth, 1].forEach((amount, need) => (ends[need] -= amount));
  }
  return changes;
}

function trafficBound({ traffic, joulesPerMb }: EnergyScenario, vms: readonly EnergyVm[]): number {
  const byId = new Map(vms.map((vm) => [vm.id, vm]));
  const flowing = traffic.filter((flow) => {
    const [a, b] = [byId.get(flow.from), byId.get(flow.to)];
    return a && b && Math.max(a.arrival, b.arrival) < Math.min(a.arrival + a.duration, b.arrival + b.duration);
  });
  return sumOver(flowing, ({ data }) => data) * Math.min(joulesPerMb.internal, joulesPerMb.external);
}
