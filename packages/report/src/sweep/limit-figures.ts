// The usual figure of scheduling to a deadline or budget: normalised cost and success rate, with a panel for each workflow.
import { conditionsOf, type Study } from "@cloudsched/experiments";
import { coordinates, type Focus, pointCount, seriesWithinLimit, summarise } from "@cloudsched/experiments/internal";
import { type Chart, type Drawing, type Figure, panels } from "../blocks.js";
import type { TextWidth } from "../text/width.js";
import { sentences } from "../text/words.js";
import { type Mark, plot } from "./curves.js";
import { exactly, filedAs, scaleFor, SHARE_AXIS } from "./drawing.js";
import { measureName, pointTitle, variedAxes } from "./names.js";

const MOST_PANELS = 24;

export function limitFigures(study: Study, { metric }: Focus, textWidth: TextWidth): Figure[] {
  const { problem, results } = study;
  const { design } = results;
  const [condition] = conditionsOf(problem, design.ranking);
  const varied = variedAxes(design);
  const limitAt = varied.find((at) => /^(deadline|budget)\b/.test(design.axes[at].path));
  if (condition === undefined || limitAt === undefined || !design.ranking?.slice(1).includes(metric)) return [];

  const [limit] = design.axes[limitAt].path.split(".");
  const name = measureName(study, metric);
  const others = varied.filter((at) => at !== limitAt);
  const stride = pointCount(design.axes.slice(limitAt + 1));
  const firsts = results.points.filter((point) => coordinates(design.axes, point)[limitAt] === 0);
  const drawings = firsts.slice(0, MOST_PANELS).flatMap((first) => {
    const points = design.axes[limitAt].values.map((_, value) => first + value * stride);
    const title = pointTitle(study, first, others);
    const panel = (what: string, marks: Mark[], channel: object): Drawing => {
      const drawn = plot(
        study,
        limitAt,
        marks,
        { place: (value) => value, channel: { title: what, ...channel } },
        textWidth,
      );
      return filedAs(`${what} ${title}`, { ...drawn, spec: { ...drawn.spec, ...(title && { title }) } } as Chart);
    };
    const values = normalised(study, metric, points);
    const rates = marksOf(study, points, (at, point) => results.series(condition, at, [point]));
    const scale = scaleFor(values.map(({ mean }) => mean));
    const layout = { scale: { ...scale, padding: 6 }, axis: { tickCount: 5 } };
    return [
      panel(`normalised ${name}${scale.type ? ", log scale" : ""}`, values, layout),
      panel("success rate", rates, SHARE_AXIS),
    ];
  });
  const caption = sentences(
    `Each ${name} is divided by the least that any algorithm reached for that workflow and seed, under any ${limit}.`,
    `Its mean is over the plans that met the ${limit}, so read it with the success rate beside it.`,
    firsts.length > MOST_PANELS && `These are the first ${MOST_PANELS} of ${firsts.length} panels.`,
  );
  const title = `Normalised ${name} and success rate against the ${limit}`;
  return [{ title, caption, body: panels(drawings) }];
}

function normalised(study: Study, metric: string, points: readonly number[]): Mark[] {
  const { algorithms, seeds } = study.results.design;
  const series = (at: number, point: number): number[] => seriesWithinLimit(study, metric, at, [point]);
  const all = points.flatMap((point) => algorithms.map((_, at) => series(at, point)));
  const least = Array.from({ length: seeds }, (_, seed) =>
    all.reduce((best, values) => (values[seed] < best ? values[seed] : best), Infinity),
  );
  return marksOf(study, points, (at, point) => series(at, point).map((value, seed) => value / (least[seed] || NaN)));
}

/** Means without intervals, which would hide each other in a small panel. */
function marksOf(
  study: Study,
  points: readonly number[],
  series: (algorithm: number, point: number) => number[],
): Mark[] {
  return points.flatMap((point, value) =>
    study.results.design.algorithms.flatMap((_, algorithm) => {
      const mean = summarise(series(algorithm, point))?.mean;
      return mean === undefined ? [] : [{ algorithm, value, ...exactly(mean) }];
    }),
  );
}
