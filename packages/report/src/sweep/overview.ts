// What the whole sweep shows, for the terminal and the top of the report.
import { nearlyEqual } from "@cloudsched/core";
import type { Ranking, Standing, Study } from "@cloudsched/experiments";
import {
  algorithmNames,
  chooseFocus,
  clustersOf,
  comparable,
  describeFailures,
  type Focus,
  significance,
  SIGNIFICANT,
  signOf,
  unitOf,
} from "@cloudsched/experiments/internal";
import { ranking } from "@cloudsched/experiments/statistics";
import { grouped } from "@cloudsched/core/internal";
import { formatAmount, formatCount, formatPercent } from "../text/numbers.js";
import type { Cells } from "../text/table.js";
import { sentences } from "../text/words.js";
import { axisNames, measureName } from "./names.js";
import { textsOf } from "./point-tables.js";
import { centreOf, rankingTable, statedP } from "./ranking-table.js";

const LIST = new Intl.ListFormat("en");

export interface Overview extends Ranking {
  readonly focus: Focus;
  readonly finding: string;
  /** What the table counts, and how many there are. */
  readonly unit: string;
  /** What is missing or went wrong. */
  readonly caveats: readonly string[];
  readonly table: Cells;
}

export function overview(study: Study): Overview {
  const focus = chooseFocus(study.problem, study.results.design, study);
  const ranked = ranking(study, focus);
  return {
    ...ranked,
    focus,
    finding: finding(study, focus, ranked),
    unit: describeUnit(study, focus, ranked),
    caveats: caveats(study, focus, ranked),
    table: textsOf(rankingTable(study, focus, ranked)),
  };
}

function caveats(study: Study, focus: Focus, { sample, standings }: Ranking): string[] {
  const { results, names } = study;
  const { design } = results;
  const draws = results.points.length * design.seeds;
  const metric = measureName(study, focus.metric);
  const rejecting = sample.criteria[0] === "rejected" ? standings.filter(({ priors }) => priors[0] > 0) : [];
  const absent = algorithmNames(design, names).filter((_, at) => !sample.algorithms.includes(at));
  return [
    !results.complete &&
      `only ${results.size} of ${formatCount(draws * design.algorithms.length, "run")} are here so far`,
    ...describeFailures(results),
    standings.length > 0 &&
      absent.length > 0 &&
      `the ranking leaves out ${LIST.format(absent)}, with no value of ${metric}`,
    standings.length > 0 &&
      sample.draws < draws &&
      `the ranking rests on the ${sample.draws} of ${draws} draws for which all its algorithms have a ${metric}`,
    rejecting.length > 0 &&
      `work was rejected by ${LIST.format(rejecting.map(({ name }) => name))}, and ${metric} counts only what was accepted; to reject more on an instance is to lose it`,
    standings.some(({ contrast }) => contrast?.seedsMatter) &&
      "a seed's luck moves the fixed instances together, which widens the intervals and rules out Friedman's test; more seeds would help",
  ].filter((caveat) => caveat !== false);
}

function describeUnit(study: Study, focus: Focus, { sample, standings, ratios }: Ranking): string {
  const { results, names } = study;
  const { instances, draws } = sample;
  const metByAll = comparable(sample).instances.length;
  const metric = measureName(study, focus.metric);
  const drawn = instances.filter(({ seed }) => seed !== undefined);
  const fixed = instances.length - drawn.length;
  const seeds = new Set(drawn.map(({ seed }) => seed)).size;
  const repeats = instances.reduce((most, one) => Math.max(most, one.repeats?.size ?? 0), 0);
  const kinds = [
    fixed > 0 && `${grouped(fixed)} fixed${repeats > 1 ? `, each averaged over its ${repeats} seeds` : ""}`,
    seeds > 0 && `${grouped(drawn.length)} drawn from ${formatCount(seeds, "seed")}`,
  ];
  const { axes } = results.design;
  const options = axisNames(results.design, names).filter((_, at) => axes[at].option && axes[at].values.length > 1);
  const geometric = standings[0]?.geometricMean !== undefined;
  return sentences(
    `The unit is the instance, a distinct scenario: ${formatCount(instances.length, "instance")}${draws > 0 ? ` (${kinds.filter(Boolean).join("; ")})` : ""}.`,
    drawn.length > seeds && "Those that share a seed are not taken as independent.",
    options.length > 0 && `An instance's value is averaged over the ${LIST.format(options)}.`,
    instances.length > 1 && metByAll > 0 && `The table has the ${geometric ? "geometric " : ""}mean of ${metric}.`,
    metByAll < instances.length &&
      (metByAll > 0
        ? `That and the change are over the ${formatCount(metByAll, "instance")} on which every algorithm met the limit; ranks, wins and tests count all, and to miss the limit is to lose.`
        : `On none did every algorithm meet the limit, so there is no ${metric} to compare.`),
    standings.length > 1 && !ratios && "Values of 0 or less have no ratio, so a change is a share of the larger value.",
    standings.length > 1 &&
      instances.length === 1 &&
      repeats > 1 &&
      "summary.csv compares the algorithms over its seeds.",
  );
}

