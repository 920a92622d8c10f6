import type { Job, MachineStatus } from "@cloudsched/core";
import { holds } from "../model/sizes.js";
import type { DispatchView, Run } from "../policy.js";
import type { DispatchMachine, DispatchRow, DispatchSetting } from "../scenario.js";
import { ClusterEnvironment } from "../simulation/environment.js";
import { HeldJobs } from "../simulation/held-jobs.js";
import { type Allocation, ClusterMachine } from "../simulation/machine.js";
import { ExpectedEnds } from "./expected-ends.js";
import { LiveJobTable } from "./job-table.js";

/** A cluster whose events are reported. It knows where each unfinished job is, and which machines are up. */
export class LiveCluster extends ClusterEnvironment<LiveJobTable> {
  protected batch: number[] = [];
  /** The jobs that have started since the list was last emptied. */
  readonly started: DispatchRow[] = [];
  /** The machines that take jobs. */
  up: readonly ClusterMachine[] = [];
  /** Of the jobs that run on those machines. */
  expectedEnds: ExpectedEnds = new ExpectedEnds();
  /** Set when the policy keeps a job back that is gone, and has no `withdrawn` to be told so. */
  policyOutdated = false;
  private readonly known = new Map<string, { machine: ClusterMachine; status: MachineStatus }>();
  /** Of the unfinished jobs, by id. */
  private readonly entries = new Map<string, number>();
  private readonly allocations = new Map<string, Allocation>();
  /** The entries of the jobs for which no machine that is up is large enough, by id. */
  private readonly parked = new Map<string, number>();
  /** The machines that have lost a running or queued job since `startQueued`. */
  private readonly freed = new Set<ClusterMachine>();

  constructor(readonly common: Omit<DispatchSetting, "machines">) {
    super(new LiveJobTable());
  }

  /** A policy is told only of the machines that are up. While none is, it is not asked, and any will do. */
  get setting(): DispatchSetting {
    return { ...this.common, machines: (this.up.length > 0 ? this.up : this.all).map(({ spec }) => spec) };
  }

  get all(): readonly ClusterMachine[] {
    return this.machines;
  }

  /** How many jobs wait, wherever they do. */
  get waiting(): number {
    return this.entries.size - this.allocations.size;
  }

  /** How many jobs wait in the machines' queues. */
  get queued(): number {
    return this.waiting - this.held.size - this.parked.size - this.batch.length;
  }

  view(): DispatchView {
    return { now: this.now, arrived: this.table.jobsAt(this.batch), machines: this.shown };
  }

  machine(id: string): ClusterMachine | undefined {
    return this.known.get(id)?.machine;
  }

  statusOf(id: string): MachineStatus | undefined {
    return this.known.get(id)?.status;
  }

  isUnfinished(id: string): boolean {
    return this.entries.has(id);
  }

  isRunning(id: string): boolean {
    return this.allocations.has(id);
  }

  *heldJobs(): Iterable<Job> {
    for (const entry of this.held.entries()) yield this.table.job(entry);
  }

  parkedJobs(): Job[] {
    return Array.from(this.parked.values(), this.table.job);
  }

  /** Adds a machine or changes its status. `refreshMachines` must follow. Only an empty machine takes a new `spec`. */
  setMachine(spec: DispatchMachine, status: MachineStatus): ClusterMachine {
    let machine = this.machine(spec.id);
    if (!machine || machine.assigned === 0) {
      const position = machine?.position ?? this.machines.length;
      machine = this.machines[position] = new ClusterMachine(spec, position, this.table, this.onStart);
    }
    this.known.set(spec.id, { machine, status });
    return machine;
  }

  refreshMachines(): void {
    this.up = this.machines.filter(({ id }) => this.statusOf(id) === "up");
    this.useMachines(this.up);
    this.expectedEnds = new ExpectedEnds(this.up.flatMap((machine) => machine.running()));
  }

  /** Registers a job, which is then nowhere yet. Gives its entry. */
  enter(job: Job): number {
    const entry = this.table.add(job);
    this.entries.set(job.id, entry);
    return entry;
  }

