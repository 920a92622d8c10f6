// What the policies that search each batch for an assignment have in common.
import type { Job } from "@cloudsched/core";
import type { Assignment } from "../policy.js";
import type { DispatchMachine } from "../scenario.js";
import { machinesFor } from "../model/sizes.js";

export interface Batch {
  readonly jobs: readonly Job[];
  /** For each job, the positions of the machines that can hold it. */
  readonly choices: readonly (readonly number[])[];
}

/** For each job of a batch, the position of its machine. */
export type Choice = readonly number[];

/** A larger batch is taken in pieces, which bounds the tables that have a row for each job. */
const LARGEST_BATCH = 256;
const MOST_CELLS = 10_000_000;

export function* assignInBatches(
  arrived: readonly Job[],
  machines: readonly DispatchMachine[],
  choose: (batch: Batch) => Choice,
): Iterable<Assignment> {
  const piece = Math.min(LARGEST_BATCH, Math.floor(MOST_CELLS / machines.length));
  for (let first = 0; first < arrived.length; first += piece) {
    const jobs = arrived.slice(first, first + piece);
    const chosen = choose({ jobs, choices: jobs.map((job) => machinesFor(machines, job)) });
    for (let at = 0; at < jobs.length; at++) yield { job: jobs[at].id, machine: machines[chosen[at]].id };
  }
}

/** In how many ways the batch can be assigned. */
export function countWays({ choices }: Batch): number {
  return choices.reduce((ways, machines) => ways * machines.length, 1);
}

/** Tries every way: for a batch so small that a search would take longer. */
export function bestOfAll(batch: Batch, costOf: (choice: Choice) => number): Choice {
  let best: Choice = [];
  let least = Infinity;
  const { choices } = batch;
  const choice = choices.map(() => 0);
  for (let way = 0, ways = countWays(batch); way < ways; way++) {
    for (let at = 0, rest = way; at < choices.length; at++) {
      choice[at] = choices[at][rest % choices[at].length];
      rest = Math.floor(rest / choices[at].length);
    }
    const cost = costOf(choice);
    if (way === 0 || cost < least) {
      best = choice.slice();
      least = cost;
    }
  }
  return best;
}
