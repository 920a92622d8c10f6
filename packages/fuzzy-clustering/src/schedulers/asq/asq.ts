// A reconstruction of AsQ (Wang, Chang, Lo and Lee 2013) from an outline of it: fill each private machine by a
// knapsack over run times, then rent the cheapest public machine. O(n log n + n m).
import { byDeadline, endOn, type Instance, instanceOf, machinesIn, runsAlone } from "../../instance.js";
import { MachineIndex } from "../../model/machine-index.js";
import { append, emptyPlacement, type Placement, planOf } from "../../planning/placement.js";
import type { HybridScheduler } from "../../scenario.js";
import { fullestLoad } from "./knapsack.js";

/** The tasks in one knapsack. */
const BATCH = 64;

type Order = "deadline" | "input";

export function placeByKnapsack(instance: Instance, order: Order = "deadline"): Placement {
  const placement = emptyPlacement(instance);
  const tasks = order === "deadline" ? byDeadline(instance.tasks) : instance.tasks;
  // Every private machine passes over all tasks, so what rules most of them out is kept side by side.
  const work = new Float64Array(tasks.map((task) => task.work));
  const deadline = new Float64Array(tasks.map((task) => task.deadline));
  const placed = new Uint8Array(tasks.length);

  // Each machine is offered the waiting tasks that it could still finish, a batch at a time.
  for (const machine of machinesIn(instance, "private").sort((a, b) => b.speed - a.speed)) {
    for (let next = 0, free = 0; next < tasks.length;) {
      const batch: number[] = [];
      for (; next < tasks.length && batch.length < BATCH; next++) {
        if (placed[next] || free + work[next] / machine.speed > deadline[next]) continue;
        if (runsAlone(tasks[next], machine)) batch.push(next);
      }
      const offered = batch.map((at) => tasks[at]);
      for (const chosen of fullestLoad(offered, machine, free)) {
        const task = offered[chosen];
        placed[batch[chosen]] = 1;
        placement[machine.index].push(task);
        free = endOn(task, machine, free);
      }
    }
  }

  const rented = new MachineIndex(machinesIn(instance, "public"), tasks, "cheapest");
  tasks.forEach((task, at) => placed[at] || append(placement, rented, task));
  return placement;
}

export const asq: HybridScheduler<{ order?: Order }> = {
  problem: "hybrid",
  name: "asq",
  description: "A reconstruction of AsQ: a knapsack fills each private machine, and the rest is rented cheaply",
  options: {
    order: {
      type: "text",
      default: "deadline",
      choices: ["deadline", "input"],
      description: "The order in which it takes the tasks",
    },
  },
  schedule(scenario, { options }) {
    const instance = instanceOf(scenario);
    return planOf(instance, placeByKnapsack(instance, options.order));
  },
};
