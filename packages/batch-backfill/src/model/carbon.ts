import { StepFunction } from "@cloudsched/sim-core";
import type { BatchScenario } from "../scenario.js";

/** The carbon intensity in g/kWh over time, if the scenario gives one. */
export function intensityOf(carbon: BatchScenario["carbon"]): StepFunction | undefined {
  if (carbon === undefined) return undefined;
  return new StepFunction(typeof carbon === "number" ? [{ at: 0, value: carbon }] : carbon);
}
