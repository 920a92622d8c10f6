// A dispatch policy in charge of a real system.
import {
  type Async,
  type Job,
  type LiveSettings,
  type OptionValues,
  type Rejection,
  type Snapshot,
  validate,
  z,
} from "@cloudsched/core";
import {
  type Answer,
  Attempts,
  readSnapshot,
  type RestoreSettings,
  retriesSchema,
  type RetrySettings,
  Session,
} from "@cloudsched/core/internal";
import { admission } from "../model/sizes.js";
import type { DispatchPolicy } from "../policy.js";
import { dispatch } from "../problem.js";
import {
  completeScenario,
  type DispatchMachine,
  type DispatchSetting,
  scenarioSchema,
  settingOf,
} from "../scenario.js";
import { ahpMq } from "../schedulers/ahp-mq/ahp-mq.js";
import type { ClusterMachine } from "../simulation/machine.js";
import { LiveCluster } from "./environment.js";
import { Estimates, wrongAt } from "./estimates.js";
import { type DispatchEvents, type Events, eventsSchema, requirePossible } from "./events.js";
import { type DispatcherStatus, type DispatchStep, inspect } from "./inspection.js";
import { loadState, saveState, type State, stateSchema } from "./snapshot.js";
import { nextSteal } from "./work-stealing.js";

export interface DispatcherSettings<Policy = DispatchPolicy, Values = OptionValues>
  extends LiveSettings<DispatchSetting, Policy, Values>, RetrySettings {
  /** Whether machines with room take over waiting jobs once estimates prove wrong. By default for built-in algorithms. */
  readonly workStealing?: boolean;
}

const fieldsSchema = scenarioSchema.omit({ jobs: true });
const rulesSchema = z.object({ retries: retriesSchema, workStealing: z.boolean().optional() });

/**
 * Takes a scenario without its jobs. A job's `work` is then an estimate: it ends when `step` is told so. The algorithm
 * is by default `lookahead`. With an async policy, `step` may give a promise.
 */
export function createDispatcher<Values = OptionValues, Policy extends Async<DispatchPolicy> = DispatchPolicy>(
  fields: z.input<typeof fieldsSchema>,
  settings: DispatcherSettings<Policy, Values> = {},
): Dispatcher<Answer<DispatchStep, Policy, DispatchPolicy>> {
  const { machines, ...setting } = settingOf(completeScenario({ ...validate(fieldsSchema, fields), jobs: [] }));
  const builtIn = typeof settings.algorithm !== "object" || dispatch.schedulers.includes(settings.algorithm as never);
  const { retries, workStealing = builtIn } = validate(rulesSchema, settings);
  const cluster = new LiveCluster(setting);
  for (const spec of machines) cluster.setMachine(spec, "up");
  cluster.refreshMachines();
  return new Dispatcher(new Session(dispatch, cluster, settings, "lookahead"), { retries, workStealing });
}

/** Continues from a snapshot. A scheduler that is not built in has to be given again. */
export function restoreDispatcher<Values = OptionValues, Policy extends Async<DispatchPolicy> = DispatchPolicy>(
  input: unknown,
  settings: RestoreSettings<DispatchSetting, Policy, Values> = {},
): Dispatcher<Answer<DispatchStep, Policy, DispatchPolicy>> {
  const snapshot = readSnapshot(dispatch.name, stateSchema, input);
  const cluster = loadState(snapshot.state, snapshot.policy !== undefined);
  return new Dispatcher(Session.restore(dispatch, cluster, snapshot, settings), snapshot.state);
}

/** Applies a live system's events to its cluster, and keeps the policy in step with them. */
export class Dispatcher<Step = DispatchStep> {
  private readonly cluster: LiveCluster;
  private readonly attempts: Attempts;
  private readonly estimates: Estimates;
  private readonly workStealing: boolean;
  private refusal: (job: Job) => string | undefined;

  constructor(
    private readonly session: Session<LiveCluster>,
    state: Pick<State, "retries" | "workStealing"> & Partial<State>,
  ) {
    this.cluster = session.environment;
    this.attempts = new Attempts(state.retries, state.attempts);
    this.estimates = new Estimates(state.estimates);
    this.workStealing = state.workStealing;
    this.refusal = admission(this.cluster.all.map(({ spec }) => spec));
    // From here on the Q table is part of the policy's memory, and need not know the machines that are up.
    const options: OptionValues = { ...session.settings.options };
    if (session.algorithm === ahpMq.name && options.table)
      session.settings = { ...session.settings, options: { ...options, table: undefined } };
  }

  /** Takes the events of one instant, and says what to start. A call that is refused changes nothing. */
  step = (input: DispatchEvents): Step => {
    const { cluster, estimates } = this;
    const events = validate(eventsSchema, input);
    const { now, failed, cancelled, lost, drained, added } = events;
    cluster.requireTime(now);
    requirePossible(events, cluster);
    cluster.moveTo(now);

    // Nothing starts until all of the instant's events are in.
    const { again, abandoned } = this.endJobs(events);
    const machinesChange = lost.length + drained.length + added.length > 0;
    if (machinesChange || failed.length + cancelled.length > 0) estimates.doubt();
    const displaced = machinesChange ? this.changeMachines(events) : [];
    if (machinesChange || cluster.policyOutdated) this.restartPolicy(displaced);
    for (const job of again) cluster.offer(job);
    const rejected = this.admit(events);
    cluster.startQueued();
    this.noteOverdue(now);

    return cluster.decideNow(() => {
      const wakeAt = Math.min(cluster.wakeTime ?? Infinity, this.stealWork(now));
      return { start: cluster.started.splice(0), rejected, abandoned, ...(wakeAt < Infinity && { wakeAt }) };
    }) as Step;
  };

