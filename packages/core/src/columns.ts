// A long list is kept as one array for each field, from its reader until its entries are needed as objects.
import * as z from "zod";

export type Entry = Record<string, unknown>;

/** A column whose values are made on demand, so that they are never all in memory. */
export class LazyColumn<Value = unknown> {
  constructor(
    readonly length: number,
    readonly at: (at: number) => Value,
  ) {}
}

export type Column<Value = unknown> = ArrayLike<Value> | LazyColumn<Value>;

export interface Columns {
  readonly length: number;
  /** An entry lacks a field where its column holds undefined. */
  readonly fields: Readonly<Record<string, Column>>;
}

/** A field's column, or a value that is no object and is the same for all entries. */
export type Values = Column | string | number | boolean;

type Lists<Key extends string> = Readonly<Record<Key, readonly object[]>>;
type Builder = (at: number) => Entry;

/** Generated code pays from about this many entries. */
const FEWEST_FOR_CODE = 500;
/** The bits of a small integer. */
const MOST_WITH_GAPS = 30;

/** Columns, some of which may be a single value. */
export interface Table {
  readonly length: number;
  readonly fields: Readonly<Record<string, Values>>;
}

export function valueAt(values: Values | undefined, at: number): unknown {
  if (typeof values !== "object") return values;
  return values instanceof LazyColumn ? values.at(at) : values[at];
}

export function arrayOf<Value>(column: Column<Value>): ArrayLike<Value> {
  if (!(column instanceof LazyColumn)) return column;
  const values = new Array<Value>(column.length);
  for (let at = 0; at < values.length; at++) values[at] = column.at(at);
  return values;
}

/** The entries as plain objects, with their fields in the columns' order. */
export function entriesOf(table: Table): Entry[] {
  return mapEntries(table, (entry) => entry);
}

function mapEntries<Result>({ length, fields }: Table, change: (entry: Entry) => Result): Result[] {
  const all = Object.entries(fields).map(
    ([name, values]) => [name, typeof values === "object" ? arrayOf(values) : values] as const,
  );
  const withGaps = all.flatMap(([, values]) => (typeof values === "object" && hasGap(values, length) ? [values] : []));
  const generates = length >= FEWEST_FOR_CODE && withGaps.length <= MOST_WITH_GAPS && z.util.allowsEval.value;
  const builders = new Map<number, Builder>();
  const entries = new Array<Result>(length);
  let [build, lastGaps] = [plainBuilder(all), -1];
  for (let at = 0; at < length; at++) {
    let gaps = 0;
    for (let bit = 0; bit < withGaps.length; bit++) if (withGaps[bit][at] === undefined) gaps |= 1 << bit;
    if (generates && gaps !== lastGaps) {
      build = builders.get(gaps) ?? literalBuilder(all, at);
      builders.set((lastGaps = gaps), build);
    }
    entries[at] = change(build(at));
  }
  return entries;
}

function hasGap(values: ArrayLike<unknown>, length: number): boolean {
  if (!Array.isArray(values)) return false;
  const filled = values.length === length ? values : values.slice(0, length);
  return filled.length < length || filled.includes(undefined);
}

function plainBuilder(fields: readonly (readonly [string, Values])[]): Builder {
  return (at) => {
    const entry: Entry = {};
    for (const [name, values] of fields) if (valueAt(values, at) !== undefined) entry[name] = valueAt(values, at);
    return entry;
  };
}

/**
 * Builds entries with the fields that entry `like` has. An object literal takes a third of the time and two thirds of
 * the memory of an object that grows field by field. Only names from a schema go into the code.
 */
function literalBuilder(fields: readonly (readonly [string, Values])[], like: number): Builder {
  const present = fields.filter(([, values]) => valueAt(values, like) !== undefined);
  const parts = present.map(
    ([name, values], at) => `${JSON.stringify(name)}: v${at}${typeof values === "object" ? "[at]" : ""}`,
  );
  const maker = new Function(...present.map((_, at) => `v${at}`), `return (at) => ({${parts.join(", ")}});`);
  return maker(...present.map(([, values]) => values));
}

