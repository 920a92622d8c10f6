// The predictive policy's priorities: the jobs that waiting slows most, and that cost others least, come first.
import { validate, z } from "@cloudsched/core";
import { SHORTEST_RUN } from "../../model/job.js";
import type { Cluster } from "../../simulation/cluster.js";
import type { KeyOrder, QueuedJob } from "../../planning/orders.js";
import { type Prediction, predictionSchema, Predictor } from "./predictor.js";
import { WaitLimit } from "./wait-limit.js";

// These come from a search on the first halves of the KTH, Atlas and NASA logs, and were adjusted on the whole logs.
/** A job's merit is its slowdown for each second of waiting, plus this, over a power of its cores and its run time in ks. */
const [WAIT_COST, CORES_POWER] = [6e-6, 0.2];
/** What ageing adds to the priority of a job that has reached the wait limit. */
const AGEING = 0.02;

const savedSchema = z.tuple([z.unknown(), z.unknown(), z.array(z.tuple([z.string(), predictionSchema]))]);

const isAlike = (a: QueuedJob, b: QueuedJob): boolean =>
  a.cores === b.cores && a.state.job.walltime === b.state.job.walltime;

export class Priorities {
  readonly waitLimit: WaitLimit = new WaitLimit();
  private readonly predictor = new Predictor();
  /** From a snapshot, until the first decision. */
  private saved: Map<string, Prediction> | undefined;

  /** Learns from what has happened since the last decision. */
  observe(cluster: Cluster, queue: KeyOrder): void {
    for (const { state, runTime, finished } of cluster.ended) if (finished) this.predictor.learn(state.job, runTime);
    this.waitLimit.update(cluster);
    if (!this.saved) return;
    for (const queued of queue.take(Infinity)) queued.prediction = this.saved.get(queued.state.job.id);
    this.saved = undefined;
  }

  /** Brings the predictions and priorities of some waiting jobs up to date, and gives the wait limit. */
  assign({ now, free }: Cluster, window: readonly QueuedJob[], queueLength: number, patience: number): number {
    const { predictor } = this;
    const { totalCores } = free.layout;
    let coreSeconds = 0;
    let previous: QueuedJob | undefined;
    let finished = 0;
    for (const queued of window) {
      const { job } = queued.state;
      const sameUser = previous !== undefined && previous.state.job.user === job.user;
      if (!sameUser) finished = predictor.finishedBy(job.user);
      if ((queued.prediction as Prediction | undefined)?.finished !== finished) {
        // The jobs of an array follow each other, and share one prediction.
        const twin =
          sameUser && job.user !== undefined && isAlike(previous as QueuedJob, queued) ? previous : undefined;
        queued.prediction = twin?.prediction ?? predictor.predict(job);
        queued.merit = twin?.merit ?? 0;
      }
      const { mean, meanInverse } = queued.prediction as Prediction;
      queued.merit ||= (meanInverse + WAIT_COST) / (queued.cores ** CORES_POWER * ((mean + SHORTEST_RUN) / 1000));
      coreSeconds += mean * queued.cores;
      previous = queued;
    }
    const backlog = (coreSeconds / totalCores) * (queueLength / window.length);
    const limit = patience * this.waitLimit.seconds(totalCores, backlog);
    const ageing = AGEING / totalCores ** CORES_POWER;
    for (const queued of window) {
      const age = (now - queued.state.job.arrival) / limit;
      queued.priority = queued.merit + ageing * age * age * age;
    }
    return limit;
  }

  snapshot(queue: KeyOrder): unknown {
    const predictions = queue
      .take(Infinity)
      .flatMap(({ state, prediction }) => (prediction ? [[state.job.id, prediction]] : []));
    return [this.predictor.snapshot(), this.waitLimit.snapshot(), [...(this.saved ?? predictions)]];
  }

  restore(saved: unknown): void {
    const [runTimes, waits, predictions] = validate(savedSchema, saved, ["snapshot", "policy"]);
    this.predictor.restore(runTimes);
    this.waitLimit.restore(waits);
    this.saved = new Map(predictions);
  }
}
