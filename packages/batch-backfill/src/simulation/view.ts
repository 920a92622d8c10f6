import { ScheduleError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { formatRanges } from "../model/ranges.js";
import type { BatchState, BatchView, DownNode, EndedJob, FreeRange, RunningJob, Start } from "../policy.js";
import type { BatchNode, Intensity, SubmittedJob } from "../scenario.js";
import type { Cluster } from "./cluster.js";
import type { JobState } from "./job-state.js";

const jobsOf = (states: readonly JobState[]): SubmittedJob[] => states.map(({ job }) => job);

/** Shows a cluster as it is at the moment of reading. */
export class ClusterView implements BatchView {
  constructor(readonly cluster: Cluster) {}

  get now(): number {
    return this.cluster.now;
  }

  get nodes(): readonly BatchNode[] {
    return this.cluster.free.layout.nodes;
  }

  get queue(): SubmittedJob[] {
    return this.oldest(Infinity);
  }

  get queueLength(): number {
    return this.cluster.waiting.size;
  }

  get running(): RunningJob[] {
    return this.cluster.running.values().map(({ job, start, ranges, split }) => ({
      job,
      start,
      nodes: formatRanges(ranges),
      ...(split && { cores: split }),
    }));
  }

  get free(): FreeRange[] {
    const { ends, cores, memory, gpus } = this.cluster.free;
    const free: FreeRange[] = [];
    for (let at = 0; at < ends.length; at = ends[at]) {
      if (cores[at] <= 0) continue;
      const limit = memory[at] < Infinity && { memory: memory[at] };
      free.push({ nodes: formatRanges([at, ends[at]]), cores: cores[at], ...limit, gpus: gpus[at] });
    }
    return free;
  }

  get freeCores(): number {
    return this.cluster.free.freeCores;
  }

  get down(): DownNode[] {
    return Array.from(this.cluster.down, ([node, until]) => (until < Infinity ? { node, until } : { node }));
  }

  get arrived(): SubmittedJob[] {
    return jobsOf(this.cluster.arrived);
  }

  get ended(): EndedJob[] {
    return this.cluster.ended.map(({ state, start, runTime, finished }) => ({
      job: state.job,
      start,
      runTime,
      finished,
    }));
  }

  get withdrawn(): SubmittedJob[] {
    return jobsOf(this.cluster.withdrawn);
  }

  get carbon(): Intensity[] {
    return this.cluster.carbon();
  }

  // These are properties, so that a policy can destructure them.
  readonly oldest = (count: number): SubmittedJob[] => jobsOf(this.cluster.waiting.values(count));

  readonly fits = (job: SubmittedJob): boolean => this.cluster.free.fits(waitingJob(this.cluster, job?.id).share);

  readonly claim = (job: SubmittedJob): Start | undefined => {
    const state = waitingJob(this.cluster, job?.id);
    const allocation = state.allocation ? undefined : this.cluster.free.bestFit(state.share);
    return allocation && this.cluster.claim(state, allocation, true);
  };

  toJSON(): BatchState {
    const { now, queue, running, free, freeCores, down, arrived, ended, withdrawn, carbon } = this;
    return { now, queue, running, free, freeCores, down, arrived, ended, withdrawn, carbon };
  }
}

export function waitingJob({ waiting, now }: Cluster, id: string): JobState {
  const state = waiting.get(id);
  if (!state) throw new ScheduleError("policy", `at ${now}, no job ${quote(id)} is waiting`);
  return state;
}

/** The built-in policies work on the cluster's own indexes, and not on the lists that a view builds from them. */
export function clusterOf(view: BatchView): Cluster {
  const { cluster } = view as ClusterView;
  if (!cluster) throw new ScheduleError("policy", "a built-in batch policy needs the view itself, not a copy of it");
  return cluster;
}
