// What jobs can use of a node and how they share it, from the keys that slurm.conf(5) describes.
import type { Warn } from "@cloudsched/core";
import { quote, refuseToGuess } from "@cloudsched/core/internal";
import { unexpected } from "../text/wording.js";
import { parseGresGpus, parseMemory } from "./sacct-values.js";
import { type Definition, given, isYes, listOf, type Values } from "./slurm-definitions.js";

export interface NodeSize {
  readonly cores: number;
  readonly memory?: number;
  readonly gpus: number;
}

function wholeIn(values: Values, key: string): number | undefined {
  const value = values.get(key);
  if (value === undefined || /^\d+$/.test(value)) return value === undefined ? undefined : Number(value);
  throw unexpected(value, `a whole number for ${key}`);
}

export function sizeOf(definition: Definition, warn: Warn | undefined): NodeSize {
  const { values } = definition;
  // A RealMemory of 1 is Slurm's default, and means that memory is not scheduled.
  const megabytes = wholeIn(values, "realmemory") ?? 1;
  const usable = Math.max(0, megabytes - (wholeIn(values, "memspeclimit") ?? 0));
  return {
    cores: wholeIn(values, "cpuefctv") ?? cpusOf(definition, warn),
    ...(megabytes > 1 && { memory: parseMemory(String(usable)) }),
    gpus: parseGresGpus(values.get("gres") ?? ""),
  };
}

/** Slurm's CPUs are threads, unless `CPUs` counts the cores or sockets. Jobs get none of those kept for the system. */
function cpusOf({ values, own, line }: Definition, warn: Warn | undefined): number {
  const whole = (key: string): number | undefined => wholeIn(values, key);
  const perBoard = whole("socketsperboard") ?? whole("sockets");
  const sockets = (whole("boards") ?? 1) * (perBoard ?? 1);
  const cores = sockets * (whole("corespersocket") ?? 1);
  const threads = cores * (whole("threadspercore") ?? 1);
  let cpus = whole("cpus") ?? threads;
  if (perBoard !== undefined && threads > sockets && ![sockets, cores, threads].includes(cpus)) {
    // Slurm then takes the product. Where only CPUs is on the node's own line, its writer more likely means that.
    if (!own.has("cpus") || own.has("sockets") || own.has("socketsperboard")) cpus = threads;
    else warn?.(`on line ${line}, CPUs=${cpus} is used, though Slurm would take sockets × cores × threads, ${threads}`);
  }
  const perCore = perBoard !== undefined && cpus === cores ? 1 : (whole("threadspercore") ?? 1);
  return cpus - perCore * (whole("corespeccount") ?? coresIn(listOf(values, "cpuspeclist"), perCore));
}

/** How many cores these ranges of CPU ids touch. A core's threads have consecutive ids. */
function coresIn(ranges: readonly string[], perCore: number): number {
  const cores = new Set<number>();
  for (const range of ranges) {
    const [, low, high = low] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(range) ?? [];
    if (low === undefined) throw unexpected(range, "CPU ids such as 0-3 in CpuSpecList");
    for (let id = Number(low); id <= Number(high); id++) cores.add(Math.floor(id / perCore));
  }
  return cores.size;
}

/** `Shared` is the older name. */
const overSubscribeOf = (partition: Values): string => partition.get("oversubscribe") ?? partition.get("shared") ?? "";
const isLinear = (settings: Values): boolean => /linear/i.test(given(settings, "selecttype"));

/** Whether a job has its nodes to itself. `settings` are the cluster's own. */
export function isExclusive(partition: Values, settings: Values): boolean {
  const isOwn = /^exclusive$/i.test(overSubscribeOf(partition)) || /^(node|topo)$/i.test(given(partition, "exclusive"));
  return isOwn || isLinear(settings);
}

/** Whether jobs wait for memory. */
export function countsMemory(partition: Values, settings: Values): boolean {
  const parameters = partition.get("selecttypeparameters") ?? settings.get("selecttypeparameters");
  return !parameters || /memory/i.test(parameters);
}

/** Refuses a partition in which Slurm gives one core to several jobs, or keeps users apart, which no replay does. */
export function requireModelledSharing({ values, line }: Definition, settings: Values, warn: Warn | undefined): void {
  const forced = /^force(?!:1$)/i.test(overSubscribeOf(values));
  const byMemory = !isLinear(settings) && /\bCR_Memory\b/i.test(given(settings, "selecttypeparameters"));
  const byUser = isYes(values, "exclusiveuser") || /^user$/i.test(given(values, "exclusive"));
  const rule = forced
    ? "OverSubscribe=FORCE gives a core to several jobs"
    : byMemory
      ? "CR_Memory gives a core to several jobs"
      : byUser && !isExclusive(values, settings) && "a node runs the jobs of one user at a time";
  if (!rule) return;
  const advice = "to replay it with each core given to one job of any user, write sharing: cores beside file";
  refuseToGuess(`in the partition ${quote(values.get("partitionname"))}, ${rule}; ${advice}`, warn, { line });
}
