// Local search between pairs of hosts: one VM moves, or two change places. Besides evening out risk, this gathers the
// VMs with variable demand on the same hosts, where they share their headroom, so that steady ones can be packed tightly.
// A pass is O(1) for each host in use and for each change that it makes.
import { atMost } from "@cloudsched/core";
import type { Random } from "@cloudsched/sim-core";
import { canMigrate, type Load, permits, type PlannedHost, type PlannedVm } from "../../planning/planned.js";
import { boundRisks, NO_LOAD, risk, riskWith } from "./cost-model.js";
import type { Planner } from "./host-finder.js";

/** So many of a host's VMs are tried, which bounds the work for a pair. */
const MOST_TRIED = 32;
const PASSES = 2;
/** The fall in risk that each migration must bring, and twice that when migrations are scarce. Found by trial on the PlanetLab days 20110303 and 20110306. */
const LEAST_GAIN = 0.0016;

/** The VMs that could leave one host of a pair. Entry 0 is no VM at all. */
class Candidates {
  count = 0;
  readonly vms: (PlannedVm | undefined)[] = [undefined];
  readonly mean = new Float64Array(MOST_TRIED + 1);
  readonly variance = new Float64Array(MOST_TRIED + 1);
  readonly peak = new Float64Array(MOST_TRIED + 1);
  /** The fee for the move, and the change in watts. */
  readonly cost = new Float64Array(MOST_TRIED + 1);
  /** Room for the bounds on the host's risk, in one row of swaps. */
  readonly leastRisk = new Float64Array(MOST_TRIED + 1);
}

/** Gives the search, which pairs the hosts in use at random and makes the changes that pay. */
export function pairSearch({ placement, costs }: Planner, random: Random): (scarcity: number) => void {
  const [fromA, fromB] = [new Candidates(), new Candidates()];
  return run;

  /** `scarcity` is that of the migration budget. */
  function run(scarcity: number): void {
    const fee = costs.penalty * LEAST_GAIN * (1 + scarcity);
    const hosts = placement.inUse().filter(({ closed }) => !closed);
    if (!hosts.some((host) => risk(host) > 0)) return;
    for (let pass = 0; pass < PASSES; pass++) {
      random.shuffle(hosts);
      for (let at = 1; at < hosts.length; at += 2) while (exchange(hosts[at - 1], hosts[at], fee));
    }
  }

  /** Makes the best change, if any lowers the cost of the two hosts. */
  function exchange(a: PlannedHost, b: PlannedHost, fee: number): boolean {
    if (a.vms.length === 0 || b.vms.length === 0) return false;
    list(fromA, a, b, fee);
    list(fromB, b, a, fee);
    const [x, y] = bestExchange(a, costs.penalty * costs.scale(a), fromA, b, costs.penalty * costs.scale(b), fromB);
    if (x) placement.move(x, b);
    if (y) placement.move(y, a);
    return x !== undefined || y !== undefined;
  }

  function list(candidates: Candidates, from: PlannedHost, to: PlannedHost, fee: number): void {
    const hasSlot = to.committed.vms < to.capacity.slots;
    const movable = hasSlot ? from.vms.filter((vm) => canReserve(to, vm.load) && canMigrate(vm)) : [];
    if (movable.length > MOST_TRIED) random.shuffle(movable);
    candidates.count = 1 + Math.min(movable.length, MOST_TRIED);
    for (let at = 1; at < candidates.count; at++) {
      const vm = (candidates.vms[at] = movable[at - 1]);
      const { load } = vm;
      const ownFee = (vm.source === from ? fee : fee / 10) * costs.scale(from);
      candidates.mean[at] = load.mean;
      candidates.variance[at] = load.variance;
      candidates.peak[at] = load.peak;
      candidates.cost[at] = ownFee + costs.watts(to, load) - costs.watts(from, load);
    }
  }
}

/** The VM that should leave each host, if any. A host's weight is what certain overload of it costs. */
function bestExchange(
  a: PlannedHost,
  weightA: number,
  fromA: Candidates,
  b: PlannedHost,
  weightB: number,
  fromB: Candidates,
): (PlannedVm | undefined)[] {
  const before = weightA * risk(a) + weightB * risk(b);
  const { count, cost, leastRisk: leastB } = fromB;
  const { leastRisk: leastA } = fromA;
  let best = 1e-9;
  let bestA = 0;
  let bestB = 0;
  for (let i = 0; i < fromA.count; i++) {
    const x = fromA.vms[i]?.load ?? NO_LOAD;
    const afterX = before - fromA.cost[i];
    boundRisks(a, x, fromB, 1, leastA);
    boundRisks(b, x, fromB, -1, leastB);
    for (let j = i === 0 ? 1 : 0; j < count; j++) {
      const atBest = afterX - cost[j];
      if (atBest - weightA * leastA[j] - weightB * leastB[j] <= best) continue;
      const mean = fromB.mean[j] - x.mean;
      const variance = fromB.variance[j] - x.variance;
      const peak = fromB.peak[j] - x.peak;
      const gain =
        atBest - weightA * riskWith(a, mean, variance, peak) - weightB * riskWith(b, -mean, -variance, -peak);
      if (gain <= best) continue;
      best = gain;
      bestA = i;
      bestB = j;
    }
  }
  return [fromA.vms[bestA], fromB.vms[bestB]];
}

/** Whether the reservations fit before any VM has left. CPU needs no such room, since a migrating VM runs on its source. */
function canReserve(host: PlannedHost, load: Load): boolean {
  const { committed, capacity } = host;
  return (
    (capacity.memory === Infinity || atMost(committed.memory + load.memory, capacity.memory)) &&
    (capacity.storage === Infinity || atMost(committed.storage + load.storage, capacity.storage)) &&
    (capacity.bandwidth === Infinity || atMost(committed.bandwidth + load.bandwidth, capacity.bandwidth)) &&
    permits(host, load)
  );
}
