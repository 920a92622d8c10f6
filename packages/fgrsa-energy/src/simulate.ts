import { nearlyEqual, type Plan, type Rejection, ScheduleError } from "@cloudsched/core";
import { largestOver } from "@cloudsched/core/internal";
import { oversize } from "./model/vm-rules.js";
import type { Migration } from "./policy.js";
import type { EnergyRow, EnergyScenario, EnergyVm } from "./scenario.js";
import { FleetEnvironment, type Question } from "./simulation/environment.js";
import { LiveVm } from "./simulation/state.js";

/** What the simulation knows of a VM, and a policy does not. */
interface Lifetime {
  readonly vm: LiveVm;
  readonly usage: readonly number[];
  readonly end: number;
  /** Its latest stay, which lasts to `end` unless a migration cuts it short. */
  stay: EnergyRow;
}

/**
 * Plays a scenario. At one instant, VMs leave, migrations end and samples become known; then migrations may start; then
 * VMs arrive, in the order of the list.
 */
export class SimulatedFleet extends FleetEnvironment {
  private readonly byArrival: readonly EnergyVm[];
  private readonly largestCpu: number;
  /** The position in `byArrival` of the next VM to place. */
  private next = 0;
  /** The VMs placed at this instant. They share one event for each sample. */
  private cohort: Lifetime[] = [];
  private nextRound: number | undefined;
  private readonly lifetimes = new Map<string, Lifetime>();
  private readonly schedule: EnergyRow[] = [];
  private readonly rejected: Rejection[] = [];

  constructor({ hosts, interval, migrationBandwidth, vmWatts, vms }: EnergyScenario) {
    super({ hosts, interval, migrationBandwidth, vmWatts });
    this.byArrival = vms.toSorted((a, b) => a.arrival - b.arrival);
    this.largestCpu = largestOver(hosts, ({ cpu }) => cpu);
    this.awaitArrivals();
  }

  plan(): Plan<EnergyRow> {
    return { schedule: this.schedule, rejected: this.rejected };
  }

  /** A policy that never migrates has made its last decision once the last VM has arrived. */
  override advance(until?: number): boolean {
    return !(this.neverMigrates && this.next === this.byArrival.length) && super.advance(until);
  }

  protected nextQuestion(woken: boolean): Question | undefined {
    const roundIsDue = this.nextRound === this.now;
    if (roundIsDue) this.nextRound = undefined;
    if ((roundIsDue || woken) && this.fleet.vms.size > 0) return "round";
    const arriving = this.byArrival[this.next];
    return arriving?.arrival === this.now ? new LiveVm(arriving) : undefined;
  }

  protected place(vm: LiveVm, host: string | undefined): void {
    const { now } = this;
    if (host === undefined) {
      const fault = oversize(vm.cpu, this.largestCpu);
      this.rejected.push({ id: vm.id, reason: fault ? `it ${fault}` : `no host has room for it at ${now}` });
    } else this.start(vm, host, this.byArrival[this.next]);
    if (this.byArrival[++this.next]?.arrival === now) return;
    this.awaitSample(this.cohort, now, 0);
    this.cohort = [];
    this.awaitArrivals();
    this.awaitRound();
  }

  protected migrate(migrations: readonly Migration[]): void {
    const { now } = this;
    const { interval, migrationBandwidth } = this.setting;
    if (migrations.length > 0 && !nearlyEqual(now, Math.round(now / interval) * interval)) {
      throw new ScheduleError("migration", `migrations start at multiples of the interval, ${interval}, not at ${now}`);
    }
    this.fleet.startMigrations(migrations, now);
    for (const { vm, to } of migrations) {
      const lifetime = this.lifetimes.get(vm) as Lifetime;
      const done = now + lifetime.vm.memory / migrationBandwidth;
      lifetime.stay.end = Math.min(done, lifetime.end);
      lifetime.stay = { vm, host: to, start: now, end: lifetime.end };
      this.schedule.push(lifetime.stay);
      if (done < lifetime.end) this.simulation.at(done, this.endMigration, lifetime.vm);
    }
    this.awaitRound();
  }

  private start(vm: LiveVm, host: string, { arrival, duration, usage }: EnergyVm): void {
    this.fleet.place(vm, host, arrival);
    const end = arrival + duration;
    const lifetime = { vm, usage, end, stay: { vm: vm.id, host, start: arrival, end } };
    this.schedule.push(lifetime.stay);
    this.lifetimes.set(vm.id, lifetime);
    this.cohort.push(lifetime);
    if (end > arrival) this.simulation.at(end, this.leave, vm);
    else this.leave(vm);
  }

  private get neverMigrates(): boolean {
    return this.policy !== undefined && !this.policy.rebalance;
  }

  private awaitArrivals(): void {
    if (this.next < this.byArrival.length) this.simulation.at(this.byArrival[this.next].arrival, this.request);
  }

  /** There is a round at each multiple of the interval while a VM runs, unless the policy never migrates. */
  private awaitRound(): void {
    if (this.nextRound !== undefined || this.fleet.vms.size === 0 || this.neverMigrates) return;
    const { interval } = this.setting;
    let round = Math.floor(this.now / interval);
    while (round * interval <= this.now) round++;
    this.nextRound = round * interval;
    this.simulation.at(this.nextRound, this.request);
  }

  private awaitSample(cohort: readonly Lifetime[], arrival: number, sample: number): void {
    const time = arrival + (sample + 1) * this.setting.interval;
    const living = cohort.filter(({ end }) => end > time);
    if (living.length === 0) return;
    this.simulation.at(time, () => {
      for (const { vm, usage } of living) this.fleet.record(vm, usage[Math.min(sample, usage.length - 1)]);
      this.awaitSample(living, arrival, sample + 1);
    });
  }

  private readonly request = (): void => this.requestDecision();
  private readonly leave = (vm: LiveVm): void => this.fleet.leave(vm);
  private readonly endMigration = (vm: LiveVm): void => this.fleet.endMigration(vm, true);
}
