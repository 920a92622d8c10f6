// What a live queue tells its caller.
import type { MachineStatus, Rejection } from "@cloudsched/core";
import type { SubmittedJob } from "../model/job.js";
import { positionsIn } from "../model/ranges.js";
import type { JobState } from "../simulation/job-state.js";
import type { LiveEnvironment } from "./environment.js";

/** What to do now: first `stop`, then `start`. */
export interface QueueActions {
  /** Each with the ids of its nodes, and if it is uneven the cores that each gives. */
  readonly start: { readonly job: string; readonly nodes: string[]; readonly cores?: number[] }[];
  /** Running jobs that were cancelled or lost a node. Their nodes count as free, so kill what is left of them. */
  readonly stop: string[];
  /** Jobs that failed or lost a node, and have rejoined the queue in their old place. */
  readonly requeued: string[];
  /** Jobs that have failed too often. */
  readonly abandoned: string[];
  readonly rejected: Rejection[];
  /** Call `step` at this time if nothing happens before. */
  readonly wakeAt?: number;
}

export interface QueueInspection {
  readonly now: number;
  /** The oldest first. A `blocked` job needs nodes that are lost or draining. */
  readonly waiting: { readonly job: SubmittedJob; readonly failures: number; readonly blocked: boolean }[];
  /** An `overdue` job has run past its walltime. */
  readonly running: {
    readonly job: SubmittedJob;
    readonly start: number;
    readonly nodes: string[];
    readonly cores?: number[];
    readonly overdue: boolean;
  }[];
  readonly nodes: { readonly id: string; readonly status: MachineStatus; readonly jobs: string[] }[];
}

function placeOf({ nodes }: LiveEnvironment, state: JobState): { nodes: string[]; cores?: number[] } {
  return {
    nodes: positionsIn(state.ranges).map((at) => nodes[at].id),
    ...(state.split && { cores: [...state.split] }),
  };
}

export function actionsOf(environment: LiveEnvironment): QueueActions {
  const { started, stopped, ...others } = environment.takeConsequences();
  const start = started.map((state) => ({ job: state.job.id, ...placeOf(environment, state) }));
  const wakeAt = environment.nextDecision;
  return { start, stop: stopped, ...others, ...(wakeAt !== undefined && { wakeAt }) };
}

export function inspect(environment: LiveEnvironment): QueueInspection {
  const { now, cluster, blocked, attempts, statuses } = environment;
  const nodes = environment.nodes.map(({ id }, position) => ({ id, status: statuses[position], jobs: [] as string[] }));
  const running = Array.from(cluster.running.values(), (state) => {
    const { job, start } = state;
    for (const position of positionsIn(state.ranges)) nodes[position].jobs.push(job.id);
    return { job: { ...job }, start, ...placeOf(environment, state), overdue: now > start + job.walltime };
  });
  const waiting = [...cluster.waiting.values(), ...blocked.values()]
    .sort((a, b) => a.tie - b.tie)
    .map(({ job }) => ({ job: { ...job }, failures: attempts.failuresOf(job.id), blocked: blocked.has(job.id) }));
  return { now, waiting, running, nodes };
}
