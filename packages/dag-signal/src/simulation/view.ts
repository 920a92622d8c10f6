// What a policy sees of a workflow.
import type { DagView, MachineState } from "../policy.js";

/** The environment's tables, at `task * machineCount + machine`. */
interface Tables {
  readonly isReady: Uint8Array;
  readonly inputAt: Float64Array;
  readonly durations: Float64Array;
}

const LIST_READY = Symbol("list the ready tasks");

/** All views share one getter. V8 keeps an object with a getter of its own as a hash table, which is slow to read. */
const READY: PropertyDescriptor = {
  enumerable: true,
  get(this: { [LIST_READY](): DagView["ready"] }): DagView["ready"] {
    return this[LIST_READY]();
  },
};

/** The view follows the lists and tables as they change. Its owner sets `now`. */
export function viewOf(machines: readonly MachineState[], readyTasks: readonly number[], tables: Tables): DagView {
  const { isReady, inputAt, durations } = tables;
  const machineCount = machines.length;
  const readyOn = (task: number): number[] => [...machines.keys()].filter((at) => isReady[task * machineCount + at]);
  const view: Omit<DagView, "ready"> = {
    now: 0,
    machines,
    isReady: (task, machine): boolean => isReady[task * machineCount + machine] === 1,
    inputAt: (task, machine): number => inputAt[task * machineCount + machine],
    duration: (task, machine): number => durations[task * machineCount + machine],
  };
  const listReady = (): DagView["ready"] =>
    readyTasks.toSorted((a, b) => a - b).map((task) => ({ task, machines: readyOn(task) }));
  return Object.defineProperties(view, { ready: READY, [LIST_READY]: { value: listReady } }) as DagView;
}
