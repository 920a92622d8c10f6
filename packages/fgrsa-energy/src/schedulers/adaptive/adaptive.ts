// Ours. Each host costs its watts plus a penalty on its risk of overload, which follows from its VMs' measured means and
// variances. VMs move only when that lowers the fleet's cost by more than a fee. A round makes a bounded search
// for each VM of a host at risk and for each trial move, and sorts the hosts in use once more for each that it wakes.
import type { Random } from "@cloudsched/sim-core";
import { TentativePlacement } from "../../planning/placement.js";
import { type Amounts, Load } from "../../planning/planned.js";
import type { EnergyPolicy, EnergyScheduler } from "../../policy.js";
import type { EnergySetting } from "../../scenario.js";
import { CostModel } from "./cost-model.js";
import { createDemandEstimator } from "./demand-estimator.js";
import { drainHosts } from "./draining.js";
import { HostFinder } from "./host-finder.js";
import { pairSearch } from "./pair-search.js";
import { relieveHosts } from "./relief.js";

// The migration budget keeps a restless fleet from being packed and unpacked over and over. A low balance raises the
// saving that emptying a host must bring; a host at risk is relieved whatever the balance.
/** In migrations for each VM. A VM brings one with it, for when its load has become known, and earns more slowly. */
const EARNED_IN_A_ROUND = 0.003;
/** Scarcity rises from 0 at this balance to 1 at none. */
const COMFORTABLE = 0.3;
const MOST_DEBT = 0.1;

function createPolicy(setting: EnergySetting, overload: number, random: Random): EnergyPolicy {
  const placement = new TentativePlacement(setting.hosts, createDemandEstimator);
  const costs = new CostModel(setting, overload);
  const finder = new HostFinder(placement, setting, costs);
  const planner = { placement, costs, finder };
  const searchPairs = pairSearch(planner, random);
  const budget = { balance: 0, admitted: 0 };
  const arrived = new Load();
  const hooks = placement.hooks();

  /** Begins a round with so many VMs running, and gives the scarcity of migrations. */
  function earn(running: number): number {
    const balance = budget.balance + (placement.admitted - budget.admitted) + EARNED_IN_A_ROUND * running;
    budget.balance = Math.max(-MOST_DEBT * running, Math.min(running, balance));
    budget.admitted = placement.admitted;
    return running === 0 ? 0 : Math.max(0, Math.min(1, 1 - budget.balance / (COMFORTABLE * running)));
  }

  return {
    ...hooks,
    place(vm) {
      const load = placement.loadOf(vm);
      arrived.add(load, 1);
      if (Number.isInteger(Math.log2(arrived.vms))) finder.learn(arrived);
      const [inUse, empty] = [finder.best(load), finder.empty(load)];
      const wakes = inUse && empty && costs.standby(empty) + costs.change(empty, load) < costs.change(inUse, load);
      return ((wakes ? empty : inUse) ?? empty ?? finder.lastResort(load))?.spec.id;
    },
    rebalance({ now }) {
      const inUse = placement.inUse();
      const total = new Load();
      for (const { planned } of inUse) total.add(planned, 1);
      finder.learn(total);
      costs.observe(inUse);
      for (const host of inUse) placement.touch(host);
      const scarcity = earn(total.vms);

      drainHosts(planner, now, scarcity);
      relieveHosts(planner);
      searchPairs(scarcity);
      const migrations = placement.commit();
      budget.balance -= migrations.length;
      return migrations;
    },
    snapshot() {
      const { cpu, memory, storage, bandwidth, vms, mean } = arrived;
      return {
        placement: hooks.snapshot(),
        arrived: { cpu, memory, storage, bandwidth, vms, mean },
        budget: { ...budget },
        correction: costs.correction,
        meanVm: finder.meanVm,
      };
    },
    restore(saved: { placement: unknown; arrived: object; budget: object; correction: number; meanVm?: Amounts }) {
      hooks.restore(saved.placement);
      Object.assign(arrived, saved.arrived);
      Object.assign(budget, saved.budget);
      costs.correct(saved.correction);
      if (saved.meanVm) finder.priceFor(saved.meanVm);
    },
  };
}

export const adaptive: EnergyScheduler<{ overload: number }> = {
  problem: "energy",
  name: "adaptive",
  description: "Headroom follows each VM's measured mean and variance, efficient hosts fill first, and moves must pay",
  options: {
    overload: {
      type: "number",
      default: 0.025,
      min: 0.0001,
      max: 0.2,
      description: "The share of overloaded host time to aim for; less costs more energy",
    },
  },
  policy: (setting, { options, random }) => createPolicy(setting, options.overload, random),
};