function finding(study: Study, focus: Focus, ranked: Ranking): string {
  const { problem } = study;
  const { sample, standings, baseline } = ranked;
  const metric = measureName(study, focus.metric);
  if (sample.algorithms.length === 0) return `No run has given a value of ${metric}.`;
  if (standings.length === 0) return `No draw has a value of ${metric} for every algorithm.`;
  const [best] = standings;
  const average = `${best.geometricMean !== undefined && sample.instances.length > 1 ? "geometric " : ""}mean`;
  const independent = new Set(clustersOf(sample)).size;
  const over = `over ${formatCount(sample.instances.length, "instance")}`;
  const hasValue = !Number.isNaN(centreOf(best));
  const amount = `a ${average} ${metric} of ${formatAmount(centreOf(best), unitOf(problem, focus.metric), 4)}`;
  if (standings.length === 1)
    return hasValue ? `${best.name} has ${amount} ${over}.` : `${best.name} never meets the limit.`;

  const behindOn = ({ priors }: Standing): number =>
    priors.findIndex((value, k) => !nearlyEqual(value, best.priors[k]));
  const peers = standings.filter((one) => behindOn(one) < 0);
  // A difference that would be printed as 0.0% is a tie.
  const level = peers.filter((one) =>
    hasValue
      ? Math.abs(relativeGap(one, best, ranked)) < 0.0005 && significance(one) === significance(best)
      : nearlyEqual(one.meanRank, best.meanRank),
  );
  const winners = LIST.format(level.map(({ name }) => name));
  if (level.length === standings.length)
    return `No algorithm is ahead: ${winners} tie on ${hasValue ? metric : "rank"} ${over}.`;
  const leads = sample.criteria.filter((_, k) => standings.some((one) => behindOn(one) === k));
  const leadOn = (name: string, verb: string): string =>
    name === "rejected" ? `reject${verb} the least` : `lead${verb} on ${measureName(study, name)}`;
  const lead = (verb: string): string => LIST.format(leads.map((name) => leadOn(name, verb)));
  const claim =
    peers.length === 1
      ? `${lead("s")} ${over}${hasValue ? `, with ${amount}` : ""}`
      : `${level.length > 1 ? "tie for" : "has"} the best ${hasValue ? metric : "mean rank"} ${over}${leads.length > 0 ? `, of those that ${lead("")}` : ""}`;
  const opening = `${winners} ${claim}.`;
  const rival = baseline && level.includes(baseline) ? standings.find((one) => !level.includes(one)) : best;
  if (!rival?.contrast || !baseline || !hasValue) return opening;

  const { change, wins, losses, pHolm } = rival.contrast;
  const subject =
    rival === best ? `${level.length > 1 ? "Their" : "Its"} ${metric}` : `The ${metric} of the next, ${rival.name},`;
  const gap = `${subject} is ${formatPercent(Math.abs(change))} ${change < 0 ? "below" : "above"} that of ${baseline.name}`;
  const record = `${formatCount(wins, "win")} and ${grouped(losses)} ${losses === 1 ? "loss" : "losses"}`;
  if (pHolm === undefined) {
    const why = sample.instances.length > 1 && independent === 1 ? "one seed is" : "one instance is";
    return `${opening} ${gap}, but ${why} too few for a test.`;
  }
  const p = statedP(pHolm);
  // Even a win on every instance has this chance, by Holm's correction.
  const leastP = (standings.length - 1) * 2 ** (1 - independent);
  const hopeless = leastP >= SIGNIFICANT ? ", and cannot be with so few independent instances" : "";
  if (significance(rival) === 0)
    return `${opening} ${gap}, with ${record}; the difference is not significant (${p})${hopeless}.`;
  const agrees =
    significance(rival) === (rival === best ? 1 : -1) &&
    significance(rival) * signOf(problem, focus.metric) * change < 0;
  return agrees
    ? `${opening} ${gap}, with ${record}: a significant difference (${p}).`
    : `${opening} ${gap}, but with ${record} the test favours ${significance(rival) > 0 ? rival.name : baseline.name} (${p}).`;
}

function relativeGap(one: Standing, other: Standing, { baseline }: Ranking): number {
  const [value, base] = [one, other].map((standing) =>
    baseline ? 1 + (standing.contrast?.change ?? 0) : centreOf(standing),
  );
  return value === base ? 0 : value / base - 1;
}