  /** Adds a job to the next batch, or parks it until a machine that is large enough is up. */
  offer(job: Job): void {
    const entry = this.enter(job);
    if (this.canRun(job)) this.batch.push(entry);
    else this.parked.set(job.id, entry);
  }

  /** For a restored job that the policy remembers. */
  hold(job: Job): void {
    this.held.add(this.enter(job));
  }

  canRun(job: Job): boolean {
    return this.up.some(({ spec }) => holds(spec, job));
  }

  /** Ends a running job, and forgets it. It starts nothing. */
  stop(id: string): Run {
    const allocation = this.allocations.get(id) as Allocation;
    const { machine, entry } = allocation;
    const run = machine.runOf(entry);
    this.allocations.delete(id);
    this.expectedEnds.remove(id);
    machine.release(allocation);
    this.freed.add(machine);
    this.forget(id);
    if (this.usable.has(machine.id)) this.policy?.ended?.(run, this.now);
    if (run.end !== this.now) this.changed(machine);
    return run;
  }

  /** Takes waiting jobs from wherever they wait, and forgets them. It starts nothing. */
  withdraw(ids: readonly string[]): void {
    if (ids.length === 0) return;
    const leaving = new Set<number>();
    const queues = new Set<ClusterMachine>();
    const unseen = new Set(this.batch);
    for (const id of ids) {
      const entry = this.entries.get(id) as number;
      leaving.add(entry);
      if (this.held.find(id) !== undefined) {
        this.held.remove(id);
        if (this.policy?.withdrawn) this.policy.withdrawn(this.table.job(entry));
        else this.policyOutdated = true;
      } else if (!this.parked.delete(id) && !unseen.has(entry)) {
        queues.add(this.machines[this.table.machines[entry]]);
      }
      this.forget(id);
    }
    this.batch = this.batch.filter((entry) => !leaving.has(entry));
    for (const machine of queues) {
      machine.dequeue((entry) => leaving.has(entry));
      this.freed.add(machine);
      this.changed(machine);
    }
  }

  /** Takes back, and forgets, the jobs that are parked or unseen and, if the policy is to start afresh, those it holds. */
  recall(afresh: boolean): Job[] {
    const jobs = [...(afresh ? this.heldJobs() : []), ...this.view().arrived, ...this.parkedJobs()];
    if (afresh) this.held = new HeldJobs(this.table);
    this.batch = [];
    this.parked.clear();
    for (const { id } of jobs) this.forget(id);
    return jobs;
  }

  /** Starts a waiting job on a machine that has room for it, whatever the policy had in mind. */
  move(job: Job, machine: ClusterMachine): void {
    this.withdraw([job.id]);
    machine.start(this.enter(job), this.now);
    this.changed(machine);
    this.startQueued();
  }

  changed({ id }: ClusterMachine): void {
    if (this.usable.has(id)) this.policy?.changed?.(id);
  }

  startQueued(): void {
    for (const machine of inListOrder(this.freed)) machine.startQueued(this.now);
    this.freed.clear();
  }

  /** The machines on which those jobs run, each once. */
  machinesOf(runs: readonly Run[]): ClusterMachine[] {
    return inListOrder(new Set(runs.map(({ machine }) => this.machine(machine) as ClusterMachine)));
  }

  protected override needsDecision(woken: boolean): boolean {
    return this.up.length > 0 && super.needsDecision(woken);
  }

  private forget(id: string): void {
    this.table.remove(this.entries.get(id) as number);
    this.entries.delete(id);
  }

  private readonly onStart = (allocation: Allocation): void => {
    const run = allocation.machine.runOf(allocation.entry);
    this.allocations.set(run.job.id, allocation);
    this.expectedEnds.add(run);
    this.started.push({ ...run, job: run.job.id });
  };
}

function inListOrder(machines: Iterable<ClusterMachine>): ClusterMachine[] {
  return [...machines].sort((a, b) => a.position - b.position);
}
