// How `adaptive` prices a host, in watts: what it draws, plus a penalty on its risk of overload.
// The constants were found by trial on the PlanetLab days 20110303 and 20110306.
import { atMost, type Host } from "@cloudsched/core";
import { Load, type PlannedHost } from "../../planning/planned.js";
import type { EnergySetting } from "../../scenario.js";

/** The risk falls by e to this power with each standard deviation of headroom. Real demand has no Gaussian tail. */
const TAIL = 1.4;
/** The standard deviation of what moves all VMs together, such as the time of day, as a share of their demand. */
const COMMON_VARIATION = 0.015;
/** A host takes no VM that leaves it fewer standard deviations of headroom. */
const LEAST_HEADROOM = 0.6;
/** The penalty that gives an overload share of s is about this over s. */
const USUAL_PENALTY = 0.065;
/** How fast, and how far, the logarithm of the penalty follows the overload that is seen. */
const FEEDBACK = 0.008;
const MOST_CORRECTION = 0.7;
/** The fee for one migration, in units of its host's scale. */
export const MIGRATION_FEE = 0.003;
/** A saving is taken to last for as long as the VMs have lived, and at least this many intervals. */
export const LEAST_PAYBACK = 12;

export const NO_LOAD: Readonly<Load> = new Load();

export class CostModel {
  private readonly rates: Record<"scale" | "standby" | "wattsPerCpu" | "wattsPerVm", Float64Array>;
  /** The logarithm of the factor by which feedback has changed the penalty. */
  correction = -0;
  /** What certain overload costs, in units of the host's scale. */
  penalty = 0;

  constructor(
    readonly setting: EnergySetting,
    private readonly overload: number,
  ) {
    this.correct(0);
    const { running, idle } = setting.vmWatts;
    const byHost = (rate: (host: Host) => number): Float64Array => Float64Array.from(setting.hosts, rate);
    this.rates = {
      scale: byHost(({ power, slots = 0 }) => power.reduce((most, watts) => Math.max(most, watts)) + slots * idle),
      standby: byHost(({ power, slots = 0, sleepWatts }) => power[0] + slots * idle - sleepWatts),
      wattsPerCpu: byHost(({ power, cpu }) => (power[power.length - 1] - power[0]) / cpu),
      wattsPerVm: byHost(({ slots }) => (slots === undefined ? running : running - idle)),
    };
  }

  /** Raises the penalty if more of these hosts are overloaded than is aimed for, and lowers it if fewer are. */
  observe(inUse: readonly PlannedHost[]): void {
    if (inUse.length === 0) return;
    const share = inUse.filter(({ planned, capacity }) => !atMost(planned.cpu, capacity.cpu)).length / inUse.length;
    this.correct(this.correction + FEEDBACK * (share / this.overload - 1));
  }

  correct(correction: number): void {
    this.correction = Math.max(-MOST_CORRECTION, Math.min(2 * MOST_CORRECTION, correction));
    this.penalty = (USUAL_PENALTY / this.overload) * Math.exp(this.correction);
  }

  /** The unit of a host's penalty and fees: the most that it draws for itself. */
  scale({ index }: PlannedHost): number {
    return this.rates.scale[index];
  }

  /** What it costs to keep a host in use at all. */
  standby({ index }: PlannedHost): number {
    return this.rates.standby[index];
  }

  /** The standby watts of a host that is woken, with the energy to wake it spread over the payback time. */
  toWake(host: PlannedHost): number {
    const oneOff = host.spec.switchSeconds / (LEAST_PAYBACK * this.setting.interval);
    return Math.max(0, this.standby(host)) + this.scale(host) * oneOff;
  }

  /** What a host in use costs beyond sleeping. */
  of(host: PlannedHost): number {
    return this.standby(host) + this.watts(host, host.planned) + this.penalty * this.scale(host) * risk(host);
  }

  /** How that changes with `load` added to the host's plan or, by a `sign` of -1, taken from it. `before` is its risk. */
  change(host: PlannedHost, load: Load, sign: 1 | -1 = 1, before: number = risk(host)): number {
    return sign * this.watts(host, load) + this.penalty * this.scale(host) * (risk(host, load, sign) - before);
  }

  /** The power curve is taken as straight, so that its small bends move no VM. */
  watts({ index }: PlannedHost, { mean, vms }: Load): number {
    const { wattsPerCpu, wattsPerVm } = this.rates;
    return wattsPerCpu[index] * mean + wattsPerVm[index] * vms;
  }
}

/** Roughly the chance of overload in an interval. It grows on past 1, so that no host is ever given up as lost. */
export function risk(host: PlannedHost, load: Load = NO_LOAD, sign: 1 | -1 = 1): number {
  return riskWith(host, sign * load.mean, sign * load.variance, sign * load.peak);
}

/** The same, with these changes to the host's forecast. */
export function riskWith({ planned, capacity }: PlannedHost, mean: number, variance: number, peak: number): number {
  if (atMost(planned.peak + peak, capacity.cpu)) return 0;
  const demand = planned.mean + mean;
  const headroom = capacity.cpu - demand;
  if (headroom <= 0) return 0.5 - (10 * headroom) / capacity.cpu;
  const deviation = Math.sqrt(Math.max(0, planned.variance + variance) + (COMMON_VARIATION * demand) ** 2);
  return 0.5 * Math.exp((-TAIL * headroom) / deviation);
}

/** Forecasts of several VMs, by position. */
type Forecasts = Readonly<Record<"mean" | "variance" | "peak", Float64Array>> & { readonly count: number };

/** The table's index is the squared headroom over the variance, times this. That spares a square root too. */
const STEPS = 32;
/** The risk just past the far end of each step, up to eight standard deviations of headroom. */
const RISK_BY_STEP = Float64Array.from(
  { length: 8 * 8 * STEPS },
  (_, step) => 0.5 * Math.exp(-TAIL * Math.sqrt((step + 1.001) / STEPS)),
);

/**
 * Fills `bounds` with a lower bound on the host's risk once `load` has left it and each of `others` has come. By a `sign`
 * of -1 they go the other way. The bounds come from a table, so a search can rule most swaps out without an exponential.
 */
export function boundRisks(host: PlannedHost, load: Load, others: Forecasts, sign: 1 | -1, bounds: Float64Array): void {
  const { planned, capacity } = host;
  const { count, mean, variance, peak } = others;
  const { cpu } = capacity;
  const ownMean = planned.mean - sign * load.mean;
  const ownVariance = planned.variance - sign * load.variance;
  const roomForPeaks = 1.001 * cpu + 0.001 - (planned.peak - sign * load.peak);
  const table = RISK_BY_STEP;
  const steps = STEPS;
  const common = COMMON_VARIATION ** 2;
  for (let at = 0; at < count; at++) {
    const demand = ownMean + sign * mean[at];
    const headroom = demand < cpu ? cpu - demand : 0;
    const step = (steps * headroom * headroom) / (ownVariance + sign * variance[at] + common * demand * demand);
    bounds[at] = sign * peak[at] > roomForPeaks && step >= 0 && step < table.length ? table[step | 0] : 0;
  }
}

/** The CPU that two loads need together, with the least headroom. */
export function cpuNeed(a: Load, b: Load = NO_LOAD): number {
  return Math.min(a.peak + b.peak, a.mean + b.mean + LEAST_HEADROOM * Math.sqrt(Math.max(0, a.variance + b.variance)));
}
