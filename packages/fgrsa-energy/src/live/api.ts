// A policy in charge of a real system: the caller reports what happens, and carries out the answers.
import {
  amount,
  type Async,
  hostSchema,
  InputError,
  type LiveSettings,
  type OptionValues,
  type Snapshot,
  validate,
  type z,
} from "@cloudsched/core";
import {
  andThen,
  type Answer,
  Attempts,
  quote,
  readSnapshot,
  requireStatus,
  type RestoreSettings,
  type RetrySettings,
  Session,
} from "@cloudsched/core/internal";
import { requireAllowedHosts } from "../model/vm-rules.js";
import type { EnergyPolicy, HostState, Migration } from "../policy.js";
import { energy } from "../problem.js";
import { type EnergySetting, requireHosts, settingSchema } from "../scenario.js";
import type { FleetState } from "../simulation/fleet.js";
import { type LiveHost, LiveVm } from "../simulation/state.js";
import { LiveEnvironment } from "./environment.js";
import { type FleetInspection, inspect } from "./inspection.js";
import { arrivalSchema, loadState, MEMORIES, saveState, stateSchema } from "./snapshot.js";

export type SettingInput = z.input<typeof settingSchema>;
/** A VM's fields without `duration` and `usage`. Its `arrival` is the present time. */
export type VmInput = z.input<typeof arrivalSchema>;

/** What to do after the loss of a host. */
export interface Recovery {
  /** Its VMs, with the hosts to start them on again. */
  readonly restart: readonly Migration[];
  /** Its VMs that are pinned or have no room elsewhere. They have left the fleet. */
  readonly rejected: readonly string[];
  /** VMs that were migrating to it. They stay where they were. */
  readonly aborted: readonly string[];
}

const timeSchema = amount("s");
const usageSchema = amount();

/** The algorithm is by default `adaptive`. A VM whose migration fails more than `retries` times is pinned. */
export function createFleet<Values = OptionValues, Policy extends Async<EnergyPolicy> = EnergyPolicy>(
  input: SettingInput,
  settings: LiveSettings<EnergySetting, Policy, Values> & RetrySettings = {},
): Fleet<Policy> {
  const setting = validate(settingSchema, input);
  requireHosts(setting.hosts);
  const attempts = Attempts.from(settings);
  return new Fleet(new Session(energy, new LiveEnvironment(setting), settings, "adaptive"), attempts);
}

/** Carries on from `fleet.snapshot()`. A scheduler that is not built in has to be given again. */
export function restoreFleet<Values = OptionValues, Policy extends Async<EnergyPolicy> = EnergyPolicy>(
  input: unknown,
  settings: RestoreSettings<EnergySetting, Policy, Values> = {},
): Fleet<Policy> {
  const snapshot = readSnapshot(energy.name, stateSchema, input);
  const session = Session.restore(energy, loadState(snapshot.state), snapshot, settings, MEMORIES);
  return new Fleet(session, new Attempts(snapshot.state.retries, snapshot.state.failures));
}

/** A fleet under a policy whose answers may be promises. Await each call before the next. */
export type AsyncFleet = Fleet<Async<EnergyPolicy>>;

export class Fleet<Policy = EnergyPolicy> {
  readonly hosts: readonly HostState[];
  private readonly environment: LiveEnvironment;
  private readonly fleet: FleetState;

  constructor(
    private readonly session: Session<LiveEnvironment>,
    private readonly attempts: Attempts,
  ) {
    this.environment = session.environment;
    this.fleet = this.environment.fleet;
    this.hosts = this.fleet.hosts;
  }

  /** Places a new VM. Gives its host's id, or undefined if it is rejected. */
  arrive = (input: VmInput): Answer<string | undefined, Policy, EnergyPolicy> => {
    const vm = this.newVm(input);
    this.moveTo(vm.arrival);
    return andThen(this.environment.placeAll([vm]), () => vm.host?.id) as never;
  };

  /** Takes over a VM that runs already. If it breaks a constraint there, `rebalance` moves it. */
  adopt = (vm: VmInput, host: string): void => this.fleet.adopt(this.newVm(vm), String(host));

  /** Reports the share of its `cpu` that a VM used in the interval that has just ended. */
  record = (vm: string, usage: number): void =>
    this.fleet.record(this.running(vm), validate(usageSchema, usage, ["usage"]));

  /** Gives the migrations to start now. They may all run at once, and each holds both hosts until its end is reported. */
  rebalance = (now: number): Answer<readonly Migration[], Policy, EnergyPolicy> => {
    this.moveTo(validate(timeSchema, now, ["now"]));
    return this.environment.rebalance() as never;
  };