  inspect = (): DispatcherStatus => inspect(this.cluster, this.attempts);

  /** JSON from which `restoreDispatcher` makes a dispatcher that decides as this one would. */
  snapshot = (): Snapshot => {
    const { cluster, attempts, estimates, workStealing } = this;
    const own = { retries: attempts.retries, workStealing, attempts: attempts.save(), estimates: estimates.state };
    return this.session.snapshot({ ...own, ...saveState(cluster) });
  };

  /** What the policy has to show so far, such as a Q table. */
  details = (): Readonly<Record<string, unknown>> => this.session.policy.details?.() ?? {};

  private endJobs({ now, ended, failed, cancelled }: Events): { again: Job[]; abandoned: string[] } {
    const { cluster, attempts } = this;
    const backlog = cluster.queued > 0;
    for (const id of new Set(ended)) {
      const run = cluster.stop(id);
      this.estimates.ended(run, (cluster.machine(run.machine) as ClusterMachine).spec.speed, now, backlog);
    }
    const waiting: string[] = [];
    for (const id of new Set(cancelled)) {
      if (cluster.isRunning(id)) cluster.stop(id);
      else waiting.push(id);
    }
    cluster.withdraw(waiting);
    for (const id of [...ended, ...cancelled]) attempts.forget(id);

    const again: Job[] = [];
    const abandoned: string[] = [];
    for (const id of new Set(failed)) {
      const { job } = cluster.stop(id);
      if (attempts.fail(id)) again.push({ ...job });
      else abandoned.push(id);
    }
    return { again, abandoned };
  }

  /** Gives the jobs that have lost their machine. That is not their failure, so it costs them no retry. */
  private changeMachines({ lost, drained, added }: Events): Job[] {
    const { cluster } = this;
    const specOf = (id: string): DispatchMachine => (cluster.machine(id) as ClusterMachine).spec;
    const displaced = [...new Set([...lost, ...drained])].flatMap((id) => {
      const machine = cluster.machine(id) as ClusterMachine;
      const isLost = lost.includes(id) || cluster.statusOf(id) === "lost";
      const killed = isLost ? machine.running().map(({ job }) => cluster.stop(job.id).job) : [];
      const queued = machine.queue();
      cluster.withdraw(queued.map((job) => job.id));
      cluster.setMachine(machine.spec, isLost ? "lost" : "draining");
      return [...killed, ...queued];
    });
    for (const entry of added) cluster.setMachine(typeof entry === "string" ? specOf(entry) : entry, "up");
    cluster.refreshMachines();
    this.refusal = admission(cluster.all.map(({ spec }) => spec));

    const stranded = [...cluster.heldJobs()].filter((job) => !cluster.canRun(job));
    cluster.withdraw(stranded.map(({ id }) => id));
    return [...displaced, ...stranded];
  }

  /** The new policy takes over the old one's memory. One that has none is offered the jobs that were kept back. */
  private restartPolicy(displaced: readonly Job[]): void {
    const { cluster, session } = this;
    const memory = cluster.policyOutdated ? undefined : session.policy.snapshot?.();
    cluster.policyOutdated = false;
    session.restart(cluster.setting, memory);
    for (const machine of cluster.up) cluster.changed(machine);
    const jobs = [...displaced, ...cluster.recall(memory === undefined)];
    for (const job of jobs.sort((a, b) => a.arrival - b.arrival)) cluster.offer(job);
  }

  private admit({ now, arrived }: Events): Rejection[] {
    const rejected: Rejection[] = [];
    for (const fields of arrived) {
      const job = { ...fields, work: fields.work ?? this.estimates.guessWork(), arrival: now };
      const reason = this.refusal(job);
      if (reason) rejected.push({ id: job.id, reason });
      else this.cluster.offer(job);
    }
    return rejected;
  }

  private noteOverdue(now: number): void {
    const { cluster } = this;
    const overdue = cluster.expectedEnds.overdueAt(now);
    for (const machine of cluster.machinesOf(overdue)) cluster.changed(machine);
    if (overdue.some((run) => now >= wrongAt(run))) this.estimates.doubt();
  }

  /** Gives the time at which to try again. */
  private stealWork(now: number): number {
    const { cluster, estimates } = this;
    if (!this.workStealing) return Infinity;
    if (cluster.waiting > 0 && estimates.doubtful) this.stealAll(now);
    if (cluster.waiting === 0 || cluster.up.every(({ freeCores }) => freeCores === 0)) return Infinity;
    return cluster.expectedEnds.nextLook(now);
  }

  /** Moves jobs until none gains by it. A move ends no job, so the same jobs hang throughout. */
  private stealAll(now: number): void {
    const { cluster, estimates } = this;
    const hung = cluster.expectedEnds.overdueAt(now).filter((run) => estimates.isHung(run, now));
    while (cluster.waiting > 0) {
      const held = (this.session.policy as DispatchPolicy).withdrawn ? cluster.heldJobs() : [];
      const steal = nextSteal(cluster.up, held, hung, now);
      if (!steal) break;
      cluster.move(steal.job, steal.thief);
    }
  }
}
