// Every step of a run, however many it has. A few windows of them are kept, and the run is repeated for any other.
import { InputError, type Result, type Step, type StepPicture } from "@cloudsched/core";
import { stepsOfSpans } from "../explanation.js";
import { formatCount } from "../text/numbers.js";
import { formatTime } from "../text/times.js";
import { lanesOf, type Timeline } from "./timeline.js";

export interface Steps {
  readonly count: number;
  /** The algorithm reported none, so the steps are its schedule in time order. */
  readonly isPlayback: boolean;
  readonly timeline: Timeline;
  /** For each bar, the position of the step that adds it. */
  readonly stepOf: readonly number[];
  at(position: number): Promise<ShownStep>;
}

export interface ShownStep extends Omit<Step, "picture"> {
  /** The one that holds at this step, and the position of the step that brought it. */
  readonly picture?: StepPicture & { readonly since: number };
}

const KEPT_WINDOWS = 3;
const PLACES_NOTHING = {};

/** `run` must give the same steps each time. A `window` is a number of steps. */
export async function recordSteps(
  run: (explain: (step: Step) => unknown) => Promise<Result>,
  layOut: (schedule: readonly unknown[]) => Timeline,
  window: number = 2000,
): Promise<Steps> {
  const placings: Pick<Step, "placed">[] = [];
  const pictured: number[] = [];
  const pictureAt = (position: number): number => pictured.findLast((one) => one <= position) ?? -1;

  /** Keeps the window that starts at `first`, with the picture that holds there. */
  async function record(first: number, see?: (step: Partial<Step>) => void): Promise<[Map<number, Step>, Result]> {
    const [steps, earlier] = [new Map<number, Step>(), pictureAt(first)];
    let position = -1;
    function keep(step: Step): boolean {
      steps.set(position, step);
      return see !== undefined || position < first + window - 1;
    }
    // The explainer of `core` asks this before it copies and checks a step.
    function wants(step: Partial<Step>): boolean {
      see?.(step);
      return ++position === earlier || (position >= first && position < first + window);
    }
    return [steps, await run(Object.assign(keep, { wants }))];
  }

  const [opening, { schedule, metrics }] = await record(0, ({ placed, picture }) => {
    if (picture) pictured.push(placings.length);
    placings.push(Array.isArray(placed) ? { placed: [...placed] } : PLACES_NOTHING);
  });
  const timeline = layOut(schedule);
  if (placings.length === 0) return playbackOf(timeline);

  const windows = new Map([[0, opening]]);
  async function windowAt(first: number): Promise<Map<number, Step>> {
    const [steps, result] = await record(first);
    if (JSON.stringify(result.metrics) === JSON.stringify(metrics)) return steps;
    throw new InputError(
      `${result.algorithm} decides differently each time that it runs, so only its first ${formatCount(window, "step")} can be shown; draw random numbers from the context's random`,
    );
  }
  async function at(position: number): Promise<ShownStep> {
    const first = position - (position % window);
    const steps = windows.get(first) ?? (await windowAt(first));
    windows.delete(first);
    windows.set(first, steps);
    if (windows.size > KEPT_WINDOWS) windows.delete([...windows.keys()][0]);
    const since = pictureAt(position);
    const picture = steps.get(since)?.picture;
    return { ...(steps.get(position) as Step), picture: picture && { ...picture, since } };
  }
  const bars = timeline.labels.map((label, bar) => ({ label, start: timeline.start[bar] }));
  return { count: placings.length, isPlayback: false, timeline, stepOf: stepsOfSpans(bars, placings), at };
}

/** A step for each start, in time order. */
function playbackOf(timeline: Timeline): Steps {
  const { labels, start, end } = timeline;
  const firstBars: number[] = [];
  const startingNow = new Map<string, number>();
  const stepOf = labels.map((label, bar) => {
    if (start[bar] !== start[bar - 1]) startingNow.clear();
    if (!startingNow.has(label)) startingNow.set(label, firstBars.push(bar) - 1);
    return startingNow.get(label) as number;
  });
  async function at(position: number): Promise<ShownStep> {
    const bar = firstBars[position];
    const machines = lanesOf(timeline, bar);
    const where = machines.length > 3 ? formatCount(machines.length, "machine") : machines.join(", ");
    return {
      time: start[bar],
      text: `${labels[bar]} starts on ${where}, and runs for ${formatTime(end[bar] - start[bar])}.`,
      highlight: { items: [labels[bar]], machines },
    };
  }
  return { count: firstBars.length, isPlayback: true, timeline, stepOf, at };
}
