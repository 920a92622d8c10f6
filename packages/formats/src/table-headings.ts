// Finds the fields that a table has under another name, and refuses headings that may or may not mean one.
import type { Shape, Warn } from "@cloudsched/core";
import { alternatives, quote, refuseToGuess } from "@cloudsched/core/internal";
import { isText, YES_OR_NO } from "./table-cells.js";
import { type Field, type SpareColumn, unitIn, unitOf } from "./table-fields.js";
import { ALTERNATIVES, FIELD_NAMES, OTHER_MEASURES, OTHER_WORDS } from "./table-names.js";
import { isOtherPeriod, priceFieldOf, priceRank } from "./table-prices.js";
import { isDate } from "./text/dates.js";
import { columnKey, splitUnit, wordsOf } from "./text/header.js";

interface Names {
  /** Of each other name, its group. The lowest is preferred. */
  readonly ranks: ReadonlyMap<string, number>;
  readonly doubtful: ReadonlySet<string>;
}

const LEAST_MIPS = 250;
const POWER_ENDS = ["power.0", "power.1"];
/** Words that say how a time is written, and not which it is. */
const CLOCK_WORDS = /^(utc|gmt|unix|epoch|local|iso)$/;

/** The other names of each field of one kind of entry. */
export class OtherNames {
  private readonly names: Record<string, Names> = {};

  constructor(private readonly fields: readonly Field[]) {
    const hasAny = (names: string): boolean => fields.some(({ name }) => names.split(" ").includes(name));
    for (const name of [...fields.map((field) => field.name), ...POWER_ENDS]) {
      const rows = FIELD_NAMES.filter(
        (row) => row.field === name && (!row.with || hasAny(row.with)) && !(row.without && hasAny(row.without)),
      );
      const groups = rows.flatMap(({ names = [] }) => names);
      this.names[name] = {
        ranks: new Map(groups.flatMap((group, rank) => group.split(" ").map((key) => [key, rank] as const))),
        doubtful: new Set(rows.flatMap(({ doubtful }) => doubtful?.split(" ") ?? [])),
      };
    }
  }

  /** Lower for a more usual name of the field, and Infinity for a heading that is none. */
  rank(heading: string, field: Field): number {
    if (field.name === "price.hour") return priceRank(heading);
    const { ranks } = this.names[field.name];
    // Every cell of the first rows is tried as a heading, and looking for its unit takes far longer than this.
    const key = columnKey(heading);
    if (![...key].some((_, at) => ranks.has(key.slice(0, at + 1)))) return Infinity;
    return Math.min(...keysOf(heading, field).map((key) => ranks.get(key) ?? Infinity));
  }

  /** The heading of each field that is not among `found` but has a column, as `columns` would give it. */
  match(found: readonly string[], columns: readonly SpareColumn[], line: number, warn?: Warn): Record<string, string> {
    const matched: Record<string, string> = {};
    const spare = new Set(columns);
    const isLacking = ({ name }: Field): boolean =>
      !(ALTERNATIVES.find((pair) => pair.includes(name)) ?? [name]).some(
        (one) => found.includes(one) || one in matched || `${one}.0` in matched,
      );
    const take = (name: string, column: SpareColumn): void => {
      matched[name] = column.heading;
      spare.delete(column);
    };

    for (const field of this.fields) {
      if (!isLacking(field)) continue;
      const ends = field.name === "power" ? POWER_ENDS.map((name) => this.best({ ...field, name }, spare)) : [];
      const best = this.best(field, spare);
      if (best.length === 1 && fits(best[0], field.shape) && !this.mayBeSpeed(best[0])) take(field.name, best[0]);
      else if (ends.length > 0 && ends.every((end) => end.length === 1)) {
        ends.forEach(([column], at) => take(POWER_ENDS[at], column));
      } else if (best.length > 1) {
        const headings = best.map(({ heading }) => quote(heading)).join(" and ");
        refuseToGuess(`${headings} can each be ${field.name}; write columns: {${field.name}: NAME}`, warn, { line });
        for (const column of best) spare.delete(column);
      }
    }
    for (const field of this.fields.filter(isLacking)) {
      const close = [...spare].find((column) => column.cells.length > 0 && this.isClose(column, field));
      if (close === undefined) continue;
      const heading = quote(close.heading);
      refuseToGuess(
        `the column ${heading} may be ${field.name}, which this table lacks; ` +
          `if it is not, write ignore: [${heading}] beside file, and if it is, write columns: {${field.name}: ${heading}}`,
        warn,
        { line },
      );
    }
    const period = [...spare].find(isOtherPeriod);
    if (period && (found.includes("price.hour") || matched["price.hour"])) {
      const heading = quote(period.heading);
      const advice = `write each price with its period, as 73/month, or units: {price.hour: PERIOD} beside file, and ignore: [${heading}]`;
      refuseToGuess(`the column ${heading} may give the period of the prices; ${advice}`, warn, { line });
    }
    return matched;
  }

  /** A type's `cpu` counts its cores, unless it has a unit or is as large as a speed in MIPS. */
  private mayBeSpeed({ heading, cells }: SpareColumn): boolean {
    const isCpu = "speed" in this.names && columnKey(splitUnit(heading).name) === "cpu";
    return isCpu && (columnKey(heading) !== "cpu" || !cells.every((cell) => Number(cell) < LEAST_MIPS));
  }

