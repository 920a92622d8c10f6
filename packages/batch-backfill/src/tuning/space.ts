// The settings that `tune` may advise.
import { largestOver } from "@cloudsched/core/internal";
import { resolveSettings, type Settings, type SlurmSettings } from "../model/slurm-settings.js";
import type { BatchJob, BatchScenario } from "../scenario.js";
import type { Changes } from "./trial.js";

export type Key = keyof SlurmSettings;

const SIZE_FLAG = "SMALL_RELATIVE_TO_TIME";
const MOST_WEIGHT = 1e9;
const MINUTES = [1, 2, 5, 10, 30, 60, 180, 360, 720, 1440, 2880, 5760, 10_080, 20_160, 40_320];

const formatMinutes = (minutes: number): string =>
  minutes < 1440 ? String(minutes) : `${Math.floor(minutes / 1440)}-${(minutes % 1440) / 60}`;

/** Proportional to the plan's slots that the backfill scheduler visits each second, at worst. */
const backfillWork = ({ bf_max_job_test, bf_window, bf_resolution, bf_interval }: Settings): number =>
  (bf_max_job_test * bf_window) / bf_resolution / Math.max(1, bf_interval);

export class SearchSpace {
  /** Each key's values, with neighbours alike in effect. */
  readonly choices: ReadonlyMap<Key, readonly (number | string)[]>;
  private readonly today: Settings;

  /** The weights of QOS, partitions, associations and TRES are a site's policy, and are left alone. Fair share may only rise. */
  constructor(
    private readonly scenario: BatchScenario,
    jobs: readonly BatchJob[],
    longestWait: number,
  ) {
    const today = (this.today = resolveSettings(scenario.slurm?.settings));
    const { PriorityWeightAge: age, PriorityWeightFairshare: fairShare } = today;
    const largest = Math.max(1000, age, fairShare, today.PriorityWeightJobSize, today.PriorityWeightQOS);
    const weights = (...factors: number[]): number[] =>
      factors.map((factor) => Math.min(MOST_WEIGHT, Math.round(factor * largest)));
    const timesNear = (seconds: number, below: number, above: number): string[] =>
      MINUTES.filter((minutes) => 60 * minutes >= seconds / below && 60 * minutes <= seconds * above).map(
        formatMinutes,
      );
    const otherFlags = [...today.flags].filter((flag) => flag !== SIZE_FLAG);
    const longestLimit = largestOver(jobs, ({ walltime }) => walltime / 60);
    const hasUsers = jobs.some(({ user }) => user !== jobs[0].user);

    const choices: [Key, (number | string)[]][] = [
      ["PriorityWeightAge", weights(0.1, 0.3, 1, 3, 10, 30)],
      ["PriorityWeightFairshare", weights(0, 0.1, 0.3, 1, 3, 10).filter((one) => hasUsers && one >= fairShare)],
      // Relative to time, most jobs' size factor is below a hundredth, and needs a large weight to count.
      ["PriorityWeightJobSize", weights(0, 0.1, 0.3, 1, 3, 10, 30, 100, 1000)],
      ["PriorityFavorSmall", [today.favorSmall ? "NO" : "YES"]],
      ["PriorityFlags", [[...otherFlags, ...(today.flags.has(SIZE_FLAG) ? [] : [SIZE_FLAG])].join()]],
      ["PriorityMaxAge", timesNear(longestWait, 8, 4)],
      ["PriorityDecayHalfLife", timesNear(today.halfLife, 32, 2)],
      ["SchedulerType", ["sched/backfill"]],
      ["bf_interval", [30, 60]],
      ["bf_resolution", [60, 120, 300, 600]],
      // Slurm's manual advises a window as long as the longest time limit, so it is never shortened.
      ["bf_window", MINUTES.filter((minutes) => minutes > today.bf_window && minutes <= 2 * longestLimit)],
      ["bf_max_job_test", [100, 250, 500, 1000]],
      ["bf_max_job_user", [0, 50, 20, 10, 5]],
    ];
    this.choices = new Map(
      choices
        .map(([key, values]) => [key, values.includes(today[key]) ? values : [today[key], ...values]] as const)
        .filter(([, values]) => values.length > 1),
    );
  }

  valueOf(changes: Changes, key: Key): number | string {
    return changes[key] ?? this.today[key];
  }

  withAgeDoubled(changes: Changes): Changes {
    const PriorityWeightAge = Math.min(MOST_WEIGHT, 2 * Number(this.valueOf(changes, "PriorityWeightAge")));
    return this.complete({ ...changes, PriorityWeightAge }) ?? changes;
  }

  /**
   * The changes that have an effect, in a fixed order. Undefined if they ask more of the backfill scheduler than either
   * today's settings or Slurm's defaults do, since a real controller might not finish such a pass.
   */
  complete(changes: Changes): Changes | undefined {
    const { today } = this;
    const written = this.scenario.slurm?.settings;
    const next = resolveSettings(written, changes);
    if (backfillWork(next) > Math.max(backfillWork(today), backfillWork(resolveSettings()))) return undefined;
    const matters = (key: Key): boolean => {
      if (key === "PriorityFavorSmall" || key === "PriorityFlags") return next.PriorityWeightJobSize > 0;
      if (key === "PriorityMaxAge") return next.PriorityWeightAge > 0;
      if (key === "PriorityDecayHalfLife") return next.PriorityWeightFairshare > 0;
      return !key.startsWith("bf_") || next.backfills;
    };
    const keys = [...this.choices.keys()].filter((key) => next[key] !== today[key] && matters(key));
    const changesPriority = keys.some((key) => key.startsWith("Priority"));
    // Without an age weight, a job with a low priority could wait for ever.
    if (changesPriority && next.PriorityWeightAge === 0) return undefined;
    const needsType = changesPriority && written?.PriorityType !== "priority/multifactor";
    return {
      ...(needsType && { PriorityType: "priority/multifactor" }),
      ...Object.fromEntries(keys.map((key) => [key, next[key]])),
    };
  }
}
