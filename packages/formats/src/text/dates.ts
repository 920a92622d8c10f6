// Dates as tools print them and spreadsheets save them.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { DateTime, Info, type TokenParser } from "luxon";

export interface DateSettings {
  /** The zone of dates that state none, such as `Europe/Berlin`; by default UTC. */
  readonly timeZone?: string;
  /** Whether 03/04/2024 is in April. Needed only where no date shows it. */
  readonly dayFirst?: boolean;
}

const NUMERIC_DAY = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})(?!\d)/;
const NAMED_MONTH =
  /^(?=.*\d{2})(?:\w+,? ){0,2}(?:\d\d?[- ])?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*[- ,]+\d/i;
const CLOCK = /(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?/;
const STANDARD = /^\d{4}-\d\d-\d\d[T ]\d\d:[0-5]\d:[0-5]\d$/;
const LONGEST = 60;
const MOST_HOURS_KEPT = 200_000;

const withClocks = (days: readonly string[]): string[] =>
  days.flatMap((day) => [
    day,
    ...["H:mm", "h:mm a"].flatMap((clock) => ["", " ZZ", " ZZZ"].map((zone) => `${day} ${clock}${zone}`)),
  ]);
/** In luxon's notation. */
const FORMATS = {
  yearFirst: withClocks(["yyyy/M/d"]),
  dayFirst: withClocks(["d/M/yy"]),
  monthFirst: withClocks(["M/d/yy"]),
  named: [
    ...withClocks(["d MMM yy", "d MMMM yy", "MMM d yy", "MMMM d yy", "d-MMM-yy"]),
    "MMM d H:mm yyyy",
    "MMM d H:mm ZZ yyyy",
  ],
};

const twoDigits = (text: string, at: number): number => 10 * (text.charCodeAt(at) - 48) + text.charCodeAt(at + 1) - 48;

const LOCALE = "en-US";
const parsers = new Map<string, TokenParser>();

function parserOf(format: string): TokenParser {
  const parser = parsers.get(format) ?? DateTime.buildFormatParser(format, { locale: LOCALE });
  parsers.set(format, parser);
  return parser;
}

/** Whether a cell is meant as a date. */
export function isDate(cell: string): boolean {
  if (cell.length > LONGEST || cell.length < 6) return false;
  const [, first, , , last] = NUMERIC_DAY.exec(cell) ?? [];
  return first === undefined
    ? NAMED_MONTH.test(cell)
    : first.length === 4 || (first.length < 3 && last.length % 2 === 0);
}

/** Whether a date such as 13/04/2024 has the day first, if it shows that. */
export function showsDayFirst(cell: string): boolean | undefined {
  const [, first = "", mark, second] = NUMERIC_DAY.exec(cell) ?? [];
  if (first.length === 0 || first.length > 2) return undefined;
  return Number(second) > 12 ? false : Number(first) > 12 || mark === "." ? true : undefined;
}

/** From a date to seconds since 1970. In the hour that occurs twice as summer time ends, it gives the first occurrence. */
export interface DateReader {
  (cell: string): number;
  /** The other moment at which clocks showed a time that was read, or that time itself if there is none. */
  secondOccurrence(seconds: number): number;
  /** Whether some date so far was read as UTC only because neither it nor `timeZone` states a zone. */
  isZoneless(): boolean;
}

/**
 * `findDayFirst` is asked once, when a date can have the day or the month first, and should look for `showsDayFirst`
 * among the file's other dates.
 */
export function dateReader(
  { timeZone, dayFirst }: DateSettings = {},
  findDayFirst: () => boolean | undefined = () => undefined,
): DateReader {
  const zone = timeZone ?? "UTC";
  if (!Info.normalizeZone(zone).isValid) {
    throw new InputError(`expected a timeZone such as Europe/Berlin or UTC+1, found ${quote(zone)}`);
  }
  // Luxon takes tens of microseconds for a date, and a log has millions. So it reads each hour once.
  const hours = new Map<string, number>();
  const isOrderGiven = dayFirst !== undefined;
  /** The two moments at which each repeated hour began. */
  const repeated = new Map<number, number>();
  let latest = "";
  let zoneless = false;

  function formatsOf(cell: string): readonly string[] {
    const [, first, , second] = NUMERIC_DAY.exec(cell) ?? [];
    if (first === undefined) return FORMATS.named;
    if (first.length === 4) return FORMATS.yearFirst;
    if (!isOrderGiven && /^\d\d-\d\d-\d\d(?!\d)/.test(cell)) {
      throw new InputError(
        `${quote(cell)} can have the year first or last; give years four digits, or if they come last, write dayFirst: true or false beside file`,
      );
    }
    dayFirst ??= showsDayFirst(cell) ?? findDayFirst();
    if (dayFirst === undefined && Number(first) !== Number(second)) {
      throw new InputError(
        `${quote(cell)} can have the day or the month first; write dayFirst: true or false beside file`,
      );
    }
    return dayFirst ? FORMATS.dayFirst : FORMATS.monthFirst;
  }

  function readHour(hour: string, cell: string, key: string = hour): number {
    const tidy = hour
      .replace(NUMERIC_DAY, "$1/$3/$4")
      .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i, "")
      .replace(/(?<=\d)[T_](?=\d)|,/gi, " ")
      .replace(/(?:(?<=\d|\s)Z|UTC|GMT)(?![-+])/i, "+00:00")
      .replace(/(?<=:00|M)\s*(?:UTC|GMT)?([-+]\d|[AP]M)/gi, " $1")
      .replace(/\s+/g, " ")
      .trim();
    const formats = formatsOf(cell);
    for (const format of formats.includes(latest) ? [latest, ...formats] : formats) {
      const date = DateTime.fromFormatParser(tidy, parserOf(format), { zone, locale: LOCALE });
      if (!date.isValid) continue;
      latest = format;
      if (hours.size === MOST_HOURS_KEPT) hours.clear();
      const statesZone = format.includes("Z");
      zoneless ||= !statesZone && timeZone === undefined;
      // Of two occurrences, luxon takes the one whose offset is in force today.
      const moments = (statesZone ? [date] : date.getPossibleOffsets()).map((moment) => moment.toSeconds());
      const first = Math.min(...moments);
      if (moments.length > 1) repeated.set(first, Math.max(...moments));
      hours.set(key, first);
      return first;
    }
    throw new InputError(`expected a date such as 2024-03-01T14:05:00, found ${quote(cell)}`);
  }

  function read(cell: string): number {
    // The form that logs have is read without cutting it up more than once.
    if (cell.length === 19 && STANDARD.test(cell)) {
      const hour = hours.get(cell.slice(0, 13)) ?? readHour(`${cell.slice(0, 13)}:00`, cell, cell.slice(0, 13));
      return hour + 60 * twoDigits(cell, 14) + twoDigits(cell, 17);
    }
    const clock = cell.length > LONGEST ? null : CLOCK.exec(cell);
    if (!clock) return hours.get(cell) ?? readHour(cell, cell);
    const hour = `${cell.slice(0, clock.index)}${clock[1]}:00${cell.slice(clock.index + clock[0].length)}`;
    const seconds = 60 * Number(clock[2]) + Number(clock[3]?.replace(",", ".") ?? 0);
    return (hours.get(hour) ?? readHour(hour, cell)) + seconds;
  }

  function secondOccurrence(seconds: number): number {
    for (const [first, second] of repeated) if (seconds >= first && seconds < second) return seconds + second - first;
    return seconds;
  }

  return Object.assign(read, { secondOccurrence, isZoneless: () => zoneless });
}

/** Seconds from one date to another. Seconds since 1970 are exact to a microsecond, and no further. */
export function secondsBetween(from: number, to: number): number {
  return Math.round((to - from) * 1e6) / 1e6;
}

export function formatDate(seconds: number): string {
  return DateTime.fromSeconds(seconds, { zone: "UTC" }).toFormat("yyyy-MM-dd HH:mm 'UTC'");
}

/** No Unix time in seconds is this large. */
export const SURELY_MILLISECONDS = 1e11;

export const SERIAL_DATES =
  "these times look like a spreadsheet's dates, saved as days since 1900; format them as dates";

/** Between the years 2000 and 2050, as a spreadsheet counts days. */
export const isSerialDay = (days: number): boolean => days >= 36_526 && days < 54_789;

/** Whether these numbers are all such days, with some time of day. */
export function areSerialDates(times: readonly number[]): boolean {
  return times.length > 1 && times.every(isSerialDay) && !times.every(Number.isInteger);
}
