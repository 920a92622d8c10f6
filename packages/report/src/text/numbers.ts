// Numbers as people read them.
import { grouped } from "@cloudsched/core/internal";

/** A format for a column of numbers: the same decimals for all, enough for `digits` of the largest. NaN is a dash. */
export function columnFormat(values: readonly number[], digits: number = 5): (value: number) => string {
  const known = values.filter((value) => !Number.isNaN(value));
  const largest = known.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const wanted = known.every(Number.isInteger) ? 0 : digits - 1 - Math.floor(Math.log10(largest));
  const decimals = Math.min(6, Math.max(0, wanted));
  const exponential = largest >= 1e12 || (largest > 0 && largest < 1e-4);
  return (value) => {
    if (Number.isNaN(value)) return "-";
    return exponential ? (value === 0 ? "0" : value.toExponential(digits - 2)) : grouped(value, decimals);
  };
}

/** The same, for values that are shown in a unit of `size`. */
export function formatIn(size: number, values: readonly number[], digits?: number): (value: number) => string {
  const scaled = values.map((value) => value / size);
  const format = columnFormat(scaled, digits);
  return (value) => format(value / size);
}

export function formatNumber(value: number, digits: number = 5): string {
  return columnFormat([value], digits)(value);
}

export function formatPercent(share: number): string {
  return `${(Math.round(1000 * share) / 10 + 0).toFixed(1)}%`;
}

export function formatSeconds(seconds: number): string {
  return seconds < 1 ? `${(1000 * seconds).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
}

/** `1 task`, `1,738 tasks`. */
export function formatCount(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2 to 64`. A value that is left out is unlimited. */
export function formatRange(values: readonly (number | undefined)[]): string {
  const sorted = Float64Array.from(values, (value) => value ?? Infinity).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]].map((value) =>
    value === Infinity ? "unlimited" : value.toLocaleString("en-US", { maximumSignificantDigits: 4 }),
  );
  return least === most ? least : `${least} to ${most}`;
}

/** The unit in which values are shown, and how many of their own unit it holds. */
export interface ShownUnit {
  readonly unit?: string;
  readonly size: number;
}

/** Seconds up to an hour, hours up to five days, and days beyond. */
export function timeUnit(seconds: number): Required<ShownUnit> {
  if (seconds > 5 * 86_400) return { unit: "days", size: 86_400 };
  return seconds > 3600 ? { unit: "h", size: 3600 } : { unit: "s", size: 1 };
}

/** Times take the unit that suits their median, so that an outlier shrinks the others only if it is 50 times as long. */
export function shownUnit(unit: string | undefined, values: readonly number[]): ShownUnit {
  if (unit !== "s") return { unit, size: 1 };
  const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
  return timeUnit(Math.max(sorted[sorted.length >> 1], sorted[sorted.length - 1] / 50));
}

/** `123.01 s`, `3.9472 h`, or the bare number if it has no unit. */
export function formatAmount(value: number, own: string | undefined, digits: number = 5): string {
  const { unit, size } = shownUnit(own, [value]);
  return `${formatNumber(value / size, digits)}${unit ? ` ${unit}` : ""}`;
}
