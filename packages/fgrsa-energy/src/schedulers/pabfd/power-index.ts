// Finds the host whose power a VM raises least, without looking at every host. Among hosts of one model, the rise is
// linear in the host's load until the load before or after crosses a point of the power curve. So with the hosts sorted
// by load, only the first and the last with room in each such stretch can be best.
import type { HostIndex } from "../../planning/host-index.js";
import type { TentativePlacement } from "../../planning/placement.js";
import { hostWatts, type Load, type PlannedHost } from "../../planning/planned.js";
import type { EnergySetting } from "../../scenario.js";

/** Rises this close are equal, and the fuller host wins. */
const SAME_WATTS = 1e-9;

/** The same as `value % 1`, which V8 leaves to a slow library call. */
const fraction = (value: number): number => value - Math.trunc(value);

export class PowerIndex {
  private readonly models: number[];
  private readonly inUse: HostIndex;
  private readonly empty: HostIndex;
  /** The best host of the search under way, and its rise in watts. */
  private best: PlannedHost | undefined;
  private leastRise = Infinity;

  /**
   * `limit` is the CPU utilisation that a host may be filled to; touch the host in the placement when it changes.
   * With `wakeCost`, the rise on an empty host is counted from its sleeping power, and otherwise from its idle power.
   */
  constructor(
    placement: TentativePlacement,
    private readonly setting: EnergySetting,
    limit: (host: PlannedHost) => number,
    private readonly wakeCost: boolean,
  ) {
    const numbers = new Map<string, number>();
    this.models = setting.hosts.map(({ cpu, power, slots, sleepWatts }) => {
      const model = `${cpu} ${slots} ${sleepWatts} ${power.join()}`;
      if (!numbers.has(model)) numbers.set(model, numbers.size);
      return numbers.get(model) as number;
    });
    const freeCpu = (host: PlannedHost): number => limit(host) * host.capacity.cpu - host.committed.cpu;
    this.inUse = placement.index({ inUse: true, key: (host) => this.keyOf(host), freeCpu });
    this.empty = placement.index({ inUse: false, key: ({ index }) => this.models[index], freeCpu });
  }

  cheapestInUse(load: Load): PlannedHost | undefined {
    this.best = undefined;
    this.inUse.visitRanges(
      load,
      (host) => this.endOfStretch(host, load),
      (host) => this.weigh(host, load),
    );
    return this.best;
  }

  cheapest(load: Load): PlannedHost | undefined {
    this.cheapestInUse(load);
    for (let host = this.empty.first(load); host; host = this.empty.first(load, this.models[host.index])) {
      this.weigh(host, load);
    }
    return this.best;
  }

  /** By model, then by load. A stretch ends below a load of 2, so it never reaches the next model. */
  private keyOf({ index, committed, capacity }: PlannedHost): number {
    return 4 * this.models[index] + Math.min(1, committed.cpu / capacity.cpu);
  }

  /** The key up to which the rise is linear, from this host's load on. */
  private endOfStretch(host: PlannedHost, load: Load): number {
    const steps = host.spec.power.length - 1;
    const before = host.committed.cpu / host.capacity.cpu;
    const after = before + load.cpu / host.capacity.cpu;
    return this.keyOf(host) + (1 - Math.max(fraction(before * steps), fraction(after * steps))) / steps;
  }

  private weigh(host: PlannedHost, load: Load): void {
    const { best } = this;
    if (best === host) return;
    const rise = this.rise(host, load);
    if (best) {
      const saving = this.leastRise - rise;
      const isFuller = host.committed.cpu / host.capacity.cpu > best.committed.cpu / best.capacity.cpu;
      if (!(Math.abs(saving) > SAME_WATTS ? saving > 0 : isFuller)) return;
    }
    this.best = host;
    this.leastRise = rise;
  }

  private rise({ spec, vms, committed }: PlannedHost, load: Load): number {
    const demand = vms.length > 0 ? committed.cpu : 0;
    const before =
      vms.length > 0 || !this.wakeCost ? hostWatts(spec, this.setting, vms.length, demand) : spec.sleepWatts;
    return hostWatts(spec, this.setting, vms.length + 1, demand + load.cpu) - before;
  }
}
