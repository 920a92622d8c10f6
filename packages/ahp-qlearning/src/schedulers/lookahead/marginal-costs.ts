import { id, type Job, z } from "@cloudsched/core";
import { largestOver, sumOver } from "@cloudsched/core/internal";
import { FinishTimes } from "../../planning/finish-times.js";
import { restoreAvailability, saveAvailability, UNUSED } from "../../planning/availability.js";
import type { DispatchSetting } from "../../scenario.js";
import { delayCushion } from "../../model/score.js";
import { ratesOf, type Rates, Estimate, savedEstimateSchema } from "../../planning/estimate.js";

// Found by trial, on the streams that `generate` draws.
/** The share of the present backlog that a later job is expected to wait for, given that small jobs overtake it. */
const CROWDING = 0.3;
/** As the load on the machines in use rises from the first to the second, a further machine's idle power counts less. */
const LIGHT_LOAD = 0.3;
const HEAVY_LOAD = 0.55;
/** That discount applies in full once makespan and delay together have this weight. */
const FULL_HASTE = 0.4;
/** The share of the time so far for which a machine that comes into use is charged idle power. */
const PAST = 0.3;
/** Adding this share of capacity is expected to remove the delay that using few machines has caused. */
const RELIEF = 0.3;

const savedAvailabilitySchema = z.strictObject({
  clock: z.number(),
  running: z.array(z.strictObject({ cores: z.number(), memory: z.number(), end: z.number() })),
});
export const savedCostsSchema = z.strictObject({
  batches: z.number(),
  work: z.number(),
  capacityInUse: z.number(),
  greedy: savedEstimateSchema,
  own: savedEstimateSchema,
  shadow: z.array(z.strictObject({ machine: id, availability: savedAvailabilitySchema })),
});

/** Marginal costs: what one more unit of each quantity adds to the score. */
export interface Prices {
  /** A second by which a job starts late. */
  readonly lateness: number;
  /** A second by which the plan's last job ends later, with the machines that are in use. */
  readonly span: number;
  /** What a further machine in use adds to `span`. */
  idle(machine: number): number;
  /** A unit of work on one core of the machine. */
  work(machine: number): number;
  /** The first use of a machine, which then draws power over the whole span, in a plan that lasts `seconds`. */
  opening(machine: number, seconds?: number): number;
  /** A unit of work on the machine when it is half busy, idling included. */
  allIn(machine: number): number;
  /** Times the square of the time for which the machine stays full: the wait of jobs yet to come. */
  crowding(machine: number): number;
  /** An average job's part of the score. */
  readonly scale: number;
}

/**
 * Turns the score into prices. The score divides by what greedy makes of the whole stream, so greedy is simulated
 * alongside, on the jobs seen so far. Future arrivals are expected to resemble past ones.
 */
export class MarginalCosts {
  private readonly rates: Rates[];
  private readonly highest: Rates;
  private readonly capacity: number;
  private readonly shadow: FinishTimes;
  private greedy: Estimate;
  private own: Estimate;
  private batches = 0;
  private work = 0;
  private capacityInUse = 0;

  constructor(private readonly setting: DispatchSetting) {
    this.rates = ratesOf(setting);
    const most = (name: keyof Rates): number => largestOver(this.rates, (rates) => rates[name]);
    this.highest = { rent: most("rent"), kwhAboveIdle: most("kwhAboveIdle"), idleKwh: most("idleKwh") };
    this.capacity = sumOver(setting.machines, ({ speed, cores }) => speed * cores);
    this.shadow = new FinishTimes(setting.machines);
    this.greedy = this.own = new Estimate(setting, this.rates, 0);
  }

  arrive(now: number, jobs: readonly Job[]): void {
    const { setting, rates, shadow } = this;
    if (this.batches++ === 0) [this.greedy, this.own] = [0, 1].map(() => new Estimate(setting, rates, now));
    shadow.now = now;
    for (const job of jobs) {
      this.work += job.work * job.cores;
      const machine = shadow.earliestFinish(job);
      const opens = shadow.availabilities[machine] === UNUSED;
      this.greedy.add(job, machine, shadow.place(job, machine), opens);
    }
  }

