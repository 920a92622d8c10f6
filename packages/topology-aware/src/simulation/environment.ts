import { type Awaitable, Environment } from "@cloudsched/core";
import { type Links, Network } from "../model/network.js";
import type { TopologyPolicy, TopologySetting, TopologyView } from "../policy.js";
import type { ParallelJob } from "../scenario.js";
import { Pool } from "./pool.js";

/** The job on offer, and the cluster as it is. */
interface PlacementView extends TopologyView {
  readonly job: ParallelJob;
}

/** Machines by position, or null to decline. */
type Choice = readonly number[] | null;

/** What the simulator and a live cluster have in common: each decision places one job. */
export abstract class PlacementEnvironment extends Environment<TopologyPolicy, PlacementView, Choice> {
  readonly pool: Pool;
  readonly setting: TopologySetting;
  network: Network;

  constructor(machines: readonly { readonly id: string }[], links: Links) {
    super(["place"]);
    this.pool = new Pool(machines.map(({ id }) => id));
    this.network = new Network(machines.length, links);
    this.setting = { machines: [...this.pool.ids], network: this.network };
  }

  /** The job that the next decision is about. */
  protected abstract get job(): ParallelJob;

  /** Is told the machines that the job has taken, in rising order, or null if the policy declined. */
  protected abstract placed(machines: number[] | null): void;

  view(): PlacementView {
    return { job: { ...this.job }, now: this.now, free: this.pool.free(), network: this.network };
  }

  apply(choice: Choice): void {
    this.placed(choice === null ? null : this.pool.take(choice, this.job, this.network, this.now));
  }

  protected ask(policy: TopologyPolicy, { job, ...view }: PlacementView): Awaitable<Choice> {
    return policy.place(job, view);
  }
}
