import { byDeadline, endOn, type Machine, type Task } from "../../instance.js";

/**
 * An order in which all the tasks, at most 30, meet their deadlines on the machine, if there is one. It is a search
 * over the sets of tasks that can run first, keeping the earliest end of each. `spend` is called for each set.
 */
export function sequenceOn(machine: Machine, given: readonly Task[], spend: () => void): Task[] | undefined {
  const tasks = byDeadline(given);
  const earliestEnd = new Map<number, number>();

  function complete(done: number, free: number): Task[] | undefined {
    if ((earliestEnd.get(done) ?? Infinity) <= free) return undefined;
    earliestEnd.set(done, free);
    spend();
    const left = tasks.filter((_, at) => (done & (1 << at)) === 0);
    const ends = (time: number, task: Task): number => {
      const end = endOn(task, machine, time);
      return end <= task.deadline ? end : Infinity;
    };
    const inTime = (order: readonly Task[]): boolean => {
      let time = free;
      return order.every((task) => (time = ends(time, task)) < Infinity);
    };
    if (inTime(left)) return left;
    // Deadline order is the best once every task has arrived, so if it fails even then, every order does.
    if (!inTime(left.map((task) => ({ ...task, arrival: 0 })))) return undefined;
    const soonestEnd = Math.min(...left.map((task) => ends(free, task)));
    for (const task of left) {
      // It is no use to wait for a task while another could be run whole.
      if (task.arrival > soonestEnd) continue;
      const end = ends(free, task);
      const rest = end < Infinity ? complete(done | (1 << tasks.indexOf(task)), end) : undefined;
      if (rest) return [task, ...rest];
    }
    return undefined;
  }

  return complete(0, 0);
}
