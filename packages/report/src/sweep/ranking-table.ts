import { nearlyEqual } from "@cloudsched/core";
import type { Ranking, Standing, Study } from "@cloudsched/experiments";
import { type Focus, significance, signOf } from "@cloudsched/experiments/internal";
import type { Cell, Row } from "../text/latex.js";
import { formatPercent } from "../text/numbers.js";
import { isCondition, measureDisplay } from "./names.js";

const formatP = (p: number): string => (p < 0.001 ? "< 0.001" : p.toFixed(3));
/** For a sentence, as `p = 0.012`. */
export const statedP = (p: number): string => `p ${p < 0.001 ? "" : "= "}${formatP(p)}`;

function formatChange(change: number | undefined): string {
  return change === undefined || Number.isNaN(change) ? "-" : `${change > 0 ? "+" : ""}${formatPercent(change)}`;
}

export function changeCell(one: Standing, baseline: Standing | undefined): Cell {
  return { text: one === baseline ? "baseline" : formatChange(one.contrast?.change), mark: significance(one) };
}

/** Which values are the best. NaN does not compete, nor does one that is behind. Where all tie, none is. */
export function bestOf(all: readonly number[], sign: number, isBehind: readonly unknown[] = []): boolean[] {
  const values = all.map((value, at) => (isBehind[at] ? NaN : value));
  const least = Math.min(...values.filter((value) => !Number.isNaN(value)).map((value) => sign * value));
  const best = values.map((value) => !Number.isNaN(value) && nearlyEqual(sign * value, least));
  return best.every(Boolean) ? best.map(() => false) : best;
}

export const centreOf = ({ geometricMean, mean }: Standing): number => geometricMean ?? mean;

/** The best of each metric is bold. A value is in brackets, and does not compete, if it was had by rejecting more. */
export function rankingTable(study: Study, focus: Focus, { sample, standings, baseline }: Ranking): Row[] {
  const column = (title: string, cell: (one: Standing, at: number) => Cell | string | undefined): Cell[] =>
    [title, ...standings.map(cell)].map((text = "-") => (typeof text === "string" ? { text } : text));
  const measured = (measure: string, values: number[], isBehind: boolean[] = []): Cell[] => {
    const { title, format } = measureDisplay(study, measure, values);
    const best = bestOf(values, signOf(study.problem, measure), isBehind);
    return column(title, (_, at) => ({
      text: isBehind[at] ? `(${format(values[at])})` : format(values[at]),
      bold: best[at],
    }));
  };
  const isBehind = standings.map(({ priors }) =>
    sample.criteria.some((name, k) => !isCondition(study, name) && !nearlyEqual(priors[k], standings[0].priors[k])),
  );
  const priorsOn = (k: number): number[] => standings.map(({ priors }) => priors[k]);
  const columns = [
    column("algorithm", ({ name }) => name),
    ...sample.criteria.map((name, k) => measured(name, priorsOn(k))),
    measured(focus.metric, standings.map(centreOf), isBehind),
  ];
  if (standings.length > 1) {
    const tested = standings.some(({ contrast }) => contrast?.p !== undefined);
    const compared = [
      column("mean rank", ({ meanRank }) => meanRank.toFixed(2)),
      column("change", (one) => changeCell(one, baseline)),
      column("95% interval", ({ contrast: { low, high } = {} }) =>
        low === undefined ? undefined : `${formatChange(low)} to ${formatChange(high)}`,
      ),
      column("wins/ties/losses", ({ contrast }) => contrast && `${contrast.wins}/${contrast.ties}/${contrast.losses}`),
      column("effect", ({ contrast }) => (tested ? contrast?.effect.toFixed(2) : undefined)),
      column("p (Holm)", ({ contrast }) => (tested ? contrast && formatP(contrast.pHolm ?? 1) : undefined)),
    ];
    columns.push(...compared.filter(([, ...cells]) => cells.some(({ text }) => text !== "-")));
  }
  return columns[0].map((_, row) => columns.map((cells) => cells[row]));
}
