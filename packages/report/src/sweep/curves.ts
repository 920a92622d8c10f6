// A measure along one varied field, averaged over the other fields.
import type { Estimate } from "@cloudsched/core";
import { groupBy } from "@cloudsched/core/internal";
import type { Study } from "@cloudsched/experiments";
import {
  algorithmNames,
  type Axis,
  contrasts,
  coordinates,
  type Focus,
  hasRatios,
  mean,
  sampleOf,
  seriesAt,
  summarise,
  valueNames,
} from "@cloudsched/experiments/internal";
import { type Chart, columnChart, type Drawing } from "../blocks.js";
import { category, quantity } from "../channels.js";
import { shownUnit } from "../text/numbers.js";
import { type TextWidth, wrap } from "../text/width.js";
import { visible, withUnit } from "../text/words.js";
import {
  changeAxis,
  changeMark,
  colourByName,
  filedAs,
  measureAxis,
  placed,
  scaleFor,
  type ValueAxis,
} from "./drawing.js";
import { axisNames } from "./names.js";

const MOST_TICKED = 12;
const MOST_MARKED = 25;
const MOST_ON_A_CURVE = 200;
const MOST_CATEGORIES = 24;
const WIDEST_CATEGORY = 150;

/** `value` is a position in the axis's values, and `algorithm` one in the sweep's algorithms. */
export type Mark = Estimate & { readonly algorithm: number; readonly value: number };

export function curves(study: Study, measure: string, axisAt: number, textWidth: TextWidth): Drawing {
  const { results } = study;
  const { axes, algorithms, seeds } = results.design;
  const slices = slicesAlong(study, axisAt).map(([value, points]) => {
    const byPoint = points.map((point) => seriesAt(study, measure, point));
    const series = algorithms.map((_, at) => byPoint.flatMap((all) => all[at]));
    const present = series.filter((values) => values.some((one) => !Number.isNaN(one)));
    // Over several points, one that fails on the hard ones must not look good.
    const isKept = (draw: number): boolean =>
      points.length === 1 || present.every((values) => !Number.isNaN(values[draw]));
    const kept = [...series[0].keys()].filter(isKept);
    return { value, series: series.map((values) => kept.map((draw) => values[draw])), kept };
  });
  const positive = slices.every(({ series }) => series.every((values) => values.every((one) => !(one <= 0))));
  const marks = slices.flatMap(({ value, series, kept }) =>
    series.flatMap((values, algorithm) => {
      const summary = summarise(
        bySeed(positive ? values.map(Math.log) : values, kept, seeds).map((one) => (positive ? Math.exp(one) : one)),
      );
      return summary ? [{ ...summary, algorithm, value }] : [];
    }),
  );
  const axis = measureAxis(study, measure, marks);
  return filedAs(`${measure} by ${axes[axisAt].path}`, plot(study, axisAt, marks, axis, textWidth));
}

/**
 * Each seed's mean over the points. `draws` says which draw each value is of. A seed that lacks some points is scored by
 * how its values differ from their points' means, or it would seem large or small by which points it has.
 */
function bySeed(values: readonly number[], draws: readonly number[], seeds: number): number[] {
  const meansBy = (all: readonly number[], keyOf: (draw: number) => number): Map<number, number> => {
    const present = [...all.keys()].filter((at) => !Number.isNaN(all[at]));
    const groups = groupBy(present, (at) => keyOf(draws[at]));
    return new Map([...groups].map(([key, group]) => [key, mean(group.map((at) => all[at]))]));
  };
  const pointOf = (draw: number): number => Math.floor(draw / seeds);
  const ofPoints = meansBy(values, pointOf);
  const overall = mean([...ofPoints.values()]);
  const levelled = values.map((value, at) => value + (overall - (ofPoints.get(pointOf(draws[at])) ?? NaN)));
  return [...meansBy(levelled, (draw) => draw % seeds).values()];
}

/** The paired changes from the baseline, which part curves that lie close together. */
export function changeCurves(study: Study, focus: Focus, axisAt: number, textWidth: TextWidth): Drawing {
  const { axes, algorithms } = study.results.design;
  const samples = slicesAlong(study, axisAt).map(([value, points]) => ({
    value,
    sample: sampleOf(study, focus.metric, points),
  }));
  const ratios = samples.every(({ sample }) => hasRatios(sample));
  const found = samples.flatMap(({ value, sample }) => {
    const baseline = sample.algorithms.findIndex((at) => algorithms[at].label === focus.baseline);
    const against = baseline < 0 ? [] : contrasts(sample, baseline, ratios);
    return against.map((contrast, column) => ({
      algorithm: sample.algorithms[column],
      value,
      ...changeMark(contrast),
    }));
  });
  const marks = found.filter((mark) => !Number.isNaN(mark.mean));
  const axis = changeAxis(study, focus, marks, ratios);
  return filedAs(`change by ${axes[axisAt].path}`, plot(study, axisAt, marks, axis, textWidth));
}

