// A live fleet's state as JSON values.
import { amount, id, vmSchema, z } from "@cloudsched/core";
import { type Attempts, machineStatusSchema, retriesSchema, savedAttemptsSchema } from "@cloudsched/core/internal";
import { SUMS } from "../planning/saved-placement.js";
import { settingSchema } from "../scenario.js";
import { LiveVm } from "../simulation/state.js";
import { LiveEnvironment } from "./environment.js";

export const arrivalSchema = vmSchema.omit({ duration: true, usage: true });

export const stateSchema = z.object({
  setting: settingSchema,
  retries: retriesSchema,
  failures: savedAttemptsSchema,
  /** Sums are saved as they are, and VMs in their order, since adding them up again would round differently. */
  hosts: z.array(
    z.object({
      id,
      status: machineStatusSchema,
      vms: z.array(id),
      used: z.object({ demand: z.number(), memory: z.number(), storage: z.number(), bandwidth: z.number() }),
    }),
  ),
  vms: z.array(
    arrivalSchema.extend({ user: id, samples: z.array(amount()), demand: amount(), host: id, target: id.optional() }),
  ),
});

const sums = z.array(z.number()).length(SUMS.length);
const placement = z.object({
  admitted: z.number(),
  hosts: z.array(z.object({ index: z.number(), vms: z.array(z.string()), planned: sums, committed: sums })),
});
const amounts = z.object({ cpu: z.number(), memory: z.number(), storage: z.number(), bandwidth: z.number() });

/** What the built-in policies remember. */
export const MEMORIES = {
  mtaa: placement,
  fgrsa: placement,
  greedy: placement,
  "round-robin": z.object({ placement, previous: z.number() }),
  pabfd: z.object({ placement, thresholds: z.array(z.array(z.number()).length(2)) }),
  adaptive: z.object({
    placement,
    arrived: amounts.extend({ vms: z.number(), mean: z.number() }),
    budget: z.object({ balance: z.number(), admitted: z.number() }),
    correction: z.number(),
    meanVm: amounts.optional(),
  }),
};

export function saveState({ setting, fleet: { hosts, vms } }: LiveEnvironment, attempts: Attempts): unknown {
  return {
    setting,
    retries: attempts.retries,
    failures: attempts.save(),
    hosts: hosts.map(({ id, status, vms, used }) => ({ id, status, vms: Array.from(vms, (vm) => vm.id), used })),
    vms: Array.from(vms.values(), (vm) => vm.toJSON()),
  };
}

export function loadState(saved: z.output<typeof stateSchema>): LiveEnvironment {
  const environment = new LiveEnvironment(saved.setting);
  const { fleet } = environment;
  for (const { samples, host, target, ...fields } of saved.vms) {
    const vm = new LiveVm(fields, samples);
    vm.host = fleet.host(host);
    vm.target = target === undefined ? undefined : fleet.host(target);
    fleet.vms.set(vm.id, vm);
  }
  for (const { id, status, vms, used } of saved.hosts) {
    const host = fleet.host(id);
    for (const vm of vms) host.admit(fleet.vm(vm));
    host.status = status;
    host.used = used;
  }
  return environment;
}
