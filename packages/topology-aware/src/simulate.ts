import type { Plan, Rejection } from "@cloudsched/core";
import { allMachines, type Epoch, epochsOf, Network } from "./model/network.js";
import { firstReachable } from "./planning/tightest.js";
import type { ParallelJob, TopologyRow, TopologyScenario } from "./scenario.js";
import { PlacementEnvironment } from "./simulation/environment.js";

/** Offers the jobs in order of arrival, each as soon as enough machines are free. */
export class TopologySimulation extends PlacementEnvironment {
  private readonly queue: readonly ParallelJob[];
  private readonly schedule: TopologyRow[] = [];
  private readonly rejected: Rejection[] = [];
  /** The position in the queue of the first job that has neither started nor been rejected. */
  private head = 0;
  private changesAhead: number;
  private largestKnownToFit = 1;

  constructor(private readonly scenario: TopologyScenario) {
    const [first, ...later] = epochsOf(scenario);
    super(scenario.machines, first);
    this.queue = scenario.jobs.toSorted((a, b) => a.arrival - b.arrival);
    this.changesAhead = later.length;
    // A job that arrives behind a waiting one changes nothing.
    const arrive = (position: number): void => (position === this.head ? this.requestDecision() : undefined);
    this.queue.forEach(({ arrival }, position) => this.simulation.at(arrival, arrive, position));
    for (const epoch of later) this.simulation.at(epoch.at, () => this.changeNetwork(epoch));
  }

  plan(): Plan<TopologyRow> {
    return { schedule: this.schedule, rejected: this.rejected };
  }

  protected get job(): ParallelJob {
    return this.queue[this.head];
  }

  protected needsDecision(): boolean {
    while (this.head < this.queue.length && this.job.arrival <= this.now) {
      if (this.job.size <= this.pool.freeCount) return true;
      if (!this.rejectIfHopeless()) break;
    }
    return false;
  }

  protected placed(machines: number[] | null): void {
    if (machines) this.start(machines);
    if (machines || this.rejectIfHopeless()) this.requestDecision();
  }

  private start(machines: number[]): void {
    const { now, job, scenario } = this;
    const { idealDistance = Infinity } = scenario;
    const share = job.size > 1 ? job.communicationShare : 0;
    const slowdown = share > 0 ? 1 - share + (share * this.network.worstAmong(machines)) / idealDistance : 1;
    const end = now + job.duration * slowdown;
    this.schedule.push({ job: job.id, machines: machines.map((machine) => this.pool.ids[machine]), start: now, end });
    this.head++;
    if (end > now) this.simulation.at(end, this.release, machines);
    else this.pool.mark(machines, false);
  }

  private readonly release = (machines: number[]): void => {
    this.pool.mark(machines, false);
    this.requestDecision();
  };

  private changeNetwork(epoch: Epoch): void {
    if (this.head === this.queue.length) return;
    this.network = new Network(this.network.size, epoch);
    this.changesAhead--;
    this.policy?.networkChanged?.(this.network, epoch.at);
    this.requestDecision();
  }

  /** Rejects the first job, which cannot start now, if waiting is of no use to it. Gives whether it did. */
  private rejectIfHopeless(): boolean {
    const { id, size } = this.job;
    const count = this.network.size;
    if (size <= count && this.pool.freeCount < count && this.mayFitLater(size)) return false;
    const reason =
      size > count
        ? `needs ${size} machines; the cluster has ${count}`
        : `no ${size} machines were found that all reach each other`;
    this.rejected.push({ id, reason });
    this.head++;
    return true;
  }

  private mayFitLater(size: number): boolean {
    const { network } = this;
    if (network.complete || this.changesAhead > 0 || size <= this.largestKnownToFit) return true;
    if (!firstReachable(network, allMachines(network.size), size)) return false;
    this.largestKnownToFit = size;
    return true;
  }
}
