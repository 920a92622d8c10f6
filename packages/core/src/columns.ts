// A long list is kept as one array for each field, from its reader until its entries are needed as objects.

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

export type Lists<Key extends string> = Readonly<Record<Key, readonly object[]>>;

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

/** By the getter of a property from `setColumns`. It gives undefined once the entries exist, since they may have changed. */
const unread = new WeakMap<object, () => Table | undefined>();

/** Gives `owner` a list under `key` that `read` makes from the table when it is first asked for. */
export function defineUnread<Owner extends object>(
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

export function defineValue(owner: object, key: string, value: unknown): void {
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

/** As `to[as] = from[key]`, but it leaves columns unread. */
export function shareList(from: object, key: string, to: object, as: string): void {
  const get = Object.getOwnPropertyDescriptor(from, key)?.get;
  if (get && unread.get(get)?.()) defineList(to, as, get);
  else defineValue(to, as, (from as Entry)[key]);
}

/** As `{...owner}` without the properties in `except`, but it leaves columns unread. */
export function shallowCopy<Owner extends object>(owner: Owner, except: readonly string[] = []): Owner {
  const copy = {};
  for (const key of Object.keys(owner)) if (!except.includes(key)) shareList(owner, key, copy, key);
  return copy as Owner;
}
