// A policy's own copy of the fleet, on which it tries migrations out and takes them back.
import type { Host } from "@cloudsched/core";
import { sumOver } from "@cloudsched/core/internal";
import { type Resource, RESOURCES } from "../model/resources.js";
import type { EnergyPolicy, HostState, Migration, VmState } from "../policy.js";
import { HostIndex, type Ordering } from "./host-index.js";
import { type Amounts, canMigrate, type DemandEstimator, Load, type PlannedHost, type PlannedVm } from "./planned.js";
import { restorePlacement, type SavedPlacement, savePlacement } from "./saved-placement.js";

interface Move {
  readonly vm: PlannedVm;
  readonly from: PlannedHost;
}

export class TentativePlacement {
  readonly hosts: readonly PlannedHost[];
  /** How many VMs it has ever been told of. */
  admitted = 0;
  private readonly smallestCpu: number;
  private readonly vms = new Map<VmState, PlannedVm>();
  private readonly occupied = new Set<PlannedHost>();
  /** The same hosts, sorted; undefined once the set has changed. */
  private inOrder: PlannedHost[] | undefined;
  private readonly touched: PlannedHost[] = [];
  private readonly indexes: HostIndex[] = [];
  private readonly moves: Move[] = [];

  constructor(
    specs: readonly Host[],
    private readonly estimatorFor?: (vm: VmState) => DemandEstimator,
  ) {
    this.smallestCpu = specs.reduce((least, { cpu }) => Math.min(least, cpu), Infinity);
    this.hosts = specs.map((spec, index) => {
      const { cpu, memory = Infinity, storage = Infinity, bandwidth = Infinity, slots = Infinity } = spec;
      const capacity = { cpu, memory, storage, bandwidth, slots };
      return {
        spec,
        index,
        capacity,
        vms: [],
        planned: new Load(),
        committed: new Load(),
        groups: undefined,
        closed: false,
        emptying: false,
        touched: false,
      };
    });
  }

  /** The hosts that have VMs, in the order of the list. */
  inUse(): PlannedHost[] {
    return (this.inOrder ??= [...this.occupied].sort((a, b) => a.index - b.index)).slice();
  }

  /** An index of the hosts that the placement keeps up to date. */
  index(ordering: Ordering): HostIndex {
    const meanOf = (resource: Resource): number => {
      const limited = this.hosts.filter(({ capacity }) => capacity[resource] < Infinity);
      return sumOver(limited, ({ capacity }) => capacity[resource] / limited.length);
    };
    const means = Object.fromEntries(RESOURCES.map((resource) => [resource, meanOf(resource)])) as Amounts;
    const index = new HostIndex(this.hosts, means, ordering, this.refreshIndexes);
    this.indexes.push(index);
    return index;
  }

  loadOf(state: VmState, load: Load = new Load(), estimate = this.estimatorFor?.(state)): Load {
    load.cpu = state.demand;
    load.memory = state.memory;
    load.storage = state.storage;
    load.bandwidth = state.bandwidth;
    load.vms = 1;
    const isConstrained = state.allowedHosts || state.antiAffinity !== undefined || state.cpu > this.smallestCpu;
    load.constrained = isConstrained ? state : undefined;
    estimate?.(load);
    return load;
  }

  /** The methods by which a policy keeps its placement in step with the fleet, and across a restart. */
  hooks(): Required<Pick<EnergyPolicy, "update" | "updateHost" | "snapshot" | "restore">> {
    return {
      update: (vm) => this.update(vm),
      updateHost: (host) => this.updateHost(host),
      snapshot: () => savePlacement(this),
      restore: (saved: SavedPlacement) => restorePlacement(this, saved),
    };
  }

  updateHost({ index, status }: HostState): void {
    this.hosts[index].closed = status !== "up";
    this.touch(this.hosts[index]);
  }

  /** Makes the placement agree with what has happened to a VM. */
  update(state: VmState): void {
    let vm = this.vms.get(state);
    if (vm && !state.target && vm.host === vm.source && vm.host.index === state.host?.index) {
      this.resample(vm);
      return;
    }
    if (vm) this.book(vm, -1);
    if (!state.host) {
      if (vm) this.unlist(vm);
      this.vms.delete(state);
      return;
    }
    const source = this.hosts[state.host.index];
    const host = state.target ? this.hosts[state.target.index] : source;
    if (!vm) {
      vm = { state, load: new Load(), estimate: this.estimatorFor?.(state), source, host, position: 0 };
      this.vms.set(state, vm);
      this.admitted++;
      this.list(vm, host);
    } else if (vm.host !== host) {
      this.unlist(vm);
      this.list(vm, host);
    }
    vm.source = source;
    this.loadOf(state, vm.load, vm.estimate);
    this.book(vm, 1);
  }

