import { atMost, type Explain, type Step } from "@cloudsched/core";
import { figure, MOST_PICTURED } from "@cloudsched/core/internal";
import type { Resource } from "../../model/resources.js";
import type { TentativePlacement } from "../../planning/placement.js";
import type { PlannedHost, PlannedVm } from "../../planning/planned.js";
import type { EnergyPolicy, Migration, VmState } from "../../policy.js";
import { loadOf } from "./utilisation.js";

const percent = (share: number): string => `${figure(100 * share)}%`;

/** A round's migrations are reported once it has ended, since some are taken back before that. */
export class Report {
  /** Why each VM was moved from an overloaded host, and why each host was to be emptied. */
  private readonly reasons = new Map<PlannedVm | PlannedHost, string>();

  constructor(
    private readonly explain: Explain,
    private readonly placement: TentativePlacement,
    private readonly thresholds: { readonly upperThreshold: number; readonly lowerThreshold: number },
  ) {}

  /** The same policy, which reports its decisions. */
  around(policy: Required<Pick<EnergyPolicy, "place" | "rebalance">>): EnergyPolicy {
    return {
      ...policy,
      place: (vm, view) => {
        const host = policy.place(vm, view);
        this.explain(() => this.arrivalStep(view.now, vm, host));
        return host;
      },
      rebalance: (view) => {
        const before = new Map(this.placement.inUse().map((host) => [host, loadOf(host)]));
        const migrations = policy.rebalance(view);
        if (migrations.length > 0) this.explain(() => this.roundStep(view.now, before, migrations.length));
        for (const migration of migrations) this.explain(() => this.migrationStep(view.now, before, migration));
        this.reasons.clear();
        return migrations;
      },
    };
  }

  relieving(vm: PlannedVm, resource: Resource): void {
    const { spec, planned, capacity } = vm.host;
    const [used, limit] = [planned[resource] / capacity[resource], this.thresholds.upperThreshold].map(percent);
    this.reasons.set(vm, `${spec.id} uses ${used} of its ${resource}, above the upper threshold of ${limit}`);
  }

  emptying(host: PlannedHost): void {
    const [load, limit] = [loadOf(host), this.thresholds.lowerThreshold].map(percent);
    this.reasons.set(host, `${host.spec.id} is at ${load}, below the lower threshold of ${limit}, and is emptied`);
  }

  private arrivalStep(time: number, { id, type }: VmState, host: string | undefined): Step {
    if (host === undefined)
      return { time, text: `VM ${id} is rejected: no host has room for it.`, highlight: { items: [id] } };
    const { hosts } = this.placement;
    const table = {
      name: "Hosts",
      columns: ["host", "type", `${type} capacity`, "VMs", "load (%)"],
      rows: hosts.map((one) => [
        one.spec.id,
        one.spec.type ?? null,
        one.capacity[type],
        one.vms.length,
        100 * loadOf(one),
      ]),
      chosen: hosts.findIndex(({ spec }) => spec.id === host),
    };
    return {
      time,
      text: `VM ${id}, of type ${type}, goes to ${host}: of the hosts with room, those of its type come first, then those with the most ${type}, then those in use.`,
      tables: [table],
      highlight: { items: [id], machines: [host] },
      placed: [id],
    };
  }

  private roundStep(time: number, before: ReadonlyMap<PlannedHost, number>, migrations: number): Step {
    const { upperThreshold, lowerThreshold } = this.thresholds;
    const stateOf = (load: number): string =>
      !atMost(load, upperThreshold) ? "above" : load < lowerThreshold ? "below" : "between";
    const bars = Array.from(before, ([{ spec }, load]) => ({ id: spec.id, value: 100 * load }));
    const rows = Array.from(before, ([{ spec }, load]) => [spec.id, stateOf(load), 100 * load]);
    const outside = rows.filter(([, state]) => state !== "between");
    const outsideFirst = [...outside, ...rows.filter(([, state]) => state === "between")];
    const thresholds = [
      { id: "upper threshold", value: 100 * upperThreshold },
      { id: "lower threshold", value: 100 * lowerThreshold },
    ];
    return {
      time,
      text: `Each host's load, the highest of its four utilisations, is compared with ${percent(lowerThreshold)} and ${percent(upperThreshold)}, which leads to ${migrations} migration${migrations === 1 ? "" : "s"}.`,
      tables: [{ name: "Hosts in use", columns: ["host", "against the thresholds", "load (%)"], rows: outsideFirst }],
      highlight: { machines: outside.map(([id]) => id as string) },
      ...(bars.length <= MOST_PICTURED && { picture: { kind: "bars", name: "load (%)", bars, thresholds } }),
    };
  }

  private migrationStep(time: number, before: ReadonlyMap<PlannedHost, number>, { vm: id, to }: Migration): Step {
    const target = this.placement.hosts.find(({ spec }) => spec.id === to) as PlannedHost;
    const vm = target.vms.find(({ state }) => state.id === id) as PlannedVm;
    const from = vm.source.spec.id;
    const rows = [vm.source, target].map((host) => [host.spec.id, 100 * (before.get(host) ?? 0), 100 * loadOf(host)]);
    return {
      time,
      text: `VM ${id} migrates from ${from} to ${to}, because ${this.reasons.get(vm) ?? this.reasons.get(vm.source)}.`,
      tables: [{ name: "Loads", columns: ["host", "before the round (%)", "after it (%)"], rows, chosen: 1 }],
      highlight: { items: [id], machines: [from, to] },
      placed: [id],
    };
  }
}
