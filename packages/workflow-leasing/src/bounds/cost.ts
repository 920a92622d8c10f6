// A lower bound on the cost of any schedule that ends by the deadline.
import { atMost } from "@cloudsched/core";
import { largestOver } from "@cloudsched/core/internal";
import { billed, FORGIVEN_SECONDS, type Instance } from "../model/instance.js";
import { lagrangianBound, type Mode } from "./lagrangian.js";
import type { Margins } from "./makespan.js";
import { leastOverhead, type Share, sharesOf } from "./shares.js";

/** How many starts, and how many ends, of time windows are tried. */
const WINDOW_EDGES = 12;

/** The deadline may be Infinity, and must not lie before the bound on the makespan. */
export function costBound(instance: Instance, margins: Margins, deadline: number): number {
  const { types, times, taskCount, boot } = instance;
  const { heads, tails } = margins;
  const isUsable = (type: number, task: number): boolean =>
    times[type][task] < Infinity && atMost(heads[task] + times[type][task] + tails[task], deadline);
  const leastOf = (task: number, costOn: (type: number) => number): number =>
    types.reduce((least, _, type) => (isUsable(type, task) ? Math.min(least, costOn(type)) : least), Infinity);
  const tasks = Array.from({ length: taskCount }, (_, task) => task);

  // Some lease holds the dearest task.
  const billOf = (type: number, task: number): number => types[type].price * billed(instance, boot + times[type][task]);
  const oneLease = largestOver(tasks, (task) => leastOf(task, (type) => billOf(type, task)));

  // Each task pays for its share of a machine, on the cheapest type that is fast enough for its own path.
  const chargeOf = (share: Share, type: number, task: number): number =>
    times[type][task] > FORGIVEN_SECONDS ? types[type].price * times[type][task] * share(types[type], task) : 0;
  const { share, charges, total } = sharesOf(instance)
    .map((share) => {
      const charges = tasks.map((task) => leastOf(task, (type) => chargeOf(share, type, task)));
      return { share, charges, total: charges.reduce((sum, charge) => sum + charge, 0) };
    })
    .reduce((best, other) => (other.total > best.total ? other : best));
  if (total === 0) return oneLease;
  const overhead = leastOverhead(instance, deadline - boot);
  if (deadline === Infinity) return Math.max(oneLease, overhead * total);

  const modes = tasks.map((task) =>
    types.flatMap((_, type): Mode[] =>
      isUsable(type, task) ? [{ time: times[type][task], cost: chargeOf(share, type, task) }] : [],
    ),
  );
  const onPaths = overhead * lagrangianBound(instance, modes, deadline - boot);
  return Math.max(oneLease, onPaths, windowBound(instance, margins, charges, deadline));
}

/** The tasks that must run within a short window of time fill only that much of any billing period. */
function windowBound(instance: Instance, { heads, tails }: Margins, charges: number[], deadline: number): number {
  let bound = 0;
  for (const before of quantiles(heads)) {
    for (const after of quantiles(tails)) {
      const isInside = (task: number): boolean => heads[task] >= before && tails[task] >= after;
      const inside = charges.reduce((sum, charge, task) => (isInside(task) ? sum + charge : sum), 0);
      if (inside > 0) bound = Math.max(bound, inside * leastOverhead(instance, deadline - after - before));
    }
  }
  return bound;
}

function quantiles(values: Float64Array): Set<number> {
  const sorted = values.toSorted();
  const at = (edge: number): number => sorted[Math.floor((edge * sorted.length) / WINDOW_EDGES)];
  return new Set(Array.from({ length: WINDOW_EDGES }, (_, edge) => at(edge)));
}
