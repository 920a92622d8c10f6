import type { Job } from "@cloudsched/core";
import type { DispatchMachine } from "../scenario.js";

export type Size = Pick<Job, "cores" | "memory">;

export function holds({ cores, memory = Infinity }: Pick<DispatchMachine, "cores" | "memory">, job: Size): boolean {
  return job.cores <= cores && job.memory <= memory;
}

/** The positions of the machines that are large enough for the job. */
export function machinesFor(machines: readonly DispatchMachine[], job: Job): number[] {
  const found: number[] = [];
  for (let at = 0; at < machines.length; at++) if (holds(machines[at], job)) found.push(at);
  return found;
}

/** Returns a function that says why no machine can hold a job, or gives undefined if one can. */
export function admission(machines: readonly DispatchMachine[]): (job: Size) => string | undefined {
  // The machines that no other matches in both cores and memory, the widest first.
  const largest: { cores: number; memory: number }[] = [];
  for (const { cores, memory = Infinity } of machines.toSorted((a, b) => b.cores - a.cores)) {
    if (memory > (largest.at(-1)?.memory ?? -1)) largest.push({ cores, memory });
  }
  return (job) => {
    let memory = -1;
    for (let at = 0; at < largest.length && largest[at].cores >= job.cores; at++) memory = largest[at].memory;
    if (job.memory <= memory) return undefined;
    if (memory < 0) return `needs ${job.cores} cores; the largest machine has ${largest[0].cores}`;
    return `needs ${job.memory} MB of memory; the largest machine with enough cores has ${memory} MB`;
  };
}
