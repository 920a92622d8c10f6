// Conservative backfilling: Mu'alem and Feitelson, "Utilization, predictability, workloads, and user runtime estimates
// in scheduling the IBM SP2 with backfilling", IEEE TPDS 12(6), 2001.
// An early end takes one search for each reservation, which on interchangeable nodes is about O(log waiting jobs).
import { InputError } from "@cloudsched/core";
import { grouped } from "@cloudsched/core/internal";
import { DEPTH } from "../../planning/backfill.js";
import { ReservationBook } from "./reservation-book.js";
import type { BatchScheduler, Start } from "../../policy.js";
import type { BatchScenario } from "../../scenario.js";
import { clusterOf } from "../../simulation/view.js";
import { endsInGoodTime, WorkLimit } from "./work-limit.js";

const USUAL_QUEUE = 1000;

export const conservative: BatchScheduler<{ depth: number | null }> = {
  problem: "batch",
  name: "conservative",
  description: "Conservative backfilling: every job is reserved a start, and none may delay another's",
  options: { depth: DEPTH },
  runsByDefault: (scenario: BatchScenario) => endsInGoodTime(scenario) || "too slow",
  policy(_, { options: { depth } }) {
    const book = new ReservationBook();
    const limit = depth === null ? new WorkLimit(USUAL_QUEUE) : undefined;
    return {
      decide(view) {
        const cluster = clusterOf(view);
        const { now } = cluster;
        const freed = book.update(cluster);
        const { waiting, calendar } = book;
        if (freed && !cluster.live && limit?.allows(waiting.length, cluster.interchangeable) === false) {
          throw tooLong(waiting.length);
        }
        // Unless nodes have been freed or a start is due, only the new jobs need a look.
        let at = freed || book.nextStart <= now ? 0 : book.firstNew;
        let nextStart = at === 0 ? Infinity : book.nextStart;
        const starts: Start[] = [];
        // A job that starts makes room for one more within the depth.
        let kept = at;
        for (; at < waiting.length && kept < (depth ?? Infinity); at++) {
          const booking = waiting[at];
          if (booking.start > now && (freed || booking.start === Infinity)) calendar.moveUp(booking, now);
          if (booking.start === now) {
            starts.push(book.start(cluster, booking));
            continue;
          }
          nextStart = Math.min(nextStart, booking.start);
          if (kept++ < at) waiting[kept - 1] = booking;
        }
        if (kept < at) waiting.splice(kept, at - kept);
        book.nextStart = nextStart;
        return starts;
      },
      wakeAt: () => book.nextStart,
      snapshot: () => book.snapshot(),
      restore: (saved) => book.restore(saved),
    };
  },
};

function tooLong(waiting: number): InputError {
  return new InputError(
    `conservative: ${grouped(waiting)} jobs wait, which is too many to keep a reservation for each in good time; ` +
      "say how many get one, as in conservative:depth=300, or give a depth above the number of jobs to wait for the exact result",
  );
}
