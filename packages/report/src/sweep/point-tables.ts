// Tables of a sweep's points, each of which is one fixed instance or the instances that the seeds draw.
import type { Ranking, Study } from "@cloudsched/experiments";
import {
  algorithmNames,
  coordinates,
  type Focus,
  measuresIn,
  measuresOf,
  seriesAt,
  signOf,
  summarise,
  valueNames,
} from "@cloudsched/experiments/internal";
import { grouped } from "@cloudsched/core/internal";
import type { Cell, Row } from "../text/latex.js";
import { formatIn, formatPercent } from "../text/numbers.js";
import { type Cells, textTable } from "../text/table.js";
import { axisNames, isCondition, measureDisplay, measureName, variedAxes } from "./names.js";
import { bestOf, changeCell } from "./ranking-table.js";

const MOST_POINTS = 1000;
/** The terminal gets a table of no more rows. */
const MOST_PRINTED = 48;
const MISSED =
  "Where some plans missed the limit, the share that met it follows. The means leave out the seeds on which any missed it, unless that algorithm always did.";

type Focused = Ranking & { readonly focus: Focus };

interface PointTable {
  readonly caption: string;
  /** The header first. */
  readonly rows: readonly Row[];
  readonly footer: readonly Row[];
  readonly textColumns: number;
}

const meanOf = (values: readonly number[]): number => summarise(values)?.mean ?? NaN;
export const textsOf = (rows: readonly Row[]): Cells => rows.map((row) => row.map(({ text }) => text));

/** The varied fields' names, then each point's values of them. */
function pointLabels({ results: { design }, names }: Study, points: readonly number[]): string[][] {
  const [fields, texts] = [axisNames(design, names), design.axes.map((axis) => valueNames(axis, names))];
  const rows = points.map((point) => coordinates(design.axes, point).map((value, at) => texts[at][value]));
  return [fields, ...rows].map((row) => variedAxes(design).map((at) => row[at]));
}

/** The metrics that are worth a column or a chart: those that are not 0 in every run. */
export function shownMeasures(study: Study): string[] {
  const { problem, results } = study;
  const { algorithms } = results.design;
  const isShown = (name: string): boolean =>
    isCondition(study, name) || algorithms.some((_, at) => results.series(name, at, results.points).some(Boolean));
  return measuresIn(study).filter((name) => !measuresOf(problem)[name].minor && isShown(name));
}

