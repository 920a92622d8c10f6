import { columnAt, LazyColumn } from "../columns.js";
import { InputError, quote } from "../errors.js";
import { indexIds } from "../ids.js";
import type { Workflow } from "../models/workflow.js";
import { unknownName } from "../suggest.js";

/** The edges on one side of each task: those of task `t` lie from `first[t]` up to `first[t + 1]`. */
export interface Adjacency {
  readonly first: Int32Array;
  /** The task at the edge's other end. */
  readonly task: Int32Array;
  readonly data: Float64Array;
}

/** A workflow with indices in place of ids. */
export interface Graph {
  readonly parents: Adjacency;
  readonly children: Adjacency;
  /** Every task, each after its parents. */
  readonly order: Int32Array;
}

/** A workflow's lists as they are written, with each edge's ends as positions. */
interface Lists {
  readonly ids: LazyColumn<string>;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly data: Float64Array;
}

const indexed = new WeakMap<Workflow, Lists & { readonly graph: Graph }>();

/** Throws an InputError for a repeated id or edge, an edge to no task, and a cycle. */
export function indexWorkflow(workflow: Workflow): Lists & { readonly graph: Graph } {
  const known = indexed.get(workflow);
  if (known) return known;
  const lists = listsOf(workflow);
  const parents = adjacency(lists, lists.to, lists.from);
  const children = adjacency(lists, lists.from, lists.to);
  const all = { ...lists, graph: { parents, children, order: topologicalOrder(lists, parents, children) } };
  if (Object.isFrozen(workflow)) indexed.set(workflow, all);
  return all;
}

export function graphOf(workflow: Workflow): Graph {
  return indexWorkflow(workflow).graph;
}

function listsOf(workflow: Workflow): Lists {
  const names = columnAt(workflow, "tasks", "id");
  const ids = new LazyColumn(names.length, (task) => names[task]);
  const positions = indexIds(ids, "tasks");
  const [from, to] = (["from", "to"] as const).map((end) => {
    const named = columnAt(workflow, "edges", end);
    const ends = new Int32Array(named.length);
    for (let at = 0; at < named.length; at++) {
      const task = positions.get(named[at]);
      if (task === undefined) {
        throw new InputError(unknownName("task", named[at], [...positions.keys()]), { path: ["edges", at, end] });
      }
      ends[at] = task;
    }
    return ends;
  });
  return { ids, from, to, data: new Float64Array(columnAt(workflow, "edges", "data")) };
}

function adjacency({ ids, data: listed }: Lists, owner: Int32Array, other: Int32Array): Adjacency {
  const { length } = owner;
  const first = new Int32Array(ids.length + 1);
  for (let edge = 0; edge < length; edge++) first[owner[edge] + 1]++;
  for (let task = 1; task < first.length; task++) first[task] += first[task - 1];
  const next = first.slice();
  const task = new Int32Array(length);
  const data = new Float64Array(length);
  for (let edge = 0; edge < length; edge++) {
    const slot = next[owner[edge]]++;
    task[slot] = other[edge];
    data[slot] = listed[edge];
  }
  return { first, task, data };
}

function listedTwice({ ids, from, to }: Lists, parent: number, child: number): InputError {
  const edge = `the edge from ${quote(ids.at(parent))} to ${quote(ids.at(child))}`;
  const path = ["edges", from.findLastIndex((one, at) => one === parent && to[at] === child)];
  return new InputError(`${edge} is listed twice; give it once, with all of its data`, { path });
}

/** How many edges each task has on this side. */
export function degrees({ first }: Adjacency): Int32Array {
  const counts = new Int32Array(first.length - 1);
  for (let task = 0; task < counts.length; task++) counts[task] = first[task + 1] - first[task];
  return counts;
}

function topologicalOrder(lists: Lists, parents: Adjacency, { first, task: children }: Adjacency): Int32Array {
  const waiting = degrees(parents);
  const order = new Int32Array(waiting.length);
  const lastParent = new Int32Array(waiting.length).fill(-1);
  let size = 0;
  for (let task = waiting.indexOf(0); task >= 0; task = waiting.indexOf(0, task + 1)) order[size++] = task;
  for (let at = 0; at < size; at++) {
    const parent = order[at];
    for (let edge = first[parent], end = first[parent + 1]; edge < end; edge++) {
      const child = children[edge];
      if (lastParent[child] === parent) throw listedTwice(lists, parent, child);
      lastParent[child] = parent;
      if (--waiting[child] === 0) order[size++] = child;
    }
  }
  if (size === order.length) return order;

  const names = findCycle(parents, waiting).map((task) => quote(lists.ids.at(task)));
  const shown = names.length > 12 ? [...names.slice(0, 10), `${names.length - 10} more`] : names;
  throw new InputError(`the edges form a cycle: ${[...shown, names[0]].join(" -> ")}`, { path: ["edges"] });
}

/** Each task that the sort left out has a parent that it left out too, so following such parents leads into a cycle. */
function findCycle(parents: Adjacency, waiting: Int32Array): number[] {
  const walked = new Map<number, number>();
  let task = waiting.findIndex((count) => count > 0);
  while (!walked.has(task)) {
    walked.set(task, walked.size);
    let edge = parents.first[task];
    while (waiting[parents.task[edge]] === 0) edge++;
    task = parents.task[edge];
  }
  const [first, ...rest] = [...walked.keys()].slice(walked.get(task));
  return [first, ...rest.reverse()];
}
