// From a snapshot of a real fleet to migrations that hold when its history is replayed.
import {
  amount,
  type Async,
  type Awaitable,
  type Host,
  InputError,
  type LiveSettings,
  type OptionValues,
  positive,
  validate,
  z,
} from "@cloudsched/core";
import { andThen, startPolicy } from "@cloudsched/core/internal";
import { agesWithin, DAY, type Profile, profilesOf } from "./consolidation/history.js";
import { type Consolidation, type HostReplay, summarise, timed, USUAL_OVERLOAD } from "./consolidation/plan.js";
import { HistoryReplay, type Placement, placementAfter, type ReplayedVm, vmsOn } from "./consolidation/replay.js";
import { MigrationReview } from "./consolidation/review.js";
import { type Snapshot, type SnapshotInput, snapshots } from "./consolidation/snapshot.js";
import { keepSpareRoom } from "./consolidation/spare.js";
import { historyWarnings, planWarnings, withheldWarnings } from "./consolidation/warnings.js";
import { LiveEnvironment } from "./live/environment.js";
import type { EnergyPolicy } from "./policy.js";
import { energy } from "./problem.js";
import type { EnergySetting } from "./scenario.js";
import { adaptive } from "./schedulers/adaptive/adaptive.js";
import { historyPlanner } from "./schedulers/adaptive/history-planner.js";
import { LiveVm } from "./simulation/state.js";

const MOST_STEPS = 10;

export interface ConsolidationSettings<Values = OptionValues, Policy = EnergyPolicy> extends LiveSettings<
  EnergySetting,
  Policy,
  Values
> {
  /** The share of the time for which a host that gains a VM may be overloaded; by default `adaptive`'s option, or 0.025. */
  readonly overload?: number;
  /** Plans for so many seconds from now, by the same hours of earlier days; by default the plan is to stay. */
  readonly horizon?: number;
  /** Keeps room, on hosts that are awake, for the VMs of any so many hosts that fail; by default 0. */
  readonly spare?: number;
}

const limitsSchema = z.object({
  overload: amount().max(1).optional(),
  horizon: positive("s").optional(),
  spare: z.number().int().min(0).max(100).default(0),
});

