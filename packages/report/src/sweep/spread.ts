// Charts with a row for each algorithm: intervals and box plots.
import type { Estimate } from "@cloudsched/core";
import type { Ranking, Study } from "@cloudsched/experiments";
import {
  algorithmNames,
  boxOf,
  comparable,
  type Focus,
  relativeChange,
  seriesAt,
  signOf,
  summarise,
  thinned,
} from "@cloudsched/experiments/internal";
import { type Chart, columnChart, type Drawing } from "../blocks.js";
import { category, DASHED_RULE, quantity } from "../channels.js";
import { ONE_SERIES } from "../colours.js";
import { changeAxis, changeMark, exactly, filedAs, measureAxis, placed, type ValueAxis } from "./drawing.js";

const MOST_OUTLIERS = 40;
const ROW = category("name");
const INTERVAL = { type: "rule", strokeWidth: 2, color: ONE_SERIES } as const;
const BOX = { type: "bar", size: 13, stroke: "#000000", strokeWidth: 0.7, fill: ONE_SERIES, fillOpacity: 0.5 } as const;
const MEDIAN = { type: "tick", size: 13, thickness: 2, color: "#000000", opacity: 1 } as const;
const OUTLIER = { type: "point", size: 14, strokeWidth: 0.8, color: "#000000" } as const;

/** One measure over the seeds, for a sweep that has one point. */
export function means(study: Study, measure: string): Drawing {
  const { results, names, problem } = study;
  const series = seriesAt(study, measure, 0);
  const marks = algorithmNames(results.design, names)
    .flatMap((name, at) => {
      const summary = summarise(series[at]);
      return summary ? [{ name, ...summary }] : [];
    })
    .sort((a, b) => signOf(problem, measure) * (a.mean - b.mean));
  return filedAs(measure, intervals(marks, measureAxis(study, measure, marks)));
}

/** Each algorithm's change from the baseline, with its interval. */
export function changes(study: Study, focus: Focus, { standings, ratios }: Ranking): Drawing {
  const marks = standings.map(({ name, contrast }) => ({ name, ...changeMark(contrast) }));
  return filedAs("ranking", intervals(marks, changeAxis(study, focus, marks, ratios), 0));
}

function ruleAt(level: number | undefined, { place, channel }: ValueAxis): never[] {
  if (level === undefined) return [];
  const mark = { ...DASHED_RULE, color: "#555555" };
  const x = { ...quantity("value"), ...channel };
  return [{ data: { values: [{ value: place(level) }] }, mark, encoding: { x } } as never];
}

function intervals(marks: (Estimate & { name: string })[], axis: ValueAxis, level?: number): Chart {
  const at = (field: string): object => ({ ...quantity(field), ...axis.channel });
  return columnChart({
    height: { step: 20 },
    data: { values: placed(marks, axis) },
    layer: [
      ...ruleAt(level, axis),
      { mark: INTERVAL, encoding: { y: ROW, x: at("low"), x2: { field: "high" } } },
      { mark: { type: "circle", opacity: 1, size: 55, color: "#000000" }, encoding: { y: ROW, x: at("mean") } },
    ],
  });
}

/**
 * The instances' changes from the baseline. With one instance or no baseline to compare with, the runs' own values.
 * There is none if no algorithm's values spread.
 */
export function boxPlots(study: Study, focus: Focus, ranking: Ranking): Drawing[] {
  const { sample, standings, baseline, ratios } = ranking;
  const { instances } = comparable(sample);
  const repeats = instances.length === 1 ? instances[0].repeats : undefined;
  const rows = repeats ? [...repeats.values()] : instances.map(({ values }) => values);
  const base = isPaired(ranking) ? baseline : undefined;
  const valueOn = (row: readonly number[], column: number): number => {
    if (!base) return row[column];
    const change = relativeChange(row[column], row[base.column], ratios);
    return ratios ? Math.expm1(change) : change;
  };
  const series = standings
    .filter((standing) => standing !== base)
    .map(({ name, column }) => ({ name, values: rows.map((row) => valueOn(row, column)) }));
  if (series.every(({ values }) => values.every((value) => value === values[0]))) return [];
  const all = series.flatMap(({ values }) => values.map(exactly));
  const axis = base ? changeAxis(study, focus, all, ratios) : measureAxis(study, focus.metric, all);
  return [boxes(series, axis, base && 0)];
}

export function isPaired({ sample, standings, baseline }: Ranking): boolean {
  return comparable(sample).instances.length > 1 && standings.length > 1 && baseline !== undefined;
}

function boxes(series: { name: string; values: number[] }[], axis: ValueAxis, level?: number): Drawing {
  const found = series.map(({ name, values }) => ({ name, ...boxOf(values.map(axis.place)) }));
  const outliers = found.flatMap(({ name, outliers }) =>
    thinned(outliers, MOST_OUTLIERS).map((value) => ({ name, value })),
  );
  const at = (field: string): object => ({ ...quantity(field), ...axis.channel });
  const y = { ...ROW, scale: { domain: found.map(({ name }) => name) } };
  const plot = columnChart({
    height: { step: 22 },
    data: { values: found.map((box) => ({ ...box, outliers: undefined })) },
    layer: [
      ...ruleAt(level, axis),
      { mark: "rule", encoding: { y, x: at("low"), x2: { field: "first" } } },
      { mark: "rule", encoding: { y, x: at("third"), x2: { field: "high" } } },
      { mark: BOX, encoding: { y, x: at("first"), x2: { field: "third" } } },
      { mark: MEDIAN, encoding: { y, x: at("median") } },
      { data: { values: outliers }, mark: OUTLIER, encoding: { y, x: at("value") } },
    ],
  });
  return filedAs("box plot", plot);
}
