import { amount, id, InputError, LIMITS, list, powerCurveSchema, z } from "@cloudsched/core";
import {
  indexIds,
  largestOver,
  quote,
  requireDistinctIds,
  setColumns,
  type Table,
  unknownName,
} from "@cloudsched/core/internal";
import type { BatchJob, SubmittedJob } from "./model/job.js";
import { type ColumnsOf, columnsOf, type JobColumns, sizeAt } from "./model/job-columns.js";
import { canEverRun } from "./model/rejections.js";
import { type JobSize, nodeTypes, type NodeType, shareOf } from "./model/share.js";
import { checkSlurmConfig, type SlurmConfig, slurmSchema } from "./slurm-config.js";

/** Far above any real machine, and small enough that sums over a cluster stay exact. */
const MOST_UNITS = 1e9;

const whole = (least: number): z.ZodNumber => z.number().int().min(least).max(MOST_UNITS);

export const nodeSchema = z.strictObject({
  id,
  cores: whole(1).default(1),
  memory: amount("MB").optional().describe("Unlimited if left out"),
  gpus: whole(0).default(0),
  partitions: z.array(id).optional().describe("A node that lists none is in all"),
  exclusive: z.boolean().optional().describe("Whether it runs one job at a time"),
  power: powerCurveSchema.optional(),
});

export const jobSchema = z.strictObject({
  id,
  arrival: amount("s").default(0),
  duration: amount("s").describe("The true run time, which no policy sees before the job has ended"),
  walltime: amount("s").optional().describe("The user's limit, at which the job is stopped; by default its duration"),
  nodes: whole(1).optional().describe("Distinct nodes; by default as few of the largest as hold its cores"),
  cores: whole(1).optional().describe("In all; by default one for each node"),
  memory: amount("MB").default(0).describe("In all"),
  gpus: whole(0).default(0).describe("In all"),
  uneven: z.boolean().optional().describe("Whether its nodes may give different numbers of cores"),
  user: id.optional(),
  account: id.optional(),
  qos: id.optional(),
  partition: id.optional(),
  recordedWait: amount("s").optional().describe("What it waited on the real system; hidden from policies"),
  slack: amount("s").default(0).describe("How long its owner lets it be held back for greener power"),
});

const outageSchema = z.strictObject({ node: id, start: amount("s"), end: amount("s") });

const seconds = z.number().meta({ unit: "s" });
const intensitySchema = z.strictObject({ at: seconds, value: amount() });

const gapSchema = z.strictObject({ start: seconds.optional(), end: seconds.optional() });

export const scenarioSchema = z.strictObject({
  slurm: slurmSchema.optional().describe("How the cluster's Slurm is configured, for the policy slurm"),
  nodes: list(nodeSchema, "nodes").min(1),
  jobs: list(jobSchema, "batch-jobs"),
  walltimes: z
    .enum(["requested", "exact"])
    .default("requested")
    .describe("With exact, each job's walltime becomes its run time, as if users knew it"),
  outages: list(outageSchema).default([]).describe("Each takes a node down, and kills and requeues its jobs"),
  carbon: z
    .union([amount(), list(intensitySchema, "carbon").min(1)])
    .optional()
    .describe("Carbon intensity in g/kWh: one number, or values that each hold until the next"),
  carbonGaps: z
    .array(gapSchema)
    .max(LIMITS.items)
    .optional()
    .describe("The times for which carbon has no value of its own; by default those that its file leaves"),
  forecast: amount("s").default(86_400).describe("How far ahead policies see the carbon intensity"),
});

export type BatchNode = z.output<typeof nodeSchema>;
type Outage = z.output<typeof outageSchema>;
export type Intensity = z.output<typeof intensitySchema>;

export type { BatchJob, SubmittedJob };

/** What is known before any job arrives. */
export interface BatchSetting {
  readonly nodes: readonly BatchNode[];
  readonly forecast: number;
  readonly slurm?: SlurmConfig;
}

export interface BatchScenario extends BatchSetting {
  readonly problem: "batch";
  readonly jobs: readonly BatchJob[];
  readonly outages: readonly Outage[];
  readonly carbon?: number | readonly Intensity[];
  readonly carbonGaps?: readonly z.output<typeof gapSchema>[];
}

export const rowSchema = z.object({
  job: id,
  nodes: z.union([z.string(), z.number().transform(String)]).describe('Positions as rising ranges, such as "0-3 7"'),
  cores: z.array(z.number()).optional().describe("Of an uneven job: how many each of its nodes gives"),
  start: z.number(),
  end: z.number(),
});

export type BatchRow = z.output<typeof rowSchema>;

