// A live queue's state in a snapshot.
import { amount, z } from "@cloudsched/core";
import {
  Attempts,
  machineStatusSchema,
  quote,
  refuseSnapshot,
  retriesSchema,
  savedAttemptsSchema,
} from "@cloudsched/core/internal";
import { allocationOf, whyNoSplit } from "../model/allocation.js";
import { countNodes, formatRanges, parseRanges } from "../model/ranges.js";
import { completeScenario, jobCompleter, jobSchema, scenarioSchema } from "../scenario.js";
import { JobState } from "../simulation/job-state.js";
import { LiveEnvironment } from "./environment.js";

export const clusterSchema = scenarioSchema.pick({ nodes: true, carbon: true, forecast: true });
export const submissionSchema = jobSchema
  .omit({ duration: true, recordedWait: true })
  .extend({ walltime: amount("s") });

export const stateSchema = clusterSchema.extend({
  statuses: z.array(machineStatusSchema),
  retries: retriesSchema,
  failures: savedAttemptsSchema,
  submissions: z.int().min(0),
  jobs: z.array(
    z.strictObject({
      job: submissionSchema,
      place: z.int().min(0),
      run: z.strictObject({ start: amount("s"), nodes: z.string(), cores: z.array(z.int()).optional() }).optional(),
    }),
  ),
});

export function openQueue(fields: z.output<typeof clusterSchema>, attempts: Attempts): LiveEnvironment {
  const scenario = completeScenario({ ...fields, jobs: [], outages: [], walltimes: "requested" });
  return new LiveEnvironment(scenario, scenario.carbon, attempts);
}

export function saveState(environment: LiveEnvironment): unknown {
  const { cluster, blocked, nodes, carbon, statuses, attempts, submissions, setting } = environment;
  const waiting = [...cluster.waiting.values(), ...blocked.values()].sort((a, b) => a.tie - b.tie);
  const jobs = [
    ...Array.from(cluster.running.values(), ({ job, tie, start, ranges, split }) => ({
      job,
      place: tie,
      run: { start, nodes: formatRanges(ranges), cores: split },
    })),
    ...waiting.map(({ job, tie }) => ({ job, place: tie })),
  ];
  const { retries } = attempts;
  return { nodes, carbon, forecast: setting.forecast, statuses, retries, failures: attempts.save(), submissions, jobs };
}

export function loadState(saved: z.output<typeof stateSchema>): LiveEnvironment {
  const { statuses, jobs } = saved;
  if (statuses.length !== saved.nodes.length) refuseSnapshot("there must be one status for each node");
  if (new Set(jobs.map(({ job }) => job.id)).size < jobs.length) refuseSnapshot("two jobs have the same id");
  if (new Set(jobs.map(({ place }) => place)).size < jobs.length) refuseSnapshot("two jobs have the same place");

  const environment = openQueue(saved, new Attempts(saved.retries, saved.failures));
  const { cluster } = environment;
  // The jobs were completed on arrival, and nodes that were added since must not change them.
  const complete = jobCompleter([]);
  const states = jobs.map(({ job, place }) => new JobState(complete(job), place));
  jobs.forEach(({ job, run }, at) => {
    if (!run) return;
    const state = states[at];
    const ranges = parseRanges(run.nodes, statuses.length);
    const misfit = (): never => refuseSnapshot(`job ${quote(job.id)} does not fit on its nodes`);
    if (!ranges || countNodes(ranges) !== state.job.nodes) return misfit();
    if ((run.cores ?? state.job.uneven) && whyNoSplit(state.job, ranges, run.cores)) return misfit();
    const allocation = allocationOf(state.share, ranges, run.cores);
    if (cluster.free.nodeWithoutRoom(allocation, state.share) !== undefined) return misfit();
    cluster.now = run.start;
    cluster.enqueue(state);
    cluster.allocate(state, allocation);
    cluster.start(state);
  });
  statuses.forEach((status, position) => status !== "up" && environment.setStatus(position, status));
  environment.reviewQueue();
  jobs.forEach(({ run }, at) => run ?? environment.admit(states[at]));
  environment.submissions = saved.submissions;
  cluster.clearEvents();
  return environment;
}
