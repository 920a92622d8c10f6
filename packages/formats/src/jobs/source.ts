import { z } from "@cloudsched/core";
import { grouped, columnsAt } from "@cloudsched/core/internal";
import type { Input } from "../files.js";
import type { Reading, Source } from "../scenario/source.js";
import { tableSettings, tableSource, tableSourceOf } from "../scenario/table-source.js";
import { parseQuantity } from "../text/numbers.js";
import { endingOf, isDocumentName } from "../text/place.js";
import { isBatsim, parseBatsim } from "./batsim.js";
import { carbonSource } from "./carbon-source.js";
import { fitJobs } from "./fit-jobs.js";
import { inferNodes } from "./infer-nodes.js";
import { readJobTable } from "./job-table.js";
import type { BatchLog, LoggedJob } from "./log.js";
import { clusterOf, nodesSource } from "./nodes-source.js";
import { looksLikeSacct } from "./sacct-header.js";
import { isSacctJson, parseSacctJson } from "./sacct-json.js";
import { type Detail, readSacct } from "./sacct.js";
import { withLimits } from "./slurm-limits.js";
import { looksLikeSwf, readSwf } from "./swf.js";

export const jobSettings = tableSettings.extend({
  format: z
    .enum(["swf", "sacct", "batsim", "table"])
    .optional()
    .describe("By default the file's name and first lines say"),
  fields: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("For sacct output with no header: what --format was given"),
  cluster: z.string().optional().describe("For sacct output of several clusters; by default slurm.conf's ClusterName"),
  overruns: z
    .enum(["cut", "keep"])
    .optional()
    .describe(
      "For SWF: whether a job that ran past its requested time is cut there, as by default, or keeps its run time",
    ),
});

type Settings = z.output<typeof jobSettings>;
type Request = Parameters<Source<typeof jobSettings>["read"]>[0];

const holdsData = async (input: Input): Promise<boolean> =>
  isDocumentName(input.file) || /^\s*\{\s*"/.test(await input.text());

/** The kind of cluster log that a file is, if it is one. */
export async function logFormatOf(input: Input): Promise<Settings["format"]> {
  if (await holdsData(input)) {
    const data = await input.data();
    return isSacctJson(data) ? "sacct" : isBatsim(data) ? "batsim" : undefined;
  }
  const text = await input.text();
  if (endingOf(input.file) === "swf" || looksLikeSwf(text.slice(0, 1 << 14))) return "swf";
  return looksLikeSacct(text) ? "sacct" : undefined;
}

async function formatOf({ input, settings: { fields, columns, format } }: Request): Promise<Settings["format"]> {
  return format ?? (fields ? "sacct" : columns ? "table" : logFormatOf(input));
}

/** Gives undefined for a table of ours. */
export async function readLog(
  request: Request,
  format: Settings["format"],
  detail: Detail,
): Promise<BatchLog | undefined> {
  const { input, scenario, warn } = request;
  if (format === "swf") return readSwf(await input.text(), warn);
  if (format === "batsim") return parseBatsim(await input.data(), warn);
  if (format !== "sacct") return undefined;
  const settings = { ...request.settings, defaultCluster: clusterOf.get(scenario)?.name, warn };
  if (await holdsData(input)) return parseSacctJson(await input.data(), warn, settings);
  return readSacct(await input.text(), settings, detail);
}

function placesOf({ lines, epoch, zoneless }: BatchLog): Reading {
  return { lines, dates: epoch === undefined ? undefined : { epoch, fields: ["arrival"], zoneless } };
}

/** Jobs that each run on one machine. */
const jobSource: Source<typeof jobSettings> = {
  settings: jobSettings,
  async read(request) {
    const log = await readLog(request, await formatOf(request), "run times");
    if (!log) return tableSource.read(request);
    request.warn(
      "this is a cluster's log, but here no job spans machines, requested times are not read and nothing backfills; " +
        "to replay it, use the problem batch, as cloudsched run does with the log alone",
    );
    const value = log.jobs.map(({ id, arrival, duration, cores }) => ({ id, arrival, work: duration, cores }));
    return { value, ...placesOf(log) };
  },
};

/** Jobs of a batch queue. A log can stand for the cluster's nodes too. */
const batchJobSource: Source<typeof jobSettings> = {
  settings: jobSettings,
  async read(request) {
    const { settings, scenario, warn } = request;
    const format = await formatOf(request);
    const log = await readLog(request, format, "all");
    if (!log) return tableSourceOf(readJobTable).read(request);
    // A log that is one of several, or stands beside `generate`, is not asked for the nodes.
    const infers = scenario.nodes === undefined && !Array.isArray(scenario.jobs) && !("generate" in scenario);
    const nodes = infers ? inferNodes(log, warn) : scenario.nodes;
    let jobs: LoggedJob[] | undefined;
    if (format === "sacct") {
      const written = settings.defaults?.walltime;
      const fallback = typeof written === "string" ? parseQuantity(written.trim(), { unit: "s" }) : Number(written);
      const limits = { maxTimes: clusterOf.get(scenario)?.maxTimes, fallback: fallback || undefined, inferred: infers };
      jobs = fitJobs(withLimits(log, limits, warn), log.nodeLists, nodes, warn);
    } else if (settings.overruns === "keep") {
      jobs = log.jobs.map((job) =>
        job.duration > (job.walltime ?? Infinity) ? { ...job, walltime: job.duration } : job,
      );
    }
    const columns = jobs ? undefined : columnsAt(log, "jobs");
    const value = columns ? undefined : (jobs ?? log.jobs);
    const total = value?.length ?? columns?.length ?? 0;
    const walltimes = value?.map(({ walltime }) => walltime) ?? ((columns?.fields.walltime ?? []) as unknown[]);
    const unlimited =
      total - (walltimes.includes(undefined) ? walltimes.filter((one) => one !== undefined) : walltimes).length;
    if (unlimited > 0 && settings.defaults?.walltime === undefined) {
      const share = `${grouped(unlimited)} of ${grouped(total)} jobs`;
      warn(`${share} have no requested time, so policies are given their true run times, which flatters backfilling`);
    }
    return { value, columns, ...placesOf(log), ...(infers && { fields: { nodes } }) };
  },
};

export const jobSources: Record<string, Source> = {
  jobs: jobSource,
  "batch-jobs": batchJobSource,
  nodes: nodesSource,
  carbon: carbonSource,
};
