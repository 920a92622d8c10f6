// Limits that are checked before a file is decoded or parsed, since that takes many times its size in memory.
import { LIMITS, requireWithin } from "@cloudsched/core";
import { endingOf } from "./place.js";

/** The YAML parser takes some twenty times the size of its text in memory. */
const LARGEST_YAML = 50_000_000;
const [NEWLINE, RETURN, SPACE, QUOTE, HASH, COMMA, SEMICOLON, BACKSLASH, OPEN_LIST, END_LIST, OPEN_OBJECT, END_OBJECT] =
  Array.from('\n\r "#,;\\[]{}', (character) => character.charCodeAt(0));

export function requireSmallYaml(length: number): void {
  requireWithin(length, LARGEST_YAML, "characters of YAML (JSON and tables may be larger)");
}

/** Refuses a file with more rows, or a longer JSON list, than a scenario can hold. */
export function requireFewItems(bytes: Uint8Array, file: string): void {
  if (bytes.length <= 2 * LIMITS.items) return;
  const opening = String.fromCharCode(...bytes.subarray(0, 200).filter((byte) => byte > SPACE && byte < 127));
  const ending = endingOf(file);
  if (/^[[{]/.test(opening)) requireShortLists(bytes);
  else if (["yaml", "yml"].includes(ending)) requireSmallYaml(bytes.length);
  // In XML and DOT a line is not an item, so their readers count for themselves.
  else if (!/^(<|(strict)?digraph)/i.test(opening) && !["dot", "gv"].includes(ending)) requireFewRows(bytes);
}

/** Whether counting must go on, after so many rows and with so many characters left. A row takes two, or one at the end. */
export function mayYetPassLimit(rows: number, left: number): boolean {
  return rows <= LIMITS.items && rows + (left + 1) / 2 > LIMITS.items;
}

function requireFewRows(bytes: Uint8Array): void {
  // One row may be a header.
  let rows = -1;
  for (let at = 0; at < bytes.length && mayYetPassLimit(rows, bytes.length - at); at++) {
    if (bytes[at] <= SPACE) continue;
    const isComment = bytes[at] === HASH || (bytes[at] === SEMICOLON && bytes[at + 1] <= SPACE);
    if (!isComment) rows++;
    while (at < bytes.length && bytes[at] !== NEWLINE && bytes[at] !== RETURN) at++;
  }
  requireWithin(rows, LIMITS.items, "or more rows");
}

function requireShortLists(bytes: Uint8Array): void {
  const outer: number[] = [];
  let items = 1;
  for (let at = 0; at < bytes.length && items <= LIMITS.items; at++) {
    const byte = bytes[at];
    if (byte === COMMA) items++;
    else if (byte === END_LIST || byte === END_OBJECT) items = outer.pop() ?? 1;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      requireWithin(outer.push(items), LIMITS.nesting, "or more levels of nesting");
      items = 1;
    } else if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    }
  }
  requireWithin(items, LIMITS.items, "or more items");
}
