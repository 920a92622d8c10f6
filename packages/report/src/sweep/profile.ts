// The performance profile of Dolan and Moré (2002).
import type { Ranking, Study } from "@cloudsched/experiments";
import { type Focus, performanceRatios, thinned } from "@cloudsched/experiments/internal";
import { columnChart, type Drawing } from "../blocks.js";
import { quantity } from "../channels.js";
import { colourByName, filedAs, SHARE_AXIS } from "./drawing.js";
import { measureName } from "./names.js";

const MOST_STEPS = 200;

export function performanceProfile(study: Study, focus: Focus, { sample, standings }: Ranking): Drawing {
  const ratios = performanceRatios(sample).map((own) => own.filter(Number.isFinite));
  const largest = Math.max(1.01, ...ratios.map((own) => own.at(-1) ?? 1));
  const end = largest ** 1.05;
  const values = standings.flatMap(({ name, column }) => {
    const own = ratios[column];
    const atBest = own.lastIndexOf(1) + 1;
    const steps = thinned([...own.keys()], MOST_STEPS).flatMap((at) => (at >= atBest ? [[own[at], at + 1]] : []));
    const corners = [[1, atBest], ...steps, [end, own.length]];
    return corners.map(([ratio, count]) => ({ name, ratio, share: count / sample.instances.length }));
  });
  const title = `${measureName(study, focus.metric)} within this factor of the best${end > 4 ? ", log scale" : ""}`;
  const scale = { domain: [1, end], nice: false, ...(end > 4 ? { type: "log" as const } : { zero: false }) };
  const profile = columnChart({
    height: 190,
    data: { values },
    mark: { type: "line", interpolate: "step-after", strokeWidth: 1.8 },
    encoding: {
      x: quantity("ratio", title, { scale, axis: { tickCount: 5, format: ",.4~r", labelOverlap: "greedy" } }),
      y: quantity("share", "share of instances", SHARE_AXIS),
      color: colourByName(study),
      order: quantity("share"),
    },
  });
  return filedAs("performance profile", profile);
}
