import { Heap } from "@cloudsched/sim-core";
import type { Allocation, ClusterMachine } from "./machine.js";

/** One machine's running jobs, by their ends. */
export type RunningJobs = Pick<Heap<Allocation>, "size" | "leastKey" | "push" | "pop">;

export function runningJobsFor({ spec }: ClusterMachine): RunningJobs {
  return spec.cores === 1 ? new OneJob() : new Heap();
}

/** A heap's arrays would take a fifth of the simulation's time on machines that run one job at a time. */
class OneJob implements RunningJobs {
  size = 0;
  leastKey = Infinity;
  private allocation: Allocation | undefined;

  push(allocation: Allocation, end: number): void {
    this.size = 1;
    this.leastKey = end;
    this.allocation = allocation;
  }

  pop(): Allocation | undefined {
    this.size = 0;
    return this.allocation;
  }
}
