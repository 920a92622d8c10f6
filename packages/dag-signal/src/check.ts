// The rules of a workflow schedule, read from the scenario's lists. Only the positions of each edge's ends, which
// validation works out, are shared with the schedulers.
import { atMost, nearlyEqual, type Pairwise, type Plan, ScheduleError } from "@cloudsched/core";
import { checkOneAtATime, indexWorkflow, quote, Roster, runTimesOf } from "@cloudsched/core/internal";
import type { DagRow, DagScenario } from "./scenario.js";

/** Throws a ScheduleError for the first rule that the plan breaks. `factors` scale each task's run time. */
export function checkSchedule(
  scenario: DagScenario,
  { schedule, rejected = [] }: Plan<DagRow>,
  factors?: Float64Array,
): void {
  const { machines, latency, bandwidth } = scenario;
  const { ids: tasks, from, to, data } = indexWorkflow(scenario);
  const { work, times } = runTimesOf(scenario);
  if (rejected.length > 0)
    throw new ScheduleError("missing", `${quote(rejected[0].id)} is rejected, but every task must run`);
  const taskRoster = new Roster(tasks, "task");
  const machineRoster = new Roster(machines, "machine");
  const rowOf = new Array<DagRow>(tasks.length);
  const machineOf = new Int32Array(tasks.length);
  const rowsByMachine = machines.map((): DagRow[] => []);

  schedule.forEach((row) => {
    const task = taskRoster.tick(row.task);
    const machine = machineRoster.find(row.machine);
    const own = times[task];
    const estimate = own ? own[machine] : (work[task] ?? 0) / machines[machine].speed;
    checkRun(row, estimate === null ? null : estimate * (factors?.[task] ?? 1));
    rowOf[task] = row;
    machineOf[task] = machine;
    rowsByMachine[machine].push(row);
  });
  taskRoster.requireAll();

  rowsByMachine.forEach(checkOneAtATime);

  for (let edge = 0; edge < from.length; edge++) {
    const parent = rowOf[from[edge]];
    const child = rowOf[to[edge]];
    const source = machineOf[from[edge]];
    const target = machineOf[to[edge]];
    const transfer =
      source === target ? 0 : between(latency, source, target) + data[edge] / between(bandwidth, source, target);
    if (!atMost(parent.end + transfer, child.start)) {
      const input = `its input from ${quote(parent.task)} arrives at ${parent.end + transfer}`;
      throw new ScheduleError("precedence", `${quote(child.task)} starts at ${child.start}, but ${input}`);
    }
  }
}

function checkRun({ task, machine, start, end }: DagRow, duration: number | null): void {
  if (duration === null) throw new ScheduleError("machine", `${quote(task)} cannot run on ${quote(machine)}`);
  if (!(Number.isFinite(start) && atMost(0, start)))
    throw new ScheduleError("start", `${quote(task)} starts at ${start}`);
  if (!nearlyEqual(start + duration, end)) {
    throw new ScheduleError(
      "duration",
      `${quote(task)} takes ${duration} on ${quote(machine)}, but runs from ${start} to ${end}`,
    );
  }
}

function between(values: Pairwise, from: number, to: number): number {
  return typeof values === "number" ? values : (values[from][to] as number);
}
