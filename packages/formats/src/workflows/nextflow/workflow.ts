// A workflow from the rows of a Nextflow trace.
import { InputError, type Warn } from "@cloudsched/core";
import { groupBy, grouped, largestOver, quote, refuseToGuess, sumOver } from "@cloudsched/core/internal";
import { cached } from "../../collections.js";
import type { DateSettings } from "../../text/dates.js";
import { listed } from "../../text/wording.js";
import { type RecordedWorkflow, Recording, type Resources } from "../recorded.js";
import { type Attempts, followAttempts, succeeded } from "./attempts.js";
import { inferParents } from "./dependencies.js";
import type { Parent } from "./timeline.js";
import { among, ancestorsIn, type ProcessGraph } from "./processes.js";
import { readTrace, type Trace, type TraceRow } from "./trace.js";

export interface NextflowSettings extends DateSettings {
  /** Without it, dependencies are inferred from times and tags alone. */
  readonly graph?: ProcessGraph;
  /** Takes the tasks that succeeded, even if the run was aborted or is unfinished. */
  readonly partial?: boolean;
  readonly warn?: Warn;
}

/** A task or a join, with the work of the longest chain that ends in it. */
interface Node {
  readonly id: string;
  readonly chain: number;
}

/** A single-threaded task is often measured at a little over 100%. */
const SPARE_CORES = 0.1;
/** As a share of all work. */
const MOST_UNMEASURED = 0.01;
const PREVIEW = "which nextflow run -preview -with-dag dag.dot writes without running any task";

/** Reads what `nextflow run -with-trace` writes, and infers the edges, which carry no data. */
export function parseNextflowTrace(text: string, settings: NextflowSettings = {}): RecordedWorkflow {
  return workflowOfTrace(readTrace(text, settings), settings);
}

export function workflowOfTrace(trace: Trace, { graph, partial, warn }: NextflowSettings): RecordedWorkflow {
  const rows = tasksOf(trace);
  const attempts = followAttempts(trace.rows);
  reportFailures(trace, attempts, partial, warn);
  reportUnmeasured(rows, warn);
  const tasks = inferParents(rows, processesOf(rows, graph, warn), attempts.firstAttempts);

  const recording = new Recording();
  const copies = new Map<string, number>();
  function add(name: string, work: number, row?: TraceRow): string {
    const copy = (copies.get(name) ?? 0) + 1;
    const id = copy === 1 ? name : `${name} #${copy}`;
    copies.set(name, copy);
    recording.addTask(id, work, row?.line, row && resourcesOf(row));
    return id;
  }
  const ofRows = new Map(rows.map((row) => [row, add(row.name, workOf(row), row)]));
  const nodes: Node[] = [];
  const joins = new Map<Parent, Node>();
  const nodeOf = (parent: Parent): Node =>
    "row" in parent ? nodes[parent.order] : cached(joins, parent, () => linked(add("(join)", 0), 0, parent.parents));
  function linked(id: string, work: number, parents: readonly Parent[]): Node {
    const earlier = parents.map(nodeOf);
    for (const parent of earlier) recording.addEdge(parent.id, id);
    return { id, chain: work + largestOver(earlier, ({ chain }) => chain) };
  }
  for (const { row, parents } of tasks) nodes.push(linked(ofRows.get(row) as string, workOf(row), parents));

  const evidence = graph ? "the graph, the times and the tags" : "times and tags alone";
  const notes = [`a trace has no dependencies, so the edges are inferred from ${evidence}, and carry no data`];
  if (joins.size > 0)
    notes.push(`where many tasks follow many, they meet in a task "(join)" of no length (${joins.size} in all)`);
  if (!graph) notes.push(doubtAbout(nodes, rows));
  warn?.(notes.join("; "));
  return recording.finish({ warn });
}

/** How far edges from times and tags may be off. */
function doubtAbout(nodes: readonly Node[], rows: readonly TraceRow[]): string {
  const [path, longest] = [grouped(largestOver(nodes, ({ chain }) => chain)), grouped(largestOver(rows, workOf))];
  const shorter = `may be shorter, down to the longest task's ${longest} s, if tasks waited for free cores, and `;
  const doubt = `${path === longest ? "" : shorter}may be longer if an input that was ready early is missed`;
  return `their critical path of ${path} s ${doubt}; to settle it, write graph: dag.dot beside file:, ${PREVIEW}`;
}

/** The rows that succeeded. Where a run's trace is joined to that of its `-resume`, a CACHED row repeats another. */
function tasksOf({ rows, fields }: Trace): TraceRow[] {
  const keyOf = ({ hash, name, submitted }: TraceRow): string => `${hash} ${name} ${submitted}`;
  const completed = new Set(rows.filter(({ status, hash }) => status === "COMPLETED" && hash).map(keyOf));
  const tasks = rows.filter((row) => succeeded(row) && !(row.status === "CACHED" && completed.has(keyOf(row))));
  if (tasks.length === 0) throw new InputError("this trace has no COMPLETED or CACHED task");
  return fields.has("tag") ? tasks : withoutRunningNumbers(tasks);
}