export function consolidate<Values = OptionValues>(
  input: SnapshotInput,
  settings?: ConsolidationSettings<Values>,
): Consolidation;
export function consolidate<Values = OptionValues>(
  input: SnapshotInput,
  settings: ConsolidationSettings<Values, Async<EnergyPolicy>>,
): Awaitable<Consolidation>;
export function consolidate(
  input: SnapshotInput,
  settings: ConsolidationSettings<OptionValues, Async<EnergyPolicy>> = {},
): Awaitable<Consolidation> {
  const warnings: string[] = [];
  const snapshot = snapshots.parse(input, { warn: (warning) => warnings.push(warning) });
  warnings.push(...historyWarnings(snapshot));
  const { hosts, vms, interval, migrationBandwidth, vmWatts } = snapshot;
  const setting = { hosts, interval, migrationBandwidth, vmWatts };
  const { policy, algorithm, options } = startPolicy(energy.schedulers, adaptive.name, setting, settings);
  const isAdaptive = [undefined, adaptive.name, adaptive as unknown].includes(settings.algorithm);
  const { horizon, spare, ...limits } = validate(limitsSchema, settings);
  const overload = limits.overload ?? (isAdaptive ? (options.overload as number) : USUAL_OVERLOAD);

  const length = vms.reduce((longest, { usage }) => Math.max(longest, usage.length), 1);
  if (horizon !== undefined && length * interval < DAY) {
    const reason = `this needs a day of usage, and the longest history has ${length * interval} s`;
    throw new InputError(reason, { path: ["horizon"] });
  }
  const ages = agesWithin(length, interval, horizon);
  const profiles = profilesOf(vms, interval, ages);
  const replay = new HistoryReplay(vmWatts, ages.length);
  const start = presentPlacement(snapshot, profiles);
  const review = new MigrationReview(replay, start, overload);

  // Each VM arrived when its history begins.
  const environment = new LiveEnvironment(setting);
  const { fleet } = environment;
  const planning = { overload, horizon: horizon ?? Infinity };
  environment.attach(isAdaptive ? historyPlanner(setting, profiles, planning) : policy);
  environment.moveTo(length * interval);
  for (const { host, usage, user, ...vm } of vms) {
    fleet.adopt(new LiveVm({ ...vm, user: user ?? vm.id, arrival: (length - usage.length) * interval }, usage), host);
  }
  const unmoved = new Map([...start].flatMap(([from, on]) => on.map((vm) => [vm.id, { vm, from }] as const)));

  /** Asks for round after round of migrations, until none is accepted or the policy would move a VM a second time. */
  function planFrom(step: number): Awaitable<void> {
    return andThen(environment.rebalance(), (round) => {
      const proposed = round.flatMap(({ vm, to }) => {
        const present = unmoved.get(vm);
        return present ? { ...present, to: hosts[fleet.host(to).index] } : [];
      });
      if (proposed.length < round.length) return undefined;
      const accepted = review.accept(step, proposed);
      for (const { vm } of accepted) unmoved.delete(vm.id);
      for (const { vm: id } of round) {
        const vm = fleet.vm(id);
        fleet.endMigration(vm, !unmoved.has(id));
        if (isAdaptive && !unmoved.has(id)) vm.pinned = true;
      }
      return accepted.length > 0 && step < MOST_STEPS ? planFrom(step + 1) : undefined;
    });
  }

  return andThen(planFrom(1), () => {
    const { moves, room } =
      spare > 0 ? keepSpareRoom(replay, start, review.accepted, { overload, spare }) : { moves: review.accepted };
    const end = placementAfter(start, moves);
    const standby = new Set(room?.standby);
    const isAwake = (host: Host): boolean => vmsOn(end, host).length > 0 || standby.has(host.id);
    const wasAwake = (host: Host): boolean => vmsOn(start, host).length > 0;
    const wholeReplay = new HistoryReplay(vmWatts, length);
    const whole = ages.length < length ? profilesOf(vms, interval, agesWithin(length, interval)) : undefined;
    const replayed = hosts.map((host): HostReplay => {
      const [before, after] = [vmsOn(start, host), vmsOn(end, host)];
      const atAllHours = whole && after.map((vm) => ({ ...vm, profile: whole.get(vm.id) as Profile }));
      return {
        id: host.id,
        before: replay.loadOf(host, before),
        after: replay.loadOf(host, after, isAwake(host)),
        ...(atAllHours && { beyondHorizon: wholeReplay.loadOf(host, atAllHours, isAwake(host)) }),
      };
    });
    const before = summarise(replayed, "before", overload, 0);
    const after = summarise(replayed, "after", overload, standby.size);
    const plan = {
      algorithm,
      options,
      overload,
      ...(horizon !== undefined && { horizon }),
      ...(room && { spare: room }),
      replayed: ages.length * interval,
      ...timed(moves, migrationBandwidth),
      wake: hosts.filter((host) => !wasAwake(host) && isAwake(host)).map(({ id }) => id),
      sleep: hosts.filter((host) => wasAwake(host) && !isAwake(host)).map(({ id }) => id),
      before,
      after,
      wattsSaved: before.watts - after.watts,
      hosts: replayed.filter((_, at) => wasAwake(hosts[at]) || isAwake(hosts[at])),
    };
    if (!isAdaptive) warnings.push(...withheldWarnings(algorithm, [...review.withheld.values()]));
    return { ...plan, warnings: [...warnings, ...planWarnings(plan, end)] };
  });
}

function presentPlacement({ hosts, vms }: Snapshot, profiles: ReadonlyMap<string, Profile>): Placement {
  const byId = new Map(hosts.map(({ id }) => [id, [] as ReplayedVm[]]));
  for (const vm of vms) byId.get(vm.host)?.push({ ...vm, profile: profiles.get(vm.id) as Profile });
  return new Map(hosts.map((host) => [host, byId.get(host.id) as ReplayedVm[]]));
}
