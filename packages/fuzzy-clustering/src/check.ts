// The rules of a hybrid schedule, read from the scenario alone: nothing here is shared with a scheduler.
import { atMost, nearlyEqual, type Plan, ScheduleError } from "@cloudsched/core";
import { checkOneAtATime, quote, Roster } from "@cloudsched/core/internal";
import type { HybridMachine, HybridRow, HybridScenario, HybridTask } from "./scenario.js";

/** A row that keeps every rule, with what its ids stand for. */
export interface Run {
  readonly row: HybridRow;
  readonly task: HybridTask;
  readonly machine: HybridMachine;
  readonly cost: number;
}

/** Throws a ScheduleError for the first rule that the plan breaks. */
export function checkSchedule(scenario: HybridScenario, { schedule, rejected = [] }: Plan<HybridRow>): Run[] {
  const { tasks, machines } = scenario;
  const taskRoster = new Roster(tasks, "task");
  const machineRoster = new Roster(machines, "machine");

  const lanes = machines.map((): HybridRow[] => []);
  const runs = schedule.map((row) => {
    const at = machineRoster.find(row.machine);
    lanes[at].push(row);
    return checkRun(row, tasks[taskRoster.tick(row.task)], machines[at]);
  });
  for (const { id } of rejected) taskRoster.tick(id);
  taskRoster.requireAll();
  lanes.forEach(checkOneAtATime);
  return runs;
}

function checkRun(row: HybridRow, task: HybridTask, machine: HybridMachine): Run {
  const { start, end } = row;
  const { arrival, deadline = Infinity, budget = Infinity } = task;
  const { price, storage = Infinity, bandwidth = Infinity } = machine;
  const rented = machine.cloud === "public";
  const data = task.input + task.output;
  const compute = task.work / machine.speed;
  const duration = rented ? data / bandwidth + compute : compute;
  const cost = (compute / 3600) * price.hour + (rented ? data * (price.transfer + price.storage) : 0);
  const broken = (rule: string, fault: string): ScheduleError =>
    new ScheduleError(rule, `${quote(task.id)} on ${quote(machine.id)} ${fault}`);

  if (!(Number.isFinite(start) && atMost(arrival, start))) {
    throw broken("arrival", `starts at ${start}, but arrives at ${arrival}`);
  }
  if (!(Number.isFinite(end) && nearlyEqual(start + duration, end))) {
    throw broken("duration", `takes ${duration}, but runs from ${start} to ${end}`);
  }
  if (!atMost(end, deadline)) throw broken("deadline", `ends at ${end}, but is due at ${deadline}`);
  if (!atMost(cost, budget)) throw broken("budget", `costs ${cost}, but its budget is ${budget}`);
  if (!atMost(data, storage)) throw broken("storage", `needs ${data} MB, but the machine has ${storage}`);
  if (rented && task.security > machine.security) {
    throw broken("security", `needs level ${task.security}, but the machine has ${machine.security}`);
  }
  return { row, task, machine, cost };
}
