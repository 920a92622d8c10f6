import type { Curve } from "../convergence.js";
import { allPoints, type Design, locate, runCount, runNumber } from "./design.js";
import type { Failure, Outcome } from "./outcome.js";

/** Convergence is kept for the first points and seeds, which is all that a report draws. */
export const [CURVED_POINTS, CURVED_SEEDS] = [12, 1000];
/** Each takes a column, so a plug-in that makes up names as it goes must not get one for each. */
const MOST_UNCHECKED = 50;

/** A sweep's outcomes by run number, in columns, so that a million fit in little memory. */
export class Results {
  readonly failures = new Map<number, Failure>();
  /** The first warning of each run that has one. */
  readonly warnings = new Map<number, string>();
  readonly curves = new Map<number, Curve>();
  /** The measures that plug-ins reported themselves. Each is called `NAME (unchecked)`. */
  readonly unchecked = new Set<string>();
  /** How many runs have an outcome, good or bad. */
  size = 0;
  anyRejected = false;
  /** The numbers of all the points. */
  readonly points: readonly number[];
  private readonly recorded: Uint8Array;
  private readonly columns = new Map<string, Float64Array>();

  constructor(readonly design: Design) {
    this.points = allPoints(design.axes);
    this.recorded = new Uint8Array(runCount(design));
  }

  get complete(): boolean {
    return this.size === this.recorded.length;
  }

  has(run: number): boolean {
    return this.recorded[run] === 1;
  }

  missing(): number[] {
    return [...this.recorded.keys()].filter((run) => !this.has(run));
  }

  /** The first outcome of a run stands. Returns whether this was the first. */
  add(run: number, outcome: Outcome): boolean {
    if (this.has(run)) return false;
    this.recorded[run] = 1;
    this.size++;
    if ("error" in outcome) {
      this.failures.set(run, outcome.error);
    } else {
      for (const metric in outcome.metrics) this.column(metric)[run] = outcome.metrics[metric];
      for (const [name, value] of Object.entries(outcome.uncheckedMetrics ?? {})) {
        const measure = `${name} (unchecked)`;
        if (this.unchecked.size < MOST_UNCHECKED) this.unchecked.add(measure);
        if (this.unchecked.has(measure)) this.column(measure)[run] = value;
      }
      if (outcome.convergence) {
        const { point, seed } = locate(this.design, run);
        if (point < CURVED_POINTS && seed <= CURVED_SEEDS) this.curves.set(run, outcome.convergence);
      }
      this.column("seconds")[run] = outcome.seconds;
      this.column("rejected")[run] = outcome.rejected;
      if (outcome.warnings?.length) this.warnings.set(run, outcome.warnings[0]);
      this.anyRejected ||= outcome.rejected > 0;
    }
    return true;
  }

  /** Makes a failed run a missing one. */
  forgetFailure(run: number): void {
    if (!this.failures.delete(run)) return;
    this.recorded[run] = 0;
    this.size--;
  }

  /** The metrics that some run has, with `seconds` and `rejected`. */
  measures(): string[] {
    return [...this.columns.keys()];
  }

  /** One algorithm's values, by point and then by seed. NaN stands for a run that failed or is missing. */
  series(measure: string, algorithm: number, points: readonly number[]): number[] {
    const column = this.columns.get(measure);
    const values: number[] = [];
    for (const point of points) {
      for (let seed = 1; seed <= this.design.seeds; seed++) {
        values.push(column?.[runNumber(this.design, point, seed, algorithm)] ?? NaN);
      }
    }
    return values;
  }

  private column(measure: string): Float64Array {
    let column = this.columns.get(measure);
    if (!column) this.columns.set(measure, (column = new Float64Array(this.recorded.length).fill(NaN)));
    return column;
  }
}
