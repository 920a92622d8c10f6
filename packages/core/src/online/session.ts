// A policy in charge of a real system: how it is started, started again, saved and restored.
import type * as z from "zod";
import type { Awaitable } from "../awaitable.js";
import { InputError, quote } from "../errors.js";
import type { PolicyHooks } from "../scheduler.js";
import { type LiveSettings, type StartedPolicy, startPolicy } from "../start.js";
import { validate } from "../validate.js";
import type { Environment } from "./environment.js";
import { type Snapshot, writeSnapshot } from "./snapshot.js";

/** What a live call gives under `Policy`: it may be a promise unless the policy is of the synchronous type. */
export type Answer<Value, Policy, Synchronous> = [Policy] extends [Synchronous] ? Value : Awaitable<Value>;

/** A scheduler that is not built in cannot be stored in a snapshot, so it has to be given again. */
export type RestoreSettings<Setting, Policy, Values> = Pick<LiveSettings<Setting, Policy, Values>, "algorithm">;

type LiveEnvironment = Environment & { readonly setting: unknown };
type Settings = LiveSettings<never, unknown, unknown>;

interface LiveProblem {
  readonly name: string;
  readonly schedulers: readonly { readonly name: string }[];
}

/** An environment with the policy that is attached to it. */
export class Session<Live extends LiveEnvironment> {
  /** What makes the same policy again. */
  settings: Settings;
  private started: StartedPolicy<unknown>;

  /** Starts the algorithm of `settings`, or else the `usual` one. */
  constructor(
    private readonly problem: LiveProblem,
    readonly environment: Live,
    settings: Settings,
    usual: string = "",
  ) {
    this.started = startPolicy(problem.schedulers, usual, environment.setting as never, settings);
    const { policy, algorithm, options, seed } = this.started;
    this.settings = { algorithm: settings.algorithm ?? algorithm, options, seed };
    environment.attach(policy);
  }

  /**
   * Makes the snapshot's policy again, and sets the environment's clock and wake-up. `memories` has, by name, the schema
   * of what a built-in policy remembers. Checking that here keeps zod out of a bundle of the policy alone.
   */
  static restore<Live extends LiveEnvironment>(
    problem: LiveProblem,
    environment: Live,
    snapshot: Snapshot,
    { algorithm }: Pick<Settings, "algorithm">,
    memories: Readonly<Record<string, z.ZodType>> = {},
  ): Session<Live> {
    const given = algorithm ?? problem.schedulers.find(({ name }) => name === snapshot.algorithm);
    if ((typeof given === "string" ? given : given?.name) !== snapshot.algorithm) {
      const reason = `the snapshot was taken under ${quote(snapshot.algorithm)}: pass that scheduler as the algorithm`;
      throw new InputError(reason);
    }
    const { options, seed } = snapshot;
    const session = new Session(problem, environment, { algorithm, options, seed }, snapshot.algorithm);
    environment.moveTo(snapshot.now);
    environment.wakeAt(snapshot.wakeAt);
    const isBuiltIn = typeof given !== "object" || problem.schedulers.includes(given);
    const schema = isBuiltIn ? memories[snapshot.algorithm]?.optional() : undefined;
    const memory = schema ? validate(schema, snapshot.policy, ["snapshot", "policy"]) : snapshot.policy;
    session.remember(memory, snapshot.random);
    return session;
  }

  get algorithm(): string {
    return this.started.algorithm;
  }

  get policy(): PolicyHooks {
    return this.started.policy as PolicyHooks;
  }

  /**
   * A policy is made for a list of machines, so another list needs a new policy. It goes on with the old one's random
   * stream and with `memory`. `change` runs before it is attached, and not at all if it cannot be made.
   */
  restart(setting: Live["setting"], memory: unknown, change?: () => void): void {
    const { random } = this.started;
    this.started = startPolicy(this.problem.schedulers, "", setting as never, this.settings);
    change?.();
    this.environment.attach(this.policy);
    this.remember(memory, random.state);
  }

  /** `state` is the problem's own part. */
  snapshot(state: unknown): Snapshot {
    const { algorithm, seed, random } = this.started;
    const { now, wakeTime } = this.environment;
    this.environment.requireIdle();
    return writeSnapshot({
      problem: this.problem.name,
      algorithm,
      options: this.settings.options as Snapshot["options"],
      seed,
      random: random.state,
      now,
      wakeAt: wakeTime,
      policy: this.policy.snapshot?.(),
      state,
    });
  }

  private remember(memory: unknown, random: readonly number[]): void {
    if (memory !== undefined) this.policy.restore?.(memory);
    this.started.random.restore(random);
  }
}
