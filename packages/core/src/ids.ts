import { LazyColumn } from "./columns.js";
import { InputError, quote } from "./errors.js";

/** A list's entries, or the column of their ids. */
export type Entries = readonly { readonly id: string }[] | LazyColumn<string>;

export function idAt(entries: Entries, at: number): string {
  return entries instanceof LazyColumn ? entries.at(at) : entries[at].id;
}

/** A column of ids that is kept as positions in the list that they name. */
export class IdColumn extends LazyColumn<string> {
  constructor(
    length: number,
    readonly entries: Entries,
    readonly positionAt: (at: number) => number,
  ) {
    super(length, (at) => idAt(entries, positionAt(at)));
  }
}

/** Ids that were seen to ascend as they were read, as numbered ones mostly do. So none is missing or repeated. */
export class AscendingIds extends LazyColumn<string> {
  /** Shorter ids come first, as `j9` does before `j10`. The first id must follow the empty text. */
  static follows(id: string, last: string): boolean {
    return id.length === last.length ? id > last : id.length > last.length;
  }
}

function usedTwice(id: string, field: string, at: number): InputError {
  return new InputError(`the id ${quote(id)} is used twice`, { path: [field, at, "id"] });
}

/** Each id's position in the scenario's list called `field`. Throws an InputError if an id is repeated. */
export function indexIds(entries: Entries, field: string): Map<string, number> {
  const positions = new Map<string, number>();
  for (let at = 0; at < entries.length; at++) {
    const id = idAt(entries, at);
    if (positions.set(id, at).size === at) throw usedTwice(id, field, at);
  }
  return positions;
}

/** As `indexIds`, where the positions are not needed. */
export function requireDistinctIds(entries: Entries, field: string): void {
  const [repeat] = repeatsAmong(entries);
  if (repeat) throw usedTwice(idAt(entries, repeat.at), field, repeat.at);
}

/**
 * Each position whose id came before, and which use of the id it is. Only ids whose hash is shared go into a Map, which
 * on a million ids takes a fifth of the time and memory.
 */
export function* repeatsAmong(entries: Entries): Generator<{ at: number; use: number }> {
  if (entries instanceof AscendingIds) return;
  const uses = new Map<string, number>();
  for (const at of sharingAHash(entries)) {
    const id = idAt(entries, at);
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    if (use > 1) yield { at, use };
  }
}

function sharingAHash(entries: Entries): Int32Array {
  const { length } = entries;
  const hashes = new Int32Array(length);
  for (let at = 0; at < length; at++) hashes[at] = hashOf(idAt(entries, at));
  // An open-addressing table, at most half full, of the first position with each hash, plus 1.
  const bits = Math.ceil(Math.log2(length + 1)) + 1;
  const table = new Int32Array(1 << bits);
  const positions = new Set<number>();
  for (let at = 0; at < length; at++) {
    let slot = Math.imul(hashes[at], 0x9e3779b1) >>> (32 - bits);
    while (table[slot] > 0 && hashes[table[slot] - 1] !== hashes[at]) slot = (slot + 1) & (table.length - 1);
    if (table[slot] === 0) table[slot] = at + 1;
    else positions.add(table[slot] - 1).add(at);
  }
  return Int32Array.from(positions).sort();
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
