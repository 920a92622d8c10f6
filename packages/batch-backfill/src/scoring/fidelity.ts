// How close a replay's waits come to those of the real system.
import type { Fidelity, Plan } from "@cloudsched/core";
import { jobColumns } from "../model/job-columns.js";
import { ScheduleColumns } from "../model/schedule-columns.js";
import type { BatchRow, BatchScenario } from "../scenario.js";
import { hasRecordedWaits } from "./waits.js";

/** Logs count in seconds, so errors are not measured against a shorter mean wait than this. */
const LEAST_MEAN = 1;

/** Over the jobs that ran and have a `recordedWait`; undefined if there is none. */
export function fidelityOf(scenario: BatchScenario, plan: Plan<BatchRow>): Fidelity | undefined {
  const jobs = jobColumns(scenario);
  if (!hasRecordedWaits(jobs)) return undefined;
  const starts = lastStarts(jobs.length, ScheduleColumns.of(plan, jobs.id, scenario.nodes.length));
  // The waits overwrite the starts that have been read.
  const [recorded, replayed] = [new Float64Array(jobs.length), starts];
  let [count, total, difference, distance] = [0, 0, 0, 0];
  for (let position = 0; position < jobs.length; position++) {
    const recordedWait = jobs.recordedWait[position];
    const start = starts[position];
    if (start === -Infinity || recordedWait === undefined) continue;
    const wait = Math.max(0, start - jobs.arrival[position]);
    recorded[count] = recordedWait;
    replayed[count++] = wait;
    total += recordedWait;
    difference += wait - recordedWait;
    distance += Math.abs(wait - recordedWait);
  }
  if (count === 0) return undefined;
  const scale = Math.max(total, LEAST_MEAN * count);
  const rankCorrelation = distance === 0 ? 1 : spearman(recorded.subarray(0, count), replayed.subarray(0, count));
  return { meanWait: Math.abs(difference) / scale, perJob: distance / scale, rankCorrelation };
}

function lastStarts(jobs: number, { length, job, start }: ScheduleColumns): Float64Array {
  const starts = new Float64Array(jobs).fill(-Infinity);
  for (let row = 0; row < length; row++) starts[job[row]] = Math.max(start[row], starts[job[row]]);
  return starts;
}

/** Tied values share their mean rank. It is 0 if either side is constant. Both lists are overwritten. */
function spearman(x: Float64Array, y: Float64Array): number {
  const [distinct, below] = [new Float64Array(x.length), new Int32Array(x.length + 1)];
  for (const values of [x, y]) toCentredRanks(values, distinct, below);
  let [xy, xx, yy] = [0, 0, 0];
  for (let at = 0; at < x.length; at++) {
    xy += x[at] * y[at];
    xx += x[at] * x[at];
    yy += y[at] * y[at];
  }
  return xy && xy / Math.sqrt(xx * yy);
}

/** Fills `distinct` with the distinct values in order, and `below` with how many values lie below each. */
function toCentredRanks(values: Float64Array, distinct: Float64Array, below: Int32Array): void {
  const { length } = values;
  distinct.set(values);
  distinct.sort();
  let count = 0;
  for (let at = 0; at < length; at++) {
    if (at === 0 || distinct[at] !== distinct[count - 1]) distinct[count++] = distinct[at];
    below[count] = at + 1;
  }
  for (let at = 0; at < length; at++) {
    const place = placeOf(values[at], distinct, count);
    values[at] = (below[place] + below[place + 1] - length) / 2;
  }
}

/** A binary search among the first `count` of some rising values. */
function placeOf(value: number, rising: Float64Array, count: number): number {
  let low = 0;
  for (let high = count - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
