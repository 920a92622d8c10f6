// Ours: rolling-horizon planning by simulated annealing. It keeps every job back until it can start, and replans the
// waiting ones against the score whenever a batch arrives. Only a window of the smallest is planned, so a job takes
// O(steps + window + m) however long the backlog is.
import { id, type Job, validate, z } from "@cloudsched/core";
import { UNUSED } from "../../planning/availability.js";
import { FinishTimes } from "../../planning/finish-times.js";
import type { Assignment, DispatchScheduler, DispatchView, MachineState } from "../../policy.js";
import { anneal } from "./anneal.js";
import { construct } from "./construct.js";
import { MarginalCosts, type Prices, savedCostsSchema } from "./marginal-costs.js";
import { rebalance } from "./rebalance.js";
import { type Reservation, reserve } from "./reservation.js";
import { savedWaitingSchema, WaitingJobs } from "./waiting-jobs.js";

type LookaheadOptions = {
  steps: number;
  window: number;
  maxWait?: number | null;
};

/** A few new jobs upset a plan little: below this many, each gets fewer steps. */
const FULL_BATCH = 20;
const WINDOW_FOR_A_MACHINE = 4;
/** Only this many of the jobs that have waited `maxWait` are tried at a decision. */
const BACKFILL_DEPTH = 100;

const savedSchema = z.strictObject({
  used: z.array(id),
  disrupted: z.boolean(),
  waiting: savedWaitingSchema,
  costs: savedCostsSchema,
});

export const lookahead: DispatchScheduler<LookaheadOptions> = {
  problem: "dispatch",
  name: "lookahead",
  description: "Replans the waiting jobs' machines and order against the score itself",
  options: {
    steps: { type: "integer", default: 2000, min: 0, max: 1e9, description: "Of annealing, for each job" },
    window: { type: "integer", default: 256, min: 1, description: "Jobs planned at once; at least 4 a machine" },
    maxWait: {
      type: "number",
      default: null,
      min: 0,
      description: "Seconds after which a waiting job goes first, and room is reserved for it",
    },
  },
  policy(setting, { options: { steps, window, maxWait = null }, random }) {
    const { machines } = setting;
    const waiting = new WaitingJobs(setting, Math.max(window, WINDOW_FOR_A_MACHINE * machines.length), maxWait);
    const finishTimes = new FinishTimes(machines);
    const costs = new MarginalCosts(setting);
    const prices = (now: number): Prices => costs.prices(now, waiting.planned, waiting.deferred);
    /** The machines on which jobs have ended since the last decision. */
    const freed: number[] = [];
    /** Whether a live system has departed from a plan. */
    let disrupted = false;
    /** For the oldest job that has waited `maxWait`. */
    let reservation: Reservation | undefined;

    function replan(now: number): void {
      const entering = waiting.fillWindow();
      if (entering.length === 0) return;
      finishTimes.dropEnded();
      const schedule = construct(finishTimes, prices(now), waiting.queues, entering.reverse());
      const budget = steps * entering.length * Math.min(1, entering.length / FULL_BATCH);
      waiting.queues = anneal(schedule, waiting.planned > 1 ? budget : 0, random);
    }

    function assign(job: Job, machine: number): Assignment {
      const opens = finishTimes.availabilities[machine] === UNUSED;
      costs.start(finishTimes.place(job, machine), job, machine, opens);
      return { job: job.id, machine: machines[machine].id };
    }

    function* startPlanned(which: Iterable<number>, states: readonly MachineState[]): Iterable<Assignment> {
      for (const machine of which) {
        if (machine === reservation?.machine) {
          const planned = waiting.queues[machine].map(({ job }) => job);
          yield* backfill(planned, [machine], states);
          continue;
        }
        while (waiting.queues[machine].length > 0 && states[machine].canStart(waiting.queues[machine][0].job)) {
          yield assign(waiting.shift(machine), machine);
        }
      }
    }

    /** Starts each job on the first of these machines where it has room and does not delay the reservation. */
    function* backfill(
      jobs: readonly Job[],
      which: readonly number[],
      states: readonly MachineState[],
    ): Iterable<Assignment> {
      for (const job of jobs) {
        const machine = which.find((at) => states[at].canStart(job) && !reservation?.isDelayedBy(job, at));
        if (machine === undefined) continue;
        waiting.remove(job);
        yield assign(job, machine);
      }
    }

    /** The jobs that have waited `maxWait` go before all others, by EASY backfilling. */
    function* startExpired({ now, machines: states }: DispatchView): Iterable<Assignment> {
      waiting.expire(now);
      reservation = undefined;
      if (waiting.expired.length === 0) return;
      const open = [...machines.keys()].filter((at) => states[at].freeCores > 0);
      open.sort((a, b) => machines[b].speed - machines[a].speed);
      while (waiting.expired.length > 0 && !reservation) {
        const [oldest] = waiting.expired;
        yield* backfill([oldest], open, states);
        if (waiting.expired[0] === oldest) reservation = reserve(finishTimes, oldest);
      }
      yield* backfill(waiting.expired.slice(1, BACKFILL_DEPTH), open, states);
    }

    function* repair({ now, machines: states }: DispatchView): Iterable<Assignment> {
      while (waiting.planned > 0) {
        const move = rebalance(finishTimes, prices(now), waiting.queues, states, reservation?.machine);
        if (!move) return;
        for (const { machine, queue } of move) waiting.queues[machine] = queue;
        yield* startPlanned(machines.keys(), states);
      }
    }

    return {
      *decide(view) {
        const { now, arrived, machines: states } = view;
        finishTimes.follow(view);
        if (arrived.length > 0) costs.arrive(now, arrived);
        for (const job of arrived) waiting.add(job);
        yield* startExpired(view);
        if (arrived.length === 0) yield* startPlanned(disrupted || maxWait !== null ? machines.keys() : freed, states);
        freed.length = 0;

        let due = arrived.length > 0;
        do {
          if (due) {
            replan(now);
            yield* startPlanned(machines.keys(), states);
          }
          if (disrupted) yield* repair(view);
          due = waiting.deferred > 0 && waiting.planned <= waiting.window / 2;
        } while (due);
      },
      wakeAt: () => waiting.nextExpiry,
      ended(run) {
        if (waiting.planned > 0) freed.push(finishTimes.positions.get(run.machine) as number);
      },
      changed(machine) {
        finishTimes.changed(machine);
        disrupted = true;
      },
      withdrawn(job) {
        waiting.remove(job);
        disrupted = true;
      },
      snapshot: () => ({ used: finishTimes.used(), disrupted, waiting: waiting.save(), costs: costs.save() }),
      restore(state) {
        const saved = validate(savedSchema, state, ["snapshot", "policy"]);
        finishTimes.markUsed(saved.used);
        disrupted = saved.disrupted;
        waiting.restore(saved.waiting);
        costs.restore(saved.costs);
      },
    };
  },
};
