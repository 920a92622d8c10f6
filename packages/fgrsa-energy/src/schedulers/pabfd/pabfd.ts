// Beloglazov and Buyya 2012: power-aware best fit decreasing, with minimum migration time. A round sorts each host's
// VMs, and makes O(k) searches of a HostIndex for each VM that it tries to move, for k points on the distinct power curves.
import { atMost } from "@cloudsched/core";
import { TentativePlacement } from "../../planning/placement.js";
import { canMigrate, type Load, type PlannedHost, type PlannedVm } from "../../planning/planned.js";
import type { EnergyScheduler } from "../../policy.js";
import { DETECTORS, thresholdOf } from "./detectors.js";
import { PowerIndex } from "./power-index.js";

const demandOf = ({ cpu }: Load): number => cpu;
const byFallingDemand = (a: PlannedVm, b: PlannedVm): number => b.load.cpu - a.load.cpu;
const utilisation = ({ planned, capacity }: PlannedHost): number => planned.cpu / capacity.cpu;

export const pabfd: EnergyScheduler<{
  detector: keyof typeof DETECTORS;
  parameter: number | null;
  wakeCost?: boolean;
}> = {
  problem: "energy",
  name: "pabfd",
  description: "Beloglazov and Buyya's consolidation: an overload detector, and the host whose power rises least",
  options: {
    detector: { type: "text", default: "thr", choices: ["thr", "iqr", "mad", "lr"], description: "What overload is" },
    parameter: {
      type: "number",
      default: null,
      min: 0.01,
      description: "The detector's threshold or safety factor; by default 0.8, 1.5, 2.5 and 1.2",
    },
    wakeCost: {
      type: "boolean",
      default: false,
      description: "Whether a sleeping host's idle power counts in its rise in power; the authors' code leaves it out",
    },
  },
  policy(setting, { options }) {
    const detector = DETECTORS[options.detector];
    const parameter = options.parameter ?? detector.parameter;
    const { wakeCost = false } = options;
    const placement = new TentativePlacement(setting.hosts);
    const withoutHistory = thresholdOf(placement.hosts[0], detector, parameter);
    const thresholds = new Map<PlannedHost, number>();
    const threshold = (host: PlannedHost): number =>
      (host.vms.length > 0 ? thresholds.get(host) : undefined) ?? withoutHistory;
    const underThreshold = new PowerIndex(placement, setting, threshold, wakeCost);
    const withRoom = new PowerIndex(placement, setting, () => 1, wakeCost);

    /** The VMs that are quickest to migrate, until the rest are under the threshold. */
    function evicted(host: PlannedHost): PlannedVm[] {
      const limit = threshold(host) * host.capacity.cpu;
      let demand = host.planned.cpu;
      if (atMost(demand, limit)) return [];
      const chosen: PlannedVm[] = [];
      for (const vm of host.vms.toSorted((a, b) => a.load.memory - b.load.memory || byFallingDemand(a, b))) {
        if (atMost(demand, limit)) break;
        if (!canMigrate(vm) || vm.load.cpu === 0) continue;
        chosen.push(vm);
        demand -= vm.load.cpu;
      }
      return chosen;
    }

    const hooks = placement.hooks();
    return {
      ...hooks,
      snapshot: () => ({
        placement: hooks.snapshot(),
        thresholds: Array.from(thresholds, ([{ index }, value]) => [index, value]),
      }),
      restore(saved: { placement: unknown; thresholds: number[][] }) {
        hooks.restore(saved.placement);
        for (const [index, value] of saved.thresholds) thresholds.set(placement.hosts[index], value);
      },
      place(vm) {
        const load = placement.loadOf(vm);
        return (underThreshold.cheapest(load) ?? withRoom.cheapest(load))?.spec.id;
      },
      rebalance() {
        for (const host of thresholds.keys()) placement.touch(host);
        thresholds.clear();
        const inUse = placement.inUse();
        for (const host of inUse) {
          thresholds.set(host, thresholdOf(host, detector, parameter));
          placement.touch(host);
        }
        for (const vm of inUse.flatMap(evicted).sort(byFallingDemand)) {
          const to = underThreshold.cheapest(vm.load);
          if (to) placement.move(vm, to);
        }
        for (const host of placement.inUse().sort((a, b) => utilisation(a) - utilisation(b))) {
          placement.empty(host, demandOf, ({ load }) => underThreshold.cheapestInUse(load));
        }
        return placement.commit();
      },
    };
  },
};
