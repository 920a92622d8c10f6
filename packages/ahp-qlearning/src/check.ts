// The rules of a dispatch schedule, read from the scenario alone: nothing here is shared with a policy or the simulator.
import { atMost, type Plan, ScheduleError } from "@cloudsched/core";
import { columnsAt, LazyColumn, quote, Roster } from "@cloudsched/core/internal";
import type { JobColumns } from "./model/job-columns.js";
import { Placement, sweep } from "./scoring/placement.js";
import type { DispatchMachine, DispatchRow } from "./scenario.js";

type Resource = "cores" | "memory";

/** Rounding may not account for more than this share of a job's run time. */
const SHARE_OF_RUN_TIME = 1e-3;

/** Throws a ScheduleError for the first rule that the plan breaks. Otherwise says where and when each job runs. */
export function checkSchedule(
  jobs: JobColumns,
  machines: readonly DispatchMachine[],
  plan: Plan<DispatchRow>,
): Placement {
  const jobRoster = new Roster(jobs.ids, "job", jobs.order);
  const machineRoster = new Roster(machines, "machine");
  const placement = new Placement(jobs.length, machines.length);
  const { machineOf, starts, ends } = placement;

  // V8 reads a frozen array slowly.
  const specs = [...machines];
  // Capacity can be exceeded only on a machine whose jobs do not run one after the other, in the order of the rows.
  const busyUntil = new Float64Array(machines.length).fill(-Infinity);
  const shared = new Uint8Array(machines.length);
  const { length, fields: rows } = rowsOf(plan);
  for (let row = 0; row < length; row++) {
    const job = jobRoster.tickRow(rows.job, row);
    const machine = machineRoster.findRow(rows.machine, row);
    const start = (starts[job] = rows.start.at(row));
    const end = (ends[job] = rows.end.at(row));
    machineOf[job] = machine;
    checkRun(start, end, jobs, job, specs[machine]);
    if (start < busyUntil[machine]) shared[machine] = 1;
    if (end > busyUntil[machine]) busyUntil[machine] = end;
  }
  const sizes = new Map(machines.map((machine) => [`${machine.cores} ${machine.memory}`, machine]));
  for (const { id } of plan.rejected ?? []) {
    const job = jobRoster.tick(id);
    for (const machine of sizes.values()) {
      if (!largeEnough(machine, jobs, job)) continue;
      throw new ScheduleError("rejected", `${quote(id)} is rejected, but ${quote(machine.id)} is large enough for it`);
    }
  }
  jobRoster.requireAll();
  machines.forEach((machine, at) => shared[at] && checkCapacity(machine, jobs, placement, at));
  return placement;
}

interface Rows {
  readonly length: number;
  readonly fields: { readonly [Field in keyof DispatchRow]: LazyColumn<DispatchRow[Field]> };
}

function rowsOf(plan: Plan<DispatchRow>): Rows {
  const kept = columnsAt(plan, "schedule");
  if (kept) return kept as Rows;
  const rows = Array.from(plan.schedule);
  const column = <Field extends keyof DispatchRow>(field: Field): LazyColumn<DispatchRow[Field]> =>
    new LazyColumn(rows.length, (at) => rows[at][field]);
  const fields = { job: column("job"), machine: column("machine"), start: column("start"), end: column("end") };
  return { length: rows.length, fields };
}

/**
 * Whether `time` is no later than `limit`, to within rounding. Near a Unix time `atMost` alone forgives two
 * milliseconds, which may be all of a job that takes `duration`; the last digit of a time is always forgiven.
 */
function noLater(time: number, limit: number, duration: number): boolean {
  if (time <= limit) return true;
  const forgiven = 1e-9 + Math.max(SHARE_OF_RUN_TIME * duration, 2 * Number.EPSILON * Math.abs(limit));
  return atMost(time, limit) && time - limit <= forgiven;
}

function largeEnough(machine: DispatchMachine, jobs: JobColumns, job: number): boolean {
  return machine.cores >= jobs.cores.at(job) && (machine.memory === undefined || machine.memory >= jobs.memory.at(job));
}

function checkRun(start: number, end: number, jobs: JobColumns, job: number, machine: DispatchMachine): void {
  if (!largeEnough(machine, jobs, job)) {
    throw new ScheduleError("size", `${quote(jobs.id(job))} is too large for ${quote(machine.id)}`);
  }
  const duration = jobs.work.at(job) / machine.speed;
  if (!(Number.isFinite(start) && noLater(jobs.arrival.at(job), start, duration))) {
    throw new ScheduleError(
      "arrival",
      `${quote(jobs.id(job))} starts at ${start}, but arrives at ${jobs.arrival.at(job)}`,
    );
  }
  if (!(noLater(start + duration, end, duration) && noLater(end, start + duration, duration))) {
    const reason = `${quote(jobs.id(job))} takes ${duration} on ${quote(machine.id)}, but runs from ${start} to ${end}`;
    throw new ScheduleError("duration", reason);
  }
}

function checkCapacity(machine: DispatchMachine, jobs: JobColumns, placement: Placement, at: number): void {
  const { starts, ends } = placement;
  const used = { cores: 0, memory: 0 };
  const limit = { cores: machine.cores, memory: machine.memory ?? Infinity };

  function overfull(resource: Resource, job: number): ScheduleError {
    const time = starts[job];
    const others = placement
      .timeline(at)
      .filter((other) => other !== job && starts[other] <= time && ends[other] > time);
    const names = Array.from(others.subarray(0, 3), (other) => quote(jobs.id(other))).join(", ");
    const company = others.length > 3 ? `${names} and ${others.length - 3} more` : names;
    const need = `${used[resource]} ${resource === "cores" ? "cores" : "MB of memory"} on ${quote(machine.id)}`;
    const reason = `at ${time}, ${quote(jobs.id(job))} beside ${company} needs ${need}, which has ${limit[resource]}`;
    return new ScheduleError("capacity", reason);
  }

  sweep(placement, at, noLater, (job, sign) => {
    used.cores += sign * jobs.cores.at(job);
    used.memory = used.cores === 0 ? 0 : used.memory + sign * jobs.memory.at(job);
    if (used.cores > limit.cores) throw overfull("cores", job);
    if (!atMost(used.memory, limit.memory)) throw overfull("memory", job);
  });
}
