// Turns units into numbers and counts into entries. What needs no change is passed on, not copied.
import { InputError, LIMITS, requireWithin, type Shape } from "@cloudsched/core";
import { alternatives, childShape, quote } from "@cloudsched/core/internal";
import { areNumbers, isRecord } from "../text/document.js";
import { parseQuantity } from "../text/numbers.js";

type Expander = (value: unknown) => unknown;

/** For each list that `count` has lengthened, where each written entry begins in it. */
const firstCopies = new WeakMap<object, number[]>();
const expanders = new WeakMap<Shape, Expander>();

export function expand(value: unknown, shape: Shape): unknown {
  return expanderOf(shape)(value);
}

/** The position at which the entry at `index` of an expanded list was written. */
export function writtenIndex(list: unknown, index: number): number {
  return firstCopies.get(list as object)?.findLastIndex((first) => first <= index) ?? index;
}

function expanderOf(shape: Shape): Expander {
  const expander = expanders.get(shape) ?? compile(shape);
  expanders.set(shape, expander);
  return expander;
}

/** Whether text in this place stands for a number. */
function isNumeric(shape: Shape): boolean {
  const types = alternatives(shape).flatMap(({ type }) => type ?? []);
  return (types.includes("number") || types.includes("integer")) && !types.includes("string");
}

function mayChange(shape: Shape): boolean {
  return isNumeric(shape) || alternatives(shape).some(({ items, properties }) => items ?? properties);
}

function compile(shape: Shape): Expander {
  const all = alternatives(shape);
  const numeric = isNumeric(shape);
  const settings = { unit: all.find(({ unit }) => unit)?.unit };
  // Words that may stand for a number, such as `unlimited`.
  const words = all.flatMap((one) => one.enum ?? []);
  const item = childShape(shape, 0);
  const properties = new Map(all.flatMap(({ properties = {} }) => Object.entries(properties)));
  const fields = [...properties]
    .filter(([, field]) => mayChange(field))
    .map(([key, field]) => ({ key, expand: expanderOf(field) }));
  const expandItem = item && expanderOf(item);
  const countable = childShape(item, "id") !== undefined && childShape(item, "count") === undefined;

  return (value) => {
    if (typeof value === "string") {
      if (!numeric) return value;
      return words.find((word) => word === value.trim().toLowerCase()) ?? parseQuantity(value.trim(), settings);
    }
    if (typeof value !== "object" || value === null) return value;
    if (!Array.isArray(value)) return expandFields(value as Record<string, unknown>, fields);
    if (!expandItem) return value;
    requireWithin(value.length, LIMITS.items, "items");
    if (areNumbers(value)) return value;
    const items = expandItems(value, expandItem);
    return countable && items.some((entry) => isRecord(entry) && entry.count !== undefined) ? repeat(items) : items;
  };
}

/** The same error, one step further from the root. */
function under(step: string | number, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.reason, { ...error.place, path: [step, ...(error.place.path ?? [])] });
}

function expandFields(value: Record<string, unknown>, fields: readonly { key: string; expand: Expander }[]): unknown {
  let expanded = value;
  for (let at = 0; at < fields.length; at++) {
    const { key, expand } = fields[at];
    const written = value[key];
    if (written === undefined || typeof written === "number") continue;
    try {
      const field = expand(written);
      if (field !== written) expanded = { ...expanded, [key]: field };
    } catch (error) {
      throw under(key, error);
    }
  }
  return expanded;
}

function expandItems(items: unknown[], expandItem: Expander): unknown[] {
  let expanded = items;
  for (let at = 0; at < items.length; at++) {
    try {
      const item = expandItem(items[at]);
      if (item === items[at]) continue;
      if (expanded === items) expanded = [...items];
      expanded[at] = item;
    } catch (error) {
      throw under(at, error);
    }
  }
  return expanded;
}

/** The entries, each as often as its `count` says. */
export function repeat(entries: readonly unknown[]): unknown[] {
  const firsts: number[] = [];
  let [total, cells] = [0, 0];
  entries.forEach((entry, at) => {
    const { count = 1, ...fields } = isRecord(entry) ? entry : {};
    const place = { path: [at, "count"] };
    if (typeof count !== "number" || !Number.isInteger(count) || count < 0) {
      throw new InputError(`expected a whole number from 0 on, found ${quote(count)}`, place);
    }
    firsts.push(total);
    requireWithin((total += count), LIMITS.items, "items", place);
    const size = Object.values(fields).reduce(
      (sum: number, field) => sum + (Array.isArray(field) ? field.length : 0),
      0,
    );
    requireWithin((cells += count * size), LIMITS.cells, "copied numbers", place);
  });
  const repeated = entries.flatMap((entry) => {
    if (!isRecord(entry) || entry.count === undefined) return [entry];
    const { count, ...fields } = entry;
    const named = typeof fields.id === "string" || typeof fields.id === "number";
    return Array.from({ length: count as number }, (_, copy) =>
      named ? { ...fields, id: `${fields.id}-${copy}` } : fields,
    );
  });
  firstCopies.set(repeated, firsts);
  return repeated;
}
