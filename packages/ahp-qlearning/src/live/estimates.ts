import { amount, z } from "@cloudsched/core";
import type { Run } from "../policy.js";

/** An estimate is wrong if it is off by this share, but never by less than the first or more than the second time. */
const TOLERANCE = { share: 0.05, least: 0.001, most: 60 };
/** After a wrong estimate, this many right ones restore trust. */
const RIGHT_IN_A_ROW = 20;
/** With each job that ends, the longest overrun so far counts for this share of what it did. */
const FADING = 0.9;

export const estimatesSchema = z.strictObject({
  doubts: z.int().min(0),
  longestOverrun: amount(),
  ended: z.int().min(0),
  meanWork: z.number().min(0),
});

/** By how much a run may miss its expected end, and its estimate still count as right. */
export function toleranceOf({ start, end }: Run): number {
  return Math.min(TOLERANCE.most, Math.max(TOLERANCE.least, TOLERANCE.share * (end - start)));
}

/** The time at which a job that still runs has proved its estimate wrong. */
export function wrongAt(run: Run): number {
  return run.end + toleranceOf(run);
}

/** How well the estimates of a live system's run times have held. */
export class Estimates {
  constructor(
    readonly state: z.output<typeof estimatesSchema> = { doubts: 0, longestOverrun: 0, ended: 0, meanWork: 1 },
  ) {}

  /** Whether jobs may have been queued on wrong assumptions. */
  get doubtful(): boolean {
    return this.state.doubts > 0;
  }

  doubt(): void {
    this.state.doubts = RIGHT_IN_A_ROW;
  }

  /** For a job that comes with no estimate: the mean work of those that have ended. */
  guessWork(): number {
    this.doubt();
    return this.state.meanWork;
  }

  /** Trust does not return while a `backlog` is still queued by the old estimates. */
  ended(run: Run, speed: number, now: number, backlog: boolean): void {
    const { state } = this;
    if (Math.abs(now - run.end) >= toleranceOf(run)) this.doubt();
    else if (state.doubts > (backlog ? 1 : 0)) state.doubts--;
    state.longestOverrun = Math.max(now - run.end, FADING * state.longestOverrun);
    state.meanWork += ((now - run.start) * speed - state.meanWork) / ++state.ended;
  }

  /** Whether a job has overrun by its whole estimate, and by twice as much as any job that ended lately. */
  isHung(run: Run, now: number): boolean {
    return now - run.end >= Math.max(toleranceOf(run), run.end - run.start, 2 * this.state.longestOverrun);
  }
}
