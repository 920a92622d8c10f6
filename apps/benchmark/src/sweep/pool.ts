import { sumOver } from "@cloudsched/core/internal";
import type { Runner, Work } from "@cloudsched/experiments";
import { Batches } from "@cloudsched/experiments/internal";
import { ProgressBar } from "../output/progress-bar.js";
import { type PoolSettings, Threads } from "./threads.js";

const runsIn = (works: readonly Work[]): number => sumOver(works, ({ runs }) => runs.length);

/** Does the work on this machine's threads. A thread that finds one sweep all taken goes on to the next. */
export async function runLocally(works: readonly Work[], settings: PoolSettings): Promise<void> {
  if (runsIn(works) === 0) return;
  const threads = new Threads(settings, runsIn(works));
  const batches = works.map(({ sweep, runs }) => new Batches(sweep.design, runs));
  const serve = async (): Promise<void> => {
    for (const [at, { sweep, timeout, sink }] of works.entries()) {
      for (let runs; !threads.strayError && (runs = batches[at].next(threads.count)).length > 0;) {
        const started = performance.now();
        await threads.run(sweep, runs, timeout, sink);
        batches[at].took(runs.length, (performance.now() - started) / 1000);
      }
    }
  };
  await Promise.all(Array.from({ length: threads.count }, serve)).finally(() => threads.stop());
  if (threads.strayError) throw threads.strayError;
}

/** Shows a bar with the time left on standard error while `run` does the works. */
export async function withProgress(works: readonly Work[], run: Runner): Promise<void> {
  if (runsIn(works) === 0) return;
  const bar = new ProgressBar("runs", runsIn(works));
  const counted = (work: Work): Work => ({
    ...work,
    sink(number, outcome) {
      work.sink(number, outcome);
      bar.done++;
    },
  });
  await run(works.map(counted)).finally(() => bar.stop());
}
