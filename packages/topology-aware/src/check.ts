// The rules of a placement, read from the scenario alone: nothing here is shared with a scheduler or the simulator.
import { atMost, nearlyEqual, type Plan, ScheduleError } from "@cloudsched/core";
import { quote, Roster } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import type { ParallelJob, TopologyRow, TopologyScenario } from "./scenario.js";
import { History } from "./scoring/history.js";

interface Run {
  readonly job: ParallelJob;
  readonly start: number;
  readonly end: number;
  readonly machines: readonly number[];
  readonly slowdown: number;
}

/** Gives the jobs that run, or throws a ScheduleError for the first rule that the plan breaks. */
export function checkSchedule(scenario: TopologyScenario, { schedule, rejected = [] }: Plan<TopologyRow>): Run[] {
  const jobRoster = new Roster(scenario.jobs, "job");
  const machineRoster = new Roster(scenario.machines, "machine");
  const history = new History(scenario);
  const runs = new Map<ParallelJob, Run>();

  for (const row of schedule) {
    const job = scenario.jobs[jobRoster.tick(row.job)];
    const machines = row.machines.map((id) => machineRoster.find(id));
    runs.set(job, checkRun(scenario, history, { ...row, job, machines }));
  }
  for (const { id } of rejected) jobRoster.tick(id);
  jobRoster.requireAll();

  checkQueue(scenario, history, runs);
  return [...runs.values()];
}

function checkRun(scenario: TopologyScenario, history: History, run: Omit<Run, "slowdown">): Run {
  const { job, machines, start, end } = run;
  const { id, size, arrival, duration, communicationShare: share } = job;
  const different = new Set(machines).size;
  if (machines.length !== size || different !== size) {
    const held = `${machines.length}${different < machines.length ? `, of which ${different} differ` : ""}`;
    throw new ScheduleError("size", `${quote(id)} needs ${size} machines, but holds ${held}`);
  }
  if (!(Number.isFinite(start) && atMost(arrival, start))) {
    throw new ScheduleError("arrival", `${quote(id)} starts at ${start}, but arrives at ${arrival}`);
  }
  const { distance, pair } = history.farthest(machines, start);
  if (distance === Infinity) {
    const [a, b] = pair.map((machine) => quote(scenario.machines[machine].id));
    throw new ScheduleError("reachable", `${quote(id)} holds ${a} and ${b}, which do not reach each other at ${start}`);
  }
  const slowdown = size === 1 ? 1 : 1 - share + (share * distance) / (scenario.idealDistance as number);
  if (!(Number.isFinite(end) && nearlyEqual(start + duration * slowdown, end))) {
    const reason = `${quote(id)} takes ${duration * slowdown} on its machines, but runs from ${start} to ${end}`;
    throw new ScheduleError("duration", reason);
  }
  return { job, start, end, machines, slowdown };
}

/** Goes through the jobs in their order, and holds each to its turn. */
function checkQueue(scenario: TopologyScenario, history: History, runs: Map<ParallelJob, Run>): void {
  const everyMachine = scenario.machines.map((_, machine) => machine);
  const holders = new Array<Run | undefined>(everyMachine.length).fill(undefined);
  const running = new Heap<Run>();
  let free = everyMachine.length;
  let previous: Run | undefined;
  let lastEnd = 0;
  /** Up to this time, a job that was rejected in the end may have stood at the head of the queue. */
  let excusedUntil = 0;

  function releaseBy(time: number): void {
    while (running.size > 0 && atMost(running.leastKey, time)) {
      const { machines } = running.pop() as Run;
      for (const machine of machines) holders[machine] = undefined;
      free += machines.length;
    }
  }

  /** A search for reachable machines may fail wherever some of the free ones do not reach each other. */
  function mayDecline(time: number): boolean {
    if (running.size === 0 || !history.isBrokenBetween(time, time)) return false;
    const unheld = everyMachine.filter((machine) => !holders[machine]);
    return history.farthest(unheld, time).distance === Infinity;
  }

  for (const job of scenario.jobs.toSorted((a, b) => a.arrival - b.arrival)) {
    const run = runs.get(job);
    const turn = Math.max(job.arrival, previous?.start ?? 0);
    if (!run) {
      if (job.size > everyMachine.length) continue;
      excusedUntil = Math.max(turn, lastEnd);
      if (job.size > 1 && history.isBrokenBetween(turn, excusedUntil)) continue;
      throw new ScheduleError("rejected", `${quote(job.id)} is rejected, but any ${job.size} machines could run it`);
    }
    if (previous && !atMost(previous.start, run.start)) {
      const reason = `${quote(job.id)} starts at ${run.start}, before ${quote(previous.job.id)}, which is ahead of it`;
      throw new ScheduleError("order", reason);
    }
    for (let time = Math.max(turn, excusedUntil); !atMost(run.start, time);) {
      releaseBy(time);
      if (free >= job.size && !(job.size > 1 && mayDecline(time))) {
        const reason = `${quote(job.id)} starts at ${run.start}, but ${free} machines are free at ${time}`;
        throw new ScheduleError("delay", reason);
      }
      time = Math.min(running.leastKey, history.nextChangeAfter(time));
    }
    releaseBy(run.start);
    for (const machine of run.machines) {
      const holder = holders[machine];
      if (holder) {
        const [first, second] = [holder, run].map(({ job, start, end }) => `${quote(job.id)} (${start} to ${end})`);
        throw new ScheduleError("overlap", `${first} and ${second} overlap on ${quote(scenario.machines[machine].id)}`);
      }
      holders[machine] = run;
    }
    running.push(run, run.end);
    free -= job.size;
    lastEnd = Math.max(lastEnd, run.end);
    previous = run;
  }
}
