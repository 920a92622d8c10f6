// What an engineer should know before carrying a plan out.
import { atMost } from "@cloudsched/core";
import { groupBy, quote, someOf, sumOver } from "@cloudsched/core/internal";
import { DAY } from "./history.js";
import { type Consolidation, isOverloaded, type SpareRoom } from "./plan.js";
import { breaksConstraint, type Placement, type ReplayedVm, vmsOn } from "./replay.js";
import type { Snapshot } from "./snapshot.js";

const some = (ids: readonly string[]): string => someOf(ids.map(quote), 5);
const ids = (items: readonly { readonly id: string }[]): string => some(items.map(({ id }) => id));

export function historyWarnings({ vms, interval }: Snapshot): string[] {
  const unmeasured = vms.filter(({ usage }) => usage.length === 0);
  const short = vms.filter(({ usage }) => usage.length > 0 && usage.length * interval < DAY);
  return [
    unmeasured.length > 0 && `no usage is given for ${ids(unmeasured)}, so all of their cpu counts`,
    short.length > 0 && `less than a day of usage is given for ${ids(short)}, so the plan may miss daily peaks`,
  ].filter((warning) => warning !== false);
}

/** `objections` has one for each migration that was left out. */
export function withheldWarnings(algorithm: string, objections: readonly string[]): string[] {
  return Array.from(
    groupBy(objections, (objection) => objection),
    ([objection, { length }]) => `the plan leaves out ${length} of ${algorithm}'s migrations, since ${objection}`,
  );
}

export function planWarnings(plan: Omit<Consolidation, "warnings">, end: Placement): string[] {
  const { migrations, hosts, overload, horizon, spare } = plan;
  const misplaced = [...end].flatMap(([host, vms]) => vms.filter((vm) => breaksConstraint(vm, host, vms)));
  const untimed = migrations.filter(({ memory }) => memory === 0).map(({ vm }) => vm);
  const gaining = new Set(migrations.map(({ to }) => to));
  const overloaded = hosts.filter(({ after }) => isOverloaded(after.overloadShare, overload));
  const later = hosts.filter(
    ({ id, beyondHorizon }) => gaining.has(id) && (beyondHorizon?.overloadShare ?? 0) > overload,
  );
  const latest = (vms: readonly ReplayedVm[]): number => sumOver(vms, ({ cpu, usage }) => cpu * (usage.at(-1) ?? 1));
  const busyNow = [...end.keys()].filter((host) => gaining.has(host.id) && !atMost(latest(vmsOn(end, host)), host.cpu));
  return [
    spare !== undefined && spareWarning(spare),
    misplaced.length > 0 && `after the plan, antiAffinity or allowedHosts is still broken by ${ids(misplaced)}`,
    overloaded.length > 0 && `after the plan, the history overloads ${ids(overloaded)}`,
    later.length > 0 &&
      `undo the plan within ${Number(((horizon ?? 0) / 3600).toPrecision(3))} h: at other hours the history overloads ${ids(later)}`,
    busyNow.length > 0 && `the latest samples overload ${ids(busyNow)}: wait until the load has fallen`,
    untimed.length > 0 && `no memory is given for ${some(untimed)}, so the plan's seconds leave their migrations out`,
  ].filter((warning) => warning !== false);
}

function spareWarning({ hosts, before, after, uncovered }: SpareRoom): string | false {
  const failure = `the failure of ${hosts === 1 ? "a host" : `${hosts} hosts`}`;
  if (after) return before === false && `the hosts now in use have no room for ${failure}; the plan makes it`;
  const finding =
    uncovered.length > 0
      ? `the fleet has no room for ${failure}: with every host awake, no places were found for the VMs of ${some(uncovered)}`
      : `room for ${failure} could not be shown: too few hosts are empty, and there are too many combinations to try`;
  return `${finding}. So the plan makes no migration to save power`;
}
