// A list of edges, written as an adjacency matrix.
import { InputError, LIMITS, requireWithin, type Shape, type Warn } from "@cloudsched/core";
import type { TableSettings } from "../table.js";
import { columnKey, findHeader } from "../text/header.js";
import { withoutMarkdown } from "../text/markdown.js";
import { NEGATIVE } from "./cells.js";
import { parseSquare } from "./square.js";

interface EdgeSettings extends TableSettings {
  /** The ids that the rows of a matrix with no labels stand for. */
  readonly ids?: readonly string[];
  readonly warn: Warn;
}

const PAIR_HEADINGS = /^(from|to|src|dst|source|target|dest|destination|parent|child|pred\w*|succ\w*)$/;

/** Whether entries of this shape are edges, and the text has no columns for their two ends. */
export function isEdgeMatrix(text: string, entry: Shape, { columns }: TableSettings): boolean {
  if (columns || !entry.properties?.from || !entry.properties.to) return false;
  const isEnd = (heading: string): boolean => PAIR_HEADINGS.test(columnKey(heading));
  return /\d/.test(text) && findHeader(withoutMarkdown(text), isEnd).cells.filter(isEnd).length < 2;
}

/** Each cell above 0 is an edge from its row to its column. If -1 marks the other pairs, a 0 is an edge too. */
export function parseEdgeMatrix(text: string, entry: Shape, settings: EdgeSettings): Record<string, unknown>[] {
  const [field, { unit: target = "MB" }] = Object.entries(entry.properties ?? {}).find(
    ([name]) => name !== "from" && name !== "to",
  ) ?? ["", {}];
  const { ids: machines, units, warn, decimal } = settings;
  const reading = { target, unit: units?.[field], decimal, warn, machines, allowsNegative: true };
  const { rows, labels = machines } = parseSquare(withoutMarkdown(text), reading);
  if (labels?.length !== rows.length) {
    throw new InputError(
      `expected the columns from and to, or a matrix with labels or with a row for each task; this one has ${rows.length} rows`,
    );
  }
  const zeroIsEdge = rows.some((row, from) => Array.from(row).some((value, to) => value === NEGATIVE && from !== to));
  const edges: Record<string, unknown>[] = [];
  rows.forEach((row, from) => {
    for (let to = 0; to < row.length; to++) {
      const isEdge = row[to] === 0 ? zeroIsEdge && from !== to : row[to] > 0 && row[to] < Infinity;
      if (isEdge) edges.push({ from: labels[from], to: labels[to], [field]: row[to] });
    }
    requireWithin(edges.length, LIMITS.items, "or more edges");
  });
  return edges;
}
