// The present state of a cluster. It knows no run time and no later event, so policies may hold it.
import { allCoresOf, type Allocation, coresOf } from "../model/allocation.js";
import { formatRanges } from "../model/ranges.js";
import type { Start } from "../policy.js";
import type { BatchNode, Intensity } from "../scenario.js";
import { FreeNodes } from "./free-nodes.js";
import { JobSet, type JobState } from "./job-state.js";
import { Layout } from "./segments.js";

export interface Ending {
  readonly state: JobState;
  readonly start: number;
  readonly runTime: number;
  readonly finished: boolean;
}

export class Cluster {
  now = 0;
  /** Whether it is a real system, which needs a decision whatever that costs. */
  live = false;
  free: FreeNodes;
  /** By arrival. */
  readonly waiting: JobSet = new JobSet();
  readonly running: JobSet = new JobSet();
  /** By position, when each node that takes no job comes back. That is Infinity if it is not known. */
  readonly down: Map<number, number> = new Map();
  /** Whether a node that is down may still run jobs. */
  draining = false;
  /** Counts the changes to the nodes and to `down`. */
  nodeChanges = 0;

  /** Since the last decision. */
  readonly arrived: JobState[] = [];
  readonly ended: Ending[] = [];
  readonly withdrawn: JobState[] = [];
  /** The jobs whose nodes have been set aside during this decision. */
  readonly claims: JobState[] = [];

  constructor(
    nodes: readonly BatchNode[],
    /** Gives the carbon intensity up to the forecast's end, and no further. */
    readonly carbon: () => Intensity[],
  ) {
    this.free = new FreeNodes(new Layout(nodes));
  }

  /** Whether counting free nodes tells all: any job can use any node, and a node is free once its job has ended. */
  get interchangeable(): boolean {
    return this.free.layout.interchangeable && !this.draining;
  }

  enqueue(state: JobState): void {
    this.waiting.addByArrival(state);
    this.arrived.push(state);
  }

  withdraw(state: JobState): void {
    this.waiting.delete(state);
    this.withdrawn.push(state);
  }

  /** Takes nodes for a waiting job. They must have room. */
  allocate(state: JobState, allocation: Allocation): void {
    this.free.add(allocation, -1);
    state.allocation = allocation;
    if (state.job.uneven) state.split = Object.freeze(coresOf(allocation));
  }

  /**
   * Allocates nodes until the end of this decision, and for good if the decision has the start that is returned. By
   * default, the start names them only if it matters which they are.
   */
  claim(state: JobState, allocation: Allocation, namesNodes: boolean = !this.interchangeable): Start {
    this.allocate(state, allocation);
    this.claims.push(state);
    const { job, split } = state;
    const nodes = (state.claimedNodes = namesNodes || split ? formatRanges(state.ranges) : undefined);
    return (state.claim = split ? { job: job.id, nodes, cores: split } : { job: job.id, nodes });
  }

  deallocate(state: JobState): void {
    this.free.add(state.allocation as Allocation, 1);
    state.allocation = undefined;
  }

  /** Starts a job on the nodes that it has been allocated. */
  start(state: JobState): void {
    this.waiting.delete(state);
    this.running.add(state);
    state.start = this.now;
  }

  /** A simulation gives the exact `runTime`, which the difference of two times may miss by a rounding. */
  stop(state: JobState, finished: boolean, runTime: number = this.now - state.start): void {
    this.deallocate(state);
    this.running.delete(state);
    this.ended.push({ state, start: state.start, runTime, finished });
  }

  /** A node that is down has all its cores taken, on top of what jobs hold. */
  takeDown(position: number, until: number): void {
    if (!this.down.has(position)) this.free.add(this.allCores(position), -1);
    this.down.set(position, until);
    this.nodeChanges++;
  }

  bringUp(position: number): void {
    if (this.down.delete(position)) this.free.add(this.allCores(position), 1);
    this.nodeChanges++;
  }

  allCores(position: number): Allocation {
    return allCoresOf(this.free.layout.nodes, position);
  }

  /** Replaces the list of nodes. Those that run jobs or are down keep their positions. */
  setNodes(nodes: readonly BatchNode[]): void {
    this.free = new FreeNodes(new Layout(nodes));
    for (const { allocation } of this.running.values()) this.free.add(allocation as Allocation, -1);
    for (const position of this.down.keys()) this.free.add(this.allCores(position), -1);
    this.nodeChanges++;
  }

  /** Forgets the events that a decision has seen. */
  clearEvents(): void {
    // Popping keeps a list's memory, which a new list or a length of 0 would have to get again.
    while (this.arrived.pop());
    while (this.ended.pop());
    while (this.withdrawn.pop());
  }
}
