// Changes a scenario's text as a control asks, and leaves the rest as it was written.
import type { Fields } from "@cloudsched/core";
import { besideCount, type Change, withTotal } from "@cloudsched/experiments/internal";
import { type Document, isCollection, isMap, isNode, isScalar, parseDocument, stringify, visit } from "yaml";
import type { InUse } from "../worker/run.js";
import type { Path } from "./schema.js";

/** More would make the text too long to edit. */
const MOST_COPIED_TIMES = 1000;

export const isJson = (text: string): boolean => /^\s*\{\s*"/.test(text);

function valueOf(typed: string): string | number | boolean | undefined {
  if (typed === "") return undefined;
  if (/^(true|false)$/.test(typed)) return typed === "true";
  return Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

/** An empty `typed` leaves the field out. The path of the list of machines stands for their number. */
export function withValue(text: string, path: Path, typed: string, { numbers, pool }: InUse = { numbers: {} }): string {
  const document: Document = parseDocument(text);
  if (document.errors.length > 0) return text;
  const data = document.toJS() as Fields;
  const value = valueOf(typed.trim());
  let changes: Change[] = [[path, value]];
  if (path[0] === pool?.field && (path.length === 1 || path[2] === "count")) {
    const count = Number(value ?? (path.length === 1 ? 0 : 1));
    if (!Number.isInteger(count) || (!pool.kinds && count > MOST_COPIED_TIMES)) return text;
    if (path.length === 1) changes = count > 0 ? withTotal(data, pool, count) : [];
    else changes = besideCount(data, pool, Number(path[1]), count)?.concat(changes) ?? [];
  } else if (path[0] === "weights" && !data.weights && value !== undefined) {
    // A weight that is left out is 0, so the others are written as they are.
    const weights = Object.entries(numbers).filter(([name]) => name.startsWith("weights."));
    const others = weights.map(([name, weight]) => [name.split(".")[1], Number(weight.toPrecision(3))]);
    changes = [[["weights"], { ...Object.fromEntries(others), [path[1]]: value }]];
  }
  return inPlace(text, document, changes) ?? rewritten(text, document, changes);
}

/** Undefined unless each change has its place in the text: a value on one line, or a new field between braces. */
function inPlace(text: string, document: Document, changes: readonly Change[]): string | undefined {
  const written = (value: unknown): string =>
    Array.isArray(value)
      ? `[${value.map(written).join(", ")}]`
      : isJson(text) || /[^\w ./-]/.test(String(value))
        ? JSON.stringify(value)
        : stringify(value).trim();
  const edits: [from: number, to: number, insert: string][] = [];
  for (const [path, value] of changes) {
    if (value === undefined || [value].flat().some((part) => part instanceof Object)) return undefined;
    const [node, parent] = [path, path.slice(0, -1)].map((at) => document.getIn(at, true));
    const last = isMap(parent) && parent.flow && parent.items.at(-1)?.value;
    if (isScalar(node) ? node.value !== null : isCollection(node) && node.flow) {
      const [from, to] = (node as { range: number[] }).range;
      edits.push([from, to, written(value)]);
    } else if (!node && isNode(last) && last.range) {
      edits.push([last.range[1], last.range[1], `, ${written(path.at(-1))}: ${written(value)}`]);
    } else return undefined;
  }
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((edited, [from, to, insert]) => edited.slice(0, from) + insert + edited.slice(to), text);
}

function rewritten(text: string, document: Document, changes: readonly Change[]): string {
  for (const [path, value] of changes) {
    if (path.length === 1 && value instanceof Object) setAside(text, document, String(path[0]));
    const group = path.slice(0, -1);
    const hasGroup = isCollection(document.getIn(group, true));
    if (value !== undefined && !hasGroup) document.setIn(group, document.createNode({}, { flow: true }));
    if (value !== undefined) document.setIn(path, inFlow(document, value));
    else if (hasGroup) document.deleteIn(path);
  }
  return isJson(text) ? JSON.stringify(document.toJS(), null, 2) : document.toString({ lineWidth: 0 });
}

/** On one line, or with a line for each entry of a list of objects. */
function inFlow(document: Document, value: unknown): unknown {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  const hasEntries = Array.isArray(value) && value[0] instanceof Object;
  visit(node, { Collection: (_, part) => void (part.flow = part !== node || !hasEntries) });
  return node;
}

/** What `field` is about to replace stays above it as a comment: the judgments that gave the weights, or a file's name. */
function setAside(text: string, { contents }: Document, field: string): void {
  const pairs = isMap(contents) ? contents.items : [];
  const { key, value } = pairs.find((pair) => String(pair.key) === (field === "weights" ? "ahp" : field)) ?? {};
  if (!isScalar(key) || !isNode(value) || !key.range || !value.range) return;
  const lines = text.slice(key.range[0], value.range[2]).trimEnd().replace(/^/gm, " ");
  key.commentBefore = [key.commentBefore, lines].filter(Boolean).join("\n");
  key.value = field;
}
