// Turns columns into the plain objects that users and plug-ins see.
import * as z from "zod";
import {
  arrayOf,
  defineUnread,
  defineValue,
  type Entry,
  type Lists,
  type Table,
  tableAt,
  valueAt,
  type Values,
} from "./columns.js";

type Builder = (at: number) => Entry;

/** Generated code pays from about this many entries. */
const FEWEST_FOR_CODE = 500;
/** The bits of a small integer. */
const MOST_WITH_GAPS = 30;

/** The entries as plain objects, with their fields in the columns' order. */
export function entriesOf(table: Table): Entry[] {
  return mapEntries(table, (entry) => entry);
}

/** Gives `owner` a list under `key` whose entries are made, and passed through `finish`, when it is first read. */
export function setColumns<Owner extends object>(
  owner: Owner,
  key: string,
  given: Table,
  finish: (entry: Entry) => Entry = (entry) => entry,
): Owner {
  return defineUnread(owner, key, given, (table) => mapEntries(table, finish));
}

/** Gives `to` the list that `from` has under `key`, frozen with all its entries, and leaves columns unread. */
export function shareFrozen<Key extends string>(from: Lists<NoInfer<Key>>, key: Key, to: object): void {
  const table = tableAt(from, key);
  if (table) defineUnread(to, key, table, (columns) => Object.freeze(mapEntries(columns, Object.freeze)));
  else defineValue(to, key, Object.freeze(from[key].map(Object.freeze)));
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
