import { id, type Job, z } from "@cloudsched/core";
import type { Choice } from "./batch.js";
import { FinishTimes } from "./finish-times.js";
import { UNUSED, type Availability } from "./availability.js";
import type { DispatchSetting } from "../scenario.js";
import { type Rates, ratesOf, Estimate } from "./estimate.js";

export const savedRolloutSchema = z.strictObject({ used: z.array(id), idleKwh: z.number() });

/** Tries out assignments of a batch on the present state of the machines, and takes them back. */
export class Rollout {
  readonly finishTimes: FinishTimes;
  /** The objectives of the jobs placed since the last `reset`, with the span counted from now. */
  estimate: Estimate;
  private readonly rates: Rates[];
  private readonly changed: number[] = [];
  private readonly before: Availability[] = [];
  private idleKwh = 0;

  constructor(private readonly setting: DispatchSetting) {
    this.finishTimes = new FinishTimes(setting.machines);
    this.rates = ratesOf(setting);
    this.estimate = new Estimate(setting, this.rates, 0);
  }

  reset(): void {
    const { finishTimes, changed, before } = this;
    while (changed.length > 0) finishTimes.set(changed.pop() as number, before.pop() as Availability);
    this.estimate = new Estimate(this.setting, this.rates, finishTimes.now);
    this.estimate.idleKwh = this.idleKwh;
  }

  /** Returns the job's start. */
  place(job: Job, machine: number): number {
    const availability = this.finishTimes.availabilities[machine];
    this.changed.push(machine);
    this.before.push(availability);
    const start = this.finishTimes.place(job, machine);
    this.estimate.add(job, machine, start, availability === UNUSED);
    return start;
  }

  play(jobs: readonly Job[], choice: Choice): Estimate {
    this.reset();
    for (let at = 0; at < jobs.length; at++) this.place(jobs[at], choice[at]);
    return this.estimate;
  }

  /** What greedy would make of the batch. */
  playGreedy(jobs: readonly Job[]): Estimate {
    this.finishTimes.dropEnded();
    this.reset();
    for (const job of jobs) this.place(job, this.finishTimes.earliestFinish(job));
    return this.estimate;
  }

  save(): z.output<typeof savedRolloutSchema> {
    return { used: this.finishTimes.used(), idleKwh: this.idleKwh };
  }

  restore({ used, idleKwh }: z.output<typeof savedRolloutSchema>): void {
    this.finishTimes.markUsed(used);
    this.idleKwh = idleKwh;
  }

  /** Makes the choice part of the present state, and returns it. */
  commit(jobs: readonly Job[], choice: Choice): Choice {
    this.idleKwh = this.play(jobs, choice).idleKwh;
    this.changed.length = this.before.length = 0;
    return choice;
  }
}
