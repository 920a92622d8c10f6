import type { Host } from "@cloudsched/core";
import { Integrator } from "@cloudsched/sim-core";
import { RESOURCES } from "../model/resources.js";
import type { EnergyVm } from "../scenario.js";

/** The paper's G (equation 15) over time. */
export class PaperFairness {
  readonly value = new Integrator();
  private readonly types = RESOURCES.map(() => ({
    running: 0,
    /** The sum of μ, and how many of its terms are above 0: a small power would blow a rounding error up. */
    shares: 0,
    terms: 0,
    slots: 0,
    runningOn: new Map<Host, number>(),
  }));

  /** A VM begins (1) or ceases (-1) to run on a host. */
  count(now: number, vm: EnergyVm, host: Host, sign: 1 | -1): void {
    const type = this.types[RESOURCES.indexOf(vm.type)];
    const share = vm[vm.type] / (host[vm.type] || Infinity);
    const before = type.runningOn.get(host) ?? 0;
    type.runningOn.set(host, before + sign);
    if (before === 0 || before + sign === 0) type.slots += sign * (host.slots ?? 1);
    type.running += sign;
    if (share > 0) type.terms += sign;
    type.shares = type.terms === 0 ? 0 : Math.max(0, type.shares + sign * share);

    let sum = 0;
    for (const { running, shares, slots } of this.types) if (running > 0) sum += shares ** Math.min(1, running / slots);
    this.value.set(now, sum);
  }
}
