import { durationOn, endOn, type Machine, type Task } from "../../instance.js";

/** Run times are rounded to this many parts of the time to be filled. Deadlines are kept exactly. */
const PARTS = 100;

/**
 * The positions of the tasks that, in the given order, keep a machine busy longest from `free` on and all end in time.
 * It is a knapsack by dynamic programming: for each total run time, the earliest end.
 */
export function fullestLoad(tasks: readonly Task[], machine: Machine, free: number): number[] {
  if (tasks.length === 0) return [];
  const total = tasks.reduce((sum, task) => sum + durationOn(task, machine), 0);
  const part = Math.min(total, Math.max(...tasks.map(({ deadline }) => deadline)) - free) / PARTS || 1;
  const sizes = tasks.map((task) => Math.max(1, Math.min(PARTS, Math.round(durationOn(task, machine) / part))));
  // Rounding adds at most one part for each task.
  const width = PARTS + tasks.length + 1;
  const earliestEnd = new Float64Array(width).fill(Infinity).fill(free, 0, 1);
  const taken = new Uint8Array(tasks.length * width);
  let fullest = 0;
  tasks.forEach((task, at) => {
    for (let load = Math.min(fullest, width - 1 - sizes[at]); load >= 0; load--) {
      if (earliestEnd[load] === Infinity) continue;
      const end = endOn(task, machine, earliestEnd[load]);
      const grown = load + sizes[at];
      if (end > task.deadline || end >= earliestEnd[grown]) continue;
      earliestEnd[grown] = end;
      taken[at * width + grown] = 1;
      fullest = Math.max(fullest, grown);
    }
  });
  const chosen: number[] = [];
  for (let at = tasks.length - 1; at >= 0; at--) {
    if (!taken[at * width + fullest]) continue;
    chosen.push(at);
    fullest -= sizes[at];
  }
  return chosen.reverse();
}
