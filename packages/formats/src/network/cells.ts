// What the layouts of a matrix file share. A cell is a number, MISSING or UNREACHABLE.
import { InputError, type Unit, type Warn } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { headingUnit, innerUnit, requireBitsOrBytes } from "../text/heading-unit.js";
import { type DecimalMark, type MarkOracle, parseNumber, parseQuantity } from "../text/numbers.js";
import { isUnit, unitFactor } from "../text/units.js";

export const MISSING = NaN;
export const UNREACHABLE = -Infinity;
/** Any number below 0, where the settings allow one. */
export const NEGATIVE = -1;

export interface Matrix {
  readonly labels?: readonly string[];
  /** By [from][to]. */
  readonly rows: readonly ArrayLike<number>[];
  /** The unit that the file or the settings gave for its bare numbers. */
  readonly unit?: string;
}

export interface ParseMatrixSettings {
  /** By default latency, in seconds. A bandwidth is in MB/s. */
  readonly of?: "latency" | "bandwidth";
  /** The unit of the bare numbers. */
  readonly unit?: string;
  /** The headings of a table with a row for each pair. */
  readonly columns?: Readonly<Partial<Record<"from" | "to" | "value", string>>>;
  /** Whether a first row and column of numbers are labels. */
  readonly labels?: boolean;
  readonly decimal?: DecimalMark;
  /** The machines to keep, in order. By default all. */
  readonly machines?: readonly string[];
  readonly warn?: Warn;
}

export interface MatrixSettings extends ParseMatrixSettings {
  /** The unit to convert to. */
  readonly target: Unit;
  readonly allowsNegative?: boolean;
  /** Whether the problem has a meaning for a pair with no link. */
  readonly allowsUnreachable?: boolean;
  /** Text around a grid that is no part of the text given. */
  readonly title?: string;
  readonly warn: Warn;
}

/** Among measurements a 0 is one that failed. In any other matrix, a latency may be 0. */
export function isZeroMissing({ allowsUnreachable, target }: MatrixSettings): boolean {
  return allowsUnreachable || target !== "s";
}

const WORDS: readonly (readonly [RegExp, number])[] = [
  [/^(?:[-–—?x]?|--|#?n\/?a|nan|none|timeout)$/i, MISSING],
  [/^(?:null|unreachable)$/i, UNREACHABLE],
  [/^(?:inf|infinity|∞)$/i, Infinity],
];

/** What a cell that holds no number stands for, if it is a known word. */
export function meaningOf(cell: string): number | undefined {
  return WORDS.find(([pattern]) => pattern.test(cell))?.[1];
}

/** Whether a cell is a number, with or without a unit. */
export function isNumber(cell: string): boolean {
  const number = cell.length > 100 ? "" : cell.replace(/\s*(?:[mnuµμ]?s(?:ecs?)?|[a-z]+(?:\/s|ps))$/i, "");
  return !Number.isNaN(parseNumber(number, (mark) => mark));
}

export function isValue(cell: string): boolean {
  return isNumber(cell) || meaningOf(cell) !== undefined;
}

/** The unit that the settings give, or else that of a heading such as `rtt (ms)` or `rtt_us`. */
export function statedUnit(heading: string, { target, unit }: MatrixSettings): string | undefined {
  if (unit !== undefined) return unit;
  if (target === "MB/s") requireBitsOrBytes(heading);
  const written = headingUnit(heading, target).unit ?? "";
  // A unit of another kind is kept, to be refused. Other words in brackets are no unit.
  return (["s", "MB", "MB/s"] as const).some((kind) => isUnit(written, kind) && written !== "min")
    ? written
    : innerUnit(heading, target);
}

export type CellReader = (cell: string, line?: number) => number;

export function cellReader({ target, unit, decimal, allowsNegative }: MatrixSettings, oracle: MarkOracle): CellReader {
  const factor = unit === undefined ? 1 : unitFactor(unit, target);
  const settings = { unit: target, factor, oracle: decimal ? (): DecimalMark => decimal : oracle };
  return (cell, line) => {
    try {
      const value = (/^\d/.test(cell) ? undefined : meaningOf(cell)) ?? parseQuantity(cell, settings);
      if (!(value < 0 && value > UNREACHABLE)) return value;
      if (allowsNegative) return NEGATIVE;
      throw new InputError(`${quote(cell)} is below 0; leave the cell empty if it was not measured`);
    } catch (error) {
      throw error instanceof InputError ? error.within({ line }) : error;
    }
  };
}

/** Whether these are 0, 1, 2... or 1, 2, 3..., as a program numbers rows. */
export function isNumbering(labels: readonly string[]): boolean {
  return [0, 1].some((first) => labels.every((label, at) => label === String(first + at)));
}

/** Like host names, labels match in any letter case. */
export function labelKey(label: string): string {
  return label.normalize("NFKC").toLowerCase();
}

export function requireReadable(label: string, line: number): void {
  if (label === "") throw new InputError("a machine's name is missing", { line });
  if (!label.includes("\uFFFD")) return;
  throw new InputError(`${quote(label)} has a character that is not UTF-8; save the table as "CSV UTF-8"`, { line });
}
