import type { MetricInfo, Metrics, Plan } from "@cloudsched/core";
import { groupBy, sumOver } from "@cloudsched/core/internal";
import { checkSchedule } from "./check.js";
import { type EnergyRow, type EnergyScenario, horizonOf } from "./scenario.js";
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

  const share = (amount: number, whole: number): number => (whole > 0 ? amount / whole : 0);
  const total = (part: "demanded" | "unserved" | "whileMigrating"): number => sumOver(accounts, (one) => one[part]);
  const overloadShare = share(totals.secondsOverloaded, totals.secondsInUse);
  const migrationLoss = MIGRATION_SLOWDOWN * share(total("whileMigrating"), total("demanded"));
  return {
    energyKwh: (totals.joules + traffic) / JOULES_PER_KWH,
    migrations: sumOver(accounts, (account) => Math.max(0, account.stays.length - 1)),
    overloadShare,
    unservedShare: share(total("unserved"), total("demanded")),
    migrationLoss,
    slav: overloadShare * migrationLoss,
    jain: jainIndex(accounts),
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

/** Jain's index over the users with any demand: 1 when all are served alike, and 1 / n when one of n has everything. */
function jainIndex(accounts: readonly VmAccount[]): number {
  const demanding = accounts.filter(({ demanded }) => demanded > 0);
  const users = [...groupBy(demanding, ({ vm }) => vm.user).values()];
  const served = users.map((own) => 1 - sumOver(own, (one) => one.unserved) / sumOver(own, (one) => one.demanded));
  const [sum, squares] = [sumOver(served, (share) => share), sumOver(served, (share) => share * share)];
  return squares === 0 ? 1 : Math.min(1, (sum * sum) / (served.length * squares));
}

/** Each VM's CPU demand, summed over its life. */
export function lifetimeDemands({ vms, interval }: EnergyScenario): number[] {
  return vms.map(({ cpu, usage, duration }) =>
    usage.reduce((sum, share, at) => {
      const left = Math.max(0, duration - at * interval);
      return sum + cpu * share * (at === usage.length - 1 ? left : Math.min(interval, left));
    }, 0),
  );
}
