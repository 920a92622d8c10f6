// The scheduler's settings and partitions in slurm.conf, or in the output of `scontrol show config` and `show partitions`.
import { type Fields, InputError, type Place, type Shape } from "@cloudsched/core";
import { configuredDefinitions, type Definition, given, isYes, listOf } from "../jobs/slurm-definitions.js";
import { within } from "../text/place.js";
import { unexpected } from "../text/wording.js";
import { billingOf, knownTres, type Unmodelled } from "./tres.js";

/** By key, the values with which a setting affects waits in a way that no replay follows. */
const UNMODELLED = {
  PreemptType: /^preempt\/(?!none)/i,
  PreemptMode: /gang/i,
  PriorityUsageResetPeriod: /^(?!none)./i,
  PrioritySiteFactorPlugin: /^(?!.*none)./i,
  TopologyPlugin: /tree|block|torus/i,
  SelectTypeParameters: /LLN|Socket/i,
  CompleteWait: /^[1-9]/,
  SuspendProgram: /./,
  Licenses: /./,
};
const UNMODELLED_IN_PARTITION = { MaxCPUsPerNode: /^\d/, LLN: /^yes/i, State: /^(?!up)./i };
const UNMODELLED_PARAMETER =
  /^(bf_(?!continue|yield|max_time|hetjob)|partition_job_depth|sched_max_job_start|sched_interval=-1|assoc_limit_stop|defer|pack_serial)/;
const MODELLED_FLAG = /^(SMALL_RELATIVE_TO_TIME|MAX_TRES|NO_NORMAL_(ALL|ASSOC|PART|QOS|TRES))$/;
/** These change nothing in a replay, where a job arrives when it is eligible. */
const NEUTRAL_FLAG = /^(FAIR_TREE|CALCULATE_RUNNING)$/;

/** After a blank, the first pair of such a list would be taken for the next setting. */
const LIST_OF_PAIRS = /^[ \t]*(SchedulerParameters|PriorityWeightTRES)[ \t]*=[ \t]+/gim;

interface SlurmConf {
  readonly settings: Fields;
  /** The words of lists that are not among the settings. */
  readonly kept: Fields | undefined;
  readonly partitions: Fields[];
  readonly cluster: string | undefined;
  readonly hasNodes: boolean;
}

function wholeNumber(key: string, text: string): number {
  if (!/^-?\d+$/.test(text)) throw unexpected(text, `a whole number for ${key}`);
  return Number(text);
}

/** `keys` are those that the policy follows. Slurm ignores the case of a key, and takes its last value. */
export function parseSlurmConf(text: string, keys: Readonly<Record<string, Shape>>, unmodelled: Unmodelled): SlurmConf {
  // scontrol spreads a partition over several lines.
  const joined = /\bTotalCPUs=/.test(text) ? text.replace(/\r?\n(?=[ \t]+\w+=)/g, " \\\n") : text;
  const definitions = configuredDefinitions(joined.replace(LIST_OF_PAIRS, "$1="));
  const { settings: all, partitionname: partitions } = definitions;
  const lineOf = (key: string): Place => ({ line: definitions.lines.get(key.toLowerCase()) });
  const hasNodes = definitions.nodename.length > 0;
  const isTelling = (key: string): boolean => /^(priority.|scheduler|clustername|selecttype|slurmctld)/.test(key);
  if (!hasNodes && ![...all.keys()].some(isTelling))
    throw new InputError("this is neither a slurm.conf nor the output of scontrol show config");

  const settings: Record<string, unknown> = {};
  const set = (key: string, value: string): void => {
    const { type, enum: choices } = keys[key];
    settings[key] = type === "integer" ? wholeNumber(key, value) : choices ? value.toLowerCase() : value;
  };
  const flags = listOf(all, "priorityflags").map((flag) => flag.toUpperCase());
  const kept = {
    PriorityFlags: flags.filter((flag) => !MODELLED_FLAG.test(flag)),
    SchedulerParameters: [] as string[],
  };
  for (const flag of kept.PriorityFlags) if (!NEUTRAL_FLAG.test(flag)) unmodelled(`PriorityFlags=${flag}`);
  function modelledPart(key: string): string {
    if (key === "PriorityFlags") return flags.filter((flag) => MODELLED_FLAG.test(flag)).join();
    if (key !== "PriorityWeightTRES") return given(all, key);
    const weights = knownTres(key, given(all, key), unmodelled);
    return weights.map(({ name, value }) => `${name}=${value}`).join();
  }
  for (const key of Object.keys(keys)) {
    const value = within(lineOf(key), () => modelledPart(key));
    if (value) within(lineOf(key), () => set(key, value));
  }
  for (const written of listOf(all, "schedulerparameters")) {
    const parameter = written.toLowerCase();
    const [key, value = ""] = parameter.split("=");
    if (Object.hasOwn(keys, key) && parameter !== "sched_interval=-1") {
      within(lineOf("SchedulerParameters"), () => set(key, value));
      continue;
    }
    kept.SchedulerParameters.push(written);
    if (UNMODELLED_PARAMETER.test(parameter)) unmodelled(parameter);
  }
  for (const [key, matters] of Object.entries(UNMODELLED)) {
    if (matters.test(given(all, key))) unmodelled(`${key}=${given(all, key)}`);
  }
  if (partitions.length === 0 && !hasNodes) unmodelled("the partitions' tiers, factors and QOS, which this file lacks");
  return {
    settings,
    kept: Object.values(kept).flat().length > 0 ? kept : undefined,
    partitions: partitions.map((one) => within({ line: one.line }, () => partitionOf(one, unmodelled))),
    cluster: all.get("clustername"),
    hasNodes,
  };
}

function partitionOf({ values }: Definition, unmodelled: Unmodelled): Fields {
  const name = values.get("partitionname");
  for (const [key, matters] of Object.entries(UNMODELLED_IN_PARTITION)) {
    if (matters.test(given(values, key))) unmodelled(`${key}=${given(values, key)} of the partition ${name}`);
  }
  // The older key Priority sets both numbers.
  const number = (key: string): number => wholeNumber(key, given(values, key) || given(values, "Priority") || "1");
  const [qos, billing] = [given(values, "QOS"), given(values, "TRESBillingWeights")];
  return {
    name,
    ...(isYes(values, "Default") && { default: true }),
    tier: number("PriorityTier"),
    jobFactor: number("PriorityJobFactor"),
    ...(qos && { qos: qos.toLowerCase() }),
    ...(billing && { billing: billingOf(knownTres("TRESBillingWeights", billing, unmodelled)) }),
  };
}
