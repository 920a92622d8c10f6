// How often work that fails in a live system is tried again.
import * as z from "zod";
import { validate } from "../validate.js";

export interface RetrySettings {
  /** How often a task, a job or a migration that fails is tried again; by default twice. */
  readonly retries?: number;
}

export const retriesSchema = z.int().min(0).default(2);

export const savedAttemptsSchema = z.array(z.tuple([z.string(), z.int().min(1)]));

/** Counts the failures of unfinished work, by id. */
export class Attempts {
  private readonly failures: Map<string, number>;

  constructor(
    readonly retries: number,
    saved: Iterable<readonly [string, number]> = [],
  ) {
    this.failures = new Map(saved);
  }

  static from(settings: RetrySettings): Attempts {
    return new Attempts(validate(retriesSchema, settings.retries, ["retries"]));
  }

  failuresOf(id: string): number {
    return this.failures.get(id) ?? 0;
  }

  /** Counts a failure, and gives whether the work may be tried again. If it may not, it is forgotten. */
  fail(id: string): boolean {
    const failures = this.failuresOf(id) + 1;
    if (failures > this.retries) this.forget(id);
    else this.failures.set(id, failures);
    return failures <= this.retries;
  }

  /** For work that has ended or was cancelled. */
  forget(id: string): void {
    this.failures.delete(id);
  }

  /** What the constructor takes back. */
  save(): [string, number][] {
    return [...this.failures];
  }
}
