import { type Fields, type Generator, howMany, positive, z } from "@cloudsched/core";
import type { Random } from "@cloudsched/sim-core";
import { type Resource, RESOURCES } from "./model/resources.js";

/** What a host has of each resource for each slot, and three times that of its own. */
const UNIT: Record<Resource, number> = { cpu: 1000, memory: 1000, storage: 20_000, bandwidth: 10 };
const SERVERS = [
  { slots: 8, watts: 86 },
  { slots: 10, watts: 94 },
  { slots: 26, watts: 170 },
  { slots: 40, watts: 220 },
];
const USERS = 20;
const VMS_FOR_A_FLOW = 10;

const schema = z.strictObject({
  hosts: howMany().default(1000).describe("The four types take turns"),
  vms: howMany(0).default(1000),
  until: positive("s").optional().describe("Cuts the workload off at this time"),
});

/** The paper's fleet of four types of host, and VMs that lean the same four ways. */
export const generator: Generator<typeof schema> = {
  schema,
  draw({ hosts, vms, until = Infinity }, random, given): Fields {
    const drawn = Array.from({ length: given.vms === undefined ? vms : 0 }, (_, at) => drawVm(at, random));
    const flows = drawn.flatMap((vm, at) => {
      const peer = drawn[at + 1];
      if (at % VMS_FOR_A_FLOW > 0 || !peer || Math.max(vm.arrival, peer.arrival) >= until) return [];
      return [{ from: vm.id, to: peer.id, data: 500 }];
    });
    return {
      hosts: Array.from({ length: given.hosts === undefined ? hosts : 0 }, (_, at) => makeHost(at)),
      vms: drawn
        .filter(({ arrival }) => arrival < until)
        .map((vm) => ({ ...vm, duration: Math.min(vm.duration, until - vm.arrival) })),
      interval: 60,
      migrationBandwidth: 125,
      vmWatts: { running: 7, idle: 4 },
      traffic: flows,
      joulesPerMb: { internal: 0.01, external: 0.1 },
    };
  },
};

function byResource(value: (resource: Resource) => number): Record<Resource, number> {
  return { cpu: value("cpu"), memory: value("memory"), storage: value("storage"), bandwidth: value("bandwidth") };
}

export function makeHost(at: number): Fields {
  const type = RESOURCES[at % RESOURCES.length];
  const { slots, watts } = SERVERS[at % SERVERS.length];
  const capacities = byResource((resource) => UNIT[resource] * slots * (resource === type ? 3 : 1));
  return { id: `h${at}`, type, ...capacities, slots, power: [watts, watts], sleepWatts: 5, switchSeconds: 10 };
}

function drawVm(at: number, random: Random): Fields & { id: string; arrival: number; duration: number } {
  const type = random.pick(RESOURCES);
  const units = (resource: Resource): number => (resource === type ? random.uniform(1.5, 3) : random.uniform(0.2, 0.8));
  const needs = byResource((resource) => Math.round(10 * UNIT[resource] * units(resource)) / 10);
  const [arrival, duration] = [random.integer(0, 599), random.integer(100, 2999)];
  return { id: `v${at}`, type, user: `u${at % USERS}`, arrival, duration, ...needs };
}
