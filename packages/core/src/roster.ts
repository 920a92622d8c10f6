import type { LazyColumn } from "./columns.js";
import { quote, ScheduleError } from "./errors.js";
import { type Entries, idAt, IdColumn, indexIds } from "./ids.js";

/** A shorter list is indexed afresh, which is quicker than keeping its index. */
const FEWEST_KEPT = 1000;

/** Each long list's index, kept so that checking many plans of one scenario builds it once. */
const indexes = new WeakMap<Entries, ReadonlyMap<string, number>>();

function indexOf(entries: Entries, field: string): ReadonlyMap<string, number> {
  if (entries.length < FEWEST_KEPT) return indexIds(entries, field);
  const kept = indexes.get(entries);
  if (kept && describes(kept, entries)) return kept;
  const index = indexIds(entries, field);
  indexes.set(entries, index);
  return index;
}

/** False if the list has been changed since it was indexed. */
function describes(index: ReadonlyMap<string, number>, entries: Entries): boolean {
  if (index.size !== entries.length) return false;
  let at = 0;
  for (const id of index.keys()) if (idAt(entries, at++) !== id) return false;
  return true;
}

/** For checkers: one of a scenario's lists, and which of its entries a plan has accounted for so far. */
export class Roster {
  private positions: ReadonlyMap<string, number> | undefined;
  private readonly ticked: Uint8Array;
  private next = 0;

  /** `kind` names one entry in a message, as in `task`. Rows that come in `order`, by default the list's, need no index. */
  constructor(
    private readonly entries: Entries,
    private readonly kind: string,
    private readonly order?: Int32Array,
  ) {
    this.ticked = new Uint8Array(entries.length);
  }

  /** The entry's position. If there is none, the rule `unknown` is broken. */
  find(id: string): number {
    const at = (this.positions ??= indexOf(this.entries, `${this.kind}s`)).get(id);
    if (at === undefined) throw new ScheduleError("unknown", `there is no ${this.kind} ${quote(id)}`);
    return at;
  }

  /** Accounts for an entry, and gives its position. A second time breaks the rule `once`. */
  tick(id: string): number {
    let at = this.order?.[this.next] ?? this.next;
    if (at < this.entries.length && idAt(this.entries, at) === id) this.next++;
    else at = this.find(id);
    return this.mark(at);
  }

  /** As `find` for a column's id. One that is kept as a position in this list needs no look-up. */
  findRow(ids: LazyColumn<string>, row: number): number {
    return this.isOwn(ids) ? ids.positionAt(row) : this.find(ids.at(row));
  }

  /** As `tick` for a column's id. */
  tickRow(ids: LazyColumn<string>, row: number): number {
    return this.isOwn(ids) ? this.mark(ids.positionAt(row)) : this.tick(ids.at(row));
  }

  /** An entry that has not been accounted for breaks the rule `missing`. */
  requireAll(): void {
    const at = this.ticked.indexOf(0);
    if (at >= 0)
      throw new ScheduleError("missing", `the ${this.kind} ${quote(idAt(this.entries, at))} is not in the plan`);
  }

  private isOwn(ids: LazyColumn<string>): ids is IdColumn {
    return ids instanceof IdColumn && ids.entries === this.entries;
  }

  private mark(at: number): number {
    if (this.ticked[at]++ === 0) return at;
    throw new ScheduleError("once", `the ${this.kind} ${quote(idAt(this.entries, at))} is in the plan twice`);
  }
}