/** A process without a tag numbers its tasks from 1, in the order in which their inputs happen to arrive. */
function withoutRunningNumbers(tasks: readonly TraceRow[]): TraceRow[] {
  const ofProcess = groupBy(tasks, ({ process }) => process);
  // Failed tasks leave gaps among the numbers.
  const isRunningNumber = ({ process, tag = "1" }: TraceRow): boolean =>
    /^[1-9]\d*$/.test(tag) && Number(tag) <= 2 * (ofProcess.get(process)?.length ?? 0);
  const tagged = new Set(tasks.filter((task) => !isRunningNumber(task)).map(({ process }) => process));
  return tasks.map((task) => (tagged.has(task.process) ? task : { ...task, tag: undefined }));
}

function reportFailures({ rows }: Trace, { unfinished, ignored }: Attempts, partial?: boolean, warn?: Warn): void {
  if (unfinished.length > 0 && !partial) {
    const [{ name, status, errorAction, line }] = unfinished;
    const isOpen = unfinished.every((row) => row.status === "FAILED" && !row.errorAction);
    const finding = isOpen
      ? `seems to have been aborted: ${quote(name)} FAILED, and nothing was submitted after it (error_action in trace.fields would show an ignored failure)`
      : `was aborted or is unfinished: ${quote(name)} is ${status}${errorAction ? ` (${errorAction})` : ""}`;
    const advice =
      "give the trace of a whole run, or write partial: true beside file: to take only the tasks that succeeded";
    refuseToGuess(`this run ${finding}; ${advice}`, warn, { line });
  }
  const failed = rows.filter((row) => !succeeded(row));
  const leftOut = groupBy(failed, ({ status }) => status);
  if (leftOut.size === 0) return;
  const counts = [...leftOut].map(([status, { length }]) => `${length} ${status}`).join(", ");
  const note = ignored.length > 0 ? `; the run ignored ${ignored.length} of these and went on` : "";
  warn?.(`only COMPLETED and CACHED rows are tasks, which leaves out ${counts}${note}`);
}

/** The graph of the processes that have tasks. Times and the graph, between them, must order all of these. */
function processesOf(rows: readonly TraceRow[], graph: ProcessGraph | undefined, warn?: Warn): ProcessGraph {
  const ran = new Set(rows.map(({ process }) => process));
  const known = among(graph ?? new Map(), ran);
  const unknown = [...ran].filter((process) => !known.has(process));
  if (graph && known.size === 0)
    throw new InputError(`the graph has none of this trace's processes, such as ${listed(unknown.slice(0, 3))}`);
  if (rows.some(({ submitted }) => submitted !== undefined)) {
    const untimed = rows.find(({ submitted, status }) => submitted === undefined && status !== "CACHED");
    if (untimed) throw new InputError("this task has no submit", { line: untimed.line });
    if (graph && unknown.length > 0)
      warn?.(`the graph lacks these processes, which go by times and tags: ${listed(unknown)}`);
  } else if (ran.size > 1) {
    const cyclic = [...ancestorsIn(known)].filter(([process, all]) => all.has(process)).map(([process]) => process);
    if (unknown.length + cyclic.length === 0) return known;
    const fault =
      unknown.length > 0 ? `the graph lacks ${listed(unknown)}` : `the graph has a cycle through ${listed(cyclic)}`;
    throw new InputError(
      `this trace has no times of day to order its tasks by, and ${graph ? fault : "no graph"}; add submit to trace.fields, or write graph: dag.dot beside file:, ${PREVIEW}`,
    );
  }
  return known;
}

/** A duration includes the wait in a queue, so it may stand in for a run time only where that changes little. */
function reportUnmeasured(rows: readonly TraceRow[], warn?: Warn): void {
  const unmeasured = rows.filter(({ realtime }) => realtime === undefined);
  if (unmeasured.length === 0) return;
  const [doubtful, all] = [unmeasured, rows].map((tasks) => sumOver(tasks, workOf));
  if (doubtful > MOST_UNMEASURED * all) {
    const reason = "this task has no realtime, and its duration includes waiting; write its run time in that column";
    refuseToGuess(reason, warn, { line: unmeasured[0].line });
  } else warn?.(`tasks with no realtime take their duration, waiting included: there are ${unmeasured.length}`);
}

function workOf({ realtime, duration, line }: TraceRow): number {
  const work = realtime ?? duration;
  if (work === undefined) throw new InputError("this task has no realtime", { line });
  return work;
}

function resourcesOf({ requested, used }: TraceRow): Resources {
  return {
    cores: requested.cpus ?? (used.cpus === undefined ? undefined : Math.max(1, used.cpus - SPARE_CORES)),
    memory: Math.max(requested.memory ?? 0, used.memory ?? 0),
    gpus: requested.accelerators,
  };
}
