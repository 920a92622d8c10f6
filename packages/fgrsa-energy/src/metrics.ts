import type { MetricInfo, Metrics, Plan } from "@cloudsched/core";
import { checkSchedule } from "./check.js";
import { type EnergyRow, type EnergyScenario, horizonOf } from "./scenario.js";
import { jainIndex } from "./scoring/fairness.js";
import { Replay, type VmAccount } from "./scoring/replay.js";
import { forEachTransfer } from "./scoring/traffic.js";

export const JOULES_PER_KWH = 3.6e6;
/** The share of a migrating VM's demand that Beloglazov and Buyya count as lost. */
const MIGRATION_SLOWDOWN = 0.1;

const part = (description: string): MetricInfo => ({ description, unit: "kWh", better: "lower", minor: true });

export const METRICS = {
  energyKwh: { description: "All energy", unit: "kWh", better: "lower" },
  migrations: { description: "How many migrations were started", better: "lower" },
  overloadShare: { description: "The share of host time in use with more demand than CPU", better: "lower" },
  unservedShare: { description: "The share of CPU demand not served, with that of rejected VMs", better: "lower" },
  migrationLoss: { description: "A tenth of the CPU demand during migrations, as a share of all", better: "lower" },
  slav: { description: "overloadShare times migrationLoss", better: "lower" },
  jain: { description: "Jain's index of the share of each user's demand that is served", better: "higher" },
  fairness: { description: "The paper's G, averaged over time; only if every host has slots", better: "higher" },
  hostsKwh: part("Hosts in use"),
  runningVmsKwh: part("Running VMs"),
  idleVmsKwh: part("Idle VM slots"),
  trafficKwh: part("Traffic"),
  emptyHostsKwh: part("Empty hosts, awake"),
  sleepKwh: part("Sleeping hosts"),
  switchingKwh: part("Waking and falling asleep"),
} satisfies Record<string, MetricInfo>;

/** Checks a plan, and scores it. */
export function measure(scenario: EnergyScenario, plan: Plan<EnergyRow>): Metrics {
  const stays = checkSchedule(scenario, plan);
  const horizon = horizonOf(scenario);
  const replay = new Replay(scenario, stays);
  replay.runTo(horizon);
  const { totals, accounts, fairness } = replay;
  let traffic = 0;
  forEachTransfer(scenario, stays, (joules) => (traffic += joules));

  const sum = (value: (account: VmAccount) => number): number => accounts.reduce((all, one) => all + value(one), 0);
  const share = (amount: number, whole: number): number => (whole > 0 ? amount / whole : 0);
  const demanded = sum((account) => account.demanded);
  const overloadShare = share(totals.secondsOverloaded, totals.secondsInUse);
  const migrationLoss =
    MIGRATION_SLOWDOWN *
    share(
      sum((account) => account.whileMigrating),
      demanded,
    );
  return {
    energyKwh: (totals.joules + traffic) / JOULES_PER_KWH,
    migrations: sum((account) => Math.max(0, account.stays.length - 1)),
    overloadShare,
    unservedShare: share(
      sum((account) => account.unserved),
      demanded,
    ),
    migrationLoss,
    slav: overloadShare * migrationLoss,
    jain: jainIndex(servedShares(accounts)),
    ...(fairness && { fairness: fairness.value.mean(horizon) }),
    hostsKwh: totals.hosts / JOULES_PER_KWH,
    runningVmsKwh: totals.runningVms / JOULES_PER_KWH,
    idleVmsKwh: totals.idleVms / JOULES_PER_KWH,
    trafficKwh: traffic / JOULES_PER_KWH,
    emptyHostsKwh: totals.emptyHosts / JOULES_PER_KWH,
    sleepKwh: totals.sleep / JOULES_PER_KWH,
    switchingKwh: totals.switching / JOULES_PER_KWH,
  };
}

/** For each user with any demand. */
function servedShares(accounts: readonly VmAccount[]): number[] {
  const users = new Map<string, { demanded: number; unserved: number }>();
  for (const { vm, demanded, unserved } of accounts) {
    const before = users.get(vm.user) ?? { demanded: 0, unserved: 0 };
    if (demanded > 0)
      users.set(vm.user, { demanded: before.demanded + demanded, unserved: before.unserved + unserved });
  }
  return Array.from(users.values(), ({ demanded, unserved }) => 1 - unserved / demanded);
}
