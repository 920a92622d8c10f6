// A trace has no dependencies and Nextflow's graph has only processes, so a task's parents are inferred.
import { firstWhere, groupBy } from "@cloudsched/core/internal";
import { cached } from "../../collections.js";
import { Frontier } from "./frontier.js";
import { ancestorsIn, type ProcessGraph } from "./processes.js";
import { keyOf, moveQueued, type Parent, precedes, type TimedTask, timeline } from "./timeline.js";
import type { TraceRow } from "./trace.js";

/** Nextflow submits a task within this many milliseconds of its last input, unless it waits for a free slot. */
const SUBMIT_DELAY = 10_000;
/** How many of the latest ends are examined for the one that let a task be submitted. */
const MOST_TRIGGERS = 100;

/** The tasks with their parents, each after these. `graph` holds only processes that have rows. */
export function inferParents(
  rows: readonly TraceRow[],
  graph: ProcessGraph,
  firstAttempts: ReadonlyMap<TraceRow, TraceRow>,
): TimedTask[] {
  const ancestors = ancestorsIn(graph);
  const tasks = timeline(rows, graph, ancestors);
  const byEnd = tasks.toSorted((a, b) => a.ended - b.ended);
  const ofProcess = groupBy(byEnd, ({ process }) => process);
  const tagged = byEnd.filter(({ tag }) => tag);
  const ofProcessAndTag = groupBy(tagged, ({ process, tag }) => keyOf(process, tag));
  const ofTag = groupBy(tagged, ({ tag }) => tag);
  const firstChildren = Array<TimedTask | undefined>(tasks.length);
  const joins = new Set<Parent>();
  const frontiers = new Map<string, Frontier>();
  /** The processes that each process may need. */
  const sources = new Map<string, ReadonlySet<string>>();
  /** Without a graph, the processes of one task, such as building an index, that a process was seen to wait for. */
  const sharedInputs = new Map<string, Set<TimedTask>>();
  const overtaken = overtakenAmong(tasks.filter(({ process, tag }) => tag && !graph.has(process)));

  function endedBefore(
    child: TimedTask,
    key: string,
    candidates: readonly TimedTask[] = [],
    accepts: (task: TimedTask) => boolean,
  ): readonly Parent[] {
    if (candidates.length <= 1) return candidates.filter((task) => precedes(task, child) && accepts(task));
    return cached(frontiers, key, () => new Frontier(candidates, firstChildren, accepts)).before(child);
  }

  /** Where the graph does not tell, a process's first task does. Later ones may only have waited for a free slot. */
  function sourcesOf(first: TimedTask): Set<string> {
    const { process } = first;
    const hadOutput = (other: string): boolean => precedes((ofProcess.get(other) as TimedTask[])[0], first);
    const parents = graph.get(process);
    const isSource = (other: string): boolean => {
      if (!parents || !graph.has(other)) return other !== process && hadOutput(other);
      return parents.has(other) && (!ancestors.get(other)?.has(process) || hadOutput(other));
    };
    return new Set([...ofProcess.keys()].filter(isSource));
  }

  /** The samples that a tag such as `[a, b]` or `tumour_vs_normal` brings together. */
  function samplesIn(tag: string = ""): string[] {
    const names = /,|_vs_/.test(tag) ? tag.replace(/^\[|\]$/g, "").split(/, ?|_vs_/) : [];
    return names.every((name) => ofTag.has(name)) ? names : [];
  }

  /** Each parent process is judged apart, so that a sample's task follows both its own reads and the shared index. */
  function byGraph(task: TimedTask, processes: ReadonlySet<string>): Parent[] {
    const { tag } = task;
    return [...processes].flatMap((process) => {
      const key = keyOf(process, tag);
      const own = ofProcessAndTag.get(key);
      return own
        ? endedBefore(task, key, own, (other) => other.process === process && other.tag === tag)
        : endedBefore(task, process, ofProcess.get(process), (other) => other.process === process);
    });
  }

  /** The earlier steps of the task's own samples. */
  function byTags(task: TimedTask): Parent[] {
    const { process, tag } = task;
    const later = overtaken.get(process);
    return (tag ? [tag, ...samplesIn(tag)] : []).flatMap((own) => {
      const isOwn = (other: TimedTask): boolean =>
        other.tag === own && other.process !== process && !later?.has(other.process);
      return endedBefore(task, `\n${keyOf(process, own)}`, ofTag.get(own), isOwn);
    });
  }

  /** The task whose end let this one be submitted, as a normal sample's alignment does for a tumour's variant calling. */
  function triggerOf(task: TimedTask, processes: ReadonlySet<string>, parents: Parent[]): TimedTask | undefined {
    const { taskId = Infinity, submitted } = firstAttempts.get(task.row) ?? task.row;
    if (submitted === undefined) return undefined;
    const time = Math.round(1000 * submitted);
    const known = parents.reduce((latest, { ended }) => Math.max(latest, ended), -Infinity);
    const count = firstWhere(0, byEnd.length, (at) => byEnd[at].ended > time);
    for (let at = count - 1; at >= Math.max(0, count - MOST_TRIGGERS); at--) {
      const other = byEnd[at];
      if (other.ended <= known || other.ended < time - SUBMIT_DELAY) break;
      if (!processes.has(other.process) || !precedes(other, task) || (other.row.taskId ?? 0) > taskId) continue;
      if (other.tag === task.tag && overtaken.get(task.process)?.has(other.process)) continue;
      const samples = graph.has(task.process) || !task.tag ? [] : samplesIn(other.tag);
      if (samples.some((tag) => tag === task.tag)) return other;
      // Another sample that takes this step too has only freed a slot, unless its end released both samples at once.
      const stepOf = (tag?: string): TimedTask | undefined => ofProcessAndTag.get(keyOf(task.process, tag))?.[0];
      const peer = stepOf(other.tag) ?? samples.map(stepOf).find(Boolean);
      const releasedBoth = peer && known < time - SUBMIT_DELAY && precedes(other, peer) && !precedes(task, peer);
      if (!peer || (releasedBoth && peer.submitted <= other.ended + SUBMIT_DELAY)) return other;
    }
    return undefined;
  }

  /** A join has many children and many parents, so only its first child is passed on to them. */
  function noteChild(parent: Parent, child: TimedTask): void {
    if ("row" in parent) {
      if (child.ended < (firstChildren[parent.order]?.ended ?? Infinity)) firstChildren[parent.order] = child;
    } else if (!joins.has(parent)) {
      joins.add(parent);
      for (const earlier of parent.parents) noteChild(earlier, child);
    }
  }

  function setParents(task: TimedTask, processes: ReadonlySet<string>): void {
    const { process } = task;
    const own = graph.has(process) ? undefined : byTags(task);
    let parents: Parent[];
    if (!own) parents = byGraph(task, processes);
    else if (own.length > 0) parents = [...own, ...(sharedInputs.get(process) ?? [])];
    else parents = [...endedBefore(task, `\n${process}`, byEnd, (other) => processes.has(other.process))];
    const trigger = triggerOf(task, processes, parents);
    if (trigger) parents.push(trigger);
    if (trigger && ofProcess.get(trigger.process)?.length === 1)
      cached(sharedInputs, process, () => new Set()).add(trigger);
    task.parents = parents;
    task.isSampleStep = Boolean(own?.length) && samplesIn(task.tag).length === 0 && !firstAttempts.has(task.row);
  }

  /** A second call leaves the parents of the samples' steps as they are. */
  function link(): void {
    for (const known of [joins, frontiers, sources, sharedInputs]) known.clear();
    firstChildren.fill(undefined);
    for (const task of tasks) {
      const processes = cached(sources, task.process, () => sourcesOf(task));
      if (!task.isSampleStep) setParents(task, processes);
      for (const parent of task.parents) noteChild(parent, task);
    }
  }

  link();
  if (graph.size === 0 && moveQueued(tasks)) link();
  return tasks;
}

/** For each process, those that some sample took only after it, and that it therefore does not need. */
function overtakenAmong(inOrder: readonly TimedTask[]): Map<string, Set<string>> {
  const overtaken = new Map<string, Set<string>>();
  for (const steps of groupBy(inOrder, ({ tag }) => tag).values()) {
    // The times of different runs show no order.
    if (steps.some(({ row }) => row.status === "CACHED")) continue;
    const processes = [...new Set(steps.map(({ process }) => process))];
    processes.forEach((process, at) => {
      const later = cached(overtaken, process, () => new Set());
      for (const other of processes.slice(at + 1)) later.add(other);
    });
  }
  return overtaken;
}
