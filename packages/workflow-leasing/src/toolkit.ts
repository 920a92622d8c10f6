// What a plug-in finds in its context. Tasks and types are known by their positions in the scenario.
import { InputError, type OptionValues, type Toolkit } from "@cloudsched/core";
import { type Adjacency, priorityOrder, quote, Roster } from "@cloudsched/core/internal";
import { instanceOf } from "./model/instance.js";
import type { TradeOff } from "./model/pareto.js";
import { Decoder } from "./planning/decoder.js";
import { Encoding } from "./planning/encoding.js";
import { meanRanks } from "./planning/ranks.js";
import { goalOf, meets, rowsOf } from "./planning/solution.js";
import type { LeaseRow, LeaseScenario, LeaseScheduler } from "./scenario.js";

export interface LeaseToolkit {
  /**
   * What the checker would find if task i ran on machine `assignment[i]`, whose type is `types[assignment[i]]`. `order`
   * lists all tasks by priority, and is repaired to respect precedence. Cost and makespan are Infinity if a task does
   * not fit its machine, or a type's limit is passed.
   */
  evaluate(assignment: ArrayLike<number>, types: ArrayLike<number>, order?: ArrayLike<number>): Evaluation;
  /** The rows of the schedule that `evaluate` measures. */
  decode(assignment: ArrayLike<number>, types: ArrayLike<number>, order?: ArrayLike<number>): LeaseRow[];
  /** The arguments that decode to this schedule's machines, and end no later. */
  encode(schedule: readonly LeaseRow[]): { assignment: number[]; types: number[]; order: number[] };
  /** HEFT's upward rank of each task. */
  readonly ranks: readonly number[];
  /** A topological order, by falling rank. It is the default of `evaluate` and `decode`. */
  readonly order: readonly number[];
  parents(task: number): { task: number; data: number }[];
  children(task: number): { task: number; data: number }[];
  /** The types that the task fits. */
  typesFor(task: number): number[];
  /** Infinity where the task does not fit. */
  runTime(task: number, type: number): number;
  /** For `data` MB between two machines. */
  transferTime(data: number): number;
}

export interface Evaluation extends TradeOff {
  readonly met: number;
}

/** An offline scheduler that uses the toolkit. */
export type LeasePlugin<Values = OptionValues> = LeaseScheduler<Values, LeaseToolkit & Toolkit<LeaseRow>>;

