/** A quantity over time, as its means over equal intervals. */
export class Series {
  readonly width: number;
  private readonly means: Float64Array;
  /** What is added to every interval from this one on, so that a long stretch costs no more than a short one. */
  private readonly steps: Float64Array;

  constructor(
    private readonly from: number,
    until: number,
    intervals: number,
  ) {
    this.width = (until - from) / intervals || 1;
    [this.means, this.steps] = [new Float64Array(intervals), new Float64Array(intervals + 1)];
  }

  /** From `time` on, the value is greater by `change`. */
  add(time: number, change: number): void {
    const position = Math.max(0, (time - this.from) / this.width);
    const interval = Math.floor(position);
    if (interval >= this.means.length) return;
    this.means[interval] += change * (interval + 1 - position);
    this.steps[interval + 1] += change;
  }

  /** Times count from the start of the series. */
  points(): { time: number; value: number }[] {
    let level = 0;
    return Array.from(this.means, (part, interval) => ({
      time: (interval + 0.5) * this.width,
      value: Math.max(0, part + (level += this.steps[interval])),
    }));
  }
}
