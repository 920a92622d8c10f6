// A real fleet as it is now: hosts, and VMs with their present hosts and usage histories.
import {
  amount,
  id,
  InputError,
  LIMITS,
  list,
  type Path,
  requireWithin,
  type Shape,
  validate,
  vmSchema,
  type Warn,
  z,
} from "@cloudsched/core";
import { indexIds, largestOver, quote, refuseToGuess, shapeOf, unknownName } from "@cloudsched/core/internal";
import { oversize, requireAllowedHosts, requireShares } from "../model/vm-rules.js";
import { requireHosts, settingSchema } from "../scenario.js";
import { FleetState } from "../simulation/fleet.js";
import { LiveVm } from "../simulation/state.js";
import { DAY, usageAt } from "./history.js";

const vmFields = vmSchema.omit({ arrival: true, duration: true }).extend({
  host: id.describe("Where it runs now"),
  usage: list(amount(), "usage").default([]).describe("The share of cpu in each past interval, the latest last"),
});

const snapshotSchema = settingSchema.extend({ problem: z.literal("energy").optional(), vms: list(vmFields) });

const placementSchema = vmSchema.pick({ user: true, pinned: true, antiAffinity: true, allowedHosts: true }).extend({
  vm: id.optional().describe("The VM's id, which is the name of its trace"),
  id: id.optional().describe("Another name for vm"),
  host: id,
  type: vmSchema.shape.type.unwrap().optional(),
  cpu: amount().optional(),
  memory: amount("MB").optional(),
  storage: amount("MB").optional(),
  bandwidth: amount("MB/s").optional(),
});

/** As it is written: `vms` may be traces, which have times, no hosts, and perhaps no sizes. */
const inputSchema = snapshotSchema.extend({
  vms: list(
    vmFields.partial({ host: true, cpu: true }).extend({
      memory: amount("MB").optional(),
      arrival: amount("s").optional().describe("When its history begins, if the histories do not all end now"),
      duration: amount("s").optional().describe("The length of its history, as a trace gives it"),
    }),
    "vms",
  ),
  placements: list(placementSchema).optional().describe("Each VM's host, and fields that replace those in vms"),
});

export type SnapshotInput = z.input<typeof inputSchema>;
export type Snapshot = z.output<typeof snapshotSchema>;
export type SnapshotVm = Snapshot["vms"][number];
type Written = z.output<typeof inputSchema>;
type WrittenVm = Written["vms"][number];
type PlacedVm = WrittenVm & { host: string; cpu: number };

/** Reads snapshots as a Problem reads scenarios, so that `expandScenario` of `@cloudsched/formats` takes it. */
export const snapshots = {
  name: "energy",
  shape: (): Shape => shapeOf(inputSchema),
  parse(input: unknown, { warn = (): void => {} }: { readonly warn?: Warn } = {}): Snapshot {
    const { placements, ...fields } = validate(inputSchema, input);
    requireHosts(fields.hosts);
    const { vms, places } = joinPlacements(fields.vms, placements);
    const snapshot = { ...fields, vms: endingNow(vms, fields.interval, warn) };
    const fleet = new FleetState(snapshot.hosts);
    snapshot.vms.forEach((vm, at) => {
      try {
        requireAllowedHosts(fleet.hostById, vm, places[at]);
        fleet.adopt(new LiveVm({ ...vm, user: vm.id, arrival: 0 }), vm.host);
      } catch (error) {
        throw error instanceof InputError ? error.within({ path: [...places[at], "host"] }) : error;
      }
    });
    requireSizes(fields.hosts, vms, places, warn);
    return snapshot;
  },
};

