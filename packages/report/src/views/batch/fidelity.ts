// How close a replay comes to the record, in words.
import type { Fidelity } from "@cloudsched/core";
import type { Run } from "@cloudsched/experiments";
import { formatNumber, formatPercent } from "../../text/numbers.js";
import type { Cells } from "../../text/table.js";
import { inWords } from "../../text/words.js";
import type { BatchComparison } from "./replays.js";

/** Two recordings of a real Slurm on the same jobs differ by 6% in the mean wait, with a rank correlation of 0.88. */
const [FAR_MEAN, FAR_CORRELATION] = [0.25, 0.5];
const WAIT_METRICS = ["boundedSlowdown", "meanWait", "p95Wait", "maxWait"];

export const isFarOff = ({ meanWait, rankCorrelation }: Fidelity): boolean =>
  meanWait > FAR_MEAN || rankCorrelation < FAR_CORRELATION;

export function inFigures({ meanWait, perJob, rankCorrelation }: Fidelity): string {
  return `the mean wait is off by ${formatPercent(meanWait)}, a job's wait by ${perJob.toFixed(2)} of the mean, and the waits' rank correlation is ${rankCorrelation.toFixed(2)}`;
}

type Measured = Run & { readonly fidelity: Fidelity };

/** The run that stands for the real system: slurm under the cluster's own settings, or else the closest. */
export function referenceRun({ scenario, runs }: BatchComparison): Measured | undefined {
  const measured = (runs as readonly Run[]).filter((run): run is Measured => run.fidelity !== undefined);
  const error = ({ fidelity }: Measured): number => fidelity.meanWait + fidelity.perJob;
  const own = scenario.slurm && measured.find(({ label }) => label === "slurm");
  return own ?? measured.toSorted((a, b) => error(a) - error(b)).at(0);
}

export function fidelitySentence(comparison: BatchComparison, { label, fidelity }: Measured): string {
  const { scenario, runs } = comparison;
  const isOwn = scenario.slurm !== undefined && label === "slurm";
  const which = isOwn || runs.length === 1 ? label : `${label}, the closest`;
  const figures = `Under ${which}, ${inFigures(fidelity)}.`;
  if (!isFarOff(fidelity)) return `The replay is close to the record. ${figures}`;
  const remedy = scenario.slurm
    ? " To replay the cluster's own settings, run the algorithm slurm."
    : " For a Slurm cluster, give its settings in the scenario's slurm field.";
  return `The replay is far from the record, so trust the ratios between replays, and not their seconds. ${figures}${isOwn ? "" : remedy}`;
}

/** The other runs' figures over the reference's, where that is far off and there are others. */
export function ratioTable({ runs }: BatchComparison, reference: Measured): Cells | undefined {
  const others = runs.filter(({ label }) => label !== reference.label);
  if (others.length === 0 || !isFarOff(reference.fidelity)) return undefined;
  const ratio = (value: number, base: number): string => {
    if (base === 0) return value === 0 ? "1.00" : "-";
    return value < 100 * base ? (value / base).toFixed(2) : formatNumber(Math.round(value / base));
  };
  return [
    [`as a ratio to ${reference.label}`, ...WAIT_METRICS.map(inWords)],
    ...others.map(({ label, metrics }) => [
      label,
      ...WAIT_METRICS.map((name) => ratio(metrics[name], reference.metrics[name])),
    ]),
  ];
}