/** By the getter of a property from `setColumns`. It gives undefined once the entries exist, since they may have changed. */
const unread = new WeakMap<object, () => Table | undefined>();

/** Gives `owner` a list under `key` whose entries are made, and passed through `finish`, when it is first read. */
export function setColumns<Owner extends object>(
  owner: Owner,
  key: string,
  given: Table,
  finish: (entry: Entry) => Entry = (entry) => entry,
): Owner {
  return defineUnread(owner, key, given, (table) => mapEntries(table, finish));
}

function defineUnread<Owner extends object>(
  owner: Owner,
  key: string,
  given: Table,
  read: (table: Table) => unknown,
): Owner {
  let columns: Table | undefined = given;
  let entries: unknown;
  function get(): unknown {
    if (columns) [entries, columns] = [read(columns), undefined];
    return entries;
  }
  unread.set(get, () => columns);
  return defineList(owner, key, get);
}

function defineList<Owner extends object>(owner: Owner, key: string, get: () => unknown): Owner {
  const set = (value: unknown): void => defineValue(owner, key, value);
  return Object.defineProperty(owner, key, { get, set, enumerable: true, configurable: true });
}

function defineValue(owner: object, key: string, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
}

/** What is behind a list that nobody has read yet. */
export function tableAt(owner: object, key: string): Table | undefined {
  const get = Object.getOwnPropertyDescriptor(owner, key)?.get;
  return get && unread.get(get)?.();
}

/** As `tableAt`, if each field has a column. */
export function columnsAt(owner: object, key: string): Columns | undefined {
  const table = tableAt(owner, key);
  return table && Object.values(table.fields).every((values) => typeof values === "object")
    ? (table as Columns)
    : undefined;
}

/** One field of each entry of a list, without making the entries of unread columns. */
export function columnAt<Key extends string, Owner extends Lists<Key>, Field extends keyof Owner[Key][number] & string>(
  owner: Owner,
  key: Key,
  field: Field,
): ArrayLike<Owner[Key][number][Field]> {
  const table = tableAt(owner, key);
  if (!table) return owner[key].map((entry: Owner[Key][number]) => entry[field]);
  const values = table.fields[field];
  return (typeof values === "object" ? arrayOf(values) : new Array(table.length).fill(values)) as never[];
}

/** As `owner[key].map(change)`, but the entries of unread columns are never all in memory at once. */
export function mapList<Key extends string, Item, Result>(
  owner: Readonly<Record<NoInfer<Key>, readonly Item[]>>,
  key: Key,
  change: (item: Item) => Result,
): Result[] {
  const table = tableAt(owner, key);
  return table ? mapEntries(table, change as (entry: unknown) => Result) : owner[key].map(change);
}

/** As `to[as] = from[key]`, but it leaves columns unread. */
export function shareList(from: object, key: string, to: object, as: string): void {
  const get = Object.getOwnPropertyDescriptor(from, key)?.get;
  if (get && unread.get(get)?.()) defineList(to, as, get);
  else defineValue(to, as, (from as Entry)[key]);
}

/** Gives `to` the list that `from` has under `key`, frozen with all its entries, and leaves columns unread. */
export function shareFrozen<Key extends string>(from: Lists<NoInfer<Key>>, key: Key, to: object): void {
  const table = tableAt(from, key);
  if (table) defineUnread(to, key, table, (columns) => Object.freeze(mapEntries(columns, Object.freeze)));
  else defineValue(to, key, Object.freeze(from[key].map(Object.freeze)));
}

/** As `{...owner}` without the properties in `except`, but it leaves columns unread. */
export function shallowCopy<Owner extends object>(owner: Owner, except: readonly string[] = []): Owner {
  const copy = {};
  for (const key of Object.keys(owner)) if (!except.includes(key)) shareList(owner, key, copy, key);
  return copy as Owner;
}
