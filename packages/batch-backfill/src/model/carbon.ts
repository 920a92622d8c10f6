import { StepFunction } from "@cloudsched/sim-core";
import type { BatchScenario } from "../scenario.js";

/** The carbon intensity in g/kWh over time, if the scenario gives one. */
export function intensityOf(carbon: BatchScenario["carbon"]): StepFunction | undefined {
  if (carbon === undefined) return undefined;
  return new StepFunction(typeof carbon === "number" ? [{ at: 0, value: carbon }] : carbon);
}

/** The share of a schedule's time for which a neighbouring intensity may stand in. */
const MOST_MISSED = 0.1;

/** Whether the series has enough values for the carbon of a schedule between two times, and what to say if it lacks any. */
export function carbonCoverage(
  { nodes, carbon, carbonGaps = [] }: BatchScenario,
  from: number,
  to: number,
): { suffices: boolean; warning?: string } {
  const gaps = carbonGaps.map(({ start = from, end = to }) => [Math.max(from, start), Math.min(to, end)]);
  let [seconds, counted] = [0, from];
  for (const [start, end] of gaps.sort(([a], [b]) => a - b)) {
    seconds += Math.max(0, end - Math.max(start, counted));
    counted = Math.max(counted, end);
  }
  const missed = seconds / (to - from);
  if (!(missed >= 1e-9) || carbon === undefined || !nodes.some(({ power }) => power)) return { suffices: true };
  const fact = `the carbon series has no values for ${Math.ceil(100 * missed - 1e-6)}% of this schedule's time, from ${from} s to ${to} s`;
  return missed <= MOST_MISSED
    ? { suffices: true, warning: `${fact}; a neighbouring value stands in` }
    : { suffices: false, warning: `${fact}, so there is no carbonKg; give a series that covers it` };
}
