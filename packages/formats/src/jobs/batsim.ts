// Batsim's workloads: jobs, each with a number of resources and a profile that says what it does.
import { InputError, LIMITS, type Path, requireWithin, type Warn } from "@cloudsched/core";
import { quote, sumOver, unknownName } from "@cloudsched/core/internal";
import { isRecord } from "../text/document.js";
import { type BatchLog, logOf, type LogRow } from "./log.js";

/** The last of each is its name in Batsim 5. */
const DELAY: readonly unknown[] = ["delay", "DelayProfile"];
const SEQUENCE: readonly unknown[] = ["composed", "sequence", "SequentialCompositionProfile"];

export function isBatsim(data: unknown): boolean {
  return isRecord(data) && !("problem" in data) && Array.isArray(data.jobs) && ("profiles" in data || "nb_res" in data);
}

export function parseBatsim(data: unknown, warn?: Warn): BatchLog {
  if (!isRecord(data) || !Array.isArray(data.jobs) || !isRecord(data.profiles)) {
    throw new InputError("a Batsim workload has a list of jobs and an object of profiles");
  }
  const runTimeOf = runTimes(data.profiles);
  const rows = data.jobs.map((job, at): LogRow => {
    const path = ["jobs", at];
    if (!isRecord(job) || !["string", "number"].includes(typeof job.id))
      throw new InputError("a job needs an id", { path });
    return {
      id: String(job.id),
      arrival: atLeast(0, job.subtime, [...path, "subtime"]),
      duration: runTimeOf(String(job.profile), path),
      cores: atLeast(1, job.res, [...path, "res"]),
      // -1 means no limit.
      walltime: atLeast(-1, job.walltime ?? -1, [...path, "walltime"]),
      user: ["string", "number"].includes(typeof job.user) ? String(job.user) : undefined,
    };
  });
  const log = logOf(rows, 0, warn);
  return { ...log, processors: data.nb_res === undefined ? undefined : atLeast(1, data.nb_res, ["nb_res"]) };
}

/** Gives a function from a profile's name, which stands at `path`, to its run time. */
function runTimes(profiles: Record<string, unknown>): (name: string, path: Path) => number {
  const known = new Map<string, number>();
  const open = new Set<string>();

  function runTimeOf(name: string, path: Path): number {
    const profile = Object.hasOwn(profiles, name) ? profiles[name] : undefined;
    if (!isRecord(profile)) throw new InputError(unknownName("profile", name, Object.keys(profiles)), { path });
    if (open.has(name)) throw new InputError(`the profile ${quote(name)} is a part of itself`, { path });
    requireWithin(open.add(name).size, LIMITS.nesting, "or more levels of nesting", { path });
    const seconds = known.get(name) ?? statedIn(profile, ["profiles", name]);
    known.set(name, seconds);
    open.delete(name);
    return seconds;
  }

  function statedIn(profile: Record<string, unknown>, path: Path): number {
    if (DELAY.includes(profile.type)) return atLeast(0, profile.delay, [...path, "delay"]);
    if (!SEQUENCE.includes(profile.type)) {
      const reason = `profiles of the type ${quote(profile.type)} are not supported; only delays, and sequences of them, state a run time`;
      throw new InputError(reason, { path });
    }
    const parts = profile.seq ?? profile.profile_ids;
    if (!Array.isArray(parts)) throw new InputError("a sequence lists its profiles in seq", { path });
    const repeat = atLeast(0, profile.repeat ?? profile.nb ?? profile.repetition_count ?? 1, [...path, "repeat"]);
    return repeat * sumOver(parts, (part) => runTimeOf(String(part), path));
  }

  return runTimeOf;
}

function atLeast(least: number, value: unknown, path: Path): number {
  if (typeof value === "number" && value >= least) return value;
  const found = value === undefined ? "nothing" : quote(value);
  throw new InputError(`expected a number from ${least} on, found ${found}`, { path });
}
