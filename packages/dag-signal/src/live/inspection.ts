// A live workflow as its caller sees it, with ids in place of positions.
import type { MachineStatus } from "@cloudsched/core";
import type { Shipment } from "../simulation/copies.js";
import { type SignalState, tablesOf } from "../simulation/tables.js";
import type { LiveWorkflow } from "./environment.js";
import { isUnassigned, type TaskStatus } from "./snapshot.js";

/** The `data` on the edge `from` one task `to` another is to be copied from the machine `source` to `target`. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly data: number;
  readonly source: string;
  readonly target: string;
}

export interface ControllerState extends SignalState {
  readonly tasks: readonly {
    readonly id: string;
    readonly status: TaskStatus;
    readonly since: number;
    /** Where it runs, or last did. */
    readonly machine: string | null;
    /** How often it has failed and been queued again, until it ends. */
    readonly failures: number;
  }[];
  readonly machines: readonly { readonly id: string; readonly status: MachineStatus }[];
  /** Those that the caller has been given and has not reported. */
  readonly transfers: readonly Transfer[];
  /** The unassigned tasks that no machine that is up can run. They wait until one is added, or they are cancelled. */
  readonly stranded: readonly string[];
}

export function transferOf({ setting, instance, childOf }: LiveWorkflow, { edge, source, target }: Shipment): Transfer {
  const { tasks, machines } = setting;
  return {
    from: tasks[instance.parents.task[edge]].id,
    to: tasks[childOf[edge]].id,
    data: instance.parents.data[edge],
    source: machines[source].id,
    target: machines[target].id,
  };
}

export function inspect(workflow: LiveWorkflow): ControllerState {
  const { setting, instance, attempts } = workflow;
  const { machines, copies, outbox } = workflow.save();
  const untaken = new Set(outbox.map(({ edge, target }) => `${edge} ${target}`));
  const tasks = workflow.tasks.map(({ status, since, machine }, task) => {
    const { id } = setting.tasks[task];
    return {
      id,
      status,
      since,
      machine: machine === undefined ? null : setting.machines[machine].id,
      failures: attempts.failuresOf(id),
    };
  });
  const canRun = (task: number): boolean =>
    machines.some(
      ({ status }, machine) => status === "up" && instance.times[task * machines.length + machine] < Infinity,
    );
  return {
    ...tablesOf(workflow, workflow.log?.slice() ?? []),
    tasks,
    machines: machines.map(({ status }, machine) => ({ id: setting.machines[machine].id, status })),
    transfers: copies.flatMap(([edge, target, { source }]) =>
      source === undefined || untaken.has(`${edge} ${target}`) ? [] : transferOf(workflow, { edge, source, target }),
    ),
    stranded: tasks.filter(({ status }, task) => isUnassigned(status) && !canRun(task)).map(({ id }) => id),
  };
}
