import type { DagView, MachineState } from "../policy.js";

/** The environment's tables, at `task * machineCount + machine`. */
interface Tables {
  readonly isReady: Uint8Array;
  readonly inputAt: Float64Array;
  readonly durations: Float64Array;
}

/** What a policy sees of a workflow. Every member is its own property, so a policy may spread or destructure it. */
export class WorkflowView implements DagView {
  /** One getter for all views: with a getter of its own, V8 keeps an object as a hash table, which is slow to read. */
  static readonly #ready: PropertyDescriptor = {
    enumerable: true,
    get(this: WorkflowView): DagView["ready"] {
      const readyOn = (task: number): number[] => [...this.machines.keys()].filter((at) => this.isReady(task, at));
      return this.#readyTasks.toSorted((a, b) => a - b).map((task) => ({ task, machines: readyOn(task) }));
    },
  };

  now = 0;
  readonly machines: readonly MachineState[];
  declare readonly ready: DagView["ready"];
  readonly isReady: DagView["isReady"];
  readonly inputAt: DagView["inputAt"];
  readonly duration: DagView["duration"];
  readonly #readyTasks: readonly number[];

  constructor(machines: readonly MachineState[], readyTasks: readonly number[], tables: Tables) {
    const { isReady, inputAt, durations } = tables;
    const machineCount = machines.length;
    this.machines = machines;
    this.#readyTasks = readyTasks;
    this.isReady = (task, machine): boolean => isReady[task * machineCount + machine] === 1;
    this.inputAt = (task, machine): number => inputAt[task * machineCount + machine];
    this.duration = (task, machine): number => durations[task * machineCount + machine];
    Object.defineProperty(this, "ready", WorkflowView.#ready);
  }
}
