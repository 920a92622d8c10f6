// What a pipeline's run recorded. Times are in seconds and memory in MB.
import { InputError } from "@cloudsched/core";
import { groupBy, quote } from "@cloudsched/core/internal";

export interface Size {
  readonly cpus: number;
  readonly memory: number;
  readonly time: number;
}

/** One attempt at a task. What was not recorded is left out. */
export interface TaskAttempt {
  readonly process: string;
  /** The attempts at one task share it. */
  readonly name?: string;
  /** What followed if it failed: another attempt, the run going on without it, or the end of the run. */
  readonly failure?: "retried" | "ignored" | "final";
  readonly exit?: number;
  /** From 1. */
  readonly attempt?: number;
  readonly realtime?: number;
  readonly requested: Partial<Size> & { readonly accelerators?: number };
  /** The mean number of busy cores, and the peak of resident memory. */
  readonly used: Partial<Omit<Size, "time">>;
}

/** Memory is sampled, so the peak of a task that is shorter than this is often off by a factor of two. */
export const SHORT_SECONDS = 10;

export const succeeded = ({ failure }: TaskAttempt): boolean => failure === undefined;

/** Only a short task can end before its first sample. For any other, a peak of 0 means that nothing measured it. */
export function peakOf({ used, realtime = 0 }: TaskAttempt): number | undefined {
  return used.memory === 0 && realtime >= SHORT_SECONDS ? undefined : used.memory;
}

/** How many times as long a task takes on `cpus` cores as it did on those that it asked for. */
export function slowdown({ used, requested }: TaskAttempt, cpus: number): number {
  return Math.max(1, Math.min(used.cpus ?? 0, requested.cpus || Infinity) / cpus);
}

/** Undefined if no item has a value. */
export function largest<Item>(items: readonly Item[], of: (item: Item) => number | undefined): number | undefined {
  const most = items.reduce((soFar, item) => Math.max(soFar, of(item) ?? -Infinity), -Infinity);
  return most === -Infinity ? undefined : most;
}

export function byProcess(attempts: readonly TaskAttempt[]): Map<string, TaskAttempt[]> {
  attempts.forEach(({ realtime, exit, attempt, requested, used }, at) => {
    const numbers = [realtime, exit, attempt, ...Object.values(requested), ...Object.values(used)];
    const wrong = numbers.find((value) => value !== undefined && !(Number.isFinite(value) && value >= 0));
    if (wrong !== undefined) throw new InputError(`expected a number from 0, found ${quote(wrong)}`, { path: [at] });
  });
  return groupBy(attempts, ({ process }) => process);
}
