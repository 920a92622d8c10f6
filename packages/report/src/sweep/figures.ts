import type { Standing, Study } from "@cloudsched/experiments";
import {
  comparable,
  criteriaBefore,
  type Focus,
  type Friedman,
  indistinguishable,
  seriesAt,
  SIGNIFICANT,
} from "@cloudsched/experiments/internal";
import { type Block, type Drawing, type Figure, panels, table } from "../blocks.js";
import type { DrawSettings } from "../draw/gallery.js";
import { estimatedWidth, type TextWidth } from "../text/width.js";
import { sentences } from "../text/words.js";
import { convergenceFigures } from "./convergence.js";
import { changeCurves, curves, shownValues } from "./curves.js";
import { filedAs } from "./drawing.js";
import { limitFigures } from "./limit-figures.js";
import { axisNames, isCondition, measureName, variedAxes } from "./names.js";
import { overview, type Overview } from "./overview.js";
import { measureTable, pointTable, shownMeasures } from "./point-tables.js";
import { performanceProfile } from "./profile.js";
import { statedP, rankingTable } from "./ranking-table.js";
import { boxPlots, changes, isPaired, means } from "./spread.js";

const MOST_ROWS_UNFOLDED = 30;

const METHOD = `Every algorithm met the same instances, and the checker scored every schedule. Change, wins, effect and p
compare an algorithm with the baseline instance by instance, and each instance weighs the same. The effect is the
rank-biserial correlation, from -1 (always worse) to 1 (always better), and p is from Wilcoxon's two-sided signed-rank
test, with Holm's correction for the number of algorithms.`;

/** The ranking, the spread, each point's values, and the metrics along each varied field. */
export function sweepFigures(
  study: Study,
  shown: Overview = overview(study),
  { textWidth = estimatedWidth }: DrawSettings = {},
): Figure[] {
  const { focus, standings } = shown;
  const { results } = study;
  const ranking = { title: "Ranking", caption: METHOD, body: table(rankingTable(study, focus, shown)) };
  if (standings.length === 0) return [ranking];
  return [
    ranking,
    ...limitFigures(study, focus, textWidth),
    ...overall(study, focus, shown),
    ...(results.points.length > 1 ? [eachPoint(study, shown)] : []),
    ...metricFigures(study, focus, textWidth),
    ...convergenceFigures(study),
    ...(results.unchecked.size > 0 ? [uncheckedMetrics(study)] : []),
  ];
}

function overall(study: Study, focus: Focus, shown: Overview): Figure[] {
  const { standings, sample, friedman } = shown;
  const intervals = standings.some(({ contrast }) => contrast?.change && contrast.low !== undefined)
    ? [changes(study, focus, shown)]
    : [];
  const boxes = boxPlots(study, focus, shown);
  const caption = sentences(
    intervals.length > 0 && "A dot is the change, and its line the 95% interval.",
    boxes.length > 0 &&
      `Each box holds the middle half of the ${comparable(sample).instances.length > 1 ? "instances" : "seeds"}, with a line at the median; whiskers reach up to 1.5 times its length.`,
  );
  const title = isPaired(shown) ? "Change from the baseline" : "Spread";
  const spread = caption ? [{ title, caption, body: panels([...intervals, ...boxes]) }] : [];
  const differ = standings.some(
    ({ meanRank, mean }) => meanRank !== standings[0].meanRank || Math.abs(mean - standings[0].mean) > 0,
  );
  if (!differ || sample.instances.length < 2) return spread;

  const profile =
    "The performance profile shows on what share of the instances an algorithm is within a factor of the best: higher is better.";
  const test =
    friedman &&
    `Friedman's test ${friedman.p < SIGNIFICANT ? "finds" : "does not find"} that the algorithms differ (χ² = ${friedman.statistic.toFixed(2)}, ${statedP(friedman.p)}). A bar joins those that Nemenyi's test cannot tell apart at the 5% level. `;
  const drawings = [
    ...(friedman ? [criticalDifference(standings, friedman)] : []),
    performanceProfile(study, focus, shown),
  ];
  return [...spread, { title: "All against all", caption: `${test ?? ""}${profile}`, body: panels(drawings) }];
}

