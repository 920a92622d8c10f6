import { type Allocation, nodesOf } from "../model/allocation.js";
import type { Ranges } from "../model/ranges.js";
import { type Share, shareOf } from "../model/share.js";
import type { Start } from "../policy.js";
import type { SubmittedJob } from "../scenario.js";

/** A job from its arrival to its end. */
export class JobState {
  /** The cores that it holds while it runs. */
  readonly cores: number;
  /** While it runs or is claimed: what it holds, and if it is uneven the cores of each of its nodes. */
  allocation: Allocation | undefined = undefined;
  split: readonly number[] | undefined = undefined;
  /** While it is claimed: the start that the policy was given, and the nodes that it named. */
  claim: Start | undefined = undefined;
  claimedNodes: string | undefined = undefined;
  /** Of its latest attempt. */
  start = NaN;
  /** What a built-in policy keeps of it. That spares a look-up at each of its events. */
  note: unknown = undefined;
  /** Its neighbours in the one JobSet that it is in. */
  previous: JobState | undefined = undefined;
  next: JobState | undefined = undefined;

  /** `tie` counts the jobs that arrived before it. */
  constructor(
    readonly job: SubmittedJob,
    readonly tie: number,
    readonly share: Share = shareOf(job),
  ) {
    this.cores = share.totalCores;
  }

  /** Those that it holds. */
  get ranges(): Ranges {
    return nodesOf(this.allocation as Allocation);
  }
}

/** Jobs in a linked list. The index by id is costly, so it is kept only once it has been used. */
export class JobSet {
  size = 0;
  first: JobState | undefined = undefined;
  private last: JobState | undefined = undefined;
  private byId: Map<string, JobState> | undefined = undefined;

  /** Puts a job before `next`, or else last. */
  add(state: JobState, next?: JobState): void {
    const previous = next ? next.previous : this.last;
    state.previous = previous;
    state.next = next;
    if (previous) previous.next = state;
    else this.first = state;
    if (next) next.previous = state;
    else this.last = state;
    this.size++;
    this.byId?.set(state.job.id, state);
  }

  /** Keeps the jobs in order of arrival. One that comes back is usually among the oldest. */
  addByArrival(state: JobState): void {
    let next = this.last && this.last.tie > state.tie ? this.first : undefined;
    while (next && next.tie < state.tie) next = next.next;
    this.add(state, next);
  }

  delete(state: JobState): void {
    const { previous, next } = state;
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.last = previous;
    state.previous = state.next = undefined;
    this.size--;
    this.byId?.delete(state.job.id);
  }

  get(id: string): JobState | undefined {
    return (this.byId ??= new Map(this.values().map((state) => [state.job.id, state]))).get(id);
  }

  /** The first `count` jobs. */
  values(count: number = Infinity): JobState[] {
    const states: JobState[] = [];
    for (let state = this.first; state && states.length < count; state = state.next) states.push(state);
    return states;
  }
}
