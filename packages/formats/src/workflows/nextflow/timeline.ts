// Puts a run's tasks on one clock, on which a task is submitted only after its parents have ended.
import { firstWhere, largestOver } from "@cloudsched/core/internal";
import { cached } from "../../collections.js";
import type { ProcessGraph } from "./processes.js";
import type { TraceRow } from "./trace.js";

/** A step that takes no time and follows many tasks, so that many others need only one edge each. */
export interface Join {
  readonly parents: readonly Parent[];
  /** When the last of them ended. */
  readonly ended: number;
}

export type Parent = TimedTask | Join;

/** Times are whole milliseconds. */
export interface TimedTask {
  readonly row: TraceRow;
  readonly process: string;
  readonly tag?: string;
  submitted: number;
  ended: number;
  /** Its position in the order of submission. */
  order: number;
  parents: readonly Parent[];
  /** Whether it follows earlier steps of its own sample, whose ends show when it was ready. */
  isSampleStep: boolean;
}

/** Of two tasks submitted at once only the one that is first in the order can be the parent, so no cycle forms. */
export function precedes(parent: TimedTask, child: TimedTask): boolean {
  return parent.ended < child.submitted || (parent.ended === child.submitted && parent.order < child.order);
}

export const keyOf = (process: string, tag: string = ""): string => `${process}\n${tag}`;

/** The tasks in the order of submission. Those without times have time 0, so the graph alone orders them. */
export function timeline(rows: readonly TraceRow[], graph: ProcessGraph, ancestors: ProcessGraph): TimedTask[] {
  const depthOf = ({ process }: TraceRow): number => ancestors.get(process)?.size ?? 0;
  const tasks = rows
    .toSorted((a, b) => depthOf(a) - depthOf(b) || a.line - b.line)
    .map((row) => {
      const [submitted, ended] = [row.submitted, row.ended].map((time = 0) => Math.round(1000 * time));
      const { process, tag } = row;
      return { row, process, tag, submitted, ended, order: 0, parents: [], isSampleStep: false };
    });
  if (rows.some(({ status }) => status === "CACHED")) moveCached(tasks, graph, ancestors);
  sortBySubmission(tasks);
  return tasks;
}

function sortBySubmission(tasks: TimedTask[]): void {
  tasks.sort((a, b) => a.submitted - b.submitted).forEach((task, order) => (task.order = order));
}

/**
 * Nextflow numbers tasks as their inputs become ready, so a task was ready no later than the next one by number. Each
 * moves back to the time that the next step of a sample shows, since after that it only waited for a free slot.
 * Says whether any moved.
 */
export function moveQueued(tasks: TimedTask[]): boolean {
  const byId = tasks.filter(({ row }) => row.status !== "CACHED").sort((a, b) => idOf(a) - idOf(b));
  // The traces of several runs repeat their numbers.
  if (!byId.every((task, at) => at === 0 || idOf(task) > idOf(byId[at - 1]))) return false;
  let [ready, moved] = [0, false];
  const waiting: TimedTask[] = [];
  for (const step of byId) {
    if (!step.isSampleStep) {
      waiting.push(step);
      continue;
    }
    ready = Math.max(ready, afterEnds(step.parents));
    for (const task of waiting.splice(0)) {
      const own = task.parents.filter((parent) => "row" in parent && task.tag !== undefined && parent.tag === task.tag);
      const time = Math.max(ready, afterEnds(own));
      if (task.submitted <= step.submitted && afterEnds(task.parents) > time) [task.submitted, moved] = [time, true];
    }
  }
  sortBySubmission(tasks);
  return moved;
}

const afterEnds = (parents: readonly Parent[]): number => largestOver(parents, ({ ended }) => ended) + 1;
const idOf = ({ row }: TimedTask): number => row.taskId ?? NaN;

/** Tasks that may be parents together: those of a process, of a tag, or of both. */
interface Group {
  readonly first: TraceRow;
  size: number;
  firstEnd: number;
  lastEnd: number;
  /** For each that has this run's times, its line and the latest end so far. */
  readonly fresh: { line: number; end: number }[];
}

/**
 * A CACHED row has the times of an earlier run, though its parent may have run again since. It moves to that parent's
 * end, which is when Nextflow found it in the cache and wrote its row. Parents come first in `tasks`.
 */
function moveCached(tasks: readonly TimedTask[], graph: ProcessGraph, ancestors: ProcessGraph): void {
  const groups = new Map<string, Group>();
  const steps = new Set(tasks.map(({ process, tag }) => tag && keyOf(process, tag)));
  function readyAt({ process, tag, submitted, row }: TimedTask): number {
    const listedAbove = ({ fresh }: Group): number =>
      fresh[firstWhere(0, fresh.length, (at) => fresh[at].line >= row.line) - 1]?.end ?? 0;
    const parents = graph.get(process);
    const ofTag = tag === undefined ? undefined : groups.get(keyOf("", tag));
    if (!parents) return ofTag ? listedAbove(ofTag) : 0;
    const ends = [...parents].map((parent) => {
      const own = tag === undefined ? undefined : groups.get(keyOf(parent, tag));
      const group = own ?? groups.get(parent);
      if (!group) return 0;
      // A lone task is an input of all, unless it belongs to another sample.
      const isShared = group.size === 1 && !steps.has(keyOf(process, group.first.tag));
      const isSure = (own !== undefined || isShared) && !ancestors.get(parent)?.has(process);
      return isSure && group.firstEnd > submitted ? group.lastEnd : listedAbove(group);
    });
    return Math.max(0, ...ends);
  }

  for (const task of tasks) {
    const { process, tag, row } = task;
    const ready = row.status === "CACHED" ? readyAt(task) : 0;
    const moves = ready > task.submitted;
    if (moves) task.submitted = task.ended = ready;
    for (const key of tag === undefined ? [process] : [process, keyOf(process, tag), keyOf("", tag)]) {
      const group = cached(groups, key, () => ({ first: row, size: 0, firstEnd: Infinity, lastEnd: 0, fresh: [] }));
      group.size++;
      group.firstEnd = Math.min(group.firstEnd, task.ended);
      group.lastEnd = Math.max(group.lastEnd, task.ended);
      if (moves || row.status !== "CACHED")
        group.fresh.push({ line: row.line, end: Math.max(task.ended, group.fresh.at(-1)?.end ?? 0) });
    }
  }
}