  start(time: number, job: Job, machine: number, opens: boolean): void {
    const { speed, cores } = this.setting.machines[machine];
    this.own.add(job, machine, time, opens);
    if (opens) this.capacityInUse += speed * cores;
  }

  save(): z.output<typeof savedCostsSchema> {
    const { batches, work, capacityInUse, greedy, own } = this;
    const shadow = this.shadow.availabilities.flatMap((one, at) =>
      one === UNUSED ? [] : [{ machine: this.setting.machines[at].id, availability: saveAvailability(one) }],
    );
    return { batches, work, capacityInUse, greedy: greedy.save(), own: own.save(), shadow };
  }

  restore({ greedy, own, shadow, ...totals }: z.output<typeof savedCostsSchema>): void {
    Object.assign(this, totals);
    [this.greedy, this.own] = [greedy, own].map((saved) =>
      Object.assign(new Estimate(this.setting, this.rates, 0), saved),
    );
    for (const { machine, availability } of shadow) {
      const position = this.shadow.positions.get(machine);
      if (position !== undefined) this.shadow.set(position, restoreAvailability(availability));
    }
  }

  /** For a plan of `planned` jobs, behind which `deferred` more wait. */
  prices(now: number, planned: number, deferred: number): Prices {
    const { setting, rates, highest, greedy, own, batches, capacityInUse } = this;
    const { weights, machines } = setting;
    const delay = per(weights.delayCost, greedy.delayCost + delayCushion(setting, greedy.jobs));
    // Where greedy spends nothing, the first spending costs the whole weight: an average job at the highest rates does.
    const meanWork = per(this.work, greedy.jobs);
    const jobKwh = meanWork * highest.kwhAboveIdle + greedy.makespan * highest.idleKwh;
    const money = per(weights.cost, greedy.cost || meanWork * highest.rent + jobKwh * setting.electricityPrice);
    const kwh = per(weights.energyKwh, greedy.energyKwh || jobKwh) + money * setting.electricityPrice;
    const lateness = delay * setting.delayCostPerSecond;

    const elapsed = now - greedy.since;
    const ahead = Math.max(0, greedy.makespan - elapsed);
    // A later end counts only if this batch is the last, or if the machines never catch up again.
    const counts = deferred > 0 ? 1 : clamp(per(ahead, greedy.makespan) + 1 / batches);
    const second = per(weights.makespan, greedy.makespan) + kwh * own.idleKwh;
    // Rates go by the gaps between batches, which are one fewer than the batches.
    const frequency = per((batches - 1) / batches, elapsed);
    const crowding = (CROWDING * lateness * greedy.jobs * frequency) / 2 / this.capacity;

    // A machine in use draws idle power over the whole span, so its first use is charged for past and expected idling.
    const share = planned / (planned + deferred);
    const load = per(this.work * frequency, capacityInUse);
    const strain = clamp((load - LIGHT_LOAD) / (HEAVY_LOAD - LIGHT_LOAD));
    const need = strain * clamp((weights.makespan + weights.delayCost) / FULL_HASTE);
    const idling = (1 - need) * (share * (PAST * elapsed + ahead / batches) + (1 - counts) * ahead);
    // The delay that leaving it unused has caused so far is credited against that charge.
    const regret = delay * Math.max(0, own.delayCost - greedy.delayCost);

    const capacity = (machine: number): number => machines[machine].speed * machines[machine].cores;
    const idle = (machine: number): number => kwh * rates[machine].idleKwh;
    const work = (machine: number): number => money * rates[machine].rent + kwh * rates[machine].kwhAboveIdle;
    return {
      lateness,
      span: counts * second + deferred * lateness,
      idle: (machine) => counts * idle(machine),
      work,
      opening(machine, seconds = share * ahead) {
        const credit = regret * Math.min(1, capacity(machine) / (RELIEF * capacityInUse));
        return Math.max(0, idle(machine) * (idling + counts * seconds) - credit);
      },
      allIn: (machine) => work(machine) + (2 * idle(machine)) / capacity(machine),
      crowding: (machine) => crowding * capacity(machine),
      scale: 1 / greedy.jobs,
    };
  }
}

/** What is divided by nothing does not count. */
function per(amount: number, total: number): number {
  return total > 1e-100 ? amount / total : 0;
}

function clamp(share: number): number {
  return Math.min(1, Math.max(0, share));
}
