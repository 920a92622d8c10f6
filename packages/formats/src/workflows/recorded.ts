// What the workflow formats share: tasks that are joined by name, and edges that carry the files between them.
import { type Edge, InputError, LIMITS, requireWithin, type Task, type Warn, type Workflow } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { reachable } from "../collections.js";

export const BYTES_IN_MB = 1e6;

/** What a task holds while it runs. */
export interface Resources {
  readonly cores?: number;
  /** In MB. */
  readonly memory?: number;
  /** GPUs or other accelerators. */
  readonly gpus?: number;
}

/** A workflow whose tasks have resources where the file gives them. */
export interface RecordedWorkflow extends Workflow {
  readonly tasks: readonly (Task & Resources)[];
}

export interface RecordingSettings {
  /** Whether a task follows the one whose output it reads. By default it does. */
  readonly dataEdges?: boolean;
  readonly warn?: Warn;
}

interface RecordedTask {
  readonly task: Task & Resources;
  readonly position: number;
  reads?: Set<string>;
  /** Bytes, by file. */
  writes?: Map<string, number>;
  /** Bytes that the edge itself states, by parent. */
  parents?: Map<RecordedTask, number>;
}

/** Collects a recorded workflow in any order of its edges. Negative times and sizes count as 0. */
export class Recording {
  private readonly tasks = new Map<string, RecordedTask>();
  private negativeTimes = 0;
  private negativeSizes = 0;
  private edgeCount = 0;

  has(id: string): boolean {
    return this.tasks.has(id);
  }

  /** Cores and GPUs are rounded up. A resource of 0 or less was not recorded. */
  addTask(id: string, work: number, line?: number, { cores = 0, memory = 0, gpus = 0 }: Resources = {}): void {
    if (this.tasks.has(id)) throw new InputError(`the task ${quote(id)} is defined twice`, { line });
    requireWithin(this.tasks.size + 1, LIMITS.items, "or more tasks");
    if (work < 0) this.negativeTimes++;
    const task: Task & Partial<Record<keyof Resources, number>> = { id, work: Math.max(0, work) };
    if (cores > 0) task.cores = Math.ceil(cores);
    if (memory > 0) task.memory = memory;
    if (gpus > 0) task.gpus = Math.ceil(gpus);
    this.tasks.set(id, { task, position: this.tasks.size, reads: undefined, writes: undefined, parents: undefined });
  }

  /** A size as it counts. Call it once for each size in the file, so that the warning counts right. */
  size(bytes: number): number {
    if (bytes < 0) this.negativeSizes++;
    return Math.max(0, bytes);
  }

  addInput(id: string, file: string): void {
    (this.task(id).reads ??= new Set()).add(file);
  }

  addOutput(id: string, file: string, bytes: number): void {
    (this.task(id).writes ??= new Map()).set(file, bytes);
  }

  /** A repeated edge is one edge, with the bytes of both. */
  addEdge(from: string, to: string, bytes: number = 0, line?: number): void {
    const parent = this.task(from, line);
    const parents = (this.task(to, line).parents ??= new Map<RecordedTask, number>());
    if (!parents.has(parent)) requireWithin(++this.edgeCount, LIMITS.items, "or more edges");
    parents.set(parent, (parents.get(parent) ?? 0) + bytes);
  }

  finish({ dataEdges = true, warn }: RecordingSettings): RecordedWorkflow {
    if (this.tasks.size === 0) throw new InputError("this workflow has no tasks");
    if (this.negativeTimes > 0) warn?.(`negative run times count as 0: there are ${this.negativeTimes}`);
    if (this.negativeSizes > 0) warn?.(`negative sizes count as 0: there are ${this.negativeSizes}`);
    this.followData(dataEdges, warn);
    const tasks: (Task & Resources)[] = [];
    const edges: Edge[] = [];
    for (const { task, reads, parents = [] } of this.tasks.values()) {
      tasks.push(task);
      for (const [parent, stated] of parents) {
        const bytes = stated + (parent.writes && reads ? sharedBytes(parent.writes, reads) : 0);
        edges.push({ from: parent.task.id, to: task.id, data: bytes / BYTES_IN_MB });
      }
    }
    return { tasks, edges };
  }

  /** Finds each input that other tasks write and no parent does. With `add`, its writers become parents. */
  private followData(add: boolean, warn?: Warn): void {
    const writers = new Map<string, Set<RecordedTask>>();
    for (const writer of this.tasks.values()) {
      for (const file of writer.writes?.keys() ?? []) writers.set(file, (writers.get(file) ?? new Set()).add(writer));
    }
    const stated = this.edgeCount;
    let readers = 0;
    let example: string | undefined;
    for (const reader of this.tasks.values()) {
      const unlinked = [...(reader.reads ?? [])].filter((file) => !meet(writers.get(file), reader.parents));
      let found = false;
      for (const file of unlinked) {
        for (const writer of writers.get(file) ?? []) {
          // Tasks that update one file in place do so in the order in which they are listed.
          if (reader.writes?.has(file) && writer.reads?.has(file) && writer.position >= reader.position) continue;
          // A descendant that writes the file again is not where the reader got it.
          if (writer.position > reader.position && ancestorsOf(writer).has(reader)) continue;
          example ??= `${quote(reader.task.id)} reads ${quote(file)} from ${quote(writer.task.id)}`;
          found = true;
          if (!add) break;
          this.addEdge(writer.task.id, reader.task.id);
        }
      }
      if (found) readers++;
    }
    if (readers === 0) return;
    warn?.(
      add
        ? `a task follows the one whose output it reads (${example}), which adds edges to those stated: ${this.edgeCount - stated}`
        : `tasks that read the output of a task that is not their parent (${example}): ${readers}; only the stated edges are used, as dataEdges: false asks`,
    );
  }

  private task(id: string, line?: number): RecordedTask {
    const task = this.tasks.get(id);
    if (task === undefined) throw new InputError(`an edge names the task ${quote(id)}, which is not defined`, { line });
    return task;
  }
}

const ancestorsOf = (task: RecordedTask): Set<RecordedTask> =>
  reachable([task], ({ parents }) => parents?.keys() ?? []);

type Keyed<Key> = ReadonlySet<Key> | ReadonlyMap<Key, unknown>;

/** Whether the two have a key in common. */
function meet<Key>(some: Keyed<Key> | undefined, others: Keyed<Key> | undefined): boolean {
  if (!some || !others) return false;
  if (some.size > others.size) return meet(others, some);
  for (const key of some.keys()) if (others.has(key)) return true;
  return false;
}

/** Walks the smaller side, so that a split into many tasks or a join of them takes linear time. */
function sharedBytes(writes: ReadonlyMap<string, number>, reads: ReadonlySet<string>): number {
  let bytes = 0;
  for (const file of (writes.size < reads.size ? writes : reads).keys()) {
    if (reads.has(file)) bytes += writes.get(file) ?? 0;
  }
  return bytes;
}

/** Refuses a text in which `pattern`, a global one, occurs more often than a list may be long. It keeps nothing. */
export function requireFew(text: string, pattern: RegExp, what: string): void {
  if (text.length <= 2 * LIMITS.items) return;
  let count = 0;
  while (count <= LIMITS.items && pattern.test(text)) count++;
  requireWithin(count, LIMITS.items, `or more ${what}`);
}
