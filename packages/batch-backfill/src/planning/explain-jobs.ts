// What the steps of several policies say of jobs.
import type { Step, StepCell } from "@cloudsched/core";
import { positionsIn } from "../model/ranges.js";
import type { SubmittedJob } from "../scenario.js";
import type { Cluster } from "../simulation/cluster.js";
import type { JobState } from "../simulation/job-state.js";

/** What every step that starts a job has. The job's nodes have been claimed. */
export function startFields({ now, free }: Cluster, { job, ranges }: JobState): Omit<Step, "text"> {
  const machines = positionsIn(ranges).map((at) => free.layout.nodes[at].id);
  return { time: now, highlight: { items: [job.id], machines }, placed: [job.id] };
}

const REQUEST = {
  partition: "partition",
  arrival: "arrival (s)",
  nodes: "nodes",
  cores: "cores",
  memory: "memory (MB)",
  gpus: "GPUs",
  walltime: "walltime (s)",
} as const satisfies Partial<Record<keyof SubmittedJob, string>>;

/** The columns of what jobs ask for, and each job's cells. A column that is empty or 0 for all is left out. */
export function requestsOf(jobs: readonly SubmittedJob[]): { columns: string[]; cells: StepCell[][] } {
  const fields = (Object.keys(REQUEST) as (keyof typeof REQUEST)[]).filter((field) => jobs.some((job) => job[field]));
  return {
    columns: fields.map((field) => REQUEST[field]),
    cells: jobs.map((job) => fields.map((field) => job[field] ?? null)),
  };
}
