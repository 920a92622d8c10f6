// Validates a list a column at a time. It finds out only which entry is bad; zod says why.
import * as z from "zod";
import { arrayOf, type Column, type Columns, type Entry, type Table, valueAt, type Values } from "./columns.js";
import { safeParse } from "./compiled.js";
import { entriesOf } from "./entries.js";
import { id } from "./fields.js";
import { AscendingIds } from "./ids.js";

/** What the entry's schema gives for each entry, or the position of the first that it refuses. */
export function parseList(schema: z.ZodType, list: readonly unknown[] | Columns): Table | unknown[] | number {
  const byFields =
    schema instanceof z.ZodObject && !schema.def.checks?.length && schema.def.catchall instanceof z.ZodNever;
  const shape: Record<string, z.ZodType> = byFields ? schema.shape : {};
  const columns = "fields" in list ? list : byFields && columnsOf(list, Object.keys(shape));
  if (!columns || !byFields || Object.keys(columns.fields).some((name) => !Object.hasOwn(shape, name))) {
    const entries = "fields" in list ? entriesOf(list) : list;
    return parseEach(schema, entries, entries.length);
  }

  const fields: Record<string, Values> = {};
  let valid = columns.length;
  for (const [name, field] of Object.entries(shape)) {
    const parsed = parseColumn(field, columns.fields[name], valid);
    if ("badAt" in parsed) valid = parsed.badAt;
    else if (parsed.values !== undefined) fields[name] = parsed.values;
  }
  return valid < columns.length ? valid : { length: valid, fields };
}

/** Undefined unless all entries are plain objects with no other fields than these. */
function columnsOf(entries: readonly unknown[], names: readonly string[]): Columns | undefined {
  const fields = new Map<string, unknown[]>();
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at] as Entry;
    if (typeof entry !== "object" || entry === null || Object.getPrototypeOf(entry) !== Object.prototype)
      return undefined;
    for (const name in entry) {
      let column = fields.get(name);
      if (column === undefined) {
        if (!names.includes(name)) return undefined;
        fields.set(name, (column = new Array<unknown>(entries.length)));
      }
      column[at] = entry[name];
    }
  }
  return { length: entries.length, fields: Object.fromEntries(fields) };
}

function parseEach(schema: z.ZodType, values: Column, length: number): unknown[] | number {
  const parsed = new Array<unknown>(length);
  for (let at = 0; at < length; at++) {
    const result = safeParse(schema, valueAt(values, at));
    if (!result.success) return at;
    parsed[at] = result.data;
  }
  return parsed;
}

function parseColumn(
  field: z.ZodType,
  column: Column | undefined,
  length: number,
): { values: Values | undefined } | { badAt: number } {
  const inner = field instanceof z.ZodOptional || field instanceof z.ZodDefault ? field.unwrap() : field;
  const { success: mayBeMissing, data: fallback } = field.safeParse(undefined);
  // A default that is an object has to be a new one for each entry.
  if (typeof fallback !== "object") {
    if (column === undefined) return mayBeMissing ? { values: fallback as Values | undefined } : { badAt: 0 };
    const gaps = inner === id ? gapsAmongIds(column, length) : gapsAmongNumbers(inner, column, length);
    if (gaps === 0 || (gaps && mayBeMissing && fallback === undefined)) return { values: column };
    if (gaps && mayBeMissing) return { values: Array.from({ length }, (_, at) => valueAt(column, at) ?? fallback) };
    const lists = mayBeMissing && fallback === undefined && copiesOfNumberLists(inner, column, length);
    if (lists) return { values: lists };
  }
  const parsed = parseEach(field, column ?? [], length);
  return typeof parsed === "number" ? { badAt: parsed } : { values: parsed };
}

/** How many values are missing, if all others are ids as they stand. */
function gapsAmongIds(values: Column, length: number): number | undefined {
  if (values instanceof AscendingIds) return 0;
  let gaps = 0;
  for (let at = 0; at < length; at++) {
    const value = valueAt(values, at);
    if (value === undefined) gaps++;
    else if (typeof value !== "string" || value.length === 0) return undefined;
  }
  return gaps;
}

const LIMIT_CHECKS = ["greater_than", "less_than"];
const RANGE_CHECKS = [...LIMIT_CHECKS, "number_format"];

/** How many values are missing, if the schema takes all others. A range takes them if it takes the least, the most and a fraction. */
function gapsAmongNumbers(schema: unknown, column: Column, length: number): number | undefined {
  if (!(schema instanceof z.ZodNumber)) return undefined;
  if (schema.def.checks?.some((check) => !RANGE_CHECKS.includes(check._zod.def.check))) return undefined;
  const values = arrayOf(column);
  let gaps = 0;
  let least = Infinity;
  let most = -Infinity;
  let fraction = -1;
  for (let at = 0; at < length; at++) {
    const value = values[at];
    if (value === undefined) gaps++;
    else if (typeof value !== "number") return undefined;
    else {
      if (value < least) least = value;
      if (value > most) most = value;
      if (Number.isNaN(value)) return undefined;
      if (value !== Math.floor(value)) fraction = at;
    }
  }
  const telling = gaps === length ? [] : [least, most, values[fraction] ?? least];
  return telling.every((value) => schema.safeParse(value).success) ? gaps : undefined;
}

/** For an optional list of numbers and nulls, such as a task's `times`. Undefined unless the schema takes them all. */
function copiesOfNumberLists(schema: unknown, column: Column, length: number): Values | undefined {
  if (!(schema instanceof z.ZodArray && schema.element instanceof z.ZodNullable) || schema.def.checks?.length)
    return undefined;
  const range = schema.element.unwrap();
  if (!(range instanceof z.ZodNumber && range.def.checks?.every(({ _zod }) => LIMIT_CHECKS.includes(_zod.def.check))))
    return undefined;
  const extremes = Float64Array.of(Infinity, -Infinity);
  const copies = new Array<unknown>(length);
  for (let at = 0; at < length; at++) {
    const list = valueAt(column, at);
    if (Array.isArray(list) && widen(extremes, list)) copies[at] = list.slice();
    else if (list !== undefined) return undefined;
  }
  return extremes.every((value) => range.safeParse(value).success) ? copies : undefined;
}

/** Widens the least and the most to take in the list's numbers. False if it holds anything else but null. */
function widen(extremes: Float64Array, list: readonly unknown[]): boolean {
  for (let at = 0; at < list.length; at++) {
    const value = list[at];
    if (typeof value === "number" && !Number.isNaN(value)) {
      if (value < extremes[0]) extremes[0] = value;
      if (value > extremes[1]) extremes[1] = value;
    } else if (value !== null) return false;
  }
  return true;
}
