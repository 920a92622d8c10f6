// An online scheduler in charge of a real workflow. This file checks each report, and turns ids into positions.
import {
  type Async,
  id,
  InputError,
  type LiveSettings,
  type MachineStatus,
  type OptionValues,
  type Snapshot,
  validate,
} from "@cloudsched/core";
import {
  type Answer,
  indexIds,
  quote,
  readSnapshot,
  requireStatus,
  type RestoreSettings,
  type RetrySettings,
  Session,
} from "@cloudsched/core/internal";
import { type NewMachine, withMachine } from "../model/added-machine.js";
import type { DagPolicy } from "../policy.js";
import { dag } from "../problem.js";
import type { DagScenario } from "../scenario.js";
import { sdWait } from "../schedulers/sd-wait/sd-wait.js";
import { LiveWorkflow } from "./environment.js";
import { type ControllerState, inspect, type Transfer, transferOf } from "./inspection.js";
import {
  isAssigned,
  isOpen,
  requireConsistent,
  rulesSchema,
  type State,
  stateSchema,
  type TaskStatus,
} from "./snapshot.js";

export interface ControllerSettings<Policy = DagPolicy, Values = OptionValues>
  extends LiveSettings<DagScenario, Policy, Values>, RetrySettings {
  /** Chooses `sd-wait` in place of `sd`. */
  readonly wait?: boolean;
  /** With `false`, no signals are kept. */
  readonly log?: boolean;
  /** Whether each output is copied to all machines, only to the one that needs it, or lies on a shared file system. */
  readonly data?: "broadcast" | "on-demand" | "shared";
}

export interface Assignment {
  readonly task: string;
  readonly machine: string;
}

/** What a report led to. */
export interface Consequences {
  /** The tasks that will be assigned again: after a failure, an interruption, or the loss of their output. */
  readonly requeued: readonly string[];
  /** The tasks that will never run, because they need one that has ended without its output. */
  readonly skipped: readonly string[];
}

export function createController<Values = OptionValues, Policy extends Async<DagPolicy> = DagPolicy>(
  scenario: DagScenario,
  settings: ControllerSettings<Policy, Values> = {},
): Controller<Answer<Assignment[], Policy, DagPolicy>> {
  const { wait = false, algorithm = wait ? "sd-wait" : "sd", seed } = settings;
  const workflow = new LiveWorkflow(scenario, validate(rulesSchema, settings, ["settings"]));
  // In a real system a task can hang, and waiting for it must have an end.
  const waits = algorithm === "sd-wait" || (algorithm as unknown) === sdWait;
  const options = { ...(waits && { backoff: true }), ...settings.options };
  const session = new Session(dag, workflow, { algorithm, options, seed });
  if (settings.log !== false) workflow.keepLog([]);
  workflow.reviewAll();
  return new Controller(session);
}

/** A controller that decides as the one that gave the snapshot would have. A scheduler of your own is given again. */
export function restoreController<Values = OptionValues, Policy extends Async<DagPolicy> = DagPolicy>(
  snapshot: unknown,
  settings: RestoreSettings<DagScenario, Policy, Values> = {},
): Controller<Answer<Assignment[], Policy, DagPolicy>> {
  return new Controller(resume(readSnapshot(dag.name, stateSchema, snapshot), settings));
}

function resume(snapshot: Snapshot<State>, settings: Session<LiveWorkflow>["settings"]): Session<LiveWorkflow> {
  const scenario = dag.parse(snapshot.state.scenario);
  requireConsistent(scenario, snapshot.state);
  const session = Session.restore(dag, new LiveWorkflow(scenario, snapshot.state.rules), snapshot, settings);
  session.environment.load(snapshot.state);
  return session;
}

/**
 * For a program that runs the tasks itself. Report what has happened, and then call `decide` and `takeTransfers`. Times
 * are seconds from the start. A report that cannot be true throws an InputError, and has no effect.
 */
export class Controller<Decided = Assignment[]> {
  private readonly taskAt: Map<string, number>;
  private readonly edgeAt = new Map<string, number>();
  private machineAt: Map<string, number>;

  constructor(private session: Session<LiveWorkflow>) {
    const { setting, instance, childOf } = session.environment;
    this.taskAt = indexIds(setting.tasks, "tasks");
    this.machineAt = indexIds(setting.machines, "machines");
    instance.parents.task.forEach((parent, edge) => this.edgeAt.set(`${parent} ${childOf[edge]}`, edge));
  }

  /** Whether every task has ended: finished, failed for good, been cancelled or been skipped. */
  get done(): boolean {
    return this.workflow.open === 0;
  }

  /** When to call `decide` again if there has been nothing to report. */
  get wakeAt(): number | undefined {
    return this.workflow.wakeTime;
  }

  /** Returns the tasks to start now. Call it at the start, after each report or batch of reports, and at `wakeAt`. */
  decide(time: number): Decided {
    const { workflow } = this;
    const { tasks, machines } = workflow.setting;
    this.workflow.moveTo(time);
    return workflow.decideNow(() =>
      workflow.takeStarts().map(({ task, machine }) => ({ task: tasks[task].id, machine: machines[machine].id })),
    ) as Decided;
  }