  private best(field: Field, columns: ReadonlySet<SpareColumn>): SpareColumn[] {
    const ranks = Array.from(columns, ({ heading }) => this.rank(heading, field));
    const least = ranks.reduce((a, b) => Math.min(a, b), Infinity);
    return [...columns].filter((_, at) => ranks[at] === least && least < Infinity);
  }

  private isClose(column: SpareColumn, field: Field): boolean {
    const { heading, cells } = column;
    // A time with no digit, as `timeout` with `false`, is something else.
    if (this.rank(heading, field) < Infinity)
      return unitOf(field.shape) !== "s" || cells.some((cell) => /\d/.test(cell));
    const price = priceFieldOf(heading, cells);
    if (price === field.name) return cells.some((cell) => /\d/.test(cell));
    const { ranks, doubtful } = this.names[field.name];
    const keys = keysOf(heading, field);
    const fitting = fits(column, field.shape, "loosely");
    if (keys.some((key) => doubtful.has(key))) return fitting || field.shape.type === "boolean";
    if (!fitting || price !== undefined || keys.some(isUsualHeading)) return false;

    if (field.name === "arrival" && cells.every(isDate) && !/end|finish|complet|updat|modif/i.test(heading))
      return true;

    const own = columnKey(field.name);
    const spellings = [own, ...[...ranks.keys()].filter((name) => name.length >= 6)];
    if (keys.some((key) => spellings.some((name) => isMisspelling(key, name)))) return true;
    // As `mem_per_cpu` and `peak memory` hold a name of memory.
    const words = wordsOf(heading);
    const isName = (word: string): boolean =>
      word === own || (ranks.get(word) === 0 && word.length > 2) || (word === "cpu" && ranks.has(word));
    const isOther = (word: string): boolean =>
      OTHER_MEASURES.has(word) &&
      !isName(word) &&
      !(unitOf(field.shape) === "s" && /^(time|hours|seconds)$/.test(word));
    const measured = words.includes("per") ? words.slice(0, words.indexOf("per")) : words;
    const holdsName = measured.some((word, at) => isName(word) || isName(word + (words[at + 1] ?? "")));
    const isLabel = isText(field.shape) && !/^(antiAffinity|power)$/.test(field.name);
    return holdsName && !isLabel && (words.includes("per") || !words.some(isOther));
  }
}

/** A heading with and without its unit. */
function keysOf(heading: string, field: Field): string[] {
  const bare = wordsOf(splitUnit(heading).name).filter((word) => !CLOCK_WORDS.test(word));
  return [heading, bare.join(""), unitIn(heading, field).name, unitIn(bare.join(" "), field).name].map(columnKey);
}

let usualHeadings: ReadonlySet<string> | undefined;

/** Whether a heading has a meaning of its own, as `gpus` has, though it is one letter from `cpus`. */
function isUsualHeading(key: string): boolean {
  usualHeadings ??= new Set(
    FIELD_NAMES.flatMap(({ field, names = [], doubtful = "" }) => [columnKey(field), ...names, doubtful])
      .join(" ")
      .split(" ")
      .filter(Boolean),
  );
  return usualHeadings.has(key) || OTHER_WORDS.has(key);
}

/** Whether a column's cells are of the field's kind. Loosely, any cell that starts as a number is one, and so is `gpu:2`. */
function fits({ cells }: SpareColumn, shape: Shape, loosely?: "loosely"): boolean {
  if (shape.type === "boolean") return cells.every((cell) => YES_OR_NO.test(cell));
  if (shape.enum) return cells.every((cell) => shape.enum?.includes(cell.toLowerCase()));
  if (isText(shape) || alternatives(shape).some(({ items }) => items && isText(items))) return true;
  const isNumber = (cell: string): boolean => /^[-+[\p{Sc}\s]*[.,]?\d|^PT?\d/u.test(cell) || isDate(cell);
  if (loosely) return cells.some((cell) => isNumber(cell) || /[a-z\d][:=]\d/i.test(cell));
  // A stray cell among numbers is refused later, with its line.
  const numbers = cells.filter(isNumber);
  const isWhole = (cell: string): boolean => /^\d+([.,' ]\d{3})*([.,]0+)?$/.test(cell);
  return 2 * numbers.length >= cells.length && (shape.type !== "integer" || numbers.every(isWhole));
}

/** Whether `typed` is one slip from `name`, or two from a long name. Two swapped letters are one slip. */
function isMisspelling(typed: string, name: string): boolean {
  const isWithin = (a: string, b: string, slips: number): boolean => {
    if (a === b) return true;
    if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
    if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), slips);
    const isSwap = a[0] === b[1] && a[1] === b[0];
    return [[1, 0], [0, 1], [1, 1], ...(isSwap ? [[2, 2]] : [])].some(([fromA, fromB]) =>
      isWithin(a.slice(fromA), b.slice(fromB), slips - 1),
    );
  };
  return name.length > 3 && isWithin(typed, name, name.length >= 7 && typed[0] === name[0] ? 2 : 1);
}