  /** Plans a migration. A VM that is moved again in the same round migrates once, to its last host. */
  move(vm: PlannedVm, to: PlannedHost): void {
    this.moves.push({ vm, from: vm.host });
    this.rebook(vm, to);
  }

  /** Moves all of a host's VMs, the largest first, to where `choose` says, or else moves none. */
  empty(host: PlannedHost, size: (load: Load) => number, choose: (vm: PlannedVm) => PlannedHost | undefined): boolean {
    const { vms } = host;
    let [largest, most] = [vms[0], -Infinity];
    for (const vm of vms) {
      if (!canMigrate(vm)) return false;
      const own = size(vm.load);
      if (own > most) [largest, most] = [vm, own];
    }
    const moves = (vm: PlannedVm): boolean => {
      const to = choose(vm);
      if (to) this.move(vm, to);
      return to !== undefined;
    };
    const mark = this.mark;
    host.emptying = true;
    // Most attempts fail at the largest VM, before the others are sorted.
    const emptied = moves(largest) && vms.toSorted((a, b) => size(b.load) - size(a.load)).every(moves);
    host.emptying = false;
    if (!emptied) this.undo(mark);
    return emptied;
  }

  /** A point that `undo` can go back to. */
  get mark(): number {
    return this.moves.length;
  }

  undo(mark: number): void {
    while (this.moves.length > mark) {
      const { vm, from } = this.moves.pop() as Move;
      this.rebook(vm, from);
    }
  }

  /** Ends the round, and gives its migrations. */
  commit(): Migration[] {
    const moved = new Set(this.moves.splice(0).map(({ vm }) => vm));
    return [...moved]
      .filter(({ host, source }) => host !== source)
      .map(({ state, host }) => ({ vm: state.id, to: host.spec.id }));
  }

  /** The common update: a VM that stays where it is has a new sample. */
  private resample({ state, load, estimate, host }: PlannedVm): void {
    const { cpu, mean, variance, peak } = load;
    load.cpu = state.demand;
    estimate?.(load);
    host.planned.shift(load.cpu - cpu, load.mean - mean, load.variance - variance, load.peak - peak);
    host.committed.shift(load.cpu - cpu, load.mean - mean, load.variance - variance, load.peak - peak);
    this.touch(host);
  }

  private rebook(vm: PlannedVm, to: PlannedHost): void {
    this.book(vm, -1);
    this.unlist(vm);
    this.list(vm, to);
    this.book(vm, 1);
  }

  private book({ load, source, host }: PlannedVm, sign: 1 | -1): void {
    host.planned.add(load, sign);
    this.reserve(host, load, sign);
    if (source !== host) this.reserve(source, load, sign);
  }

  private reserve(host: PlannedHost, load: Load, sign: 1 | -1): void {
    host.committed.add(load, sign);
    this.touch(host);
    const group = load.constrained?.antiAffinity;
    if (group === undefined) return;
    const members = ((host.groups ??= new Map()).get(group) ?? 0) + sign;
    if (members > 0) host.groups.set(group, members);
    else host.groups.delete(group);
  }

  private list(vm: PlannedVm, host: PlannedHost): void {
    vm.host = host;
    vm.position = host.vms.push(vm) - 1;
    if (vm.position > 0) return;
    this.occupied.add(host);
    this.inOrder = undefined;
  }

  private unlist({ host, position }: PlannedVm): void {
    const last = host.vms.pop() as PlannedVm;
    if (position < host.vms.length) (host.vms[position] = last).position = position;
    if (host.vms.length > 0) return;
    this.occupied.delete(host);
    this.inOrder = undefined;
  }

  /** Tells the indexes that something they order this host by has changed. */
  touch(host: PlannedHost): void {
    if (!host.touched) this.touched.push(host);
    host.touched = true;
  }

  /** Run before each search, so that a host that changes many times between two of them is indexed once. */
  private readonly refreshIndexes = (): void => {
    for (let host = this.touched.pop(); host; host = this.touched.pop()) {
      host.touched = false;
      for (const index of this.indexes) index.touch(host);
    }
  };
}

/** Each host's rank among the distinct values of `value`, from 0 for the least. */
export function ranks(hosts: readonly PlannedHost[], value: (host: PlannedHost) => number): number[] {
  const values = hosts.map(value);
  const rankOf = new Map([...new Set(values)].sort((a, b) => a - b).map((one, rank) => [one, rank]));
  return values.map((one) => rankOf.get(one) as number);
}