  /** Returns the transfers to make. Each is given once, here or by `finished`. */
  takeTransfers(): Transfer[] {
    const { workflow } = this;
    return workflow.copies.take().map((shipment) => transferOf(workflow, shipment));
  }

  /** Reports that a running task has succeeded. Returns the transfers to make. */
  finished(task: string, time: number): Transfer[] {
    const at = this.taskThat(task, (status) => status === "running", "is not running");
    this.workflow.moveTo(time);
    this.workflow.finish(at);
    return this.takeTransfers();
  }

  /** Reports that a transfer is complete. */
  arrived({ from, to, target }: Pick<Transfer, "from" | "to" | "target">, time: number): void {
    const edge = this.edgeAt.get(`${this.taskAt.get(from)} ${this.taskAt.get(to)}`) ?? -1;
    const machine = this.machineAt.get(target) ?? -1;
    if (!this.workflow.copies.at(edge, machine)?.unreported) {
      throw new InputError(`no data from ${quote(from)} for ${quote(to)} is on its way to ${quote(target)}`);
    }
    this.workflow.moveTo(time);
    this.workflow.arrive(edge, machine);
  }

  /** Reports that a task, or the fetching of its input, has failed. */
  failed(task: string, time: number): Consequences {
    const at = this.taskThat(task, isAssigned, "is not running");
    return this.report(time, () => this.workflow.fail(at));
  }

  /** Reports that a task is not wanted. If it was running, it has been stopped and its machine is free. */
  cancelled(task: string, time: number): Consequences {
    const at = this.taskThat(task, isOpen, "has ended already");
    return this.report(time, () => this.workflow.end(at, "cancelled"));
  }

  /** Reports that a machine is gone, with its task and its data. The interruption does not count as a failure. */
  lost(machine: string, time: number): Consequences {
    const at = this.machineThat(machine, ["up", "draining"]);
    return this.report(time, () => this.workflow.lose(at));
  }

  /** Reports that a machine is to start no more tasks. It finishes one that is running, and still serves its data. */
  drained(machine: string, time: number): Consequences {
    const at = this.machineThat(machine, ["up"]);
    return this.report(time, () => this.workflow.setStatus(at, "draining"));
  }

  /** Reports a new machine or, by its id alone, the return of a lost or drained one. A lost one returns empty. */
  added(machine: NewMachine | string, time: number): void {
    const fields =
      typeof machine === "string" ? { id: machine } : { ...machine, id: validate(id, machine?.id, ["machine", "id"]) };
    if (this.machineAt.has(fields.id)) {
      this.requireUnchanged(fields);
    } else {
      this.workflow.requireTime(time);
      // A new machine changes the scenario, so it needs a new session. There it begins as a lost one.
      const snapshot = readSnapshot(dag.name, stateSchema, this.snapshot());
      snapshot.state.scenario = withMachine(this.workflow.setting, fields);
      snapshot.state.machines.push({ status: "lost", running: null, idleAt: 0 });
      this.session = resume(snapshot, this.session.settings);
      this.machineAt = indexIds(this.workflow.setting.machines, "machines");
    }
    const at = this.machineThat(fields.id, ["lost", "draining"]);
    this.workflow.moveTo(time);
    this.workflow.setStatus(at, "up");
  }

  inspect(): ControllerState {
    return inspect(this.workflow);
  }

  /** All that `restoreController` needs, the scenario included, as versioned JSON. */
  snapshot(): Snapshot {
    return this.session.snapshot(this.workflow.save());
  }

  private get workflow(): LiveWorkflow {
    return this.session.environment;
  }

  private report(time: number, event: () => void): Consequences {
    const { requeued, skipped, setting } = this.workflow;
    this.workflow.moveTo(time);
    requeued.clear();
    skipped.clear();
    event();
    const idsOf = (tasks: Set<number>): string[] => [...tasks].map((task) => setting.tasks[task].id);
    return { requeued: idsOf(requeued), skipped: idsOf(skipped) };
  }

  private taskThat(id: string, fits: (status: TaskStatus) => boolean, fault: string): number {
    const at = this.taskAt.get(id);
    if (at === undefined) throw new InputError(`there is no task ${quote(id)}`);
    if (!fits(this.workflow.tasks[at].status)) throw new InputError(`the task ${quote(id)} ${fault}`);
    return at;
  }

  private machineThat(id: string, allowed: readonly MachineStatus[]): number {
    const at = this.machineAt.get(id);
    if (at === undefined) throw new InputError(`there is no machine ${quote(id)}`);
    requireStatus("machine", id, this.workflow.view().machines[at].status, allowed);
    return at;
  }

  private requireUnchanged({ id, speed }: NewMachine): void {
    const known = this.workflow.setting.machines[this.machineAt.get(id) as number].speed;
    if (speed === undefined || speed === known) return;
    throw new InputError(`the machine ${quote(id)} has the speed ${known}; one with another speed needs another id`);
  }
}
