// A batch policy in charge of a real cluster.
import {
  amount,
  type Async,
  id,
  InputError,
  type LiveSettings,
  type MachineStatus,
  type OptionValues,
  type Snapshot,
  validate,
  z,
} from "@cloudsched/core";
import {
  type Answer,
  Attempts,
  quote,
  readSnapshot,
  requireKnown,
  requireNewIds,
  requireStatus,
  type RestoreSettings,
  type RetrySettings,
  Session,
} from "@cloudsched/core/internal";
import type { BatchPolicy } from "../policy.js";
import { batch } from "../problem.js";
import { type BatchSetting, completeCarbon, completeNode, jobCompleter, nodeSchema } from "../scenario.js";
import type { JobState } from "../simulation/job-state.js";
import type { LiveEnvironment } from "./environment.js";
import { actionsOf, inspect, type QueueActions, type QueueInspection } from "./inspection.js";
import { clusterSchema, loadState, openQueue, saveState, stateSchema, submissionSchema } from "./snapshot.js";

const eventsSchema = z.strictObject({
  now: amount("s"),
  arrived: z.array(submissionSchema.omit({ arrival: true })).default([]),
  ended: z.array(id).default([]),
  carbon: clusterSchema.shape.carbon,
});

/** The time in seconds, the jobs that have just been submitted, the ids of those that have just ended, and a new forecast. */
export type QueueEvents = z.input<typeof eventsSchema>;

/** Takes a scenario's `nodes`, `carbon` and `forecast`. The algorithm is by default `predictive`. */
export function createBatchQueue<Values = OptionValues, Policy extends Async<BatchPolicy> = BatchPolicy>(
  fields: z.input<typeof clusterSchema>,
  settings: LiveSettings<BatchSetting, Policy, Values> & RetrySettings = {},
): BatchQueue<Answer<QueueActions, Policy, BatchPolicy>> {
  const attempts = Attempts.from(settings);
  const environment = openQueue(validate(clusterSchema, fields), attempts);
  return new BatchQueue(new Session(batch, environment, settings, "predictive"));
}

/** A queue that decides as the one that gave the snapshot would. A scheduler that is not built in has to be given again. */
export function restoreBatchQueue<Values = OptionValues, Policy extends Async<BatchPolicy> = BatchPolicy>(
  input: unknown,
  settings: RestoreSettings<BatchSetting, Policy, Values> = {},
): BatchQueue<Answer<QueueActions, Policy, BatchPolicy>> {
  const snapshot = readSnapshot(batch.name, stateSchema, input);
  return new BatchQueue(Session.restore(batch, loadState(snapshot.state), snapshot, settings));
}

/** Each event leads to one decision. A call that is refused changes nothing. */
export class BatchQueue<Actions = QueueActions> {
  private readonly environment: LiveEnvironment;

  constructor(private readonly session: Session<LiveEnvironment>) {
    this.environment = session.environment;
  }

  step = (events: QueueEvents): Actions => {
    const { environment } = this;
    const { now, arrived, ended, carbon } = validate(eventsSchema, events);
    const finished = [...new Set(ended)].map((job) => this.jobNamed(job, "running"));
    const forecast = carbon === undefined ? undefined : completeCarbon(carbon);
    requireNewIds(arrived, (job) => environment.find(job) !== undefined);
    return this.report(now, () => {
      if (forecast !== undefined) environment.setCarbon(forecast);
      for (const state of finished) environment.finish(state);
      const complete = jobCompleter(environment.cluster.free.layout.types);
      for (const job of arrived) environment.submit(Object.freeze(complete({ ...job, arrival: now })));
    });
  };

  /** A running job has failed. It is tried again up to `retries` times. */
  failed = (job: string, now: number): Actions => {
    const state = this.jobNamed(job, "running");
    return this.report(now, () => this.environment.fail(state));
  };

  /** A waiting or running job is no longer wanted. */
  cancelled = (job: string, now: number): Actions => {
    const state = this.jobNamed(job, "waiting or running");
    return this.report(now, () => this.environment.cancel(state));
  };

  /** A node has gone, with the jobs on it. */
  lost = (node: string, now: number): Actions => {
    const position = this.nodeNamed(node, ["up", "draining", "lost"]);
    return this.report(now, () => this.environment.lose(position));
  };

  /** A node finishes its jobs, and is given no more. */
  drained = (node: string, now: number): Actions => {
    const position = this.nodeNamed(node, ["up", "draining"]);
    return this.report(now, () => {
      this.environment.setStatus(position, "draining");
      this.environment.reviewQueue();
    });
  };

  /** A new node, or the id of a lost or drained one that is back. */
  added = (given: z.input<typeof nodeSchema> | string, now: number): Actions => {
    const { nodes, positions } = this.environment;
    const isId = typeof given !== "object";
    const node = isId ? nodes[this.nodeNamed(given, ["lost", "draining"])] : validate(nodeSchema, given, ["node"]);
    if (!isId && positions.has(node.id)) this.nodeNamed(node.id, ["lost"]);
    return this.report(now, () => this.environment.add(completeNode(node)));
  };

  inspect = (): QueueInspection => inspect(this.environment);

  snapshot = (): Snapshot => this.session.snapshot(saveState(this.environment));

  /** All checks come before this. */
  private report(now: number, event: () => void): Actions {
    this.environment.moveTo(validate(eventsSchema.shape.now, now, ["now"]));
    event();
    return this.environment.decideNow(() => actionsOf(this.environment)) as Actions;
  }

  private jobNamed(name: string, state: "running" | "waiting or running"): JobState {
    const job = validate(id, name, ["job"]);
    const found = state === "running" ? this.environment.cluster.running.get(job) : this.environment.find(job);
    if (!found) throw new InputError(`no job ${quote(job)} is ${state}`);
    return found;
  }

  private nodeNamed(name: string, allowed: readonly MachineStatus[]): number {
    const { positions, statuses } = this.environment;
    const node = validate(id, name, ["node"]);
    const position = requireKnown("node", node, positions);
    requireStatus("node", node, statuses[position], allowed);
    return position;
  }
}