function eachPoint(study: Study, shown: Overview): Figure {
  const { caption, rows, footer, textColumns } = pointTable(study, shown, true);
  return {
    title: "Each point, by algorithm",
    caption: `${caption} The best of each row is in bold.`,
    folded: rows.length > MOST_ROWS_UNFOLDED,
    body: table([...rows, ...footer], textColumns),
  };
}

function uncheckedMetrics(study: Study): Figure {
  const { rows, textColumns } = measureTable(study, [...study.results.unchecked].sort());
  return {
    title: "The plug-ins' own metrics",
    caption: "Means over the seeds of what they reported. The checker has not seen these.",
    folded: rows.length > MOST_ROWS_UNFOLDED,
    body: table(rows, textColumns),
  };
}

/** Whether a chart of it would show more than one value. */
function varies(study: Study, measure: string): boolean {
  const values = study.results.points.flatMap((point) => seriesAt(study, measure, point).flat());
  const first = values.find((value) => !Number.isNaN(value));
  return values.some((value) => !Number.isNaN(value) && value !== first);
}

function criticalDifference(standings: readonly Standing[], test: Friedman): Drawing {
  const ordered = standings.map(({ name, meanRank }) => ({ name, meanRank })).sort((a, b) => a.meanRank - b.meanRank);
  const ranks = ordered.map(({ meanRank }) => meanRank);
  const [groups, { criticalDifference }] = [indistinguishable(ranks, test), test];
  return filedAs("critical difference", { kind: "ranks", ordered, groups, criticalDifference });
}

/** The focus's metric along each varied field, or as plain means if none is, with the other metrics folded away. */
export function metricFigures(
  study: Study,
  focus: Focus,
  textWidth: TextWidth,
  experiment?: { stem: string; about: string },
): Figure[] {
  const { results, names } = study;
  const { axes, algorithms, seeds } = results.design;
  const varied = variedAxes(results.design);
  if (varied.length === 0 && algorithms.length === 1) return [];
  const drawn = shownMeasures(study).filter((name) => varies(study, name));
  const others = drawn.filter((name) => name !== focus.metric);
  const fields = axisNames(results.design, names);
  const filed = (drawings: Drawing[]): Block =>
    panels(drawings.map((one) => (experiment ? filedAs(`${experiment.stem} ${one.file}`, one) : one)));
  const first = criteriaBefore(study, focus.metric);
  const figures: Figure[] = [];
  for (const at of varied.length > 0 ? varied : [undefined]) {
    const draw = (metric: string): Drawing =>
      at === undefined ? means(study, metric) : curves(study, metric, at, textWidth);
    const paired =
      at !== undefined && algorithms.length > 1 && drawn.includes(focus.metric)
        ? [changeCurves(study, focus, at, textWidth)]
        : [];
    const by = at === undefined ? "" : ` by ${fields[at]}`;
    const rest = varied.filter((other) => other !== at).map((other) => fields[other]);
    const caption = sentences(
      experiment && `${experiment.about}.`,
      seeds > 1 && "Means over the seeds, with 95% intervals.",
      rest.length > 0 && `Over ${rest.join(" and ")} the mean is geometric, unless a value is 0 or less.`,
      paired.length > 0 && "The second chart compares with the baseline instance by instance, as the ranking does.",
      first.length > 0 && `The ranking goes first by ${first.map((name) => measureName(study, name)).join(" and ")}.`,
      first.some((name) => isCondition(study, name)) && "Seeds on which an algorithm missed the limit are left out.",
      at !== undefined && shownValues(axes[at]).length < axes[at].values.length && "Only some values are shown.",
    );
    const title = `${measureName(study, focus.metric)}${by}`.replace(/^./u, (letter) => letter.toUpperCase());
    if (drawn.includes(focus.metric)) figures.push({ title, caption, body: filed([draw(focus.metric), ...paired]) });
    if (others.length > 0) figures.push({ title: `Other metrics${by}`, folded: true, body: filed(others.map(draw)) });
  }
  return figures;
}
