// Columns of dates, which count in seconds from the table's earliest.
import { InputError, type Warn } from "@cloudsched/core";
import { type Columns, quote, refuseToGuess } from "@cloudsched/core/internal";
import type { Column } from "./table-fields.js";
import { type DateReader, dateReader, type DateSettings, isDate, secondsBetween, showsDayFirst } from "./text/dates.js";
import { headingZone } from "./text/heading-unit.js";
import { plainNumber } from "./text/numbers.js";
import { fromSerialDate, isUnixTime, kindOfTimes } from "./text/numeric-dates.js";

/** The fields that are points in time. A table's clock can start only at one of the first kind. */
const BEGINNINGS = ["arrival", "start", "at"];
const ENDS = ["end", "deadline"];

export interface Dates {
  /** The earliest date, in seconds since 1970. */
  readonly epoch: number;
  /** The fields that count from it. */
  readonly fields: readonly string[];
  /** Neither the dates nor `timeZone` state a zone, so they were read as UTC. */
  readonly zoneless?: boolean;
}

interface Settings extends DateSettings {
  readonly defaults?: Readonly<Record<string, unknown>>;
  readonly warn?: Warn;
}

type CellReader = (cell: string) => unknown;
type Times = Record<string, number | undefined>;

/** Whether an entry that is written in a scenario begins at a Unix time. */
export function beginsAtUnixTime(entry: unknown): boolean {
  const times = entry as Times | null | undefined;
  return isUnixTime(times?.arrival ?? times?.start ?? times?.at ?? 0);
}

/** A column with no gaps is a typed array, which has all the methods that are used here. */
type TimeColumns = Record<string, (number | undefined)[]>;

/** Changes the times that a column has, in place. */
function convert(times: (number | undefined)[], change: (time: number) => number): void {
  times.forEach((time, at) => time === undefined || (times[at] = change(time)));
}

export class DateColumns {
  private readonly columns: readonly Column[];
  /** The first cell of these columns. All others must be dates if it is one, and none if it is not. */
  private first: { cell: string; dated: boolean } | undefined;
  private readonly readers = new Map<Column, DateReader>();
  private dayFirst: boolean | undefined;

  /** `forEachRow` is used only to find out whether the day or the month comes first. */
  constructor(
    columns: readonly Column[],
    private readonly settings: Settings,
    private readonly forEachRow: (visit: (cells: string[]) => boolean) => void,
  ) {
    this.columns = columns.filter(({ name, unit }) => unit === "s" && [...BEGINNINGS, ...ENDS].includes(name));
  }

  /** A reader for the column that takes dates too, if it may hold them. */
  readerOf(column: Column, readNumber: CellReader): CellReader {
    if (!this.columns.includes(column)) return readNumber;
    const readDate = this.dateReaderOf(column);
    this.readers.set(column, readDate);
    return (cell) => {
      const dated = plainNumber(cell) < 0 && isDate(cell);
      const first = (this.first ??= { cell, dated });
      if (dated === first.dated) return dated ? readDate(cell) : readNumber(cell);
      throw new InputError(
        `a table's times are all dates or all numbers, found ${quote(cell)} after ${quote(first.cell)}`,
      );
    };
  }

  /** Makes the entries' dates count from the earliest, be they written as dates or as numbers. */
  countFromEarliest(values: Columns["fields"], lines: Int32Array): Dates | undefined {
    const { columns, first, settings } = this;
    const times = values as TimeColumns;
    if (!first || !(first.dated || this.convertNumbers(times, lines[0]))) return undefined;

    const fields = columns.map(({ name }) => name);
    let epoch = Infinity;
    for (const name of fields.filter((field) => BEGINNINGS.includes(field))) {
      for (const time of times[name]) epoch = Math.min(epoch, time ?? Infinity);
    }
    if (epoch === Infinity) {
      const reason = `${fields[0]} holds dates, but no column of arrivals or starts says from when they count`;
      if (first.dated) throw new InputError(reason);
      refuseToGuess(reason, settings.warn);
      return undefined;
    }
    const undated = fields.includes("arrival") ? times.arrival.findIndex((time) => time === undefined) : -1;
    if (undated >= 0 && settings.defaults?.arrival === undefined) {
      const reason = "this date is missing; fill it in, or for the earliest, write defaults: {arrival: 0} beside file";
      refuseToGuess(reason, settings.warn, { line: lines[undated], path: ["arrival"] });
    }
    for (const name of fields) convert(times[name], (time) => secondsBetween(epoch, time));
    const zoneless = [...this.readers.values()].some((reader) => reader.isZoneless());
    return { epoch, fields, ...(zoneless && { zoneless }) };
  }

  /** A zone in one heading holds for the table's other times too, unless `timeZone` is given. */
  private zoneOf({ heading }: Column): string | undefined {
    const zones = this.columns.map((column) => headingZone(column.heading));
    return headingZone(heading) ?? this.settings.timeZone ?? zones.find(Boolean);
  }

  private dateReaderOf(column: Column): DateReader {
    return dateReader({ ...this.settings, timeZone: this.zoneOf(column) }, () => {
      this.forEachRow((cells) =>
        this.columns.every(({ at }) => (this.dayFirst ??= showsDayFirst(cells[at] ?? "")) === undefined),
      );
      return this.dayFirst;
    });
  }

  /** Turns numbers that are dates into seconds since 1970, and says whether they were dates. */
  private convertNumbers(times: TimeColumns, line: number): boolean {
    const read = this.columns.flatMap((column) => {
      const all = times[column.name];
      const values = (all.includes(undefined) ? all.filter((time) => time !== undefined) : all) as number[];
      return values.length === 0 ? [] : [{ column, ...kindOfTimes(values, column) }];
    });
    const dated = read.find(({ kind }) => kind !== "seconds");
    if (dated === undefined) return false;
    const odd = read.find(({ kind }) => kind === "unclear") ?? read.find(({ kind }) => kind === "seconds");
    if (odd) {
      const reason = odd.doubt ?? `these are plain seconds, but ${dated.column.name} holds dates; write both alike`;
      refuseToGuess(reason, this.settings.warn, { line, path: [odd.column.name] });
      return false;
    }
    for (const { column, kind, perUnit = 1 } of read) {
      const [{ name }, readDate] = [column, this.readers.get(column) as DateReader];
      convert(times[name], (time) => (kind === "unix" ? time / perUnit : readDate(fromSerialDate(time / perUnit))));
    }
    return true;
  }
}
