// Which VM is on which host, in a simulation or in a real system.
import { type Host, InputError, type MachineStatus, ScheduleError } from "@cloudsched/core";
import { quote, requireKnown, requireKnownFields } from "@cloudsched/core/internal";
import type { EnergyPolicy, Migration } from "../policy.js";
import { LiveHost, type LiveVm } from "./state.js";

const MIGRATION_FIELDS = ["vm", "to"];

/** A policy's illegal decision throws a ScheduleError, and a report that cannot be true an InputError. Neither changes anything. */
export class FleetState {
  readonly hosts: LiveHost[] = [];
  readonly hostById = new Map<string, LiveHost>();
  readonly vms = new Map<string, LiveVm>();
  /** Is told of every change. */
  observer: Pick<EnergyPolicy, "update" | "updateHost"> = {};

  constructor(hosts: readonly Host[]) {
    for (const host of hosts) this.putHost(host);
  }

  vm(id: string): LiveVm {
    const vm = this.vms.get(id);
    if (!vm) throw new InputError(`there is no VM ${quote(id)}`);
    return vm;
  }

  host(id: string): LiveHost {
    return requireKnown("host", id, this.hostById);
  }

  /** Adds a host, or replaces the empty one of the same id. */
  putHost(spec: Host): void {
    const host = new LiveHost(spec, this.hostById.get(spec.id)?.index ?? this.hosts.length);
    this.hosts[host.index] = host;
    this.hostById.set(host.id, host);
  }

  setStatus(host: LiveHost, status: MachineStatus): void {
    host.status = status;
    this.observer.updateHost?.(host);
  }

  /** Starts a VM where the policy has chosen. */
  place(vm: LiveVm, hostId: string, now: number): void {
    this.start(vm, this.chosenHost(hostId, vm, now));
  }

  /** Takes over a VM that runs already, even if that is against its constraints. */
  adopt(vm: LiveVm, hostId: string): void {
    const host = this.host(hostId);
    if (host.status === "lost") throw new InputError(`the host ${quote(hostId)} is lost: report it as added first`);
    const lacking = host.lacks(vm);
    if (lacking) {
      const advice = "if you overcommit it, give the capacity that you allow";
      throw new InputError(`with ${quote(vm.id)}, the VMs on ${quote(hostId)} exceed its ${lacking}; ${advice}`);
    }
    this.start(vm, host);
  }

  record(vm: LiveVm, usage: number): void {
    const change = vm.cpu * usage - vm.demand;
    vm.samples.push(usage);
    vm.demand = vm.cpu * usage;
    if (vm.host) vm.host.used.demand += change;
    if (vm.target) vm.target.used.demand += change;
    this.observer.update?.(vm);
  }

  startMigrations(migrations: readonly Migration[], now: number): void {
    const started: LiveVm[] = [];
    try {
      for (const migration of migrations) started.push(this.startMigration(migration, now));
    } catch (error) {
      for (const vm of started) this.endMigration(vm, false);
      throw error;
    }
  }

  /** Ends a VM's migration: on the target, or else back on the source. */
  endMigration(vm: LiveVm, succeeded: boolean): void {
    if (!vm.target) throw new InputError(`the VM ${quote(vm.id)} is not migrating`);
    (succeeded ? vm.host : vm.target)?.release(vm);
    if (succeeded) vm.host = vm.target;
    vm.target = undefined;
    this.observer.update?.(vm);
  }

  leave(vm: LiveVm): void {
    vm.host?.release(vm);
    vm.target?.release(vm);
    vm.host = vm.target = undefined;
    this.vms.delete(vm.id);
    this.observer.update?.(vm);
  }

  private start(vm: LiveVm, host: LiveHost): void {
    vm.host = host;
    host.admit(vm);
    this.vms.set(vm.id, vm);
    this.observer.update?.(vm);
  }

  private startMigration(migration: Migration, now: number): LiveVm {
    if (typeof migration === "object") requireKnownFields(migration, MIGRATION_FIELDS);
    const vm = this.vms.get(migration?.vm);
    if (!vm) throw new ScheduleError("unknown", `no VM ${quote(migration?.vm)} runs at ${now}`);
    if (vm.pinned) throw new ScheduleError("pinned", `${quote(vm.id)} is pinned, but is migrated at ${now}`);
    if (vm.target) throw new ScheduleError("migration", `${quote(vm.id)} is migrating already at ${now}`);
    if (migration.to === vm.host?.id) {
      throw new ScheduleError("migration", `${quote(vm.id)} is on ${quote(migration.to)} already at ${now}`);
    }
    vm.target = this.chosenHost(migration.to, vm, now);
    vm.target.admit(vm);
    this.observer.update?.(vm);
    return vm;
  }

  private chosenHost(id: string, vm: LiveVm, now: number): LiveHost {
    const host = this.hostById.get(id);
    if (!host) throw new ScheduleError("unknown", `${quote(vm.id)} is sent to ${quote(id)}, which is no host's id`);
    if (host.accepts(vm)) return host;
    const { rule, reason } = host.objectionTo(vm);
    throw new ScheduleError(rule, `${quote(vm.id)} ${reason} at ${now}`);
  }
}
