// Times, money and memory as people read them.
import { MB_IN_GIB } from "@cloudsched/core/internal";

export { MB_IN_GIB };

/** `42.5 s`, `3 min 20 s`, `1 h 5 min` or `1 h 5 min 3 s`. */
export function formatDuration(seconds: number): string {
  if (seconds < 59.95) return `${Number(Math.max(0, seconds).toPrecision(3))} s`;
  const whole = Math.round(seconds);
  const parts = { h: Math.floor(whole / 3600), min: Math.floor(whole / 60) % 60, s: whole % 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? [`${count.toLocaleString("en-US")} ${unit}`] : []))
    .join(" ");
}

/** `1:05:03`, which lines up in a column. */
export function formatClock(seconds: number): string {
  const whole = Math.round(Math.max(0, seconds));
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${Math.floor(whole / 3600)}:${twoDigits(Math.floor(whole / 60) % 60)}:${twoDigits(whole % 60)}`;
}

export function formatMoney(amount: number): string {
  const digits = amount < 100 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 2 };
  return amount.toLocaleString("en-US", digits);
}

/** In the unit in which it is a round number, since price lists count in GiB. */
export function formatMemory(megabytes: number | undefined): string {
  if (megabytes === undefined) return "-";
  const gibibytes = Number((megabytes / MB_IN_GIB).toPrecision(9));
  const [amount, unit] = Number.isInteger(100 * gibibytes) ? [gibibytes, "GiB"] : [megabytes / 1000, "GB"];
  return `${amount.toLocaleString("en-US", { maximumSignificantDigits: 5 })} ${unit}`;
}
