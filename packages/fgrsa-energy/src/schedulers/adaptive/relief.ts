// How `adaptive` lowers the risk of overload: it moves VMs to calmer hosts, and wakes a host when that pays.
import { Heap } from "@cloudsched/sim-core";
import { canMigrate, type PlannedHost, type PlannedVm } from "../../planning/planned.js";
import { MIGRATION_FEE, risk } from "./cost-model.js";
import { fits, type Planner } from "./host-finder.js";

/** The fall in risk that a lone migration must bring. Less than this is mostly noise in the forecast. */
const LEAST_RELIEF = 0.02;

export function relieveHosts(planner: Planner): void {
  const hosts = planner.placement.inUse().map((host) => ({ host, risk: risk(host) }));
  for (const { host } of hosts.sort((a, b) => b.risk - a.risk)) relieve(planner, host);
  while (spread(planner));
}

/** Moves VMs from a host at risk to calmer ones in use, the most useful move first. */
function relieve({ placement, costs, finder }: Planner, host: PlannedHost): void {
  const fee = LEAST_RELIEF * costs.penalty * costs.scale(host);
  while (risk(host) > LEAST_RELIEF) {
    let best: { gain: number; vm: PlannedVm; to: PlannedHost } | undefined;
    const before = risk(host);
    for (const vm of host.vms) {
      if (!canMigrate(vm)) continue;
      const relief = -costs.change(host, vm.load, -1, before);
      // A VM that moves in this round anyway costs next to nothing more to send elsewhere.
      const atBest = relief - (vm.source === host ? fee : fee / 10);
      const to = atBest > (best?.gain ?? 0) && finder.cheapestRelief(vm.load, host);
      const gain = to ? atBest - costs.change(to, vm.load) : 0;
      if (to && gain > (best?.gain ?? 0)) best = { gain, vm, to };
    }
    if (!best) return;
    placement.move(best.vm, best.to);
  }
}

/** Wakes one host and fills it from those most at risk, if that pays. */
function spread({ placement, costs, finder }: Planner): boolean {
  const mark = placement.mark;
  const atRisk = new Heap<PlannedHost>();
  for (const host of placement.inUse()) if (risk(host) > 0) atRisk.push(host, -risk(host));
  let spare: PlannedHost | undefined;
  let saved = 0;
  for (let host = atRisk.pop(), misses = 0; host && misses < 4; host = atRisk.pop()) {
    let best: { gain: number; vm: PlannedVm; to: PlannedHost } | undefined;
    const before = risk(host);
    for (const vm of host.vms) {
      const to = canMigrate(vm) && (spare ?? finder.empty(vm.load));
      if (!to || !fits(to, vm.load)) continue;
      const relief = -costs.change(host, vm.load, -1, before);
      const gain = relief - costs.change(to, vm.load) - MIGRATION_FEE * costs.scale(host);
      if (gain > (best?.gain ?? 0)) best = { gain, vm, to };
    }
    if (best) {
      placement.move(best.vm, (spare = best.to));
      saved += best.gain;
      atRisk.push(host, -risk(host));
    } else if (spare) misses++;
  }
  if (spare && saved > costs.toWake(spare)) return true;
  placement.undo(mark);
  return false;
}
