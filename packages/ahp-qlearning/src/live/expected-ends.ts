import { Heap } from "@cloudsched/sim-core";
import type { Run } from "../policy.js";
import { toleranceOf, wrongAt } from "./estimates.js";

/** The running jobs by when they should end, so that a step finds the overdue ones without a pass over the machines. */
export class ExpectedEnds {
  private readonly running = new Map<string, Run>();
  private readonly overdue = new Set<Run>();
  /** Both heaps may still hold jobs that have ended. */
  private readonly byEnd = new Heap<Run>();
  private readonly byEndOfTolerance = new Heap<Run>();

  constructor(runs: readonly Run[] = []) {
    for (const run of runs) this.add(run);
  }

  add(run: Run): void {
    this.running.set(run.job.id, run);
    this.byEnd.push(run, run.end);
    this.byEndOfTolerance.push(run, wrongAt(run));
  }

  remove(job: string): void {
    const ended = this.running.get(job);
    if (ended) this.overdue.delete(ended);
    this.running.delete(job);
    for (const heap of [this.byEnd, this.byEndOfTolerance]) {
      if (heap.size > 2 * this.running.size) heap.retain((run) => this.isRunning(run));
    }
  }

  /** The jobs that should have ended before `now`, which must not run backward from call to call. */
  overdueAt(now: number): Run[] {
    while (this.byEnd.leastKey < now) {
      const run = this.byEnd.pop() as Run;
      if (this.isRunning(run)) this.overdue.add(run);
    }
    return [...this.overdue];
  }

  /** When to look again if nothing happens: as an estimate proves wrong, and then each time its overrun has doubled. */
  nextLook(now: number): number {
    const heap = this.byEndOfTolerance;
    while (heap.size > 0 && (heap.leastKey <= now || !this.isRunning(heap.peek() as Run))) heap.pop();
    let first = heap.leastKey;
    for (const run of this.overdueAt(now)) {
      if (now >= wrongAt(run)) first = Math.min(first, now + Math.max(now - run.end, toleranceOf(run)));
    }
    return first;
  }

  private isRunning(run: Run): boolean {
    return this.running.get(run.job.id) === run;
  }
}
