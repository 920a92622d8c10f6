// When one machine's cores and memory come free, under first in, first out. The structure is persistent: adding a job
// gives a new one that shares most of the old, so a search can try a move and drop it without copying.
import { atMost, type Job } from "@cloudsched/core";
import { expectedEnd } from "@cloudsched/core/internal";
import type { JobNumbers } from "../model/job-columns.js";
import type { Size } from "../model/sizes.js";
import type { Run } from "../policy.js";
import type { DispatchMachine } from "../scenario.js";

/** A leftist heap of running jobs, the first to end on top. */
interface Running {
  readonly job: Size;
  readonly end: number;
  readonly rank: number;
  readonly left: Running | null;
  readonly right: Running | null;
}

export interface Availability {
  /** No further job starts before this. In what `append` returns, it is the start of the appended job. */
  readonly clock: number;
  /** When the last job ends. */
  readonly end: number;
  readonly usedCores: number;
  readonly usedMemory: number;
  readonly running: Running | null;
}

/** Only a machine that has never had a job has this very object as its availability. */
export const UNUSED: Availability = { clock: 0, end: 0, usedCores: 0, usedMemory: 0, running: null };

/** The availability with `job` started as soon as there is room from `now` on. The machine must be large enough for it. */
export function append(
  availability: Availability,
  machine: DispatchMachine,
  job: JobNumbers,
  now: number,
): Availability {
  const { cores, memory = Infinity, speed } = machine;
  let { usedCores, usedMemory, running } = availability;
  let clock = Math.max(now, availability.clock);
  while (
    running &&
    (running.end <= clock || usedCores + job.cores > cores || !atMost(usedMemory + job.memory, memory))
  ) {
    clock = Math.max(clock, running.end);
    usedCores -= running.job.cores;
    usedMemory -= running.job.memory;
    running = merge(running.left, running.right);
  }
  const end = clock + job.work / speed;
  return {
    clock,
    end: Math.max(end, availability.end),
    usedCores: usedCores + job.cores,
    usedMemory: (running ? usedMemory : 0) + job.memory,
    running: merge(running, { job, end, rank: 1, left: null, right: null }),
  };
}

/** As `append` for each job in turn. On one core, where jobs run back to back, only the last has to be kept. */
export function appendAll(
  before: Availability,
  machine: DispatchMachine,
  jobs: readonly Job[],
  now: number,
): Availability {
  if (machine.cores > 1 || jobs.length === 0) return jobs.reduce((so, job) => append(so, machine, job, now), before);
  let start = Math.max(now, before.end);
  for (let at = 0; at < jobs.length - 1; at++) start += jobs[at].work / machine.speed;
  return append(UNUSED, machine, jobs[jobs.length - 1], start);
}

/** The availability without the jobs that have ended by `now`, so that trials need not drop them again and again. */
export function advance(availability: Availability, now: number): Availability {
  let { usedCores, usedMemory, running } = availability;
  while (running && running.end <= now) {
    usedCores -= running.job.cores;
    usedMemory -= running.job.memory;
    running = merge(running.left, running.right);
  }
  return running === availability.running
    ? availability
    : { clock: availability.clock, end: availability.end, usedCores, usedMemory, running };
}

/** A live machine's running jobs. The longer one is overdue, the later it is expected to end. */
export function availabilityOf(runs: readonly Run[], now: number): Availability {
  const running = runs.map(({ job: { cores, memory }, end }) => ({ cores, memory, end: expectedEnd(end, now) }));
  return restoreAvailability({ clock: now, running });
}

interface SavedAvailability {
  readonly clock: number;
  readonly running: { cores: number; memory: number; end: number }[];
}

export function saveAvailability({ clock, running: all }: Availability): SavedAvailability {
  const running: SavedAvailability["running"] = [];
  for (let top = all; top; top = merge(top.left, top.right)) {
    running.push({ cores: top.job.cores, memory: top.job.memory, end: top.end });
  }
  return { clock, running };
}

export function restoreAvailability({ clock, running }: SavedAvailability): Availability {
  return running.reduce<Availability>(
    (before, job) => ({
      clock,
      end: Math.max(before.end, job.end),
      usedCores: before.usedCores + job.cores,
      usedMemory: before.usedMemory + job.memory,
      running: merge(before.running, { job, end: job.end, rank: 1, left: null, right: null }),
    }),
    { ...UNUSED, clock },
  );
}

/** When a core is next free for a further job. */
export function readyTime({ clock, usedCores, running }: Availability, { cores }: DispatchMachine): number {
  return running && usedCores === cores ? running.end : clock;
}

function merge(a: Running | null, b: Running | null): Running | null {
  if (!a || !b) return a ?? b;
  if (b.end < a.end) return merge(b, a);
  const { job, end, left } = a;
  const merged = merge(a.right, b) as Running;
  return left && left.rank >= merged.rank
    ? { job, end, rank: merged.rank + 1, left, right: merged }
    : { job, end, rank: (left?.rank ?? 0) + 1, left: merged, right: left };
}
