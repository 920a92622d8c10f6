// The assignment of tasks to machines as a 0-1 program, in the LP text that HiGHS reads.
import { sumOver } from "@cloudsched/core/internal";
import { costOn, durationOn, type Instance, type Machine, runsAlone, type Task } from "../../instance.js";

/** One 0-1 variable: whether the task runs on the machine. */
export interface Choice {
  readonly name: string;
  readonly task: Task;
  readonly machine: Machine;
}

/** Costs are scaled so that the dearest choice has this one, far above the solver's tolerances. */
const DEAREST = 1e4;

export function choicesIn({ tasks, machines }: Instance): Choice[] {
  return tasks.flatMap((task) =>
    machines
      .filter((machine) => runsAlone(task, machine))
      .map((machine) => ({ name: `x${task.index}_${machine.index}`, task, machine })),
  );
}

export function sumOf(choices: readonly Choice[], weight: (choice: Choice) => number = () => 1): string {
  return choices.map((choice) => `${weight(choice)} ${choice.name}`).join("\n + ");
}

export function costOf({ task, machine }: Choice): number {
  return costOn(task, machine);
}

export function totalCost(choices: readonly Choice[]): string {
  const dearest = Math.max(...choices.map(costOf)) || 1;
  return sumOf(choices, (choice) => DEAREST * (costOf(choice) / dearest));
}

/**
 * A task runs at most once, and the tasks that must run between an arrival and a deadline fit between them. When all
 * tasks arrive together, that is enough for deadline order to succeed.
 */
export function constraintsOn(choices: readonly Choice[], { tasks, machines }: Instance): string[] {
  const rows: string[] = [];
  for (const task of tasks) {
    const own = choices.filter((choice) => choice.task === task);
    if (own.length > 0) rows.push(`${sumOf(own)} <= 1`);
  }
  for (const machine of machines) {
    const here = choices.filter((choice) => choice.machine === machine);
    const duration = ({ task }: Choice): number => durationOn(task, machine);
    for (const from of new Set(here.map(({ task }) => task.arrival))) {
      const later = here.filter(({ task }) => task.arrival >= from);
      for (const to of new Set(later.map(({ task }) => task.deadline))) {
        const inside = later.filter(({ task }) => task.deadline <= to);
        if (to === from || sumOver(inside, duration) <= to - from) continue;
        rows.push(`${sumOf(inside, (choice) => duration(choice) / (to - from))} <= 1`);
      }
    }
  }
  return rows;
}

export function programOf(objective: string, constraints: readonly string[], choices: readonly Choice[]): string {
  const rows = constraints.map((row, at) => ` c${at}: ${row}`);
  return [objective, "Subject To", ...rows, "Binary", ...choices.map(({ name }) => ` ${name}`), "End"].join("\n");
}
