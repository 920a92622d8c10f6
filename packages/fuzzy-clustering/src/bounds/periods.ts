import type { Task } from "../instance.js";

/** Time, cut at some of the arrivals and deadlines. The last period has no end. */
export interface Periods {
  readonly starts: readonly number[];
  /** The distinct runs of periods, both ends included, in which some task may run; sorted. */
  readonly windows: readonly { readonly first: number; readonly last: number }[];
  /** By a task's index, the position of its window. */
  readonly windowOf: Uint16Array;
}

/** At most `most` periods, each with about as many arrivals and deadlines as the others. */
export function periodsOf(tasks: readonly Task[], most: number): Periods {
  const times = Float64Array.from(tasks.flatMap(({ arrival, deadline }) => [arrival, deadline]))
    .sort()
    .filter((time, at, all) => time < Infinity && time !== all[at - 1]);
  const count = Math.min(most, times.length);
  const starts = Array.from(
    { length: count },
    (_, at) => times[Math.round((at * (times.length - 1)) / (count - 1 || 1))],
  );

  const keys = tasks.map(({ arrival, deadline }) => {
    const first = starts.findLastIndex((start) => start <= arrival);
    const last = starts.findLastIndex((start) => start < deadline);
    return first * count + Math.max(first, last);
  });
  const distinct = Array.from(new Set(keys)).sort((a, b) => a - b);
  const positions = new Map(distinct.map((key, at) => [key, at]));
  const windowOf = new Uint16Array(tasks.reduce((size, { index }) => Math.max(size, index + 1), 0));
  tasks.forEach(({ index }, at) => (windowOf[index] = positions.get(keys[at]) as number));
  return { starts, windows: distinct.map((key) => ({ first: Math.floor(key / count), last: key % count })), windowOf };
}
