import type { JobNumbers } from "../model/job-columns.js";
import type { DispatchMachine } from "../scenario.js";

/**
 * Finds where a job would end first without asking every machine. The machines are the leaves of a binary tree, in
 * order of speed, and each node knows the best that any machine below it offers, so most branches can be ruled out.
 */
export class MachineTree {
  private readonly leaves: number;
  private readonly leafOf: Int32Array;
  /** By node. The root is 1, and the children of n are 2n and 2n + 1. */
  private readonly earliestReady: Float64Array;
  private readonly topSpeed: Float64Array;
  private readonly mostCores: Float64Array;
  private readonly mostMemory: Float64Array;
  private readonly firstMachine: Int32Array;
  /** The nodes that a search has yet to visit, and their bounds. A search holds at most one for each level. */
  private readonly pending = new Int32Array(32);
  private readonly bounds = new Float64Array(32);

  constructor(
    machines: readonly DispatchMachine[],
    private readonly finishOn: (job: JobNumbers, machine: number) => number,
  ) {
    const leaves = (this.leaves = machines.length);
    this.leafOf = new Int32Array(leaves);
    this.earliestReady = new Float64Array(2 * leaves);
    this.topSpeed = new Float64Array(2 * leaves);
    this.mostCores = new Float64Array(2 * leaves);
    this.mostMemory = new Float64Array(2 * leaves);
    this.firstMachine = new Int32Array(2 * leaves);
    // The deepest level is the leftmost part of the tree, and the level above it holds the other leaves.
    const deepest = 2 ** Math.ceil(Math.log2(leaves));
    const bySpeed = machines.map((_, machine) => machine).sort((a, b) => machines[b].speed - machines[a].speed);
    bySpeed.forEach((machine, rank) => {
      const leaf = (this.leafOf[machine] = leaves + ((deepest + rank) % leaves));
      this.topSpeed[leaf] = machines[machine].speed;
      this.mostCores[leaf] = machines[machine].cores;
      this.mostMemory[leaf] = machines[machine].memory ?? Infinity;
      this.firstMachine[leaf] = machine;
    });
    for (let node = leaves - 1; node > 0; node--) {
      for (const most of [this.topSpeed, this.mostCores, this.mostMemory]) {
        most[node] = Math.max(most[2 * node], most[2 * node + 1]);
      }
      this.firstMachine[node] = Math.min(this.firstMachine[2 * node], this.firstMachine[2 * node + 1]);
    }
  }

  /** No job starts on the machine before this. */
  ready(machine: number): number {
    return this.earliestReady[this.leafOf[machine]];
  }

  setReady(machine: number, time: number): void {
    const { earliestReady } = this;
    for (let node = this.leafOf[machine]; node > 0 && earliestReady[node] !== time; node >>= 1) {
      earliestReady[node] = time;
      time = Math.min(time, earliestReady[node ^ 1]);
    }
  }

  /** The machine where the job would end first, the first of equals; -1 if none is large enough. */
  earliestFinish(job: JobNumbers, now: number): number {
    const { leaves, pending, bounds, firstMachine, earliestReady, topSpeed, mostCores, mostMemory } = this;
    const { work, cores, memory } = job;
    /** The job ends no sooner on any machine below the node. */
    const boundOf = (node: number): number =>
      cores <= mostCores[node] && memory <= mostMemory[node]
        ? (earliestReady[node] > now ? earliestReady[node] : now) + work / topSpeed[node]
        : Infinity;
    let best = -1;
    let bestEnd = Infinity;
    let size = 0;
    for (let node = 1, bound = boundOf(1); ;) {
      if (bound < bestEnd || (bound === bestEnd && firstMachine[node] < best)) {
        if (node < leaves) {
          // On into the more promising child; the other waits.
          const left = boundOf(2 * node);
          const right = boundOf(2 * node + 1);
          node = 2 * node + +(right < left);
          bound = left < right ? left : right;
          pending[size] = node ^ 1;
          bounds[size++] = left < right ? right : left;
          continue;
        }
        const end = this.finishOn(job, firstMachine[node]);
        if (end < bestEnd || (end === bestEnd && firstMachine[node] < best)) {
          best = firstMachine[node];
          bestEnd = end;
        }
      }
      if (size === 0) return best;
      node = pending[--size];
      bound = bounds[size];
    }
  }
}
