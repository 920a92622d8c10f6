// The algorithms on a cluster of one's own: no scenario, no simulation, and machines by name.
import {
  type Async,
  howMany,
  InputError,
  type LiveSettings,
  type OptionValues,
  resolveOptions,
  type Snapshot,
  validate,
  z,
} from "@cloudsched/core";
import { andThen, type Answer, quote, readSnapshot, type RestoreSettings, Session } from "@cloudsched/core/internal";
import type { TopologyPolicy, TopologySetting } from "../policy.js";
import { topology } from "../problem.js";
import { type Coupling, couplingSchema } from "../scenario.js";
import { buildLevels, type Level, TREE_OPTIONS, type TreeOptions } from "../schedulers/topology-aware/tree.js";
import { LiveEnvironment, type Measurements } from "./environment.js";
import { type Allocation, type ClusterStatus, inspect } from "./inspection.js";
import { loadState, MEMORIES, saveState, stateSchema } from "./snapshot.js";

const requestSchema = z.object({ size: howMany(), coupling: couplingSchema });

/** The algorithm is by default `topology-aware`. With an async policy, `allocate` may give a promise. */
export function createCluster<Values = OptionValues, Policy extends Async<TopologyPolicy> = TopologyPolicy>(
  measurements: Measurements,
  settings: LiveSettings<TopologySetting, Policy, Values> = {},
): Cluster<Answer<Allocation | null, Policy, TopologyPolicy>> {
  return new Cluster(new Session(topology, new LiveEnvironment(measurements), settings, "topology-aware"));
}

/** Continues from a snapshot. A scheduler that is not built in has to be given again. */
export function restoreCluster<Values = OptionValues, Policy extends Async<TopologyPolicy> = TopologyPolicy>(
  input: unknown,
  settings: RestoreSettings<TopologySetting, Policy, Values> = {},
): Cluster<Answer<Allocation | null, Policy, TopologyPolicy>> {
  const snapshot = readSnapshot(topology.name, stateSchema, input);
  const environment = new LiveEnvironment(snapshot.state.measurements);
  loadState(environment, snapshot.state);
  return new Cluster(Session.restore(topology, environment, snapshot, settings, MEMORIES));
}

/** Measured machines, of which some are taken. `Allocated` may be a promise if the policy is async. */
export class Cluster<Allocated = Allocation | null> {
  constructor(private session: Session<LiveEnvironment>) {}

  get machines(): readonly string[] {
    return this.environment.pool.ids;
  }

  /** The machines that are up and not taken. */
  get free(): string[] {
    return this.named(this.environment.pool.free());
  }

  /** In seconds, in the worse direction; Infinity if the two do not reach each other. */
  distance(a: string, b: string): number {
    const { environment } = this;
    return environment.network.distance(environment.positionOf(a), environment.positionOf(b));
  }

  /** The logical tree: its levels, the best first. */
  tree(options: Partial<TreeOptions> = {}): Level[] {
    const levels = buildLevels(this.environment.network, resolveOptions("tree", TREE_OPTIONS, options));
    return levels.map(({ threshold, groups }) => ({ threshold, groups: groups.map((group) => this.named(group)) }));
  }

  /** Takes machines for a job. Gives null if it finds no `size` free ones that reach each other. */
  allocate(size: number, coupling: Coupling = "tight"): Allocated {
    validate(requestSchema, { size, coupling });
    const { environment } = this;
    const communicationShare = coupling === "tight" ? 1 : 0;
    const job = { id: "the job", size, coupling, communicationShare, arrival: 0, duration: Infinity };
    return andThen(environment.place(job), (chosen) => {
      if (!chosen) return null;
      const machines = this.named(chosen);
      environment.hold(machines);
      return { machines, worstDistance: environment.network.worstAmong(chosen) };
    }) as Allocated;
  }

  /** Marks machines as taken by something else. */
  reserve(machines: readonly string[]): void {
    this.environment.hold(machines);
  }

  /** For a job that has ended, failed or was cancelled. */
  release(machines: readonly string[]): void {
    const { holders } = this.environment;
    this.environment.mark(machines, false);
    for (const machine of machines) {
      holders.get(machine)?.delete(machine);
      holders.delete(machine);
    }
  }

  /** The machine is given to no job from now on. Gives the machines of the job that it held, which stay taken until released. */
  lost(machine: string): string[] {
    this.environment.setStatus(machine, "lost");
    return [...(this.environment.holders.get(machine) ?? [])];
  }

  /** The machine keeps its job, and is given no other. */
  drained(machine: string): void {
    if (this.environment.statuses.get(machine) !== "lost") this.environment.setStatus(machine, "draining");
  }

  /** A machine that was lost or drained is up again. A new one needs distances, and comes with `measured`. */
  added(machine: string): void {
    this.environment.setStatus(machine, "up");
  }

  /** Replaces the distances. The list may add machines, and may leave out any that is not taken. The policy starts afresh. */
  measured(measurements: Measurements): void {
    this.environment.requireIdle();
    const environment = new LiveEnvironment(measurements);
    const listed = new Set(environment.pool.ids);
    const missing = [...this.environment.holders.keys()].find((machine) => !listed.has(machine));
    if (missing !== undefined)
      throw new InputError(`${quote(missing)} is left out, but is taken: release it first`, { path: ["machines"] });
    const state = saveState(this.environment);
    loadState(environment, { ...state, statuses: state.statuses.filter(([machine]) => listed.has(machine)) });
    this.session = new Session(topology, environment, this.session.settings);
  }

  inspect(): ClusterStatus {
    return inspect(this.environment);
  }

  /** JSON from which `restoreCluster` makes a cluster that decides as this one would. */
  snapshot(): Snapshot {
    return this.session.snapshot(saveState(this.environment));
  }

  private get environment(): LiveEnvironment {
    return this.session.environment;
  }

  private named(machines: readonly number[]): string[] {
    return machines.map((machine) => this.machines[machine]);
  }
}
