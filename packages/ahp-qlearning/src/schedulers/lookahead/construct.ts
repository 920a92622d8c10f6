import { PartialSchedule, type PricedQueue, type Queue, withSmallestFirst } from "./partial-schedule.js";
import type { FinishTimes } from "../../planning/finish-times.js";
import { UNUSED } from "../../planning/availability.js";
import type { Prices } from "./marginal-costs.js";
import { machinesFor } from "../../model/sizes.js";

/** In how many steps the unused machines are offered. */
const FLEETS = 6;

/**
 * Greedy insertion: each entering job in turn goes where it adds least to the score. One job alone seldom justifies a
 * machine's idle power, so this is repeated with more and more of the unused machines taken as already in use.
 */
export function construct(
  finishTimes: FinishTimes,
  prices: Prices,
  queues: readonly Queue[],
  entering: Queue,
): PartialSchedule {
  const unused = queues.flatMap((_, machine) => (finishTimes.availabilities[machine] === UNUSED ? [machine] : []));
  const schedules = [insertAll(new PartialSchedule(finishTimes, prices, queues), entering)];
  if (unused.length === 0) return schedules[0];

  const spanWith = (fleet: number[]): number => fleet.reduce((sum, machine) => sum + prices.idle(machine), prices.span);
  if (entering.length > 1) {
    unused.sort((a, b) => prices.allIn(a) - prices.allIn(b));
    const sizes = Array.from({ length: FLEETS }, (_, step) => Math.ceil(((step + 1) * unused.length) / FLEETS));
    for (const size of new Set(sizes)) {
      const barred = new Set(unused.slice(size));
      const prepaid = { ...prices, span: spanWith(unused.slice(0, size)), opening: (): number => 0 };
      schedules.push(insertAll(new PartialSchedule(finishTimes, prepaid, queues), entering, barred));
    }
  }

  const repriced = schedules.map(({ parts, seconds }) => {
    const opened = unused.filter((machine) => parts[machine].queue.length > 0);
    const opening = (machine: number): number => prices.opening(machine, seconds);
    const filled = parts.map(({ queue }) => queue);
    const schedule = new PartialSchedule(finishTimes, { ...prices, span: spanWith(opened), opening }, filled);
    return { schedule, total: schedule.parts.reduce((sum, { cost }) => sum + cost, prices.span * seconds) };
  });
  return repriced.reduce((best, next) => (next.total < best.total ? next : best)).schedule;
}

/** A barred machine is used only for a job that no other can hold. */
function insertAll(schedule: PartialSchedule, entering: Queue, barred?: ReadonlySet<number>): PartialSchedule {
  for (const waiting of entering) {
    const fitting = machinesFor(schedule.finishTimes.machines, waiting.job);
    const allowed = barred ? fitting.filter((machine) => !barred.has(machine)) : fitting;
    let best: PricedQueue | undefined;
    let least = Infinity;
    for (const machine of allowed.length > 0 ? allowed : fitting) {
      const trial = schedule.price(machine, withSmallestFirst(schedule.parts[machine].queue, waiting));
      const rise = schedule.rise(trial);
      if (!best || rise < least) [best, least] = [trial, rise];
    }
    schedule.adopt(best as PricedQueue);
  }
  return schedule;
}
