// What `sweep --json` prints. Every figure counts instances, and null stands for one that there is too little for.
import { FORMAT_VERSION, type Study } from "@cloudsched/experiments";
import { clustersOf } from "@cloudsched/experiments/internal";
import type { Overview } from "./overview.js";

export function rankingDocument({ problem, results }: Study, shown: Overview): object {
  const { focus, sample, standings, baseline } = shown;
  const instances = sample.instances.length;
  const ranking = standings.map((standing) => {
    const { label, name, mean, geometricMean = null, meanRank, priors, contrast } = standing;
    const itself = standing === baseline ? { change: 0, wins: 0, ties: instances, losses: 0 } : undefined;
    const { change = null, wins = null, ties = null, losses = null } = contrast ?? itself ?? {};
    const { low = null, high = null, effect = null, p = null, pHolm = null } = contrast ?? {};
    const rankedFirstBy = Object.fromEntries(sample.criteria.map((criterion, at) => [criterion, priors[at]]));
    const compared = { change, low, high, wins, ties, losses, effect, p, pHolm };
    return { algorithm: label, name, mean, geometricMean, meanRank, ...compared, rankedFirstBy };
  });
  return {
    formatVersion: FORMAT_VERSION,
    problem: problem.name,
    metric: focus.metric,
    baseline: focus.baseline,
    complete: results.complete,
    unit: "instance",
    instances,
    independent: new Set(clustersOf(sample)).size,
    ratios: shown.ratios,
    finding: shown.finding,
    warnings: shown.caveats,
    ranking,
    friedman: shown.friedman ?? null,
  };
}
