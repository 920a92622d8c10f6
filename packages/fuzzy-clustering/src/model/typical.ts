// Scales for the searches, by quantiles, so that one huge task or one very dear machine does not set them.
import { costOn, type Machine, type Task } from "../instance.js";

const MOST_SAMPLES = 1000;

/** Among the values above 0 in an even sample of the items; 0 if there are none. */
export function quantile<Item>(items: readonly Item[], share: number, valueOf: (item: Item) => number): number {
  const stride = Math.ceil(items.length / MOST_SAMPLES);
  const values: number[] = [];
  for (let at = 0; at < items.length; at += stride) values.push(valueOf(items[at]));
  const sorted = new Float64Array(values.filter((value) => value > 0)).sort();
  return sorted[Math.floor(share * sorted.length)] ?? 0;
}

export function typicalTask(tasks: readonly Task[]): Task {
  const work = quantile(tasks, 0.5, (task) => task.work);
  const data = quantile(tasks, 0.5, (task) => task.data);
  return { index: 0, work, data, security: 1, arrival: 0, deadline: Infinity, budget: Infinity };
}

/** Of the machines that charge for the task, the one in the middle; with none, any machine. */
export function typicalMachine(machines: readonly Machine[], task: Task): Machine {
  const paid = machines.filter((machine) => costOn(task, machine) > 0);
  return paid.sort((a, b) => costOn(task, a) - costOn(task, b))[paid.length >> 1] ?? machines[0];
}
