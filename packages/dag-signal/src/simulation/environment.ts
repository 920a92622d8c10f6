import { type Awaitable, Environment, ScheduleError } from "@cloudsched/core";
import { quote, requireKnownFields } from "@cloudsched/core/internal";
import { type Instance, instanceOf, sharing } from "../instance.js";
import type { SignalListener, SignalName } from "../model/signals.js";
import { type DagDecision, type DagPolicy, type DagView, isIdle, type MachineState } from "../policy.js";
import type { DagScenario } from "../scenario.js";
import { viewOf } from "./view.js";

type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

const DECISION_FIELDS = ["task", "machine"];

const isPosition = (value: number, count: number): boolean => Number.isInteger(value) && value >= 0 && value < count;

/** What a simulated and a live workflow share: the paper's ready table and idle table, and the rules for a decision. */
export abstract class WorkflowEnvironment extends Environment<DagPolicy, DagView, readonly DagDecision[]> {
  readonly setting: DagScenario;
  readonly instance: Instance;
  onSignal: SignalListener | undefined;
  protected readonly machines: Mutable<MachineState>[];
  /** These are at `task * machineCount + machine`. */
  protected readonly inputAt: Float64Array;
  protected readonly durations: Float64Array;
  private readonly isReady: Uint8Array;
  /** The tasks that are ready somewhere, in no order, and each task's place in that list, counted from 1. */
  protected readonly readyTasks: number[] = [];
  private readonly placeOf: Int32Array;
  private readonly shown: Mutable<DagView>;

  /** With `durationsVary`, a subclass may write to `durations`. */
  constructor(scenario: DagScenario, durationsVary: boolean = false) {
    super(["decide"]);
    const { taskCount, times } = (this.instance = instanceOf(scenario));
    this.setting = sharing(scenario, this.instance);
    this.machines = scenario.machines.map(() => ({ status: "up", running: null, idleAt: 0 }));
    const durations = (this.durations = durationsVary ? times.slice() : times);
    const inputAt = (this.inputAt = new Float64Array(times.length));
    const isReady = (this.isReady = new Uint8Array(times.length));
    this.placeOf = new Int32Array(taskCount);
    this.shown = viewOf(this.machines, this.readyTasks, { isReady, inputAt, durations });
  }

  view(): DagView {
    this.shown.now = this.now;
    return this.shown;
  }

  apply(decisions: readonly DagDecision[]): void {
    if (!Array.isArray(decisions)) this.refuse(`decide must give a list of {task, machine}, found ${quote(decisions)}`);
    for (const decision of decisions as readonly DagDecision[]) {
      this.requireAllowed(decision);
      const { task, machine } = decision;
      this.machines[machine].running = task;
      this.machines[machine].idleAt = this.now + this.durations[task * this.instance.machineCount + machine];
      this.clearReady(task);
      this.signal("assign", task, machine);
      this.assign(task, machine);
    }
  }

  /** Has the machine run a task that the policy gave it. */
  protected abstract assign(task: number, machine: number): void;

  protected ask(policy: DagPolicy, view: DagView): Awaitable<readonly DagDecision[]> {
    return policy.decide(view);
  }

  protected signal(signal: SignalName, task: number, machine: number): void {
    const { now } = this.simulation;
    this.onSignal?.(signal, task, machine, now);
    this.policy?.signal?.(signal, task, machine, now);
  }

  /** The machine has had the input of this unassigned task `since` then. It counts only if it can run the task. */
  protected signalReady(task: number, machine: number, since: number): void {
    const cell = task * this.instance.machineCount + machine;
    if (this.durations[cell] === Infinity) return;
    this.inputAt[cell] = since;
    this.isReady[cell] = 1;
    if (this.placeOf[task] === 0) this.placeOf[task] = this.readyTasks.push(task);
    this.signal("ready", task, machine);
    this.requestDecision();
  }

  protected signalFinished(task: number, machine: number): void {
    const { first } = this.instance.children;
    this.free(machine);
    this.signal("finished", task, machine);
    if (first[task] < first[task + 1]) this.signal("transfer", task, machine);
    this.requestDecision();
  }

  protected free(machine: number): void {
    this.machines[machine].running = null;
    this.machines[machine].idleAt = this.now;
  }

  protected clearReady(task: number): void {
    const { readyTasks, placeOf, isReady } = this;
    const { machineCount } = this.instance;
    if (placeOf[task] === 0) return;
    for (let cell = task * machineCount; cell < (task + 1) * machineCount; cell++) isReady[cell] = 0;
    const last = readyTasks.pop() as number;
    if (last !== task) readyTasks[(placeOf[last] = placeOf[task]) - 1] = last;
    placeOf[task] = 0;
  }

  private requireAllowed(decision: DagDecision): void {
    const { taskCount, machineCount } = this.instance;
    if (typeof decision !== "object" || decision === null) this.refuse(`${quote(decision)} is not a {task, machine}`);
    requireKnownFields(decision, DECISION_FIELDS);
    const { task, machine } = decision;
    if (!isPosition(task, taskCount)) this.refuse(`${quote(task)} is not the position of a task`);
    if (!isPosition(machine, machineCount)) this.refuse(`${quote(machine)} is not the position of a machine`);
    const idle = isIdle(this.machines[machine]);
    if (idle && this.isReady[task * machineCount + machine]) return;
    const { tasks, machines } = this.setting;
    const fault = idle ? "on which it is not ready" : "which is not idle";
    this.refuse(`${quote(tasks[task].id)} is given to ${quote(machines[machine].id)}, ${fault}`);
  }

  private refuse(reason: string): never {
    throw new ScheduleError("policy", `at ${this.now}, ${reason}`);
  }
}
