import type { Rejection } from "@cloudsched/core";
import { largestOver } from "@cloudsched/core/internal";
import { costOn, endOn, type Instance, type Task } from "../instance.js";
import { MachineIndex } from "../model/machine-index.js";

const show = (value: number): number => Number(value.toPrecision(8));

/**
 * Each reason opens with the limit that causes it: the first of storage, security, budget and deadline to leave the
 * task with no machine, or else capacity.
 */
export function rejectionsOf({ scenario, machines }: Instance, rejected: readonly Task[]): Rejection[] {
  if (rejected.length === 0) return [];
  const bySpeed = new MachineIndex(machines, rejected, "earliest-finish");
  const byCost = new MachineIndex(machines, rejected, "cheapest");
  const largest = largestOver(machines, ({ storage }) => storage);

  function reasonFor(task: Task): string {
    const { data, security, budget, deadline } = task;
    if (data > largest) return `storage: needs ${show(data)} MB; the largest machine has ${show(largest)}`;
    const fastest = bySpeed.find({ ...task, deadline: Infinity });
    if (fastest) {
      const end = endOn(task, fastest, 0);
      return end > deadline
        ? `deadline: is due at ${show(deadline)} s; no machine that suits it can finish before ${show(end)} s`
        : `capacity: is due at ${show(deadline)} s; it could run alone, but this algorithm found no free time for it`;
    }
    const cheapest = byCost.find({ ...task, deadline: Infinity, budget: Infinity });
    return cheapest
      ? `budget: may cost ${show(budget)}; the cheapest machine that suits it charges ${show(costOn(task, cheapest))}`
      : `security: needs level ${security}; every machine with room for its data is public and below that`;
  }

  return rejected.map((task) => ({ id: scenario.tasks[task.index].id, reason: reasonFor(task) }));
}
