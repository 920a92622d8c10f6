import type { Job } from "@cloudsched/core";
import { Budget, largestOver } from "@cloudsched/core/internal";
import type { FinishTimes } from "../../planning/finish-times.js";
import { append, UNUSED, readyTime } from "../../planning/availability.js";
import type { Prices } from "./marginal-costs.js";

/** A job that has not started. */
export interface Waiting {
  readonly job: Job;
  /** Work times cores. */
  readonly size: number;
  /** From when its wait costs. */
  readonly due: number;
}

export type Queue = readonly Waiting[];

/** One machine's queue in a schedule, priced. */
export interface PricedQueue {
  readonly machine: number;
  readonly queue: Queue;
  /** All but the price of the span, which the machines share. */
  readonly cost: number;
  readonly end: number;
}

/** Queuing a job on one core takes about this share of the time that it takes on many. */
const ONE_CORE_EFFORT = 0.1;

/** A plan for the waiting jobs, on top of those that run: a queue for each machine, and what it adds to the score. */
export class PartialSchedule {
  readonly parts: PricedQueue[];
  /** Pricing a queue is charged to it. */
  budget: Budget = new Budget(Infinity);
  private end = 0;
  private readonly workPrices: number[];
  private readonly crowdingPrices: number[];
  private readonly openingPrices: number[];

  constructor(
    readonly finishTimes: FinishTimes,
    readonly prices: Prices,
    queues: readonly Queue[],
  ) {
    this.workPrices = queues.map((_, machine) => prices.work(machine));
    this.crowdingPrices = queues.map((_, machine) => prices.crowding(machine));
    this.openingPrices = finishTimes.availabilities.map((availability, machine) =>
      availability === UNUSED ? prices.opening(machine) : 0,
    );
    this.parts = queues.map((queue, machine) => this.price(machine, queue));
    this.end = largestOver(this.parts, ({ end }) => end);
  }

  /** From now to the last end. */
  get seconds(): number {
    return this.end - this.finishTimes.now;
  }

  price(machine: number, queue: Queue): PricedQueue {
    const { now, availabilities, machines } = this.finishTimes;
    const spec = machines[machine];
    let availability = availabilities[machine];
    let ready = Math.max(now, availability.end);
    let end = ready;
    let late = 0;
    let size = 0;
    if (spec.cores === 1) {
      const pace = 1 / spec.speed;
      for (const waiting of queue) {
        if (ready > waiting.due) late += ready - waiting.due;
        size += waiting.size;
        end = ready += waiting.size * pace;
      }
    } else {
      for (const waiting of queue) {
        availability = append(availability, spec, waiting.job, now);
        if (availability.clock > waiting.due) late += availability.clock - waiting.due;
        size += waiting.size;
      }
      ready = Math.max(now, readyTime(availability, spec));
      end = Math.max(now, availability.end);
    }
    this.budget.effort += 0.5 + queue.length * (spec.cores === 1 ? ONE_CORE_EFFORT : 1);
    const cost =
      this.prices.lateness * late +
      this.workPrices[machine] * size +
      this.crowdingPrices[machine] * (ready - now) * (ready - now) +
      (queue.length > 0 ? this.openingPrices[machine] : 0);
    return { machine, queue, cost, end };
  }

  /** By how much the score would rise with one or two machines' queues replaced. */
  rise(one: PricedQueue, other: PricedQueue = one): number {
    const { parts } = this;
    const costs = one.cost - parts[one.machine].cost + (other === one ? 0 : other.cost - parts[other.machine].cost);
    return costs + this.prices.span * (this.endWith(one, other) - this.end);
  }

  adopt(one: PricedQueue, other: PricedQueue = one): void {
    this.end = this.endWith(one, other);
    this.parts[one.machine] = one;
    this.parts[other.machine] = other;
  }

  private endWith(one: PricedQueue, other: PricedQueue): number {
    const { parts } = this;
    let last = Math.max(one.end, other.end);
    if (last >= this.end) return last;
    if (parts[one.machine].end < this.end && parts[other.machine].end < this.end) return this.end;
    for (const { machine, end } of parts) {
      if (end > last && machine !== one.machine && machine !== other.machine) last = end;
    }
    return last;
  }
}

/** The queue with `waiting` ahead of the first job that is larger. */
export function withSmallestFirst(queue: Queue, waiting: Waiting): Queue {
  let at = 0;
  while (at < queue.length && queue[at].size <= waiting.size) at++;
  return spliced(queue, at, 0, waiting);
}

/** As `toSpliced`, which takes several times as long on short lists. */
export function spliced(queue: Queue, at: number, removed: 0 | 1, added?: Waiting): Queue {
  const copy = new Array<Waiting>(queue.length - removed + (added ? 1 : 0));
  let to = 0;
  for (; to < at; to++) copy[to] = queue[to];
  if (added) copy[to++] = added;
  for (let from = at + removed; from < queue.length; from++) copy[to++] = queue[from];
  return copy;
}
