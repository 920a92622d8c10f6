// Whether conservative backfilling will get through a scenario in good time, judged before it is run.
import type { BatchScenario } from "../../scenario.js";
import { Backfiller } from "../../planning/backfill.js";
import { JobTable } from "../../planning/job-table.js";
import { byArrival } from "../../planning/orders.js";
import { BatchEnvironment } from "../../simulate.js";
import { clusterOf } from "../../simulation/view.js";
import { WorkLimit } from "./work-limit.js";

/** Conservative's queue is taken to be so many times EASY's. On overloaded KTH, Atlas and Lublin jobs it was 0.8 to 1. */
const LONGER = 1.1;
/** Shorter than in a run that was asked for by name, which may take longer. */
const USUAL_QUEUE = 100;

/** Counts the work on the queues that EASY has, which are much the same and far quicker to find. */
export function endsInGoodTime(scenario: BatchScenario): boolean {
  const environment = new BatchEnvironment(scenario);
  const table = new JobTable(byArrival());
  const easy = new Backfiller(table, Infinity, "queue");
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
