// Brings a trace's samples to the scenario's interval.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { largestOver } from "@cloudsched/core/internal";

const DAY = 86_400;
/** A recorder's clock jitters: Bitbrains' five minutes are often 299 or 301 s. Up to this share of a step is ignored. */
const JITTER = 0.02;
/** Rows this many steps apart have a gap between them. */
const LONG_GAP = 3;

export interface Resampled {
  readonly duration: number;
  readonly usage: number[];
  /** The seconds of its longest gap, if it has times. */
  readonly gap?: number;
}

/** Each interval gets the trace's mean over that time. A sample holds until the next one, and the last for `step`. */
export function resample(
  values: ArrayLike<number>,
  timeOf: (at: number) => number,
  step: number,
  interval: number,
): Resampled {
  const duration = timeOf(values.length - 1) + step;
  const count = Math.max(1, Math.ceil(duration / interval - 1e-9));
  requireWithin(count, LIMITS.items, "intervals in one trace");
  const endOf = (at: number): number => (at + 1 < values.length ? timeOf(at + 1) : duration);
  const usage: number[] = [];
  for (let at = 0; usage.length < count;) {
    const [start, end] = [usage.length * interval, (usage.length + 1) * interval];
    while (at + 1 < values.length && endOf(at) <= start) at++;
    // Differences from the first sample are summed, so that a constant stretch keeps its exact value.
    const first = values[at];
    let [excess, time] = [0, Math.min(end, endOf(at))];
    while (time < end && at + 1 < values.length) {
      const until = Math.min(end, endOf(++at));
      excess += (values[at] - first) * (until - time);
      time = until;
    }
    usage.push(excess === 0 ? first : Math.max(0, first + excess / (time - start)));
  }
  return { duration, usage };
}

/** Like `resample`, for samples at recorded times, in order. A lone one lasts `loneStep`. */
export function resampleTimed(
  values: ArrayLike<number>,
  times: Float64Array,
  loneStep: number,
  interval: number,
  fillsGaps?: boolean,
): Resampled {
  const steps = times.subarray(1).map((time, at) => time - times[at]);
  const step = steps.toSorted()[(steps.length - 1) >> 1] ?? loneStep;
  if (step === 0) throw new InputError("most rows repeat a timestamp, as when a spreadsheet has rounded them");
  const tolerance = Math.abs(step - interval) <= JITTER * interval ? JITTER * interval : 0;
  const timeOf = (at: number): number => {
    const time = times[at] - times[0];
    const edge = Math.round(time / interval) * interval;
    return Math.abs(time - edge) <= tolerance ? edge : time;
  };
  const { usage } = resample(values, timeOf, step, interval);

  const unknown = new Set<number>();
  let gap = 0;
  steps.forEach((apart, at) => {
    if (apart < LONG_GAP * step) return;
    gap = Math.max(gap, apart);
    const [from, to] = [times[at] + step, times[at + 1]].map((time) => Math.round((time - times[0]) / interval));
    for (let within = from; fillsGaps && within < to; within++) unknown.add(within);
  });
  if (unknown.size > 0) fillWithPeaks(usage, unknown, interval);
  return { duration: times[times.length - 1] - times[0] + step, usage, gap };
}

/** Gives each unknown interval the highest usage at that time on other days, or else the highest of all. */
function fillWithPeaks(usage: number[], unknown: ReadonlySet<number>, interval: number): void {
  const timeOfDay = (at: number): number => Math.floor(((at * interval) % DAY) / interval);
  const peaks = new Map<number, number>();
  usage.forEach((value, at) => {
    if (!unknown.has(at)) peaks.set(timeOfDay(at), Math.max(peaks.get(timeOfDay(at)) ?? 0, value));
  });
  const highest = largestOver(usage, Number);
  for (const at of unknown) usage[at] = peaks.get(timeOfDay(at)) ?? highest;
}
