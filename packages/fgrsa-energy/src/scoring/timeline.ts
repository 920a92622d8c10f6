import { howMany, type Plan, validate } from "@cloudsched/core";
import { checkSchedule } from "../check.js";
import { type EnergyRow, type EnergyScenario, horizonOf } from "../scenario.js";
import { Replay } from "./replay.js";
import { forEachTransfer } from "./traffic.js";

/** Means over one stretch of the counted time. */
export interface Period {
  readonly start: number;
  readonly end: number;
  readonly watts: number;
  readonly hostsInUse: number;
  /** The paper's G; only if every host has slots. */
  readonly fairness?: number;
}

/** Checks a plan, and follows it through `count` periods of equal length. */
export function timeline(scenario: EnergyScenario, plan: Plan<EnergyRow>, count: number = 100): Period[] {
  validate(howMany(), count, ["count"]);
  const stays = checkSchedule(scenario, plan);
  const horizon = horizonOf(scenario);
  if (horizon === 0) return [];
  const length = horizon / count;

  const traffic = new Float64Array(count);
  forEachTransfer(scenario, stays, (joules, start, end) => {
    for (let at = Math.floor(start / length); at < count && at * length < end; at++) {
      traffic[at] += (joules * (Math.min(end, (at + 1) * length) - Math.max(start, at * length))) / (end - start);
    }
  });

  const replay = new Replay(scenario, stays);
  const { totals, fairness } = replay;
  return Array.from(traffic, (trafficJoules, at) => {
    const [start, end] = [at * length, at + 1 === count ? horizon : (at + 1) * length];
    const { joules, secondsInUse } = totals;
    const fairnessBefore = fairness?.value.integral(start) ?? 0;
    replay.runTo(end);
    return {
      start,
      end,
      watts: (totals.joules - joules + trafficJoules) / length,
      hostsInUse: (totals.secondsInUse - secondsInUse) / length,
      ...(fairness && { fairness: (fairness.value.integral(end) - fairnessBefore) / length }),
    };
  });
}
