// What a dispatcher tells its caller.
import type { Job, MachineStatus, Rejection } from "@cloudsched/core";
import type { Attempts } from "@cloudsched/core/internal";
import type { Run } from "../policy.js";
import type { DispatchRow } from "../scenario.js";
import type { LiveCluster } from "./environment.js";

/** What to do after a step. */
export interface DispatchStep {
  /** The jobs to start now, each with its machine and its expected end. */
  start: DispatchRow[];
  /** The arrivals for which no machine is large enough. */
  rejected: Rejection[];
  /** The ids of the jobs that have failed with no retry left. */
  abandoned: string[];
  /** When to call `step` again, even if nothing happens. */
  wakeAt?: number;
}

/** Where the unfinished jobs are. */
export interface DispatcherStatus {
  readonly now: number;
  readonly machines: { id: string; status: MachineStatus; running: Run[]; queue: Job[] }[];
  /** The jobs that the policy has not yet given to a machine. */
  readonly unassigned: Job[];
  /** The jobs for which no machine that is up is large enough. */
  readonly parked: Job[];
  /** How often each unfinished job has failed, for those that have. */
  readonly failures: Record<string, number>;
}

export function inspect(cluster: LiveCluster, attempts: Attempts): DispatcherStatus {
  const copy = (job: Job): Job => ({ ...job });
  return {
    now: cluster.now,
    machines: cluster.all.map((machine) => ({
      id: machine.id,
      status: cluster.statusOf(machine.id) ?? "up",
      running: machine.running().map((run) => ({ ...run, job: copy(run.job) })),
      queue: machine.queue().map(copy),
    })),
    unassigned: Array.from(cluster.unassigned(), copy),
    parked: cluster.parkedJobs().map(copy),
    failures: Object.fromEntries(attempts.save()),
  };
}
