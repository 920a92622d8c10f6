// What a policy had started when its simulation refused a decision.
import type { DispatchPolicy, DispatchView } from "@cloudsched/ahp-qlearning";
import type { BatchRow, BatchScenario, BatchView } from "@cloudsched/batch-backfill";
import { type OnlineScheduler, type Problem, ScheduleError, type SimulatedEnvironment } from "@cloudsched/core";
import { contextFor } from "@cloudsched/core/internal";
import { runTimeOf } from "../views/batch/replays.js";

interface Watcher {
  /** Called after each decision. */
  look?(): void;
  rows(): readonly unknown[];
}

type Watch = (environment: SimulatedEnvironment, policy: never, scenario: never) => Watcher;

const planSoFar: Watch = (environment) => ({ rows: () => environment.plan().schedule });

/** A batch or dispatch simulation gives no plan while a job waits, so its rows are taken from what a policy sees. */
const WATCHES: Readonly<Record<string, Watch | undefined>> = {
  energy: planSoFar,
  topology: planSoFar,
  batch(environment, _, { jobs }: BatchScenario) {
    const runTimes = new Map(jobs.map((job) => [job.id, runTimeOf(job)]));
    const rows = new Map<string, BatchRow>();
    return {
      look() {
        for (const { job, ...held } of (environment.view() as BatchView).running) {
          const end = held.start + (runTimes.get(job.id) as number);
          // A job that an outage has killed is shown by its last attempt.
          rows.set(job.id, { ...held, job: job.id, end } as BatchRow);
        }
      },
      rows: () => [...rows.values()],
    };
  },
  dispatch(environment, policy: DispatchPolicy) {
    const ended: Parameters<NonNullable<DispatchPolicy["ended"]>>[0][] = [];
    const hear = policy.ended?.bind(policy);
    policy.ended = (run, now): void => {
      ended.push(run);
      hear?.(run, now);
    };
    const running = (): typeof ended => (environment.view() as DispatchView).machines.flatMap((one) => one.running());
    return { rows: () => [...ended, ...running()].map((run) => ({ ...run, job: run.job.id })) };
  },
};

/** Plays the policy again, up to its first broken rule. Undefined if it breaks none, or the problem cannot tell. */
export async function playUntilRefused(
  problem: Problem,
  scenario: unknown,
  scheduler: OnlineScheduler,
  seed: number,
): Promise<{ schedule: readonly unknown[]; now: number } | undefined> {
  const [watch, environment] = [WATCHES[problem.name], problem.environment?.(scenario, seed)];
  if (!watch || !environment) return undefined;
  const policy = await scheduler.policy(environment.setting, contextFor(scheduler, { seed }));
  environment.attach(policy);
  const watcher = watch(environment, policy as never, scenario as never);
  try {
    while (environment.advance()) {
      await environment.decide();
      watcher.look?.();
    }
    environment.plan();
    return undefined;
  } catch (error) {
    if (!(error instanceof ScheduleError)) throw error;
    return { schedule: watcher.rows(), now: environment.now };
  }
}
