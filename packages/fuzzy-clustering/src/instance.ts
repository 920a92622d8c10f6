import { TOP_SECURITY } from "./model/security.js";
import type { HybridMachine, HybridScenario } from "./scenario.js";

/** Lets 0.1 + 0.2 meet a limit of 0.3, and is well inside what the checker allows. */
const ROUNDING = 1 + 1e-13;

/** A task as the schedulers use it. A limit that was left out is Infinity. */
export interface Task {
  /** Its position in the scenario. */
  readonly index: number;
  readonly work: number;
  readonly data: number;
  readonly security: number;
  readonly arrival: number;
  readonly deadline: number;
  readonly budget: number;
}

/** A machine as the schedulers use it. A private one moves data at once and for nothing, and has the top security. */
export interface Machine {
  /** Its position in the scenario. */
  readonly index: number;
  readonly speed: number;
  readonly bandwidth: number;
  readonly storage: number;
  readonly security: number;
  readonly pricePerWork: number;
  readonly pricePerMb: number;
}

export type Cloud = HybridMachine["cloud"];

export interface Instance {
  readonly scenario: HybridScenario;
  readonly tasks: readonly Task[];
  readonly machines: readonly Machine[];
}

export function instanceOf(scenario: HybridScenario): Instance {
  const tasks = scenario.tasks.map((task, index) => ({
    index,
    work: task.work,
    data: task.input + task.output,
    security: task.security,
    arrival: task.arrival,
    deadline: (task.deadline ?? Infinity) * ROUNDING,
    budget: (task.budget ?? Infinity) * ROUNDING,
  }));
  const machines = scenario.machines.map(({ cloud, speed, bandwidth, storage, security, price }, index) => ({
    index,
    speed,
    bandwidth: cloud === "public" ? (bandwidth ?? Infinity) : Infinity,
    storage: (storage ?? Infinity) * ROUNDING,
    security: cloud === "public" ? security : TOP_SECURITY,
    // Without its last digits, a price list that is proportional to speed gives the ties that it should.
    pricePerWork: Number((price.hour / 3600 / speed).toPrecision(14)),
    pricePerMb: cloud === "public" ? price.transfer + price.storage : 0,
  }));
  return { scenario, tasks, machines };
}

export function durationOn(task: Task, machine: Machine): number {
  return task.work / machine.speed + task.data / machine.bandwidth;
}

export function costOn(task: Task, machine: Machine): number {
  return task.work * machine.pricePerWork + task.data * machine.pricePerMb;
}

/** Whether the machine meets every limit of the task but its deadline. */
export function suits(task: Task, machine: Machine): boolean {
  return task.security <= machine.security && task.data <= machine.storage && costOn(task, machine) <= task.budget;
}

/** When the task ends on a machine that is free from `free` on. */
export function endOn(task: Task, machine: Machine, free: number): number {
  return (free > task.arrival ? free : task.arrival) + durationOn(task, machine);
}

/** Whether the task could run on the machine if nothing else did. */
export function runsAlone(task: Task, machine: Machine): boolean {
  return suits(task, machine) && endOn(task, machine, 0) <= task.deadline;
}

/** A machine that is as good as both in every respect. */
export function bestOf(a: Machine, b: Machine): Machine {
  return {
    index: Math.min(a.index, b.index),
    speed: Math.max(a.speed, b.speed),
    bandwidth: Math.max(a.bandwidth, b.bandwidth),
    storage: Math.max(a.storage, b.storage),
    security: Math.max(a.security, b.security),
    pricePerWork: Math.min(a.pricePerWork, b.pricePerWork),
    pricePerMb: Math.min(a.pricePerMb, b.pricePerMb),
  };
}

export function machinesIn({ scenario, machines }: Instance, cloud: Cloud): Machine[] {
  return machines.filter(({ index }) => scenario.machines[index].cloud === cloud);
}

/** Earliest deadline first, and in the given order among equals. They are copies, which lie in that order in memory. */
export function byDeadline(tasks: readonly Task[]): Task[] {
  const deadlines = new Float64Array(tasks.map(({ deadline }) => deadline));
  const order = tasks
    .map((_, at) => at)
    .sort((a, b) => (deadlines[a] < deadlines[b] ? -1 : deadlines[a] > deadlines[b] ? 1 : 0));
  return order.map((at) => {
    const { index, work, data, security, arrival, deadline, budget } = tasks[at];
    return { index, work, data, security, arrival, deadline, budget };
  });
}