export function toolkitOf(scenario: LeaseScenario): LeaseToolkit {
  const [instance, goal] = [instanceOf(scenario, [...scenario.types.keys()]), goalOf(scenario)];
  const ranks = meanRanks(instance);
  const order = priorityOrder(instance, ranks);
  const [decoder, encoding] = [new Decoder(instance), new Encoding(instance.taskCount)];
  /** By task: its place in the caller's order, counted from the end, so that the first has the highest. */
  const priorities = new Float64Array(instance.taskCount);
  /** By the caller's number of a machine: ours, or -1. */
  let numbers = new Int32Array(0);
  const runTime = (task: number, type: number): number => instance.times[type][task];

  /** Decodes the lists that a plug-in hands in. False if a task does not fit its machine, or a limit is passed. */
  function decodes(assignment: ArrayLike<number>, types: ArrayLike<number>, given?: ArrayLike<number>): boolean {
    readMachines(assignment, types);
    if (given === undefined) encoding.order.set(order);
    else readOrder(given);
    if (!decoder.forwards(encoding)) return false;
    decoder.tighten(encoding, Infinity);
    return !decoder.exceedsLimits(encoding);
  }

  function readMachines(assignment: ArrayLike<number>, types: ArrayLike<number>): void {
    requireOneForEachTask("assignment", assignment, instance.taskCount);
    if (typeof types?.length !== "number") {
      throw new InputError(`expected a list with each machine's type, found ${quote(types)}`, { path: ["types"] });
    }
    if (numbers.length !== types.length) numbers = new Int32Array(types.length);
    numbers.fill(-1);
    encoding.machineCount = 0;
    for (let task = 0; task < instance.taskCount; task++) {
      const machine = positionAt("assignment", assignment, task, types.length);
      if (numbers[machine] < 0)
        numbers[machine] = encoding.addMachine(positionAt("types", types, machine, instance.types.length));
      encoding.machineOf[task] = numbers[machine];
    }
  }

  function readOrder(order: ArrayLike<number>): void {
    const { taskCount, parents } = instance;
    requireOneForEachTask("order", order, taskCount);
    priorities.fill(0);
    let isTopological = true;
    for (let at = 0; at < taskCount; at++) {
      const task = (encoding.order[at] = positionAt("order", order, at, taskCount));
      if (priorities[task] > 0) throw new InputError(`the task ${task} is listed twice`, { path: ["order", at] });
      priorities[task] = taskCount - at;
      for (let edge = parents.first[task]; isTopological && edge < parents.first[task + 1]; edge++) {
        isTopological = priorities[parents.task[edge]] > 0;
      }
    }
    if (!isTopological) encoding.order.set(priorityOrder(instance, priorities));
  }

  const evaluate: LeaseToolkit["evaluate"] = (assignment, types, given) => {
    if (!decodes(assignment, types, given)) return { met: 0, cost: Infinity, makespan: Infinity };
    const outcome = { cost: decoder.cost(encoding), makespan: decoder.makespan };
    return { met: Number(meets(outcome, goal)), cost: outcome.cost, makespan: outcome.makespan };
  };

  const decode: LeaseToolkit["decode"] = (assignment, types, given) => {
    if (decodes(assignment, types, given)) return rowsOf(scenario, instance, decoder.solution(encoding));
    const task = scenario.tasks.findIndex((_, at) => runTime(at, types[assignment[at]]) === Infinity);
    if (task < 0)
      throw new InputError("more machines of a type are leased at once than its limit", { path: ["types"] });
    const reason = `${quote(scenario.tasks[task].id)} does not fit ${quote(scenario.types[types[assignment[task]]].id)}`;
    throw new InputError(reason, { path: ["assignment", task] });
  };

  function encode(schedule: readonly LeaseRow[]): ReturnType<LeaseToolkit["encode"]> {
    const [taskRoster, typeRoster] = [new Roster(scenario.tasks, "task"), new Roster(scenario.types, "type")];
    const machines = new Map<string, number>();
    const [assignment, starts, types] = [scenario.tasks.map(() => 0), scenario.tasks.map(() => 0), [] as number[]];
    for (const row of schedule) {
      if (!machines.has(row.machine)) machines.set(row.machine, types.push(typeRoster.find(row.type)) - 1);
      const task = taskRoster.tick(row.task);
      [assignment[task], starts[task]] = [machines.get(row.machine) as number, row.start];
    }
    taskRoster.requireAll();
    return { assignment, types, order: Array.from(order).sort((a, b) => starts[a] - starts[b]) };
  }

  return {
    evaluate,
    decode,
    encode,
    ranks: Array.from(ranks),
    order: Array.from(order),
    parents: (task) => neighbours(instance.parents, task),
    children: (task) => neighbours(instance.children, task),
    typesFor: (task) => [...scenario.types.keys()].filter((type) => runTime(task, type) < Infinity),
    runTime,
    transferTime: instance.transfer,
  };
}

function neighbours({ first, task: other, data }: Adjacency, task: number): { task: number; data: number }[] {
  const edges = other.subarray(first[task], first[task + 1]);
  return Array.from(edges, (neighbour, at) => ({ task: neighbour, data: data[first[task] + at] }));
}

function requireOneForEachTask(name: string, list: ArrayLike<number>, taskCount: number): void {
  if (list?.length === taskCount) return;
  const reason = `expected one entry for each of the ${taskCount} tasks, found ${list?.length ?? quote(list)}`;
  throw new InputError(reason, { path: [name] });
}

function positionAt(name: string, list: ArrayLike<number>, at: number, count: number): number {
  const value = list[at];
  if ((value | 0) === value && value >= 0 && value < count) return value;
  throw new InputError(`expected a whole number from 0 to ${count - 1}, found ${quote(value)}`, { path: [name, at] });
}
