// How `adaptive` saves power: it empties the hosts for which that pays, and replaces wasteful hosts with better ones.
// The constants were found by trial on the PlanetLab days 20110303 and 20110306, and on the paper's fleet.
import type { Load, PlannedHost } from "../../planning/planned.js";
import { LEAST_PAYBACK, MIGRATION_FEE } from "./cost-model.js";
import { fits, type Planner } from "./host-finder.js";

/** Emptying a host must save a share of its standby watts beyond the fees: more as the migration budget runs out. */
const LEAST_MARGIN = 0.05;
const MOST_MARGIN = 0.4;
/** How much a host's efficiency outweighs the number of its VMs, in choosing which to empty. */
const EFFICIENCY_WEIGHT = 8;
/** A pass over the hosts ends when this many trial moves in a row have been taken back. */
const MOST_FAILED_TRIALS = 40;

/** `scarcity` is that of the migration budget. */
export function drainHosts({ placement, costs, finder }: Planner, now: number, scarcity: number): void {
  const margin = LEAST_MARGIN + (MOST_MARGIN - LEAST_MARGIN) * scarcity;
  drain(inDrainOrder());
  replace();

  /** Inefficient hosts first, and those that take few migrations to empty. */
  function inDrainOrder(): PlannedHost[] {
    const priority = (host: PlannedHost): number =>
      (finder.price(host) ** EFFICIENCY_WEIGHT * costs.standby(host)) / host.vms.length;
    const ranked = placement.inUse().map((host) => ({ host, priority: priority(host) }));
    return ranked.sort((a, b) => b.priority - a.priority).map(({ host }) => host);
  }

  /** Empties each host for which that pays, onto hosts in use and `spare`. Gives the cost saved, after fees. */
  function drain(hosts: readonly PlannedHost[], spare?: PlannedHost): number {
    const size = (load: Load): number => finder.size(load);
    let [saved, failedTrials] = [0, 0];
    for (const host of hosts) {
      let saving = costs.of(host) - drainFee(host);
      const emptied = placement.empty(host, size, ({ load }) => {
        const to = spare && fits(spare, load) ? spare : finder.best(load);
        if (to) saving -= costs.change(to, load);
        failedTrials++;
        return saving > 0 ? to : undefined;
      });
      if (emptied) [saved, failedTrials] = [saved + saving, 0];
      if (failedTrials >= MOST_FAILED_TRIALS || (emptied && spare && saved > costs.toWake(spare))) break;
    }
    return saved;
  }

  /** Wakes a more efficient or a smaller host, if that lets enough others sleep. */
  function replace(): void {
    for (const by of ["efficient", "small"] as const) {
      const measure = (host: PlannedHost): number => (by === "small" ? costs.standby(host) : finder.price(host));
      const hosts = inDrainOrder();
      for (let next = 0, misses = 0; next < hosts.length && misses < 2; next++) {
        const host = hosts[next];
        const spare = host.vms.length > 0 && finder.empty(by === "small" ? host.planned : host.vms[0].load, by);
        if (!spare || measure(spare) >= measure(host)) continue;
        const worse = hosts
          .slice(next, next + MOST_FAILED_TRIALS)
          .filter((one) => one.vms.length > 0 && measure(one) > measure(spare));
        const mark = placement.mark;
        if (drain(worse, spare) > costs.toWake(spare)) continue;
        placement.undo(mark);
        misses++;
      }
    }
  }

  /** The fees for emptying a host, and its one-off costs spread over the time that the saving should last. */
  function drainFee(host: PlannedHost): number {
    const { interval, migrationBandwidth } = costs.setting;
    let [migrations, age, memory] = [0, 0, 0];
    for (const { state, source } of host.vms) {
      if (source === host) migrations++;
      age += (now - state.arrival) / host.vms.length;
      memory = Math.max(memory, state.memory);
    }
    const oneOff = (host.spec.switchSeconds + memory / migrationBandwidth) / Math.max(age, LEAST_PAYBACK * interval);
    return costs.scale(host) * (migrations * MIGRATION_FEE + oneOff) + margin * costs.standby(host);
  }
}