  finishMigration = (vm: string): void => {
    this.fleet.endMigration(this.running(vm), true);
    this.attempts.forget(String(vm));
  };

  /** Reports that a migration was not carried out, and the VM stays where it was. */
  abortMigration = (vm: string): void => this.fleet.endMigration(this.running(vm), false);

  /** The same, but counted against `retries`. Gives whether the VM may still migrate. */
  failed = (id: string): boolean => {
    const vm = this.running(id);
    this.fleet.endMigration(vm, false);
    if (!this.attempts.fail(vm.id)) vm.pinned = true;
    return !vm.pinned;
  };

  /** Reports that a VM has ended, also in the middle of a migration. */
  leave = (vm: string): void => {
    this.fleet.leave(this.running(vm));
    this.attempts.forget(String(vm));
  };

  /** Another name for `leave`. */
  cancelled: (vm: string) => void = this.leave;

  /** Reports that a host has gone down with its VMs, and places them again. */
  lost = (id: string): Answer<Recovery, Policy, EnergyPolicy> => {
    const host = this.workingHost(id);
    const incoming = [...host.vms].filter(({ target }) => target === host);
    const down = [...host.vms].filter(({ target }) => target !== host);
    this.fleet.setStatus(host, "lost");
    for (const vm of incoming) this.fleet.endMigration(vm, false);
    for (const { id } of down) this.leave(id);
    const largestFirst = down.filter(({ pinned }) => !pinned).sort((a, b) => b.demand - a.demand);
    return andThen(this.environment.placeAll(largestFirst), () => ({
      restart: down.flatMap((vm) => (vm.host ? [{ vm: vm.id, to: vm.host.id }] : [])),
      rejected: down.filter((vm) => !vm.host).map(({ id }) => id),
      aborted: incoming.map(({ id }) => id),
    })) as never;
  };

  /** The host takes no more VMs, and `rebalance` moves its own away as others have room. */
  drained = (host: string): void => this.fleet.setStatus(this.workingHost(host), "draining");

  /** A new host, or one that was lost or drained and is back. The id alone brings it back as it was. */
  added = (input: z.input<typeof hostSchema> | string): void => {
    const { session, environment, fleet } = this;
    environment.requireIdle();
    const spec = typeof input === "object" ? validate(hostSchema, input) : undefined;
    const known = spec ? fleet.hostById.get(spec.id) : fleet.host(String(input));
    if (known) requireStatus("host", known.id, known.status, ["lost", "draining"]);
    const changes = spec && JSON.stringify(spec) !== JSON.stringify(known && environment.setting.hosts[known.index]);
    if (!changes) return fleet.setStatus(known as LiveHost, "up");

    if (known && known.vms.size > 0) throw new InputError(`the host ${quote(spec.id)} has VMs, so it cannot change`);
    requireHosts([spec]);
    const hosts = environment.setting.hosts.toSpliced(known?.index ?? fleet.hosts.length, 1, spec);
    const setting = { ...environment.setting, hosts };
    session.restart(setting, session.policy.snapshot?.(), () => {
      environment.setting = setting;
      fleet.putHost(spec);
    });
  };

  inspect = (): FleetInspection => inspect(this.environment);

  /** Versioned JSON for `restoreFleet`. */
  snapshot = (): Snapshot => this.session.snapshot(saveState(this.environment, this.attempts));

  /** Reports may come late, and the clock then stays where it is. */
  private moveTo(now: number): void {
    this.environment.moveTo(Math.max(now, this.environment.now));
  }

  private running(id: string): LiveVm {
    this.environment.requireIdle();
    return this.fleet.vm(String(id));
  }

  private workingHost(id: string): LiveHost {
    this.environment.requireIdle();
    const host = this.fleet.host(String(id));
    requireStatus("host", host.id, host.status, ["up", "draining"]);
    return host;
  }

  private newVm(input: VmInput): LiveVm {
    const { environment, fleet } = this;
    const { user, ...fields } = validate(arrivalSchema, input);
    if (fleet.vms.has(fields.id)) throw new InputError(`the id ${quote(fields.id)} is used twice`);
    requireAllowedHosts(fleet.hostById, fields);
    environment.requireIdle();
    const arrival = input.arrival === undefined ? environment.now : fields.arrival;
    return new LiveVm({ ...fields, arrival, user: user ?? fields.id });
  }
}
