// The rules of a schedule on rented machines, read from the scenario alone: nothing here is shared with a scheduler.
import { atMost, nearlyEqual, type Plan, ScheduleError } from "@cloudsched/core";
import { groupBy, quote, Roster } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import type { InstanceType, LeaseRow, LeaseScenario, LeaseTask, Resource } from "./scenario.js";
import { deriveLeases, type Lease, transferTime } from "./scoring/leases.js";

const UNITS: Readonly<Record<Resource, string>> = { cores: "cores", memory: "MB of memory", gpus: "GPUs" };
const RESOURCES = Object.keys(UNITS) as Resource[];

/** Gives the plan's leases, in the order in which they begin, or throws a ScheduleError for the first broken rule. */
export function leasesOf(scenario: LeaseScenario, { schedule, rejected = [] }: Plan<LeaseRow>): Lease[] {
  const { tasks, types, edges } = scenario;
  if (rejected.length > 0) {
    throw new ScheduleError("missing", `${quote(rejected[0].id)} is rejected, but every task must run`);
  }
  const [taskRoster, typeRoster] = [new Roster(tasks, "task"), new Roster(types, "type")];
  const rowOf = new Map<string, LeaseRow>();
  for (const row of schedule) {
    const type = typeRoster.find(row.type);
    checkRun(row, tasks[taskRoster.tick(row.task)], types[type], type);
    rowOf.set(row.task, row);
  }
  taskRoster.requireAll();

  for (const { from, to, data } of edges) {
    const [parent, child] = [rowOf.get(from), rowOf.get(to)] as LeaseRow[];
    const arrival = parent.end + (parent.machine === child.machine ? 0 : transferTime(scenario, data));
    if (!atMost(arrival, child.start)) {
      const reason = `${quote(to)} starts at ${child.start}, but its input from ${quote(from)} arrives at ${arrival}`;
      throw new ScheduleError("precedence", reason);
    }
  }

  const leases = deriveLeases(scenario, rowOf);
  for (const lease of leases) checkLease(lease, (row) => tasks[taskRoster.find(row.task)]);
  const leasesByType = groupBy(leases, ({ type }) => type);
  for (const type of types) checkLimit(leasesByType.get(type) ?? [], type);
  return leases;
}

function checkRun({ start, end }: LeaseRow, task: LeaseTask, type: InstanceType, typePosition: number): void {
  const duration = task.times ? task.times[typePosition] : (task.work ?? 0) / type.speed;
  if (duration === null) throw new ScheduleError("type", `${quote(task.id)} cannot run on ${quote(type.id)}`);
  for (const resource of RESOURCES) {
    const [needed, capacity] = [task[resource] ?? 0, capacityOf(type, resource)];
    if (atMost(needed, capacity)) continue;
    const reason = `${quote(task.id)} needs ${needed} ${UNITS[resource]}, but ${quote(type.id)} has ${capacity}`;
    throw new ScheduleError(resource, reason);
  }
  if (!(Number.isFinite(start) && atMost(0, start))) {
    throw new ScheduleError("start", `${quote(task.id)} starts at ${start}`);
  }
  if (!(Number.isFinite(end) && nearlyEqual(start + duration, end))) {
    const reason = `${quote(task.id)} takes ${duration} on ${quote(type.id)}, but runs from ${start} to ${end}`;
    throw new ScheduleError("duration", reason);
  }
}

function checkLease({ machine, type, start, rows }: Lease, taskOf: (row: LeaseRow) => LeaseTask): void {
  const stray = rows.find((row) => row.type !== type.id);
  if (stray) {
    throw new ScheduleError("type", `the machine ${quote(machine)} is both ${quote(type.id)} and ${quote(stray.type)}`);
  }
  // Compared at the size of the first task's start, from which the rounding errors come.
  if (!atMost(rows[0].start - start, rows[0].start)) {
    const reason = `the lease of ${quote(machine)} would have to begin at ${start}, to boot and to receive its tasks' inputs in time`;
    throw new ScheduleError("boot", reason);
  }
  for (const resource of RESOURCES) {
    const capacity = capacityOf(type, resource);
    // A task that fits a type with none of a resource holds none.
    const overload = capacity > 0 && firstOverload(rows, (row) => taskOf(row)[resource] ?? 0, capacity);
    if (!overload) continue;
    const { item, held } = overload;
    const reason = `when ${quote(item.task)} starts at ${item.start}, the tasks on ${quote(machine)} hold ${held} ${UNITS[resource]}, but it has ${capacity}`;
    throw new ScheduleError(resource, reason);
  }
}

function checkLimit(leases: readonly Lease[], { id, limit = Infinity }: InstanceType): void {
  const overload = firstOverload(leases, () => 1, limit);
  if (!overload) return;
  const { item, held } = overload;
  const reason = `with ${quote(item.machine)}, ${held} machines of the type ${quote(id)} are leased at ${item.start}, but its limit is ${limit}`;
  throw new ScheduleError("limit", reason);
}

function capacityOf(type: InstanceType, resource: Resource): number {
  return type[resource] ?? (resource === "memory" ? Infinity : 0);
}

/**
 * The first of `items`, which are sorted by start, with which more than `capacity` is held at once. An item of no
 * length holds nothing.
 */
function firstOverload<Item extends { readonly start: number; readonly end: number }>(
  items: readonly Item[],
  amountOf: (item: Item) => number,
  capacity: number,
): { item: Item; held: number } | undefined {
  if (capacity === Infinity) return undefined;
  const amountsByEnd = new Heap<number>();
  let held = 0;
  for (const item of items) {
    if (atMost(item.end, item.start)) continue;
    while (atMost(amountsByEnd.leastKey, item.start)) held -= amountsByEnd.pop() as number;
    if (amountsByEnd.size === 0) held = 0;
    const amount = amountOf(item);
    held += amount;
    if (!atMost(held, capacity)) return { item, held };
    amountsByEnd.push(amount, item.end);
  }
  return undefined;
}
