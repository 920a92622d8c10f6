// What a sweep's charts share.
import type { Estimate } from "@cloudsched/core";
import type { Study } from "@cloudsched/experiments";
import { algorithmNames, type Contrast, type Focus, givenName, measuresOf } from "@cloudsched/experiments/internal";
import type { Drawing } from "../blocks.js";
import { category } from "../channels.js";
import { type ColourScale, runColours } from "../colours.js";
import { isCondition, measureDisplay, measureName } from "./names.js";

/** Values that span more than this ratio get a logarithmic scale. */
const WIDEST_LINEAR = 40;
const LOG_TICKS = [1e-3, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

export function scaleFor(values: readonly number[]): { type?: "log"; zero?: boolean; domain?: number[] } {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  if (values.every((value) => value === 0)) return { domain: [0, 1] };
  if (values.every((value) => value === least)) return { zero: true };
  return least > 0 && values.some((value) => value > WIDEST_LINEAR * least) ? { type: "log" } : { zero: false };
}

/** The colour channel of a field `name` that holds algorithms' display names. */
export function colourByName({ problem, results, names }: Study): ReturnType<typeof category> & { scale: ColourScale } {
  const { range } = runColours(problem, results.design.algorithms);
  const scale = { domain: algorithmNames(results.design, names), range };
  return { ...category("name", scale), scale };
}

/** An axis of values: its Vega-Lite channel, and where a value lies on it. */
export interface ValueAxis {
  place(value: number): number;
  readonly channel: object;
}

export function placed<Mark extends Estimate>(marks: readonly Mark[], { place }: ValueAxis): Mark[] {
  return marks.map((mark) => ({ ...mark, mean: place(mark.mean), low: place(mark.low), high: place(mark.high) }));
}

/** A value as a mark with no interval. */
export const exactly = (mean: number): Estimate => ({ mean, low: mean, high: mean });

/** A change from the baseline as a mark. The baseline's own is 0. */
export function changeMark({ change = 0, low = change, high = change }: Partial<Contrast> = {}): Estimate {
  return { mean: change, low, high };
}

export const SHARE_AXIS = { scale: { domain: [0, 1] }, axis: { format: "%", tickCount: 5 } };

/** The means choose the unit and the scale. The axis also reaches down to the intervals, but never below 0 unless they do. */
export function measureAxis(study: Study, measure: string, marks: readonly Estimate[]): ValueAxis {
  const values = marks.map(({ mean }) => mean);
  const { title: name, size } = measureDisplay(study, measure, values);
  if (isCondition(study, measure))
    return { place: (value) => Math.min(1, value), channel: { title: name, ...SHARE_AXIS } };
  const scale = scaleFor(values);
  const { better, description } = measuresOf(study.problem)[measure];
  const higher = better === "higher";
  const ceiling = /\bshare\b/.test(description) && values.every((value) => value <= 1) ? 1 : Infinity;
  const title = `${name}${higher ? ", higher is better" : ""}${scale.type ? ", log scale" : ""}`;
  const least = marks.reduce((least, { mean, low }) => Math.min(least, mean, low), Infinity);
  const most = marks.reduce((most, { mean, low }) => Math.max(most, mean, low), -Infinity);
  // On a logarithmic scale, an interval that reaches 0 runs to the foot of the axis.
  const foot = scale.type ? values.reduce((a, b) => Math.min(a, b)) / 10 : -Infinity;
  const linear = least < most / 4 ? { zero: true } : { padding: 6 };
  const margins = scale.type ? { nice: false, padding: least < foot ? 0 : 6 } : linear;
  const axis = { tickCount: scale.type ? 4 : 5, labelOverlap: "greedy" };
  return {
    place: (value) => Math.min(ceiling, Math.max(foot, value)) / size,
    channel: { title, scale: { ...scale, ...margins }, axis },
  };
}

/** How changes from the baseline lie on an axis: as percentages, or as ratios on a logarithmic scale if they are large. */
export function changeAxis(study: Study, focus: Focus, marks: readonly Estimate[], ratios: boolean): ValueAxis {
  const title = `${measureName(study, focus.metric)} relative to ${givenName(study.names, focus.baseline) ?? focus.baseline}`;
  const changes = marks.flatMap(({ low, high }) => [low, high]);
  if (ratios && changes.some((change) => change > 3)) {
    const axis = { values: LOG_TICKS, labelOverlap: "greedy", labelExpr: "format(datum.value, ',.1~r') + '×'" };
    const scale = { type: "log", nice: false, padding: 10 };
    return { place: (change) => 1 + change, channel: { title, scale, axis } };
  }
  const scale = changes.every((change) => change === 0) ? { domain: [-0.01, 0.01] } : { zero: true, padding: 6 };
  const axis = {
    tickCount: 4,
    labelFlush: false,
    gridColor: { expr: "datum.value ? '#e6e9ef' : '#555555'" },
    format: "+~%",
    labelExpr: "datum.value ? datum.label : '0'",
  };
  return { place: (change) => change, channel: { title, scale, axis } };
}

/** A sweep's images have files named after what they show. */
export function filedAs(name: string, drawing: Drawing): Drawing {
  const file = name.trim().replace(/[^\w.]+/g, "-");
  return { ...drawing, file: file.slice(0, 100) };
}
