// Learns a distribution of each job's run time from the jobs that have finished.
import { validate, z } from "@cloudsched/core";
import { SHORTEST_RUN } from "../../model/job.js";
import type { SubmittedJob } from "../../scenario.js";

// The weights were found by a search on the first halves of the KTH, Atlas and NASA logs.
/** The weight of a user's job, against that of the next one to finish. */
const DECAY = 0.72;
/** The weight of a job with another walltime. */
const OTHER_WALLTIME = 0.29;
/** The weight of all users' jobs of a similar walltime, together. */
const EVERYONE = 2;

const REMEMBERED_JOBS = 16;
/** A job that uses this share of its walltime suggests that the next will use all of its own. */
const NEARLY_ALL = 0.95;

export const predictionSchema = z.strictObject({
  /** How many jobs its user had finished. */
  finished: z.int(),
  mean: z.number(),
  /** The mean of 1 / run time: what each second of waiting adds to the job's bounded slowdown. */
  meanInverse: z.number(),
  /** Of the run time's logarithm. */
  logMean: z.number(),
  logDeviation: z.number(),
});
export type Prediction = z.output<typeof predictionSchema>;

const sampleSchema = z.strictObject({ runTime: z.number(), log: z.number(), walltime: z.number() });
const historySchema = z.strictObject({ finished: z.int(), recent: z.array(sampleSchema) });
const sumsSchema = z.strictObject({
  weight: z.number(),
  runTime: z.number(),
  inverse: z.number(),
  log: z.number(),
  logSquared: z.number(),
});
const savedSchema = z.strictObject({
  users: z.array(z.tuple([z.string(), historySchema])),
  classes: z.array(z.tuple([z.int(), sumsSchema])),
});
type Sums = z.output<typeof sumsSchema>;

const noSums = (): Sums => ({ weight: 0, runTime: 0, inverse: 0, log: 0, logSquared: 0 });
const logOf = (runTime: number): number => Math.log(Math.max(runTime, SHORTEST_RUN));
const classOf = (walltime: number): number => Math.floor(Math.log2(walltime + 1));

function add(sums: Sums, weight: number, runTime: number, log: number): void {
  sums.weight += weight;
  sums.runTime += weight * runTime;
  sums.inverse += weight / Math.max(runTime, SHORTEST_RUN);
  sums.log += weight * log;
  sums.logSquared += weight * log * log;
}

export class Predictor {
  /** Each user's latest jobs come first. */
  private users = new Map<string, z.output<typeof historySchema>>();
  /** All finished jobs, by their walltime's power of two. */
  private classes = new Map<number, Sums>();

  learn({ user, walltime }: SubmittedJob, runTime: number): void {
    const log = logOf(runTime);
    let sums = this.classes.get(classOf(walltime));
    if (!sums) this.classes.set(classOf(walltime), (sums = noSums()));
    add(sums, 1, runTime, log);
    if (user === undefined) return;
    let history = this.users.get(user);
    if (!history) this.users.set(user, (history = { finished: 0, recent: [] }));
    history.finished++;
    if (history.recent.unshift({ runTime, log, walltime }) > REMEMBERED_JOBS) history.recent.pop();
  }

  /** A prediction is out of date once this has changed. */
  finishedBy(user: string | undefined): number {
    return user === undefined ? 0 : (this.users.get(user)?.finished ?? 0);
  }

  predict({ user, walltime }: SubmittedJob): Prediction {
    const logWalltime = logOf(walltime);
    // The walltime counts as one more job of its class, so that it is the prediction while nothing is known.
    const known = this.classes.get(classOf(walltime)) ?? noSums();
    const each = EVERYONE / (known.weight + 1);
    const sums = {
      weight: each * known.weight,
      runTime: each * known.runTime,
      inverse: each * known.inverse,
      log: each * known.log,
      logSquared: each * known.logSquared,
    };
    add(sums, each, walltime, logWalltime);

    const history = user === undefined ? undefined : this.users.get(user);
    let recency = 1;
    for (const past of history?.recent ?? []) {
      const weight = recency * (past.walltime === walltime ? 1 : OTHER_WALLTIME);
      if (past.runTime >= Math.min(walltime, NEARLY_ALL * past.walltime)) add(sums, weight, walltime, logWalltime);
      else add(sums, weight, past.runTime, past.log);
      recency *= DECAY;
    }
    const logMean = sums.log / sums.weight;
    return {
      finished: history?.finished ?? 0,
      mean: Math.min(walltime, sums.runTime / sums.weight),
      meanInverse: sums.inverse / sums.weight,
      logMean,
      logDeviation: Math.sqrt(Math.max(0, sums.logSquared / sums.weight - logMean ** 2)),
    };
  }

  snapshot(): z.output<typeof savedSchema> {
    return { users: [...this.users], classes: [...this.classes] };
  }

  restore(saved: unknown): void {
    const { users, classes } = validate(savedSchema, saved, ["snapshot", "policy"]);
    this.users = new Map(users);
    this.classes = new Map(classes);
  }
}
