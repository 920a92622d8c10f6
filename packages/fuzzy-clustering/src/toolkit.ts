// What a plug-in finds in its context. Tasks and machines are known by their positions in the scenario.
import { InputError, type OfflineScheduler, type OptionValues, type Plan, type Toolkit } from "@cloudsched/core";
import { quote, Roster } from "@cloudsched/core/internal";
import { byDeadline, costOn, endOn, type Instance, instanceOf, runsAlone, suits, type Task } from "./instance.js";
import { emptyPlacement, planOf } from "./planning/placement.js";
import type { HybridRow, HybridScenario } from "./scenario.js";

export interface HybridToolkit {
  /**
   * The metrics when task i joins the queue of machine `assignment[i]`, with all tasks taken in `order`. A task is
   * rejected if its machine is -1, or if it would break a limit there.
   */
  evaluate(assignment: ArrayLike<number>, order?: ArrayLike<number>): { satisfaction: number; cost: number };
  /** The plan that `evaluate` measures, with a reason for each rejection. */
  decode(assignment: ArrayLike<number>, order?: ArrayLike<number>): Plan<HybridRow>;
  /** An assignment and an order that decode to this schedule, or to one in which tasks start sooner. */
  encode(schedule: readonly HybridRow[]): { assignment: number[]; order: number[] };
  /** The tasks by deadline. It is the default of `evaluate` and `decode`. */
  readonly order: readonly number[];
  /** The machines on which the task could run alone. */
  machinesFor(task: number): number[];
  runTime(task: number, machine: number): number;
  /** For the task's data, on top of its run time; 0 on a private machine. */
  transferTime(task: number, machine: number): number;
  cost(task: number, machine: number): number;
}

/** An offline scheduler that uses the toolkit. */
export type HybridPlugin<Values = OptionValues> = OfflineScheduler<
  HybridScenario,
  HybridRow,
  Values,
  HybridToolkit & Toolkit<HybridRow>
>;

type Accept = (task: Task, machine: number) => void;

const REJECT = -1;

export function toolkitOf(scenario: HybridScenario): HybridToolkit {
  const instance = instanceOf(scenario);
  const { tasks, machines } = instance;
  const usualOrder = byDeadline(tasks).map(({ index }) => index);

  function place(assignment: ArrayLike<number>, order: ArrayLike<number>, accept: Accept): void {
    requireEncoding(instance, assignment, order);
    const free = new Float64Array(machines.length);
    for (let at = 0; at < order.length; at++) {
      const task = tasks[order[at]];
      const machine = assignment[task.index];
      if (machine === REJECT || !suits(task, machines[machine])) continue;
      const end = endOn(task, machines[machine], free[machine]);
      if (end > task.deadline) continue;
      free[machine] = end;
      accept(task, machine);
    }
  }

  return {
    evaluate(assignment, order = usualOrder) {
      let [accepted, cost] = [0, 0];
      place(assignment, order, (task, machine) => {
        accepted++;
        cost += costOn(task, machines[machine]);
      });
      return { satisfaction: accepted / (tasks.length || 1), cost };
    },
    decode(assignment, order = usualOrder) {
      const placement = emptyPlacement(instance);
      place(assignment, order, (task, machine) => placement[machine].push(task));
      return planOf(instance, placement);
    },
    encode: (schedule) => encode(scenario, schedule),
    order: [...usualOrder],
    machinesFor: (task) => machines.flatMap((machine) => (runsAlone(tasks[task], machine) ? machine.index : [])),
    runTime: (task, machine) => tasks[task].work / machines[machine].speed,
    transferTime: (task, machine) => tasks[task].data / machines[machine].bandwidth,
    cost: (task, machine) => costOn(tasks[task], machines[machine]),
  };
}

function requireEncoding({ tasks, machines }: Instance, assignment: ArrayLike<number>, order: ArrayLike<number>): void {
  if (assignment.length !== tasks.length || order.length !== tasks.length) {
    throw new InputError(`an assignment and an order each need one entry for each of the ${tasks.length} tasks`);
  }
  const listed = new Uint8Array(tasks.length);
  for (let at = 0; at < tasks.length; at++) {
    if (assignment[at] !== REJECT && !(typeof assignment[at] === "number" && machines[assignment[at]])) {
      const reason = `expected a machine's position or -1, found ${quote(assignment[at])}`;
      throw new InputError(reason, { path: ["assignment", at] });
    }
    if (listed[order[at]]++ !== 0) {
      throw new InputError(`expected each task's position once, found ${quote(order[at])}`, { path: ["order", at] });
    }
  }
}

function encode(scenario: HybridScenario, schedule: readonly HybridRow[]): ReturnType<HybridToolkit["encode"]> {
  const { tasks, machines } = scenario;
  const [taskRoster, machineRoster] = [new Roster(tasks, "task"), new Roster(machines, "machine")];
  const assignment = tasks.map(() => REJECT);
  const order = schedule
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((row) => {
      const task = taskRoster.tick(row.task);
      assignment[task] = machineRoster.find(row.machine);
      return task;
    });
  return { assignment, order: order.concat([...tasks.keys()].filter((task) => assignment[task] === REJECT)) };
}
