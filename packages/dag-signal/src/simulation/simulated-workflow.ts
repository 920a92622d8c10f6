import { type Plan, ScheduleError } from "@cloudsched/core";
import { degrees, quote } from "@cloudsched/core/internal";
import { type Placement, rowsOf } from "../instance.js";
import { Direction } from "../model/direction.js";
import { type ActualConditions, type Send, sharedNetwork } from "../model/execution.js";
import { placementOf } from "../model/sequence.js";
import type { DagRow, DagScenario } from "../scenario.js";
import { WorkflowEnvironment } from "./environment.js";

const UNASSIGNED = -1;

/** The paper's node side, simulated: machines run what they are given, and send each output to all others. */
export class SimulatedWorkflow extends WorkflowEnvironment {
  private readonly run: Placement;
  private readonly started: number[] = [];
  private running = 0;
  private readonly unfinishedParents: Int32Array;
  /** On shared links: how data is sent, and how many inputs of each task have reached each machine. */
  private readonly shared: { send: Send; received: Int32Array } | undefined;

  /** Without `actual` conditions, all goes as estimated. */
  constructor(
    scenario: DagScenario,
    private readonly actual?: ActualConditions,
  ) {
    super(scenario);
    const { taskCount, machineCount, times, parents } = this.instance;
    const [start, end] = [new Float64Array(taskCount), new Float64Array(taskCount)];
    this.run = { machine: new Int32Array(taskCount).fill(UNASSIGNED), start, end };
    this.unfinishedParents = degrees(parents);
    this.shared = actual?.shared && {
      send: sharedNetwork(this.simulation, actual.shared),
      received: new Int32Array(times.length),
    };
    this.simulation.at(0, () => {
      for (let task = 0; task < taskCount; task++)
        if (this.unfinishedParents[task] === 0) this.deliver(task * machineCount);
    });
  }

  /** What happened. */
  rows(): DagRow[] {
    const left = this.instance.taskCount - this.started.length;
    if (left === 0) return rowsOf(this.setting, this.run);
    const { tasks } = this.setting;
    const first = quote(tasks[this.view().ready[0]?.task ?? this.run.machine.indexOf(UNASSIGNED)].id);
    throw new ScheduleError(
      "missing",
      `the policy never started ${first}, and ${left} of ${tasks.length} tasks did not run`,
    );
  }

  /** Under actual conditions the run is `details.actual`, and the schedule has its machines and order at the estimates. */
  plan(): Plan<DagRow> {
    const rows = this.rows();
    if (!this.actual) return { schedule: rows };
    const sequence = { list: Int32Array.from(this.started), machine: this.run.machine };
    const planned = placementOf(this.instance, new Direction(this.instance, false), sequence);
    return { schedule: rowsOf(this.setting, planned), details: { actual: rows } };
  }

  protected needsDecision(woken: boolean): boolean {
    return woken || (this.readyTasks.length > 0 && this.running < this.machines.length);
  }

  protected assign(task: number, machine: number): void {
    const { run, now } = this;
    const estimate = this.instance.times[task * this.instance.machineCount + machine];
    run.machine[task] = machine;
    run.start[task] = now;
    run.end[task] = now + estimate * (this.actual?.factors[task] ?? 1);
    this.started.push(task);
    this.running++;
    this.simulation.at(run.end[task], this.finish, task);
  }

  private readonly finish = (task: number): void => {
    const { children, network, machineCount } = this.instance;
    const source = this.run.machine[task];
    this.running--;
    this.signalFinished(task, source);
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      const child = children.task[edge];
      network.raiseToArrivals(this.inputAt, child * machineCount, source, this.now, children.data[edge]);
      if (this.shared) this.broadcast(child, source, children.data[edge], this.shared);
      else if (--this.unfinishedParents[child] === 0) this.awaitInput(child);
    }
  };

  private broadcast(
    task: number,
    source: number,
    data: number,
    { send, received }: NonNullable<typeof this.shared>,
  ): void {
    const { machineCount, parents } = this.instance;
    for (let machine = 0; machine < machineCount; machine++) {
      send(source, machine, data, () => {
        const inputs = ++received[task * machineCount + machine];
        if (inputs < parents.first[task + 1] - parents.first[task] || this.run.machine[task] !== UNASSIGNED) return;
        this.signalReady(task, machine, this.now);
      });
    }
  }

  /** Where transfers do not hinder each other, only each machine's last arrival needs an event, and equals share one. */
  private awaitInput(task: number): void {
    const { inputAt } = this;
    const { machineCount } = this.instance;
    const row = task * machineCount;
    for (let cell = row; cell < row + machineCount; cell++) {
      if (cell === row || inputAt[cell] !== inputAt[cell - 1]) this.simulation.at(inputAt[cell], this.deliver, cell);
    }
  }

  /** The task's input reaches the machine of this cell in `inputAt`, and the following ones that have the same time. */
  private readonly deliver = (cell: number): void => {
    const { inputAt } = this;
    const { machineCount } = this.instance;
    const task = Math.floor(cell / machineCount);
    const row = task * machineCount;
    const now = inputAt[cell];
    if (this.run.machine[task] !== UNASSIGNED) return;
    for (let at = cell; at < row + machineCount && inputAt[at] === now; at++) this.signalReady(task, at - row, now);
  };
}