/** Gives every VM its host and its cpu, and the place in the input that names that host. */
function joinPlacements(
  listed: readonly WrittenVm[],
  placements: Written["placements"],
): { vms: PlacedVm[]; places: Path[] } {
  const vmAt = indexIds(listed, "vms");
  const vms = [...listed];
  const places = vms.map((_, at): Path => ["vms", at]);
  const placed = new Set<string>();
  placements?.forEach(({ vm, id, ...written }, row) => {
    const path = ["placements", row];
    const name = vm ?? id;
    if (name === undefined) throw new InputError("this field is missing", { path: [...path, "vm"] });
    if (placed.has(name)) throw new InputError(`${quote(name)} is placed twice`, { path });
    placed.add(name);
    const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== undefined));
    const at = vmAt.get(name) ?? vms.length;
    if (at === vms.length && written.cpu === undefined) {
      throw new InputError(`${unknownName("VM", name, [...vmAt.keys()])}; one without a trace needs its cpu`, { path });
    }
    vms[at] = { ...(vms[at] ?? validate(inputSchema.shape.vms.element, { ...given, id: name }, path)), ...given };
    places[at] = path;
  });
  for (const field of ["host", "cpu"] as const) {
    const at = vms.findIndex((vm) => vm[field] === undefined);
    if (at >= 0) throw new InputError(missingField(field, vms[at]), { path: [...places[at], field] });
  }
  return { vms: vms as PlacedVm[], places };
}

function missingField(field: string, { id }: WrittenVm): string {
  return `the ${field} of ${quote(id)} is missing: give it in vms or in a row of placements`;
}

/** A plan is only as right as the sizes that it packs. */
function requireSizes(hosts: Written["hosts"], vms: readonly PlacedVm[], places: readonly Path[], warn: Warn): void {
  const largest = largestOver(hosts, ({ cpu }) => cpu);
  const limitsMemory = hosts.some(({ memory }) => memory !== undefined);
  vms.forEach((vm, at) => {
    requireShares(vm, ["vms", at], warn);
    const refuse = (field: string, reason: string): void =>
      refuseToGuess(reason, warn, { path: [...places[at], field] });
    if (limitsMemory && vm.memory === undefined)
      refuse("memory", `${missingField("memory", vm)}, since the hosts' is limited`);
    const fault = oversize(vm.cpu, largest);
    const advice = "give both in one unit, and count a host's threads if the VM's size counts them";
    if (fault) refuse("cpu", `${quote(vm.id)} ${fault}; ${advice}`);
  });
}

/** Carries the histories that have a start time on to the end of the latest. */
function endingNow(vms: readonly PlacedVm[], interval: number, warn: Warn): SnapshotVm[] {
  const endOf = ({ arrival, usage }: WrittenVm): number =>
    arrival === undefined || usage.length === 0 ? 0 : Math.round(arrival / interval) + usage.length;
  const now = largestOver(vms, endOf);
  const missing = vms.map((vm) => (endOf(vm) > 0 ? now - endOf(vm) : 0));
  const outdated = missing.findIndex((samples) => samples * interval > DAY);
  if (outdated >= 0) {
    const days = Number(((missing[outdated] * interval) / DAY).toPrecision(3));
    const advice = "give its recent usage, or none so that all of its cpu counts, or leave it out if it is gone";
    const reason = `the usage of ${quote(vms[outdated].id)} ends ${days} days before the latest; ${advice}`;
    refuseToGuess(reason, warn, { path: ["vms", outdated, "usage"] });
  }
  const longest = vms.reduce((most, { usage }, at) => Math.max(most, usage.length + missing[at]), 0);
  requireWithin(longest * vms.length, LIMITS.cells, "usage samples, at the longest history's length", {
    path: ["vms"],
  });
  const stale = missing.filter((samples) => samples > 1).length;
  if (stale > 0)
    warn(
      `${stale} of the histories end up to a day before the latest; they are continued by the same hours of earlier days, or else at their peak`,
    );
  return vms.map(({ arrival, duration, memory = 0, ...fields }, at) => {
    const vm = { ...fields, memory };
    if (missing[at] === 0) return vm;
    const usage = usageAt(vm.usage, interval);
    return { ...vm, usage: Array.from({ length: vm.usage.length + missing[at] }, (_, sample) => usage(sample)) };
  });
}