/** The ranking's metric, with a row for each point and a column for each algorithm. */
export function pointTable(study: Study, shown: Focused, intervals: boolean): PointTable {
  const { problem, results } = study;
  const { focus, sample, standings, baseline } = shown;
  const points = results.points.slice(0, MOST_POINTS);
  const [fields, ...labels] = pointLabels(study, points);
  const textColumns = Math.max(1, fields.length);
  const opening = (cells: readonly string[]): Cell[] =>
    Array.from({ length: textColumns }, (_, at) => ({ text: cells[at] ?? "" }));
  const columns = standings.toSorted((a, b) => a.column - b.column);
  const summaries = points.map((point) => {
    const series = seriesAt(study, focus.metric, point);
    return sample.algorithms.map((at) => summarise(series[at]));
  });
  const allMeans = summaries.flat().map((one) => one?.mean ?? NaN);
  const { title, size, format } = measureDisplay(study, focus.metric, allMeans);
  const condition = sample.criteria.find((name) => isCondition(study, name));
  const priors = sample.criteria.filter((name) => name !== condition);
  const behindOn = priors.map((name) => measureName(study, name)).join(" or ");
  const notes = new Set<string>();

  const rows = points.map((point): Row => {
    const own = summaries[point];
    const means = (measure: string): number[] =>
      sample.algorithms.map((at) => meanOf(results.series(measure, at, [point])));
    const most = Math.max(...own.map((summary) => summary?.n ?? 0));
    const leaders = priors.map((name) => bestOf(means(name), signOf(problem, name)));
    const brackets = own.map((summary, at) => {
      if (summary && summary.n < most) return "[]";
      return leaders.some((best) => best.includes(true) && !best[at]) ? "()" : "";
    });
    const values = own.map((summary) => summary?.mean ?? NaN);
    const best = bestOf(values, signOf(problem, focus.metric), brackets);
    const rates = condition === undefined ? [] : means(condition);
    // Points may differ in size a thousandfold, so each row has its own decimals.
    const inRow = isCondition(study, focus.metric) ? format : formatIn(size, values, 4);
    const cells = own.map((summary, at): Cell => {
      const rate = rates[at] < 1 ? formatPercent(rates[at]).replace(".0", "") : undefined;
      if (rate) notes.add(MISSED);
      const met = rate ? ` (${rate} met)` : "";
      if (!summary) return { text: `-${met}` };
      const [open = "", close = ""] = brackets[at];
      if (open === "[") notes.add("A value in square brackets lacks some runs.");
      if (open === "(") notes.add(`A value in round brackets is behind on ${behindOn}.`);
      const margin = intervals && summary.high > summary.mean ? ` ± ${inRow(summary.high - summary.mean)}` : "";
      return { text: `${open}${inRow(summary.mean)}${margin}${close}${met}`, bold: best[at] };
    });
    return [...opening(labels[point]), ...cells];
  });

  const footer = [
    [...opening(["mean rank"]), ...columns.map(({ meanRank }) => ({ text: meanRank.toFixed(2) }))],
    [...opening(["change"]), ...columns.map((one) => changeCell(one, baseline))],
  ];
  if (points.length < results.points.length)
    notes.add(`These are the first ${MOST_POINTS} points; instances.csv has all.`);
  const what = `The mean over the seeds of ${title}${intervals ? ", with its 95% interval where they differ" : ""}.`;
  return {
    caption: [what, ...notes].join(" "),
    rows: [[...opening(fields), ...columns.map(({ name }) => ({ text: name }))], ...rows],
    footer: columns.length > 1 ? footer : [],
    textColumns,
  };
}

/** The means of some measures, with a row for each point and algorithm that has any. */
export function measureTable(study: Study, measures: readonly string[]): { rows: Cells; textColumns: number } {
  const { design } = study.results;
  const points = study.results.points.slice(0, MOST_POINTS);
  const [fields, ...labels] = pointLabels(study, points);
  const columns = measures.map((measure) => {
    const values = points.flatMap((point) => seriesAt(study, measure, point).map(meanOf));
    return { values, ...measureDisplay(study, measure, values) };
  });
  const rows = labels
    .flatMap((label) => algorithmNames(design, study.names).map((name) => [...label, name]))
    .flatMap((label, at) =>
      columns.every(({ values }) => Number.isNaN(values[at]))
        ? []
        : [[...label, ...columns.map(({ values, format }) => format(values[at]))]],
    );
  const header = [...fields, "algorithm", ...columns.map(({ title }) => title)];
  return { rows: [header, ...rows], textColumns: fields.length + 1 };
}

/** For the terminal: every metric along a varied number if that is short, or else the ranking's metric alone. */
export function pointsText(study: Study, shown: Focused): string | undefined {
  const { design, unchecked } = study.results;
  const points = study.results.points.length;
  if (shown.standings.length === 0 || (points === 1 && unchecked.size === 0)) return undefined;
  const isShort = points * design.algorithms.length <= MOST_PRINTED / 2;
  if (points === 1 || (isShort && (unchecked.size > 0 || variedAxes(design).some((at) => design.axes[at].numbers)))) {
    const measures = [
      ...shownMeasures(study).filter((name) => name !== "seconds" || name === shown.focus.metric),
      ...[...unchecked].sort(),
    ];
    const { rows, textColumns } = measureTable(study, measures);
    return `${design.seeds > 1 ? "The means over the seeds:\n\n" : ""}${textTable(rows, textColumns)}`;
  }
  if (points > MOST_PRINTED) return `summary.csv has the figures of each of the ${grouped(points)} points.`;
  const { caption, rows, textColumns } = pointTable(study, shown, false);
  return `${caption}\n\n${textTable(textsOf(rows), textColumns)}`;
}
