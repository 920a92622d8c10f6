import type { Instance } from "../../model/instance.js";
import type { Machine } from "../../planning/machine.js";
import type { TimeWindows } from "./time-windows.js";

/** A path's tasks in a row on one machine, each as early as it can be. */
export interface PathTrial {
  readonly machine: Machine;
  readonly starts: readonly number[];
  /** How far the worst of them passes its latest finish time. */
  readonly lateness: number;
  /** When the machine is in use for them, with transfers. */
  readonly from: number;
  readonly to: number;
  /** What they add to its bill, and to the time in which it is leased and idle. */
  readonly cost: number;
  readonly idle: number;
}

/** Tries the path on each of the machines, whose types all of its tasks fit. */
export function tryPath(instance: Instance, windows: TimeWindows, path: number[], machines: Machine[]): PathTrial[] {
  const { parents, children, times, boot } = instance;
  const onPath = new Set(path);
  const descendants = windows.descendantsWithin(path);
  return machines.map((machine) => {
    const transferWith = (neighbour: number, transfer: number): number =>
      machine.position >= 0 && windows.machineOf[neighbour] === machine.position ? 0 : transfer;
    const starts: number[] = [];
    let [end, lateness, from, to] = [boot, 0, Infinity, 0];
    // How far the path has fallen behind its earliest times. A task that leaves the path and rejoins it may do so too.
    let delay = 0;
    for (const task of path) {
      let [ready, receiving] = [end, 0];
      for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
        const parent = parents.task[edge];
        if (onPath.has(parent)) continue;
        const transfer = transferWith(parent, parents.transfer[edge]);
        ready = Math.max(ready, windows.earliestFinish(parent) + transfer + (descendants.has(parent) ? delay : 0));
        receiving = Math.max(receiving, transfer);
      }
      const start = machine.earliestStart(task, ready, times[machine.type][task]);
      starts.push(start);
      end = start + times[machine.type][task];
      delay = Math.max(delay, end - windows.earliestFinish(task));
      lateness = Math.max(lateness, end - windows.deadline);
      [from, to] = [Math.min(from, start - receiving), Math.max(to, end)];
      for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
        const child = children.task[edge];
        if (onPath.has(child)) continue;
        const arrival = end + transferWith(child, children.transfer[edge]);
        lateness = Math.max(lateness, arrival - windows.latestStart(child));
        to = Math.max(to, arrival);
      }
    }
    const idle = machine.position < 0 ? 0 : Math.max(0, from - machine.lastUse, machine.firstUse - to);
    const cost = machine.addedCost(from, to);
    return { machine, starts, lateness: lateness > 1e-13 * Math.max(end, to) ? lateness : 0, from, to, cost, idle };
  });
}
