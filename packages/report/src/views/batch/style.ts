import { type ColourScale, runColours } from "../../colours.js";
import type { Axis } from "../../draw/plot.js";
import { type BatchComparison, RECORDED, type Replay } from "./replays.js";

export const LINE = 1.3;

const RECORDED_COLOUR = "#999999";

export function colours({ problem, runs }: BatchComparison, replays: readonly Replay[]): ColourScale {
  const { domain, range } = runColours(problem, runs);
  const recorded = replays.length > domain.length;
  return recorded ? { domain: [...domain, RECORDED], range: [...range, RECORDED_COLOUR] } : { domain, range };
}

const TICKS = {
  0: "0",
  10: "10 s",
  60: "1 min",
  600: "10 min",
  3600: "1 h",
  21_600: "6 h",
  86_400: "1 day",
  604_800: "1 week",
  2_592_000: "30 days",
};

/** Waits span seconds to weeks, so the axis is logarithmic but for the part near zero. */
export function waitAxis(title: string, waits: readonly { wait: number }[]): Axis {
  const longest = waits.reduce((most, { wait }) => Math.max(most, wait), 10);
  const ticks = Object.entries(TICKS).map(([tick, label]) => [Number(tick), label] as const);
  return { field: "wait", title, most: 1.1 * longest, constant: 5, ticks: ticks.filter(([tick]) => tick <= longest) };
}
