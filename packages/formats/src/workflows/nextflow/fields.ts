// The fields of a Nextflow trace, and their values. A bare number is a raw trace's: milliseconds or bytes.
import { parseAmount } from "../../text/cells.js";
import { columnKey, findHeader, type Header } from "../../text/header.js";
import { type MarkOracle, parseNumber } from "../../text/numbers.js";
import { scale } from "../../text/units.js";
import { unexpected } from "../../text/wording.js";
import { BYTES_IN_MB } from "../recorded.js";

const FIELDS = [
  ...["task_id", "hash", "name", "process", "tag", "status", "exit", "attempt", "error_action", "script", "env"],
  ...["submit", "start", "complete", "duration", "realtime"],
  ...["cpus", "memory", "time", "accelerator", "%cpu", "peak_rss", "rss"],
];
const FIELD_BY_KEY = new Map(FIELDS.map((field) => [columnKey(field), field]));
// The name under which Nextflow proposed the field.
FIELD_BY_KEY.set(columnKey("accelerator_request"), "accelerator");

const STATUSES = ["NEW", "SUBMITTED", "RUNNING", "COMPLETED", "CACHED", "FAILED", "ABORTED"] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(cell: string = ""): Status | undefined {
  const key = columnKey(cell).toUpperCase();
  return STATUSES.find((status) => status === key);
}

/** The header, with the fields that are known spelt as Nextflow spells them. */
export function headerOf(text: string): Header {
  const header = findHeader(text, (heading) => FIELD_BY_KEY.has(columnKey(heading)));
  return { ...header, cells: header.cells.map((cell) => FIELD_BY_KEY.get(columnKey(cell)) ?? cell) };
}

/** Whether an early line holds the headings of a trace. */
export function isNextflowTrace(opening: string): boolean {
  return opening.split(/[\r\n]/).some((line) => {
    const words = new Set(line.toLowerCase().split(/["\s,;|]+/));
    const known = FIELDS.filter((field) => words.has(field) && field !== "time");
    return !/[:{#]/.test(line) && known.length >= 3 && ["realtime", "task_id"].some((field) => words.has(field));
  });
}

/** `date` is in seconds since 1970. Only `seconds` may be negative, as it is where two clocks disagree. */
export type TraceValues = Record<"number" | "percent" | "seconds" | "megabytes" | "date", (cell: string) => number>;

const SECONDS: Readonly<Record<string, number>> = { d: 86400, h: 3600, m: 60, s: 1, ms: 0.001 };
const DURATION = /^(?:\d[\d.,]{0,20} ?(?:ms|[dhms]) *){1,5}$/;
const SIZE = /^(\d[\d.,]{0,20})\s?([KMGTP]?)i?B$/i;
const HAS_SECONDS = /\d:\d\d:\d\d/;

export function traceValues(oracle: MarkOracle, readDate: (cell: string) => number): TraceValues {
  const number = (cell: string, expected: string = "a number"): number => parseAmount(cell, oracle, expected);
  const seconds = (cell: string): number => {
    if (/^-\d/.test(cell)) return -seconds(cell.slice(1));
    const text = cell.toLowerCase();
    if (!DURATION.test(text)) return number(cell, 'a time such as "1m 12s", or milliseconds') / 1000;
    const parts = [...text.matchAll(/([\d.,]+) ?([a-z]+)/g)];
    return parts.reduce((sum, [, amount, unit]) => sum + scale(number(amount), SECONDS[unit]), 0);
  };
  return {
    number,
    seconds,
    percent: (cell) => number(cell.replace(/\s?%$/, "")),
    megabytes(cell) {
      const [, amount = cell, prefix = ""] = SIZE.exec(cell) ?? [];
      const power = prefix === "" ? 0 : "KMGTP".indexOf(prefix.toUpperCase()) + 1;
      return scale(number(amount, 'a size such as "13.1 MB", or bytes'), 1024 ** power / BYTES_IN_MB);
    },
    date(cell) {
      if (HAS_SECONDS.test(cell)) return readDate(cell);
      const milliseconds = /e/i.test(cell) ? NaN : parseNumber(cell, oracle);
      // A small number with a fraction is a spreadsheet's days since 1900.
      if (milliseconds >= 0 && (Number.isInteger(milliseconds) || milliseconds > 1e5)) return milliseconds / 1000;
      throw unexpected(
        cell,
        "a time with its seconds, such as 2025-03-01 09:00:00.000, which a spreadsheet may shorten",
      );
    },
  };
}
