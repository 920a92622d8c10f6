// Next fit, the paper's second baseline. At most two searches of a HostIndex for each VM.
import { TentativePlacement } from "../planning/placement.js";
import type { EnergyScheduler } from "../policy.js";

export const roundRobin: EnergyScheduler = {
  problem: "energy",
  name: "round-robin",
  description: "The next host in turn with room; no migration",
  policy({ hosts }) {
    const placement = new TentativePlacement(hosts);
    const listed = placement.index({ key: ({ index }) => index });
    let previous = -1;
    const hooks = placement.hooks();
    return {
      ...hooks,
      snapshot: () => ({ placement: hooks.snapshot(), previous }),
      restore(saved: { placement: unknown; previous: number }) {
        hooks.restore(saved.placement);
        previous = saved.previous;
      },
      place(vm) {
        const load = placement.loadOf(vm);
        const host = listed.first(load, previous) ?? listed.first(load);
        previous = host?.index ?? previous;
        return host?.spec.id;
      },
    };
  },
};
