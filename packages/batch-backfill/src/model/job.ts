/** A job as its owner submits it. This is all that a policy knows of it. */
export interface SubmittedJob {
  readonly id: string;
  readonly arrival: number;
  readonly walltime: number;
  readonly nodes: number;
  /** Cores, memory and GPUs are totals over its nodes. */
  readonly cores: number;
  readonly memory: number;
  readonly gpus: number;
  /** Its nodes may give different numbers of cores, at least one each, with memory in proportion. */
  readonly uneven?: boolean;
  readonly user?: string;
  readonly account?: string;
  readonly qos?: string;
  readonly partition?: string;
  readonly slack: number;
}

export interface BatchJob extends SubmittedJob {
  readonly duration: number;
  readonly recordedWait?: number;
}

/** Bounded slowdown counts a shorter run as this many seconds. */
export const SHORTEST_RUN = 10;
