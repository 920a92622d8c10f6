// The rules of a batch schedule, from the scenario and the schedule alone.
import { atMost, nearlyEqual, type Plan, ScheduleError } from "@cloudsched/core";
import { indexIds, quote } from "@cloudsched/core/internal";
import { type JobColumns, jobColumns, sizeAt } from "./model/job-columns.js";
import { positionsBy } from "./model/positions.js";
import { includesNode } from "./model/ranges.js";
import { canEverRun, whyRejected } from "./model/rejections.js";
import { jobFinder, ScheduleColumns } from "./model/schedule-columns.js";
import { nodeTypes } from "./model/share.js";
import type { BatchRow, BatchScenario } from "./scenario.js";
import { type Attempts, faultOf } from "./scoring/attempts.js";
import { checkCapacity } from "./scoring/capacity.js";

export interface CheckedAttempts extends Attempts {
  /** The row of each job's last attempt, or -1 if it was rejected. */
  readonly last: Int32Array;
  /** All other rows. */
  readonly killed: readonly number[];
}

/** Throws a ScheduleError for the first rule that the plan breaks. */
export function checkSchedule(scenario: BatchScenario, plan: Plan<BatchRow>): CheckedAttempts {
  const jobs = jobColumns(scenario);
  const attempts = checkStarts(jobs, ScheduleColumns.of(plan, jobs.id, scenario.nodes.length));
  const positionOf = jobFinder(jobs.id);
  const rejected = (plan.rejected ?? []).map(({ id }) => positionOf(id));
  checkRejections(scenario, attempts, rejected);
  checkDurations(attempts);
  checkKills(scenario, attempts);
  checkCapacity(scenario, attempts);
  return attempts;
}

function checkStarts(jobs: JobColumns, rows: ScheduleColumns): CheckedAttempts {
  const { start, end } = rows;
  const { arrival } = jobs;
  const order = positionsBy(rows.length, start, end);
  const last = new Int32Array(jobs.length).fill(-1);
  const killed: number[] = [];
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    const job = rows.job[row];
    const earlier = last[job];
    last[job] = row;
    if (!atMost(arrival[job], start[row])) {
      throw faultOf(rows, row, "arrival", `starts at ${start[row]}, but arrives at ${arrival[job]}`);
    }
    if (earlier < 0) continue;
    if (!atMost(end[earlier], start[row])) {
      throw faultOf(rows, row, "once", `starts again at ${start[row]}, while it is still running`);
    }
    killed.push(earlier);
  }
  return { jobs, rows, order, last, killed };
}

function checkRejections({ nodes }: BatchScenario, { jobs, last }: CheckedAttempts, rejected: readonly number[]): void {
  const { types } = nodeTypes(nodes);
  const canRun = (job: number): boolean => canEverRun(types, jobs.shareAt(job));
  const refused = new Uint8Array(jobs.length);
  for (const job of rejected) {
    const name = `job ${quote(jobs.id.at(job))}`;
    if (refused[job]++) throw new ScheduleError("once", `${name} is rejected twice`);
    if (last[job] >= 0) throw new ScheduleError("once", `${name} is both run and rejected`);
    if (canRun(job)) throw new ScheduleError("rejection", `${name} is rejected, but could run`);
  }
  let missing = last.indexOf(-1);
  while (missing >= 0 && refused[missing]) missing = last.indexOf(-1, missing + 1);
  if (missing < 0) return;
  const advice = canRun(missing) ? "" : ` (it ${whyRejected(types, sizeAt(jobs, missing))})`;
  throw new ScheduleError("once", `job ${quote(jobs.id.at(missing))} is neither run nor rejected${advice}`);
}

function checkDurations({ jobs: { runTime }, rows, last }: CheckedAttempts): void {
  const { start, end } = rows;
  for (let job = 0; job < last.length; job++) {
    const row = last[job];
    if (row < 0 || nearlyEqual(end[row], start[row] + runTime[job])) continue;
    throw faultOf(rows, row, "duration", `runs from ${start[row]} to ${end[row]}, but its run time is ${runTime[job]}`);
  }
}

/** An attempt that is not its job's last must have been cut short by an outage of one of its nodes. */
function checkKills({ nodes, outages }: BatchScenario, { jobs, rows, killed }: CheckedAttempts): void {
  if (killed.length === 0) return;
  const positions = indexIds(nodes, "nodes");
  const starts = outages.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
  let next = 0;
  for (const row of killed.toSorted((a, b) => rows.end[a] - rows.end[b])) {
    const [start, end] = [rows.start[row], rows.end[row]];
    const ranges = rows.rangesAt(row);
    while (next < starts.length && !atMost(end, starts[next].start)) next++;
    let hit = false;
    for (let at = next; !hit && at < starts.length && atMost(starts[at].start, end); at++) {
      hit = includesNode(ranges, positions.get(starts[at].node) as number);
    }
    if (hit && start < end && end < start + jobs.runTime[rows.job[row]]) continue;
    throw faultOf(rows, row, "once", `starts again, but no outage killed its attempt from ${start} to ${end}`);
  }
}
