import {
  amount,
  type Host,
  hostSchema,
  id,
  InputError,
  LIMITS,
  list,
  positive,
  requireWithin,
  type Vm,
  vmSchema,
  type Warn,
  z,
} from "@cloudsched/core";
import { indexIds, largestOver, quote } from "@cloudsched/core/internal";
import { requireAllowedHosts, requireShares } from "./model/vm-rules.js";

/** What is known of a data centre before any VM arrives. */
export const settingSchema = z.strictObject({
  hosts: list(hostSchema).min(1),
  interval: positive("s").default(300).describe("The length of a usage sample, and the time between migration rounds"),
  migrationBandwidth: positive("MB/s").default(62.5),
  vmWatts: z
    .strictObject({ running: amount("W").default(0), idle: amount("W").default(0) })
    .prefault({})
    .describe("What a host in use draws for each taken and each free slot"),
});

export const scenarioSchema = settingSchema.extend({
  vms: list(vmSchema, "vms"),
  traffic: list(z.strictObject({ from: id, to: id, data: amount("MB").default(0) })).default([]),
  joulesPerMb: z
    .strictObject({ internal: amount().default(0), external: amount().default(0) })
    .prefault({})
    .describe("The cost of traffic within a host and between hosts"),
});

export interface EnergySetting {
  readonly hosts: readonly Host[];
  readonly interval: number;
  readonly migrationBandwidth: number;
  readonly vmWatts: { readonly running: number; readonly idle: number };
}

export type EnergyVm = Vm & { readonly user: string };

export interface EnergyScenario extends EnergySetting {
  readonly problem: "energy";
  readonly vms: readonly EnergyVm[];
  readonly traffic: readonly { readonly from: string; readonly to: string; readonly data: number }[];
  readonly joulesPerMb: { readonly internal: number; readonly external: number };
}

export const rowSchema = z.object({ vm: id, host: id, start: z.number(), end: z.number() });

/** One stay of a VM on a host. */
export type EnergyRow = z.output<typeof rowSchema>;

/** Past this many intervals from time 0, a double no longer tells a migration round from the next. */
const MOST_ROUNDS = 1e11;

export function completeScenario(fields: z.output<typeof scenarioSchema>, warn: Warn): EnergyScenario {
  const { hosts, interval, traffic } = fields;
  requireHosts(hosts);
  const hostAt = indexIds(hosts, "hosts");
  fields.vms.forEach((vm, at) => {
    requireAllowedHosts(hostAt, vm, ["vms", at]);
    requireShares(vm, ["vms", at], warn);
  });
  const vmAt = indexIds(fields.vms, "vms");
  traffic.forEach((flow, at) => {
    for (const end of ["from", "to"] as const) {
      if (!vmAt.has(flow[end]))
        throw new InputError(`there is no VM ${quote(flow[end])}`, { path: ["traffic", at, end] });
    }
  });

  let samples = 0;
  const vms = fields.vms.map(({ id, type, user = id, ...rest }, at) => {
    const lived = Math.ceil(rest.duration / interval);
    const waited = Math.floor(rest.arrival / interval);
    requireWithin(lived, LIMITS.items, "intervals in the life of a VM", { path: ["vms", at, "duration"] });
    requireWithin(waited, MOST_ROUNDS, "intervals before an arrival", { path: ["vms", at, "arrival"] });
    samples += Math.max(lived, rest.usage.length);
    return { id, type, user, ...rest };
  });
  requireWithin(samples, LIMITS.cells, "intervals in the lives of all VMs", { path: ["vms"] });
  return { problem: "energy", ...fields, vms };
}

export function requireHosts(hosts: readonly Host[]): void {
  indexIds(hosts, "hosts");
  const free = hosts.findIndex(({ power }) => power[0] === 0);
  if (free < 0) return;
  const reason = `the idle power of ${quote(hosts[free].id)} must be above 0, since its time to fall asleep follows from it`;
  throw new InputError(reason, { path: ["hosts", free, "power", 0] });
}

/** Energy is counted from 0 to this time, whether or not the last VM is accepted. */
export function horizonOf({ vms }: EnergyScenario): number {
  return largestOver(vms, ({ arrival, duration }) => arrival + duration);
}
