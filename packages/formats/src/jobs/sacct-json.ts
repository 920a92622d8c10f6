// The output of `sacct --json`, from Slurm 21.08 on.
import { InputError, type Warn } from "@cloudsched/core";
import { refuseToGuess } from "@cloudsched/core/internal";
import { nested } from "../collections.js";
import { isRecord } from "../text/document.js";
import { type BatchLog, type OpenLimit, requireFewJobs } from "./log.js";
import { isKnown, parseTres, type Resources } from "./sacct-values.js";
import { type ClusterChoice, type SlurmJob, slurmLog } from "./slurm-jobs.js";

/** Before 23.02, a value that is not set or is infinite shows as one of the two largest 32-bit numbers. */
const NO_VALUE = 0xfffffffe;

/** A number as it is, or from 23.02 on as `{set, infinite, number}`; NaN if there is none. */
function numberOf(value: unknown): number {
  if (isRecord(value)) return value.set === false || value.infinite === true ? NaN : numberOf(value.number);
  return typeof value === "number" && value >= 0 && value < NO_VALUE ? value : NaN;
}

const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && isKnown(value) ? value : undefined;

export function isSacctJson(data: unknown): boolean {
  if (!isRecord(data) || "problem" in data || !Array.isArray(data.jobs)) return false;
  return data.jobs.length === 0
    ? "meta" in data
    : nested(data.jobs[0], "job_id") !== undefined && isRecord(nested(data.jobs[0], "time"));
}

export function parseSacctJson(data: unknown, warn?: Warn, choice: ClusterChoice = {}): BatchLog {
  const jobs = nested(data, "jobs");
  if (!Array.isArray(jobs)) throw new InputError("expected the output of sacct --json, with a list of jobs");
  const errors = nested(data, "errors");
  const reason = "sacct reported errors, so jobs may be missing; export them again, or empty this list";
  if (Array.isArray(errors) && errors.length > 0) refuseToGuess(reason, warn, { path: ["errors"] });
  requireFewJobs(jobs.length, undefined);
  const bad = jobs.findIndex((job) => Number.isNaN(numberOf(nested(job, "job_id"))) || !isRecord(nested(job, "time")));
  if (bad >= 0) throw new InputError("a job of sacct --json has a job_id and a time", { path: ["jobs", bad] });
  return slurmLog(jobs.map(jobOf), choice, warn);
}

function jobOf(job: unknown): SlurmJob {
  const number = (...path: string[]): number => numberOf(nested(job, ...path));
  const text = (...path: string[]): string | undefined => textOf(nested(job, ...path));
  // A time that has not come is 0.
  const [submit, eligible, stated, end] = ["submission", "eligible", "start", "end"].map(
    (name) => number("time", name) || NaN,
  );
  const [given, asked] = ["allocated", "requested"].map((name) => resourcesOf(nested(job, "tres", name)));
  const nodeList = text("nodes");
  const elapsed = number("time", "elapsed");
  const suspended = number("time", "suspended") || 0;
  // Slurm 21.08 gives the time at which the job became eligible as its start.
  const latestStart = end - elapsed - suspended;
  const start = stated === eligible && latestStart > stated ? latestStart : stated;
  return {
    id: idOf(job),
    // From 23.11 on it is a list: the state, then its flags.
    state: String([nested(job, "state", "current")].flat()[0] ?? ""),
    submit,
    eligible,
    start,
    end,
    elapsed: Number.isNaN(elapsed) ? end - start - suspended : elapsed,
    suspended,
    walltime: 60 * number("time", "limit"),
    openLimit: openLimitOf(nested(job, "time", "limit")),
    cores: given.cores || asked.cores || number("required", "CPUs"),
    nodes: given.nodes || number("allocation_nodes") || asked.nodes,
    memory: given.memory || asked.memory,
    gpus: given.gpus || asked.gpus,
    allocated: nodeList !== undefined,
    user: text("user") ?? text("association", "user"),
    cluster: text("cluster") ?? text("association", "cluster"),
    account: text("account") ?? text("association", "account"),
    qos: text("qos"),
    partition: text("partition"),
    nodeList,
  };
}

/** A limit that is not set is the partition's. */
function openLimitOf(limit: unknown): OpenLimit | undefined {
  if (limit === undefined || !Number.isNaN(numberOf(limit))) return undefined;
  return nested(limit, "infinite") === true || limit === NO_VALUE + 1 ? "unlimited" : "partition";
}

/** As the text output's JobID: `12_3` for a task of an array, and `12+1` for a part of a heterogeneous job. */
function idOf(job: unknown): string {
  for (const [group, member, mark] of [
    ["array", "task_id", "_"],
    ["het", "job_offset", "+"],
  ]) {
    const [whole, part] = [numberOf(nested(job, group, "job_id")), numberOf(nested(job, group, member))];
    if (whole > 0 && part >= 0) return `${whole}${mark}${part}`;
  }
  return String(numberOf(nested(job, "job_id")));
}

function resourcesOf(list: unknown): Resources {
  const counted = (Array.isArray(list) ? list : []).filter((one) => Number.isInteger(numberOf(nested(one, "count"))));
  const pairs = counted.map(
    (one) =>
      `${[nested(one, "type"), nested(one, "name")].filter(Boolean).join("/")}=${numberOf(nested(one, "count"))}`,
  );
  return parseTres(pairs.join(","));
}
