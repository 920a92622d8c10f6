import type { DagScenario } from "../scenario.js";
import { Copies, type Copy } from "../simulation/copies.js";
import { WorkflowEnvironment } from "../simulation/environment.js";
import type { Rules, TaskRecord } from "./snapshot.js";

/**
 * The part of a live workflow that follows its data, and so knows where each task is ready. An edge is a position in the
 * graph's `parents`.
 */
export abstract class LiveData extends WorkflowEnvironment {
  readonly copies: Copies;
  readonly tasks: TaskRecord[];
  /** The child of each edge, and each task's edges to its children in the scenario's order. */
  readonly childOf: Int32Array;
  protected readonly outputsOf: number[][];
  /** For a queued or fetching task: how many of its inputs each machine lacks. */
  private readonly lacking: Int32Array;

  constructor(
    scenario: DagScenario,
    readonly rules: Rules,
  ) {
    super(scenario, rules.data === "on-demand");
    const { taskCount, parents, times } = this.instance;
    this.copies = new Copies(this.instance);
    this.tasks = scenario.tasks.map(() => ({ status: "waiting", since: 0, finishedOnce: false }));
    this.lacking = new Int32Array(times.length);
    this.childOf = new Int32Array(parents.task.length);
    for (let task = 0; task < taskCount; task++) this.childOf.fill(task, parents.first[task], parents.first[task + 1]);
    const nextInput = parents.first.slice();
    const positions = new Map(scenario.tasks.map(({ id }, task) => [id, task]));
    this.outputsOf = scenario.tasks.map(() => []);
    for (const { from, to } of scenario.edges) {
      this.outputsOf[positions.get(from) as number].push(nextInput[positions.get(to) as number]++);
    }
  }

  /** A transfer is complete. */
  arrive(edge: number, machine: number): void {
    const { copies } = this;
    const task = this.childOf[edge];
    const existed = this.exists(edge);
    (copies.at(edge, machine) as Copy).unreported--;
    if (!copies.store(edge, machine, this.now)) return;
    const { status } = this.tasks[task];
    const complete = --this.lacking[task * this.instance.machineCount + machine] === 0;
    if ((status === "waiting" && !existed) || (status === "queued" && this.rules.data === "on-demand"))
      this.review(task);
    else if (status === "queued" && complete && this.machines[machine].status === "up")
      this.signalReady(task, machine, this.now);
  }

  /** Works out afresh what an unassigned task waits for. */
  protected abstract review(task: number): void;

  protected inputsOf(task: number): number[] {
    const { first } = this.instance.parents;
    return Array.from({ length: first[task + 1] - first[task] }, (_, at) => first[task] + at);
  }

  /** Whether the edge's data is anywhere to be had. */
  protected exists(edge: number): boolean {
    if (this.rules.data === "shared") return this.tasks[this.instance.parents.task[edge]].finishedOnce;
    return this.copies.isAnywhere(edge);
  }

  /** If outputs are broadcast, sends the edge's data to every machine that takes tasks. */
  protected broadcast(edge: number): void {
    if (this.rules.data !== "broadcast") return;
    const targets = [...this.machines.keys()].filter((machine) => this.machines[machine].status === "up");
    this.copies.send(edge, targets, this.now);
  }

  /** Whether a fetching task's machine has all of its input. */
  protected hasInput(task: number, machine: number): boolean {
    return this.lacking[task * this.instance.machineCount + machine] === 0;
  }

  protected countLacking(task: number): void {
    const inputs = this.rules.data === "shared" ? [] : this.inputsOf(task);
    this.machines.forEach((_, machine) => {
      const lacked = inputs.filter((edge) => !this.copies.isOn(edge, machine));
      this.lacking[task * this.machines.length + machine] = lacked.length;
    });
  }

  /** Fills in a queued task's row of the tables, and signals where it is ready. */
  protected offer(task: number): void {
    const { copies, rules } = this;
    const inputs = this.inputsOf(task);
    const holders = rules.data === "on-demand" ? inputs.map((edge) => copies.holders(edge)) : [];
    const latest = (timeOf: (edge: number, at: number) => number): number =>
      inputs.reduce((time, edge, at) => Math.max(time, timeOf(edge, at)), 0);
    this.countLacking(task);
    this.machines.forEach(({ status }, machine) => {
      const cell = task * this.machines.length + machine;
      if (rules.data === "on-demand") {
        const fetching = latest((edge, at) => copies.nearest(edge, holders[at], machine).seconds);
        this.durations[cell] = fetching + this.instance.times[cell];
      }
      this.inputAt[cell] = Infinity;
      if (status !== "up") return;
      const arrival = (edge: number): number => copies.at(edge, machine)?.arrivedAt ?? 0;
      if (rules.data !== "broadcast") this.signalReady(task, machine, this.tasks[task].since);
      else if (this.hasInput(task, machine)) this.signalReady(task, machine, latest(arrival));
      else this.inputAt[cell] = latest((edge) => copies.at(edge, machine)?.due ?? Infinity);
    });
  }

  protected withdraw(task: number): void {
    this.clearReady(task);
    this.policy?.withdrawn?.(task);
  }
}
