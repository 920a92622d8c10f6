// The hosts and VMs that a policy is shown.
import { atMost, type Host, type MachineStatus } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import type { Resource } from "../model/resources.js";
import { mayRunOn } from "../model/vm-rules.js";
import type { HostState, VmState } from "../policy.js";
import type { EnergyVm } from "../scenario.js";

type Arrival = Omit<EnergyVm, "duration" | "usage">;

/** A rule that a placement would break, and how. */
interface Objection {
  readonly rule: string;
  readonly reason: string;
}

/** Its fields are only declared, since V8 boxes the numbers of a field that begins as undefined. */
export class LiveVm implements VmState {
  declare readonly id: string;
  declare readonly type: Resource;
  declare readonly user: string;
  declare readonly arrival: number;
  declare readonly cpu: number;
  declare readonly memory: number;
  declare readonly storage: number;
  declare readonly bandwidth: number;
  declare pinned: boolean | undefined;
  declare readonly antiAffinity: string | undefined;
  declare readonly allowedHosts: string[] | undefined;
  declare readonly samples: number[];
  declare demand: number;
  host: LiveHost | undefined = undefined;
  target: LiveHost | undefined = undefined;

  /** Copies field by field, so that a scenario's `duration` and `usage` stay out of a policy's reach. */
  constructor(vm: Arrival, history: readonly number[] = []) {
    this.id = vm.id;
    this.type = vm.type;
    this.user = vm.user;
    this.arrival = vm.arrival;
    this.cpu = vm.cpu;
    this.memory = vm.memory;
    this.storage = vm.storage;
    this.bandwidth = vm.bandwidth;
    this.pinned = vm.pinned;
    this.antiAffinity = vm.antiAffinity;
    this.allowedHosts = vm.allowedHosts;
    this.samples = [...history];
    this.demand = vm.cpu * (history.at(-1) ?? 1);
  }

  /** With ids in place of its hosts, which point back at it. */
  toJSON(): object {
    return { ...this, host: this.host?.id, target: this.target?.id };
  }
}

export class LiveHost implements HostState {
  declare readonly id: string;
  declare readonly type?: Resource;
  declare readonly cpu: number;
  declare readonly memory?: number;
  declare readonly storage?: number;
  declare readonly bandwidth?: number;
  declare readonly slots?: number;
  declare readonly power: number[];
  declare readonly sleepWatts: number;
  declare readonly switchSeconds: number;
  status: MachineStatus = "up";
  readonly vms = new Set<LiveVm>();
  used = { demand: 0, memory: 0, storage: 0, bandwidth: 0 };

  constructor(
    host: Host,
    readonly index: number,
  ) {
    Object.assign(this, host);
  }

  accepts(vm: VmState): boolean {
    return this.status === "up" && mayRunOn(vm, this.id) && !this.lacks(vm) && !this.groupMemberBeside(vm);
  }

  hasRoom(vm: VmState): boolean {
    return vm.cpu <= this.cpu && atMost(this.used.demand + vm.demand, this.cpu) && this.accepts(vm);
  }

  /** Why `accepts` is false. */
  objectionTo(vm: VmState): Objection {
    const [member, lacking, host] = [this.groupMemberBeside(vm), this.lacks(vm), quote(this.id)];
    if (this.status !== "up") return { rule: "status", reason: `is sent to the ${this.status} host ${host}` };
    if (member) return { rule: "antiAffinity", reason: `would share ${host} with ${quote(member.id)} of its group` };
    if (lacking) return { rule: "capacity", reason: `exceeds the ${lacking} of ${host}` };
    return { rule: "allowedHosts", reason: `is not allowed on ${host}` };
  }

  /** The reservation that the VM would exceed. */
  lacks(vm: VmState): string | undefined {
    if (this.vms.size >= (this.slots ?? Infinity)) return "slots";
    const { used, memory = Infinity, storage = Infinity, bandwidth = Infinity } = this;
    if (!atMost(used.memory + vm.memory, memory)) return "memory";
    if (!atMost(used.storage + vm.storage, storage)) return "storage";
    return atMost(used.bandwidth + vm.bandwidth, bandwidth) ? undefined : "bandwidth";
  }

  /** Another VM here of the same anti-affinity group, and for which `counts` holds. */
  groupMemberBeside(vm: VmState, counts?: (other: VmState) => boolean): VmState | undefined {
    if (vm.antiAffinity === undefined) return undefined;
    for (const other of this.vms) {
      if (other.id !== vm.id && other.antiAffinity === vm.antiAffinity && (counts?.(other) ?? true)) return other;
    }
    return undefined;
  }

  admit(vm: LiveVm): void {
    this.vms.add(vm);
    this.count(vm, 1);
  }

  release(vm: LiveVm): void {
    this.vms.delete(vm);
    if (this.vms.size > 0) this.count(vm, -1);
    else this.used = { demand: 0, memory: 0, storage: 0, bandwidth: 0 };
  }

  toJSON(): object {
    return { ...this, vms: [...this.vms] };
  }

  private count(vm: VmState, sign: number): void {
    this.used.demand += sign * vm.demand;
    this.used.memory += sign * vm.memory;
    this.used.storage += sign * vm.storage;
    this.used.bandwidth += sign * vm.bandwidth;
  }
}
