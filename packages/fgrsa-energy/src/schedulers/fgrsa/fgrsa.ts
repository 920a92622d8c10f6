// Xue, Qiu and Xu 2016, algorithm 2. A round sorts the VMs of each host outside the thresholds, and makes one search of
// a HostIndex for each VM that it tries to move.
import { atMost, InputError } from "@cloudsched/core";
import { type Resource, RESOURCES } from "../../model/resources.js";
import { TentativePlacement } from "../../planning/placement.js";
import { canMigrate, type PlannedHost, type PlannedVm } from "../../planning/planned.js";
import type { EnergyScheduler, Migration } from "../../policy.js";
import { allocateByType, byDominantShare } from "../mtaa.js";
import { Report } from "./explain.js";
import { loadOf } from "./utilisation.js";

export const fgrsa: EnergyScheduler<{ upperThreshold: number; lowerThreshold: number }> = {
  problem: "energy",
  name: "fgrsa",
  description: "mtaa, then relieves hosts above one threshold and empties those below another",
  options: {
    upperThreshold: { type: "number", default: 0.8, min: 0.01, max: 1, description: "Hosts above it are relieved" },
    lowerThreshold: { type: "number", default: 0.2, min: 0, max: 1, description: "Hosts below it are emptied" },
  },
  policy({ hosts }, { options: { upperThreshold, lowerThreshold }, explain }) {
    if (lowerThreshold > upperThreshold) {
      throw new InputError(`fgrsa: lowerThreshold (${lowerThreshold}) is above upperThreshold (${upperThreshold})`);
    }
    const placement = new TentativePlacement(hosts);
    const report = explain && new Report(explain, placement, { upperThreshold, lowerThreshold });
    const inUseFor = byDominantShare(placement, (rank) => ({
      inUse: true,
      key: (host) => rank(host) + Math.min(1, loadOf(host)) / 2,
      share: upperThreshold,
    }));
    const emptyFor = byDominantShare(placement, (rank) => ({ inUse: false, key: rank, share: upperThreshold }));
    const hostInUse = ({ state, load }: PlannedVm): PlannedHost | undefined => inUseFor(state).first(load);

    /** The paper does not say which VMs leave. Here it is the smallest that is enough, or else the largest. */
    function relieve(host: PlannedHost, resource: Resource): void {
      const limit = upperThreshold * host.capacity[resource];
      if (atMost(host.planned[resource], limit)) return;
      const movable = host.vms.filter((vm) => canMigrate(vm) && vm.load[resource] > 0);
      movable.sort((a, b) => a.load[resource] - b.load[resource]);
      while (movable.length > 0 && !atMost(host.planned[resource], limit)) {
        const excess = host.planned[resource] - limit;
        let at = movable.length - 1;
        while (at > 0 && movable[at - 1].load[resource] >= excess) at--;
        const [vm] = movable.splice(at, 1);
        const to = hostInUse(vm) ?? emptyFor(vm.state).first(vm.load);
        if (!to) continue;
        report?.relieving(vm, resource);
        placement.move(vm, to);
      }
    }

    const policy = {
      ...allocateByType(placement),
      rebalance(): Migration[] {
        for (const host of placement.inUse()) for (const resource of RESOURCES) relieve(host, resource);
        const underloaded = (host: PlannedHost): boolean => loadOf(host) < lowerThreshold;
        const hosts = placement.inUse().filter(underloaded);
        for (const host of hosts.sort((a, b) => loadOf(a) - loadOf(b))) {
          if (!underloaded(host)) continue;
          report?.emptying(host);
          placement.empty(host, (load) => loadOf(host, load), hostInUse);
        }
        return placement.commit();
      },
    };
    return report?.around(policy) ?? policy;
  },
};
