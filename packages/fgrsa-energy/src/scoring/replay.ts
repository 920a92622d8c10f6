// Plays checked stays against the VMs' true demand, to learn what they cost.
import { groupBy } from "@cloudsched/core/internal";
import { Simulation } from "@cloudsched/sim-core";
import type { Stay } from "../check.js";
import type { EnergyScenario, EnergyVm } from "../scenario.js";
import { PaperFairness } from "./fairness.js";
import { Meter, Totals } from "./meter.js";

/** A VM's CPU demand, integrated over time: all of it, what was not served, and what fell into migrations. */
export class VmAccount {
  demanded = 0;
  unserved = 0;
  whileMigrating = 0;
  /** The rest is as it has been since `since`. */
  since = 0;
  demand = 0;
  sample = 0;
  /** The first stay that has not ended. The VM runs there. */
  stay = 0;
  source: Meter | undefined = undefined;
  target: Meter | undefined = undefined;
  shortfallBefore = 0;

  constructor(
    readonly vm: EnergyVm,
    readonly stays: readonly Stay[],
  ) {}
}

export class Replay {
  readonly totals = new Totals();
  readonly fairness: PaperFairness | undefined;
  readonly accounts: readonly VmAccount[];
  private readonly meters: readonly Meter[];
  private readonly simulation = new Simulation();

  constructor(
    private readonly scenario: EnergyScenario,
    stays: readonly (readonly Stay[])[],
  ) {
    const { hosts, vms, vmWatts } = scenario;
    this.meters = hosts.map((host) => new Meter(host, vmWatts, this.totals));
    this.fairness = hosts.every(({ slots }) => slots !== undefined) ? new PaperFairness() : undefined;
    this.accounts = vms.map((vm, at) => new VmAccount(vm, stays[at]));

    for (const account of this.accounts) {
      const { arrival, duration } = account.vm;
      this.simulation.at(arrival + duration, this.settle, account);
      for (let at = 1; at < account.stays.length; at++) {
        this.simulation.at(account.stays[at].start, this.settle, account);
        this.simulation.at(account.stays[at - 1].end, this.settle, account);
      }
    }
    for (const [arrival, cohort] of groupBy(this.accounts, ({ vm }) => vm.arrival))
      this.awaitSample(cohort, arrival, 0);
  }

  /** Brings `totals` and `fairness` up to `time`. */
  runTo(time: number): void {
    this.simulation.run(time);
    for (const meter of this.meters) meter.advance(time);
  }

  private awaitSample(cohort: readonly VmAccount[], arrival: number, sample: number): void {
    const time = arrival + sample * this.scenario.interval;
    const changing = cohort.filter(({ vm }) => sample < vm.usage.length && time < arrival + vm.duration);
    if (changing.length === 0) return;
    this.simulation.at(time, () => {
      for (const account of changing) {
        account.sample = sample;
        this.settle(account);
      }
      this.awaitSample(changing, arrival, sample + 1);
    });
  }

  /** Closes the VM's account up to now, and books it as it is from now on. */
  private readonly settle = (account: VmAccount): void => {
    const { now } = this.simulation;
    const { vm, stays, source, target, demand } = account;
    const asked = demand * (now - account.since);
    source?.change(now, -1, -demand);
    target?.change(now, -1, 0);
    account.demanded += asked;
    account.unserved += source ? demand * (source.shortfall - account.shortfallBefore) : asked;
    if (target) account.whileMigrating += asked;

    while (account.stay < stays.length && stays[account.stay].end <= now) account.stay++;
    account.since = now;
    account.demand = now < vm.arrival + vm.duration ? vm.cpu * vm.usage[account.sample] : 0;
    account.source = this.meterOf(stays, account.stay);
    account.target = this.meterOf(stays, account.stay + 1);
    account.source?.change(now, 1, account.demand);
    account.target?.change(now, 1, 0);
    account.shortfallBefore = account.source?.shortfall ?? 0;

    if (account.source === source) return;
    if (source) this.fairness?.count(now, vm, source.host, -1);
    if (account.source) this.fairness?.count(now, vm, account.source.host, 1);
  };

  private meterOf(stays: readonly Stay[], at: number): Meter | undefined {
    return at < stays.length && stays[at].start <= this.simulation.now ? this.meters[stays[at].host] : undefined;
  }
}
