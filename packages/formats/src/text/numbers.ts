import { InputError, type Unit } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { Duration } from "luxon";
import { scale, unitFactor } from "./units.js";

export type DecimalMark = "." | ",";

/** Asked only about a number such as `1,234`, which can be read in two ways. */
export type MarkOracle = (found: DecimalMark) => DecimalMark | undefined;

const LONGEST = 400;
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = {
  ".": /^[+-]?(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d*)?(?:e[+-]?\d+)?$/i,
};
const NUMBER_AND_UNIT = /^([+-]?[\d.,'’\s]*\d(?:e[+-]?\d+)?)\s*(\D*)$/i;
const CLOCK = /^(?:(\d+)-)?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/;
const DURATION_PART = /(\d+(?:[.,]\d+)?) ?(?!e[-+\d])([a-zμ]+),? ?(?:and )?/giy;
const POWERS_OF_TEN = Array.from({ length: 15 }, (_, power) => Number(`1e${power}`));
const CURRENCY = /^\p{Sc}\s*|\s*\p{Sc}$/gu;

function withMark(text: string, mark: DecimalMark): number {
  if (!GROUPED[mark].test(text)) return NaN;
  const plain = mark === "." ? text.replace(/[,'’\s]/g, "") : text.replace(/[.'’\s]/g, "").replace(",", ".");
  return plain === "" ? NaN : Number(plain);
}

/** The decimal mark that this text proves, if it is a number that can be read in only one way. */
export function markOf(text: string): DecimalMark | undefined {
  const number = text.length > LONGEST ? undefined : NUMBER_AND_UNIT.exec(text.replace(CURRENCY, ""))?.[1];
  if (number === undefined) return undefined;
  const [point, comma] = [withMark(number, "."), withMark(number, ",")].map((value) => !Number.isNaN(value));
  return point === comma ? undefined : point ? "." : ",";
}

/**
 * The commonest kinds of cell, as `12` and `1234.5`, read without a pattern; -1 for any other. Up to 15 digits, the
 * division rounds as `Number` does.
 */
export function plainNumber(text: string): number {
  const { length } = text;
  if (length === 0 || length > 15) return -1;
  let value = 0;
  let point = -1;
  for (let at = 0; at < length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) value = 10 * value + digit;
    else if (text[at] === "." && point < 0 && at > 0) point = at;
    else return -1;
  }
  if (point < 0) return value;
  return point <= 3 && AMBIGUOUS.test(text) ? -1 : value / POWERS_OF_TEN[length - 1 - point];
}

const pointUnlessKnown: MarkOracle = (found) => (found === "." ? "." : undefined);

/** A number with a decimal point or comma, and maybe with grouped thousands; NaN if the text is none. */
export function parseNumber(text: string, oracle: MarkOracle = pointUnlessKnown): number {
  if (text.length > LONGEST) return NaN;
  const plain = plainNumber(text);
  if (plain >= 0) return plain;
  const found = AMBIGUOUS.exec(text)?.[1] as DecimalMark | undefined;
  if (found === undefined) {
    if (PLAIN.test(text)) return Number(text);
    const value = withMark(text, ".");
    return Number.isNaN(value) ? withMark(text, ",") : value;
  }
  const mark = oracle(found);
  if (mark) return withMark(text, mark);
  const [whole, fraction] = [text.replace(found, ""), text.replace(found, ".")];
  throw new InputError(
    `${quote(text)} can mean ${whole} or ${fraction}; drop the thousands separators, or write decimal: "." or decimal: "," beside a table's file:`,
  );
}

interface QuantitySettings {
  /** The unit to convert to. Without one, the text may carry none. */
  readonly unit?: Unit;
  /** Multiplies a number that has no unit of its own. */
  readonly factor?: number;
  readonly oracle?: MarkOracle;
}

/** The seconds in `1-02:30:00`, `1h 2m 5s`, `1 day, 2:30:00` or `PT2M5S`. One number with its unit is left to the caller. */
function durationOf(text: string): number | undefined {
  if (/^PT?\d/.test(text)) return Duration.fromISO(text).isValid ? Duration.fromISO(text).as("seconds") : undefined;
  const parts = [...text.matchAll(DURATION_PART)];
  const rest = text.slice(parts.reduce((length, [part]) => length + part.length, 0));
  const clock = CLOCK.exec(rest);
  if (!clock && (rest !== "" || parts.length < 2)) return undefined;
  const seconds = [
    ...parts.map(([, number, unit]) => Number(number.replace(",", ".")) * unitFactor(unit, "s")),
    ...[86400, 3600, 60, 1].map((each, at) => each * Number(clock?.[at + 1] ?? 0)),
  ];
  return Number(seconds.reduce((sum, part) => sum + part).toPrecision(15));
}

/** Reads `1.5`, `1,5`, `4 GiB`, `01:30:00`, `2m 5s`, `25%` or `$0.10`. Throws an InputError for anything else. */
export function parseQuantity(text: string, { unit, factor = 1, oracle }: QuantitySettings = {}): number {
  const bare = parseNumber(text, oracle);
  if (Number.isFinite(bare)) return scale(bare, factor);

  const tidy = text.length > LONGEST ? "" : text.normalize("NFKC").trim().replace("−", "-");
  const seconds = unit === "s" ? durationOf(tidy) : undefined;
  if (seconds !== undefined) return seconds;
  const [, number = "", written = ""] = NUMBER_AND_UNIT.exec(unit ? tidy : tidy.replace(CURRENCY, "")) ?? [];
  const value = parseNumber(number, oracle);
  if (Number.isFinite(value)) {
    if (written === "") return scale(value, factor);
    if (unit) return scale(value, unitFactor(written, unit));
    if (written === "%") return scale(value, 0.01);
  }
  if (unit === "s" && /^\d+:\d\d$/.test(tidy)) {
    throw new InputError(
      `${quote(text)} can be hours and minutes, or minutes and seconds; write ${tidy}:00 or 0:${tidy}`,
    );
  }
  const hint =
    unit === "s" && /\d[-/.]\d+[-/.]\d/.test(tidy) ? "; dates are read only in a table's points in time" : "";
  throw new InputError(
    `expected a number${Number.isFinite(value) ? " with no unit" : ""}, found ${quote(text)}${hint}`,
  );
}
