import { Fifo } from "../model/fifo.js";
import type { JobTable } from "./job-table.js";

/**
 * The entries of the jobs that a policy has seen and not assigned, the oldest first. Most policies assign in that
 * order, so jobs are indexed by id only once one is asked for out of turn.
 */
export class HeldJobs {
  private readonly older = new Map<string, number>();
  private readonly newer = new Fifo<number>();

  constructor(private readonly table: JobTable) {}

  get size(): number {
    return this.older.size + this.newer.size;
  }

  entries(): Iterable<number> {
    this.indexAll();
    return this.older.values();
  }

  add(entry: number): void {
    this.newer.push(entry);
  }

  /** The job's entry, if it is held. */
  find(id: string): number | undefined {
    const { older, newer, table } = this;
    if (older.size === 0 && newer.size > 0 && table.fields.id(newer.first) === id) return newer.first;
    this.indexAll();
    return older.get(id);
  }

  /** Removes the job that `find` has just given. */
  remove(id: string): void {
    if (this.older.size > 0) this.older.delete(id);
    else this.newer.shift();
  }

  private indexAll(): void {
    const { older, newer, table } = this;
    while (newer.size > 0) older.set(table.fields.id(newer.first), newer.shift());
  }
}
