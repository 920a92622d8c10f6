// What a replay takes for granted, in words, so that nobody reads more into its table than is there.
import type { BatchScenario } from "@cloudsched/batch-backfill";
import { tableAt } from "@cloudsched/core/internal";
import { formatCount, formatNumber, formatPercent } from "../../text/numbers.js";
import { type BatchComparison, timeUnit, totalCores } from "./replays.js";
import { type Tally, tallyJobs } from "./tally.js";

export function summary(scenario: BatchScenario): string {
  const { nodes } = scenario;
  const jobs = tableAt(scenario, "jobs") ?? scenario.jobs;
  const cores = totalCores(scenario);
  const cluster =
    cores === nodes.length
      ? formatCount(cores, "one-core node")
      : `${formatCount(nodes.length, "node")} with ${formatCount(cores, "core")}`;
  return `${formatCount(jobs.length, "job")} on ${cluster}`;
}

export function assumptions({ scenario, runs }: BatchComparison): string[] {
  const { nodes, carbon } = scenario;
  const tally = tallyJobs(scenario);
  const { jobs, cut, exact, padded, uneven } = tally;
  const ofJobs = (some: number): string => (some === jobs ? "every job" : formatCount(some, "job"));
  const exclusive = nodes.filter((node) => node.exclusive).length;
  const has = (name: string): boolean => runs.some(({ algorithm }) => algorithm === name);
  const hasOthers = runs.some(({ algorithm }) => algorithm !== "slurm");
  const shiftable = Array.isArray(carbon) && tally.withSlack > 0;

  return [
    load(scenario, tally),
    `Jobs arrive and run as given, whatever they wait. The cluster starts empty, and has no ${has("slurm") ? "past usage, reservations" : "priorities, limits"} or dependencies.`,
    ...(has("slurm") ? slurmAssumptions(scenario, tally, hasOthers) : []),
    exclusive > 0 &&
      `${exclusive === nodes.length ? "Each node" : `Each of ${formatCount(exclusive, "node")}`} runs one job at a time.`,
    cut > 0 && `The walltime cuts ${ofJobs(cut)} short.`,
    exact > jobs / 10 && `The walltime of ${ofJobs(exact)} is the true run time, which real schedulers do not know.`,
    padded > 0 && `Cores are rounded up to the same number on each node for ${ofJobs(padded)}.`,
    uneven > 0 && `The cores of ${ofJobs(uneven)} may be split unevenly over the nodes.`,
    has("easy-plus") && tally.withUser === 0 && "No job has a user, so easy-plus has nothing to predict from.",
    has("carbon-aware") &&
      !shiftable &&
      "carbon-aware is the same as easy: it needs a carbon series, and jobs with slack.",
    carbon !== undefined && nodes.every(({ power }) => !power) && "There is no carbonKg, since no node has power.",
  ].filter((line) => typeof line === "string");
}

function slurmAssumptions({ slurm }: BatchScenario, { outsideQos }: Tally, withOthers: boolean): (string | false)[] {
  if (!slurm) return ["The scenario has no slurm field, so slurm has Slurm's default settings, and equal shares."];
  const { settings = {}, associations, qos, unmodelled = [] } = slurm;
  const hasLimits = /limits|safe|all/i.test(settings.AccountingStorageEnforce ?? "");
  return [
    withOthers && "Only slurm follows the cluster's priorities, limits and timers.",
    !associations &&
      (hasLimits || Boolean(settings.PriorityWeightFairshare)) &&
      "No associations are given, so users have equal shares and no limits.",
    !qos &&
      (hasLimits || Boolean(settings.PriorityWeightQOS)) &&
      "No qos table is given, so a QOS has no priority and no limits.",
    associations !== undefined &&
      associations.every(({ parent }) => parent === undefined) &&
      "The associations name no parents, so each account is a child of root.",
    qos !== undefined &&
      outsideQos > 0 &&
      `The qos table lacks the QOS of ${formatCount(outsideQos, "job")}, or the log does; with none, it is normal.`,
    unmodelled.length > 0 && `These settings affect waits, and are not modelled: ${unmodelled.join("; ")}.`,
  ];
}

function load(scenario: BatchScenario, { first, last, nodeSeconds, coreSeconds }: Tally): string {
  // Where a job has its nodes to itself, it is nodes that run out.
  const byNode = scenario.nodes.every(({ exclusive }) => exclusive);
  const asked = byNode ? nodeSeconds : coreSeconds;
  if (!(first < last)) return `${summary(scenario)}.`;
  const unit = timeUnit(last - first);
  const share = asked / ((byNode ? scenario.nodes.length : totalCores(scenario)) * (last - first));
  const span = `${formatNumber((last - first) / unit.seconds, 3)} ${unit.name}`;
  const overload = share > 1 ? " That is more than it has, so the waits grow with the length of the log." : "";
  return `${summary(scenario)} arrive over ${span}, and ask for ${formatPercent(share)} of the cluster's ${byNode ? "node" : "core"}-hours in that time.${overload}`;
}
