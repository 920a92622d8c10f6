import { type Job, type Plan, type Rejection, ScheduleError, type SimulatedEnvironment } from "@cloudsched/core";
import { IdColumn, LazyColumn, quote, setColumns } from "@cloudsched/core/internal";
import { type JobColumns, jobColumnsOf } from "./model/job-columns.js";
import { admission, type Size } from "./model/sizes.js";
import type { Assignment, DispatchPolicy, DispatchView } from "./policy.js";
import { type DispatchRow, type DispatchScenario, type DispatchSetting, settingOf } from "./scenario.js";
import { type ChooseMachine, ColumnView, readsColumns } from "./simulation/column-view.js";
import { ClusterEnvironment } from "./simulation/environment.js";
import { JobTable } from "./simulation/job-table.js";
import { type Allocation, ClusterMachine } from "./simulation/machine.js";
import { type RunningJobs, runningJobsFor } from "./simulation/running-jobs.js";

/** A scenario's simulation, which an agent can step by `advance`, `view` and `apply`. */
export interface DispatchEnvironment extends SimulatedEnvironment<DispatchRow, DispatchSetting, DispatchPolicy> {
  view(): DispatchView;
  apply(assignments: Iterable<Assignment>): void;
  /** The jobs that have arrived and have no machine yet, the oldest first. */
  unassigned(): Iterable<Job>;
}

export function environmentOf(scenario: DispatchScenario): DispatchEnvironment {
  return new SimulatedCluster(scenario, jobColumnsOf(scenario));
}

/** Jobs arrive as the scenario says, and take the time that it says. Those still to come are known here alone. */
class SimulatedCluster extends ClusterEnvironment {
  readonly setting: DispatchSetting;
  protected batch: number[] | Int32Array = [];
  private readonly refusal: (job: Size) => string | undefined;
  private readonly rejected: Rejection[] = [];
  /** The entries of the jobs that have arrived and were not rejected, in that order. */
  private readonly accepted: Int32Array;
  private arrivals = 0;
  /** By machine, the running jobs by their ends, once nobody watches. */
  private lastEnds: RunningJobs[] | undefined;

  /** A job's entry is its position in the scenario. */
  constructor(
    private readonly scenario: DispatchScenario,
    private readonly jobs: JobColumns,
  ) {
    let objects: readonly Job[] | undefined;
    super(new JobTable(jobs.length, jobs, (entry) => (objects ??= scenario.jobs)[entry]));
    this.accepted = new Int32Array(jobs.length);
    this.setting = settingOf(scenario);
    this.refusal = admission(scenario.machines);
    scenario.machines.forEach((spec, at) =>
      this.machines.push(new ClusterMachine(spec, at, this.table, this.awaitEnd)),
    );
    this.useMachines(this.machines);
    this.awaitBatch();
  }

  view(): DispatchView {
    const { now, batch, table, shown: machines } = this;
    if (readsColumns(this.policy)) return new ColumnView(now, machines, table, this.jobs, batch, this.assignBatch);
    return { now, arrived: table.jobsAt(batch), machines };
  }

  override advance(until: number = Infinity): boolean {
    if (until === Infinity && !this.isWatched()) this.runOut();
    return super.advance(until);
  }

  /** The rows are in the order of arrival. */
  plan(): Plan<DispatchRow> {
    for (const { id } of this.unassigned()) {
      throw new ScheduleError("missing", `the policy still keeps ${quote(id)} back, with nothing left to happen`);
    }
    const { accepted, jobs } = this;
    const { machines, starts } = this.table;
    const speeds = this.machines.map(({ spec }) => spec.speed);
    const length = this.arrivals - this.rejected.length;
    const fields = {
      job: new IdColumn(length, jobs.ids, (row) => accepted[row]),
      machine: new IdColumn(length, this.scenario.machines, (row) => machines[accepted[row]]),
      start: new LazyColumn(length, (row) => starts[accepted[row]]),
      end: new LazyColumn(length, (row) => {
        const entry = accepted[row];
        return starts[entry] + jobs.work.at(entry) / speeds[machines[entry]];
      }),
    };
    return setColumns({ schedule: [], rejected: this.rejected }, "schedule", { length, fields });
  }

  /** Whether a decision may yet come, or someone is to hear of the ends. */
  private isWatched(): boolean {
    const { policy, batch, held, wakeTime } = this;
    const undecided = this.jobs.length - this.arrivals + batch.length + held.size;
    return undecided > 0 || wakeTime !== undefined || policy === undefined || policy.ended !== undefined;
  }

  /**
   * After the last decision the machines are independent, so their ends need no common order. Each job gives its
   * machine a turn, which is enough to empty it, and reads the jobs about as they lie in memory.
   */
  private runOut(): void {
    const lastEnds = (this.lastEnds = this.machines.map(runningJobsFor));
    this.simulation.run();
    let last = this.now;
    for (let row = 0; row < this.arrivals - this.rejected.length; row++) {
      const ends = lastEnds[this.table.machines[this.accepted[row]]];
      if (ends.size === 0) continue;
      const now = ends.leastKey;
      const allocation = ends.pop() as Allocation;
      allocation.machine.release(allocation);
      allocation.machine.startQueued(now);
      if (now > last) last = now;
    }
    this.simulation.run(last);
  }

  private awaitBatch(): void {
    const { order, arrival } = this.jobs;
    if (this.arrivals < order.length) this.simulation.at(arrival.at(order[this.arrivals]), this.arrive);
  }

  private readonly arrive = (): void => {
    const { jobs, accepted, rejected, now } = this;
    const { order } = jobs;
    let count = this.arrivals - rejected.length;
    const firstUnseen = count - this.batch.length;
    while (this.arrivals < order.length && jobs.arrival.at(order[this.arrivals]) === now) {
      const entry = order[this.arrivals++];
      const reason = this.refusal({ cores: jobs.cores.at(entry), memory: jobs.memory.at(entry) });
      if (reason) rejected.push({ id: jobs.id(entry), reason });
      else accepted[count++] = entry;
    }
    this.batch = accepted.subarray(firstUnseen, count);
    this.awaitBatch();
    this.requestDecision();
  };

  private readonly assignBatch = (choose: ChooseMachine): void => {
    const { batch, jobs, machines, now } = this;
    this.batch = [];
    for (let at = 0; at < batch.length; at++) machines[choose(jobs.numbers(batch[at]))].enqueue(batch[at], now);
  };

  private readonly awaitEnd = (allocation: Allocation, end: number): void => {
    if (this.lastEnds) this.lastEnds[allocation.machine.position].push(allocation, end);
    else if (allocation.event) this.simulation.repeat(allocation.event, end);
    else allocation.event = this.simulation.at(end, this.finish, allocation);
  };

  private readonly finish = (allocation: Allocation): void => {
    const { machine, entry } = allocation;
    if (this.lastEnds) return this.awaitEnd(allocation, this.now);
    machine.release(allocation);
    machine.startQueued(this.now);
    this.policy?.ended?.(machine.runOf(entry), this.now);
    if (this.held.size > 0) this.requestDecision();
  };
}
