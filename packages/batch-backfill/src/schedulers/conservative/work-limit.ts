// Each early end tries to move every reservation, so a queue of n jobs takes about n² / 2 tries to work off.
import type { BatchScenario } from "../../scenario.js";
import { Backfiller } from "../../planning/backfill.js";
import { JobTable } from "../../planning/job-table.js";
import { byArrival } from "../../planning/orders.js";
import { BatchEnvironment } from "../../simulate.js";
import { clusterOf } from "../../simulation/view.js";

/** A run may make so many tries beyond the usual ones at each early end. They take about 15 s. */
const EXTRA_TRIES = 60e6;
/** A try that searches particular nodes counts so many times. */
const NODE_SEARCH = 8;

/** Foresees that a simulation would take minutes or hours. */
export class WorkLimit {
  private spent = 0;

  /** The tries for a queue of `usual` jobs are not counted, so that no log is too long for its length alone. */
  constructor(private readonly usual: number) {}

  /** Counts the tries for one early end, and gives whether the `waiting` jobs can still be worked off. */
  allows(waiting: number, interchangeable: boolean): boolean {
    const extra = waiting - this.usual;
    if (extra <= 0) return true;
    const cost = interchangeable ? extra : NODE_SEARCH * extra;
    this.spent += cost;
    return this.spent + (cost * extra) / 2 <= EXTRA_TRIES;
  }
}

/** Conservative's queue is taken to be so many times EASY's. On overloaded KTH, Atlas and Lublin jobs it was 0.8 to 1. */
const LONGER = 1.1;
/** Shorter than in a run that was asked for by name, which may take longer. */
const USUAL_QUEUE = 100;

/** Judged before a run, on the queues that EASY has, which are much the same and far quicker to find. */
export function endsInGoodTime(scenario: BatchScenario): boolean {
  const environment = new BatchEnvironment(scenario);
  const table = new JobTable(byArrival());
  const easy = new Backfiller(table, null, "queue");
  const limit = new WorkLimit(USUAL_QUEUE);
  while (environment.advance()) {
    const cluster = clusterOf(environment.view());
    // An end that is on time moves nothing, but the search for the next start still passes the whole queue.
    if (cluster.ended.length > 0 && !limit.allows(LONGER * cluster.waiting.size, cluster.interchangeable)) return false;
    table.update(cluster);
    environment.apply(easy.decide());
  }
  return true;
}