/** Each value that is shown, with the points that have it. */
function slicesAlong(study: Study, axisAt: number): [number, number[]][] {
  const { axes } = study.results.design;
  const byValue = groupBy(study.results.points, (point) => coordinates(axes, point)[axisAt]);
  return shownValues(axes[axisAt]).map((value) => [value, byValue.get(value) as number[]]);
}

/** The positions of the values that a chart of this axis has room for, evenly spread. */
export function shownValues({ values, numbers }: Axis): number[] {
  const order = [...values.keys()].sort((a, b) => (numbers ? numbers[a] - numbers[b] : 0));
  const count = Math.min(order.length, numbers ? MOST_ON_A_CURVE : MOST_CATEGORIES);
  return Array.from({ length: count }, (_, at) => order[Math.round((at * (order.length - 1)) / (count - 1 || 1))]);
}

/** Numbers get curves. Other values get a row each, so that their names are whole and level. */
export function plot(study: Study, axisAt: number, marks: Mark[], measure: ValueAxis, textWidth: TextWidth): Chart {
  const { design } = study.results;
  const axis = design.axes[axisAt];
  const [names, texts] = [algorithmNames(design, study.names), valueNames(axis, study.names)];
  const title = axisNames(design, study.names)[axisAt];
  const unnamed = valueNames(axis);
  const { unit, size: unitSize } = shownUnit(axis.unit, axis.numbers ?? []);
  const numbers = texts.every((text, at) => text === unnamed[at])
    ? axis.numbers?.map((one) => one / unitSize)
    : undefined;
  const values = placed(marks, measure).map((mark) => ({
    ...mark,
    name: names[mark.algorithm],
    at: numbers?.[mark.value] ?? mark.value,
  }));
  const color = colourByName(study);
  const along = (field: string): object => ({ ...quantity(field), ...measure.channel });
  const size = axis.values.length <= MOST_MARKED || !numbers ? 36 : 6;
  const dot = { type: "point", filled: true, opacity: 1, size } as const;
  if (!numbers) {
    const shown = shownValues(axis);
    const lines = Object.fromEntries(
      shown.map((value) => [value, wrap(visible(texts[value]), WIDEST_CATEGORY, 11, textWidth)]),
    );
    const tallest = Math.max(...Object.values(lines).map(({ length }) => length));
    const step = Math.max(6 + 13 * tallest, Math.min(6 + 6 * names.length, 600 / shown.length));
    const labels = {
      labelExpr: "lines[datum.value]",
      labelBaseline: "middle",
      labelOffset: { expr: "6.5 - 6.5 * length(lines[datum.value])" },
      ticks: false,
      labelPadding: 5,
    } as const;
    const stripes = shown.filter((_, row) => row % 2 === 0).map((at) => ({ at }));
    const yOffset = category("name", { domain: names });
    const rows = category("at", { domain: shown, paddingInner: 0.12, paddingOuter: 0.06 });
    const some = shown.length < axis.values.length ? ` (${shown.length} of ${axis.values.length})` : "";
    return columnChart({
      height: { step, for: "position" },
      params: [{ name: "lines", value: lines }],
      data: { values },
      encoding: { y: { ...rows, title: title + some, axis: labels } },
      layer: [
        { data: { values: stripes }, mark: { type: "rect", color: "#000000", opacity: 0.05 } },
        { mark: "rule", encoding: { x: along("low"), x2: { field: "high" }, yOffset, color } },
        { mark: dot, encoding: { x: along("mean"), yOffset, color } },
      ],
    });
  }

  const ticks = numbers.length <= MOST_TICKED ? { values: numbers, format: ",.6~r" } : { tickCount: 5 };
  const scale = scaleFor(numbers);
  const x = quantity("at", `${withUnit(title, unit)}${scale.type ? ", log scale" : ""}`, {
    scale: { ...scale, nice: false, padding: 10 },
    axis: { ...ticks, labelOverlap: "greedy", labelFlush: false },
  });
  return columnChart({
    height: 190,
    data: { values },
    encoding: { x },
    layer: [
      { mark: { type: "area", opacity: 0.13 }, encoding: { y: along("low"), y2: { field: "high" }, color } },
      { mark: { type: "line", strokeWidth: 1.6 }, encoding: { y: along("mean"), color } },
      { mark: dot, encoding: { y: along("mean"), color } },
    ],
  });
}