export function completeScenario(fields: z.output<typeof scenarioSchema>): BatchScenario {
  const { nodes, outages, carbon, carbonGaps, forecast, slurm } = fields;
  if (slurm) checkSlurmConfig(slurm);
  const positions = indexIds(nodes, "nodes");
  outages.forEach(({ node, start, end }, at) => {
    if (!positions.has(node)) {
      throw new InputError(unknownName("node", node, [...positions.keys()]), { path: ["outages", at, "node"] });
    }
    if (end < start) {
      const reason = `the outage of ${quote(node)} ends at ${end}, before its start at ${start}`;
      throw new InputError(reason, { path: ["outages", at, "end"] });
    }
  });
  nodes.forEach(completeNode);

  const given = columnsOf(fields);
  requireDistinctIds(given.id, "jobs");
  const jobs = completeJobs(given, nodeTypes(nodes).types, fields.walltimes === "exact");
  const intensity = carbon !== undefined && { carbon: completeCarbon(carbon) };
  const scenario: BatchScenario = {
    problem: "batch",
    nodes,
    jobs: [],
    outages,
    ...intensity,
    ...(carbonGaps && { carbonGaps }),
    forecast,
    ...(slurm && { slurm }),
  };
  return setColumns(scenario, "jobs", jobs, wholeJob as never);
}

/** With the same fields for all jobs, which keeps code that reads them fast. */
function wholeJob(job: BatchJob): BatchJob {
  const { id, arrival, duration, walltime, nodes, cores, memory, gpus, user, partition, recordedWait, slack } = job;
  const common = { id, arrival, duration, walltime, nodes, cores, memory, gpus, user, partition, recordedWait, slack };
  return withRareFields(common, job.uneven, job.account, job.qos);
}

function completeJobs(given: ColumnsOf<z.output<typeof jobSchema>>, types: readonly NodeType[], exact: boolean): Table {
  const { length, ...columns } = given;
  const { duration } = given;
  const largest = mostCores(types);
  const [nodes, cores] = [new Int32Array(length), new Int32Array(length)];
  const walltime = new Array<number>(length);
  for (let at = 0; at < length; at++) {
    const limit = given.walltime[at] ?? duration[at];
    walltime[at] = exact ? Math.min(duration[at], limit) : limit;
    cores[at] = given.cores[at] ?? given.nodes[at] ?? 1;
    nodes[at] = given.nodes[at] ?? Math.ceil(cores[at] / largest);
  }
  const sized = { ...given, walltime, nodes, cores };
  const uneven = Array.from(given.uneven, (may, at) => (may && staysUneven(types, sizeAt(sized, at))) || undefined);
  return { length, fields: { ...columns, walltime, nodes, cores, uneven } };
}

const mostCores = (types: readonly NodeType[]): number => largestOver(types, ({ cores }) => cores) || 1;

/** A job that may be uneven need not be: it is even if that alone lets it run, as when it fills its nodes' memory. */
function staysUneven(types: readonly NodeType[], job: JobSize): boolean {
  const fits = (uneven: boolean): boolean => canEverRun(types, shareOf(job, uneven));
  return job.cores >= job.nodes && (fits(true) || !fits(false));
}

/** Leaves out a default, and freezes the node, since policies are handed this very object. */
export function completeNode(node: BatchNode): BatchNode {
  if (node.exclusive === false) delete node.exclusive;
  [node, node.partitions, node.power].forEach(Object.freeze);
  return node;
}

/** Gives a function that fills in a job's nodes and cores for a cluster, and leaves out what policies may not see. */
export function jobCompleter(
  types: readonly NodeType[],
): (job: Omit<z.output<typeof jobSchema>, "duration">) => SubmittedJob {
  const largest = mostCores(types);
  return (job) => {
    const { id, arrival, walltime = 0, memory, gpus, user, account, qos, partition, slack } = job;
    const { cores = job.nodes ?? 1, nodes = Math.ceil(cores / largest) } = job;
    const common = { id, arrival, walltime, nodes, cores, memory, gpus, user, partition, slack };
    return withRareFields(common, job.uneven && staysUneven(types, common), account, qos);
  };
}

/** Sets these fields only where they have a value, so that they take no memory in the logs that lack them. */
function withRareFields<Job extends SubmittedJob>(job: Job, uneven?: boolean, account?: string, qos?: string): Job {
  const result: { -readonly [Field in keyof SubmittedJob]: SubmittedJob[Field] } = job;
  if (uneven) result.uneven = true;
  if (account !== undefined) result.account = account;
  if (qos !== undefined) result.qos = qos;
  return job;
}

/** Puts a series in order of time. */
export function completeCarbon(carbon: number | Intensity[]): number | Intensity[] {
  if (typeof carbon === "number") return carbon;
  const sorted = [...carbon].sort((a, b) => a.at - b.at);
  const clash = sorted.find(({ at, value }, next) => at === sorted[next - 1]?.at && value !== sorted[next - 1].value);
  if (!clash) return sorted;
  throw new InputError(`two intensities are given for ${clash.at} s`, { path: ["carbon", carbon.indexOf(clash)] });
}

export function totalCores(nodes: readonly BatchNode[]): number {
  return nodes.reduce((sum, { cores }) => sum + cores, 0);
}

/** A job without what policies may not see. */
export function submittedAt(jobs: JobColumns, at: number): SubmittedJob {
  const common = {
    id: jobs.id.at(at),
    arrival: jobs.arrival[at],
    walltime: jobs.walltime[at],
    nodes: jobs.nodes[at],
    cores: jobs.cores[at],
    memory: jobs.memory[at],
    gpus: jobs.gpus[at],
    user: jobs.user[at],
    partition: jobs.partition[at],
    slack: jobs.slack[at],
  };
  return withRareFields(common, jobs.uneven[at], jobs.account[at], jobs.qos[at]);
}
