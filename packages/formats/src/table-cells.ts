// Reads a table's cell as its field's kind of value.
import { InputError, type Shape } from "@cloudsched/core";
import { alternatives, childShape, quote } from "@cloudsched/core/internal";
import { parseGresGpus } from "./jobs/sacct-values.js";
import type { Column } from "./table-fields.js";
import { splitPrice } from "./table-prices.js";
import { type MarkOracle, parseNumber, parseQuantity, plainNumber } from "./text/numbers.js";
import { asBytes, scale } from "./text/units.js";

const DURATION = /\d ?([mnuµμ]?s|m|h|hrs?|d|([Ss]ec|[Mm]in|[Hh]our|[Dd]ay)[a-z]*)$|\d:\d\d|^PT?\d/;
export const YES_OR_NO: RegExp = /^(?:(true|t|yes|y|on|x|✓|1)|false|f|no|n|off|-|0)$/i;
/** What exports write in place of an empty cell. */
export const NO_VALUE: RegExp = /^(n\/?a|nan|\(?null\)?|none|unlimited|-|-1)$/i;
/** The fields for which having no value is a meaning of its own, and no guess. */
const MAY_BE_NONE = ["walltime", "recordedWait", "gpus", "limit"];

export function isText(shape: Shape): boolean {
  return alternatives(shape).some(({ type }) => [type].flat().includes("string"));
}

/** `isDamaged` says that the table has a character that is not UTF-8, which no text may hold. */
export function cellReader(column: Column, oracle: MarkOracle, isDamaged: boolean): (cell: string) => unknown {
  const { name, shape, path, unit, factor } = column;
  const text = isDamaged ? readable : (cell: string): string => cell;
  const settings = { unit, factor, oracle };
  // Work may be given as the time that it takes at speed 1.
  const asTime = name === "work" ? { ...settings, unit: "s" as const } : undefined;
  const number = (cell: string): number => {
    const plain = plainNumber(cell);
    if (plain >= 0) return scale(plain, factor ?? 1);
    return parseQuantity(cell, asTime && DURATION.test(cell) ? asTime : settings);
  };
  const item = (cell: string): number | null => (/^(null|-)$/i.test(cell) ? null : number(cell));
  if (typeof path.at(-1) === "number") return item;
  if (isText(childShape(shape, 0) ?? {})) return (cell) => text(cell).match(/[^\s,;|[\]"']+/g) ?? [];
  if (childShape(shape, 0)) {
    return (cell) => {
      const items = cell.startsWith("[") ? cell.replace(/^\[|\]$/g, "").split(",") : cell.split(/\s*[;|]\s*|,?\s+/);
      return isText(shape) && Number.isNaN(parseNumber(items[0])) ? cell : items.map((one) => item(one.trim()));
    };
  }
  if (shape.enum)
    return (cell) => shape.enum?.find((name) => String(name).toLowerCase() === cell.toLowerCase()) ?? cell;
  if (shape.type === "boolean") return yesOrNo;
  if (name === "price.hour") {
    return (cell) => {
      const price = splitPrice(cell);
      return parseQuantity(price.number, { oracle, factor: price.factor ?? factor });
    };
  }
  if (MAY_BE_NONE.includes(name)) {
    const read = (cell: string): number =>
      name === "gpus" && /^gpu:/i.test(cell) ? parseGresGpus(cell) : number(cell);
    return (cell) => (NO_VALUE.test(cell) ? undefined : read(cell));
  }
  if (name === "memory") return (cell) => number(asBytes(cell));
  return isText(shape) ? text : number;
}

function yesOrNo(cell: string): boolean {
  const answer = YES_OR_NO.exec(cell);
  if (answer) return answer[1] !== undefined;
  throw new InputError(`expected true or false, found ${quote(cell)}`);
}

function readable(cell: string): string {
  if (!cell.includes("\uFFFD")) return cell;
  throw new InputError(`${quote(cell)} has a character that is not UTF-8; save the table as "CSV UTF-8"`);
}
