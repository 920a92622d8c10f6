import { largestOver, sumOver } from "@cloudsched/core/internal";
import { Relaxation } from "./bounds/lagrangian.js";
import type { Instance } from "./instance.js";
import { runnableIn } from "./model/machine-index.js";

/**
 * No schedule that accepts every task that could run alone costs less. This is weak duality: for any multipliers, each
 * task's least cost plus multiplier, summed, less all capacity priced at its multipliers.
 */
export function costBound(instance: Instance): number {
  const { machines } = instance;
  const runnable = runnableIn(instance);
  const { tasks, leastCosts } = runnable;

  const perWork = largestOver(machines, ({ pricePerWork }) => pricePerWork);
  const perMb = largestOver(machines, ({ pricePerMb }) => pricePerMb);
  const ceiling = sumOver(tasks, ({ work, data, budget }) => Math.min(budget, work * perWork + data * perMb));
  if (ceiling === 0) return 0;

  const relaxation = new Relaxation(machines, runnable);
  const prices = sumOver(tasks, (task) => Math.max(leastCosts[task.index], relaxation.leastPrice(task)));
  const alone = sumOver(tasks, ({ index }) => leastCosts[index]);
  // The margin covers rounding in the two large sums. Past the ceiling, there is no such schedule.
  return Math.max(alone, Math.min(ceiling, prices * (1 - 1e-9) - relaxation.capacityValue));
}
