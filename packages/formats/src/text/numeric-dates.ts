// Dates that are written as numbers: Unix times, and a spreadsheet's days since 1900.
import { areSerialDates, isSerialDay, SERIAL_DATES } from "./dates.js";
import { wordsOf } from "./header.js";

interface KindOfTimes {
  readonly kind: "seconds" | "unix" | "serial" | "unclear";
  /** How many of the numbers' units make a second of Unix time, or a spreadsheet's day. */
  readonly perUnit?: number;
  /** If they are unclear, why, and what settles it. */
  readonly doubt?: string;
}

const DAY = 86_400;
/** 1 January 1970, as a spreadsheet counts it. */
const SERIAL_1970 = 25_569;
/** As in 20240301, perhaps with the hour. */
const DIGITS_OF_DATE = /^20[0-3]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d\d)?$/;

/** From 1989 to 2103. No scenario runs for the 19 years that it would take to get there from 0. */
export function isUnixTime(seconds: number): boolean {
  return seconds >= 6e8 && seconds < 4.2e9;
}

/** What a column of points in time holds. `factor` is that of its stated unit, and `times` are already multiplied by it. */
export function kindOfTimes(
  times: readonly number[],
  { name, heading, factor }: { readonly name: string; readonly heading: string; readonly factor?: number },
): KindOfTimes {
  const least = times.reduce((a, b) => Math.min(a, b));
  const most = times.reduce((a, b) => Math.max(a, b));
  const areDays = (perDay: number): boolean => isSerialDay(least / perDay) && isSerialDay(most / perDay);
  const areUnix = (perSecond: number): boolean => isUnixTime(least / perSecond) && isUnixTime(most / perSecond);
  if (factor === DAY && areDays(DAY)) return { kind: "serial", perUnit: DAY };
  if (factor !== undefined) return { kind: areUnix(1) ? "unix" : "seconds" };

  const units = (unit: string): string => `units: {${name}: ${unit}}`;
  const unclear = (doubt: string): KindOfTimes => ({ kind: "unclear", doubt });
  if (times.every((time) => DIGITS_OF_DATE.test(String(time))))
    return unclear(`${least} looks like a date; write it as 2024-03-01, or for seconds, ${units("s")} beside file`);
  const perUnit = [1, 1e3, 1e6, 1e9].find(areUnix);
  if (perUnit !== undefined) return { kind: "unix", perUnit };
  if (most >= 6e8) {
    return unclear(
      `times from ${least} to ${most} are not all Unix times, and as seconds they would be decades; state their unit beside file, as ${units("ms")}`,
    );
  }
  if (!areDays(1)) return { kind: "seconds" };
  if (wordsOf(heading).some((word) => word.includes("date"))) return { kind: "serial" };
  // Whole numbers are suspect only as recent days, within a year of each other.
  const areRecentDays = least >= 43_831 && most < 49_000 && most > least && most - least <= 366;
  return areSerialDates(times) || areRecentDays
    ? unclear(`${SERIAL_DATES}, or write ${units("d")} beside file; if they are seconds, write ${units("s")}`)
    : { kind: "seconds" };
}

/** The date on the clock, to the second, since a saved fraction of a day is seldom more exact. */
export function fromSerialDate(days: number): string {
  return new Date(1000 * Math.round((days - SERIAL_1970) * DAY)).toISOString().slice(0, 19);
}
