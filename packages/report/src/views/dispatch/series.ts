// A schedule's queue length and power over time, as means over equal intervals, and the distribution of its waits.
import type { DispatchRow, DispatchScenario } from "@cloudsched/ahp-qlearning";
import { wattsAt } from "@cloudsched/core";
import { indexIds, largestOver } from "@cloudsched/core/internal";
import { Series } from "../series.js";

const INTERVALS = 240;

export interface TimeSeries {
  /** Jobs that have arrived and not started. */
  readonly waiting: Series;
  /** Of the machines in use, times the PUE. */
  readonly watts: Series;
}

/** For each schedule, on one time axis that starts at the first arrival. */
export function timeSeriesOf(scenario: DispatchScenario, schedules: readonly (readonly DispatchRow[])[]): TimeSeries[] {
  const { jobs, machines, pue } = scenario;
  const jobAt = indexIds(jobs, "jobs");
  const machineAt = indexIds(machines, "machines");
  const jobOf = ({ job }: DispatchRow): (typeof jobs)[number] => jobs[jobAt.get(job) as number];
  const lastEnds = schedules.map((rows) => largestOver(rows, ({ end }) => end));
  const until = Math.max(...lastEnds);
  const from = schedules[0].reduce((first, row) => Math.min(first, jobOf(row).arrival), until);

  return schedules.map((rows, run) => {
    const [waiting, watts] = [new Series(from, until, INTERVALS), new Series(from, until, INTERVALS)];
    const changes = machines.map((): [time: number, cores: number][] => []);
    for (const row of rows) {
      const { arrival, cores } = jobOf(row);
      const machine = machineAt.get(row.machine) as number;
      waiting.add(arrival, 1);
      waiting.add(row.start, -1);
      if (machines[machine].power.some(Boolean)) changes[machine].push([row.start, cores], [row.end, -cores]);
    }
    machines.forEach(({ power, cores }, machine) => {
      if (changes[machine].length === 0) return;
      const draw = (busy: number): number => pue * wattsAt(power, busy / cores);
      watts.add(from, draw(0));
      watts.add(lastEnds[run], -draw(0));
      let busy = 0;
      for (const [time, change] of changes[machine].sort((a, b) => a[0] - b[0])) {
        watts.add(time, draw(busy + change) - draw(busy));
        busy += change;
      }
    });
    return { waiting, watts };
  });
}

/** Points of the cumulative distribution of a schedule's waits, from the shortest to the longest. */
export function waitPercentiles(
  { jobs }: DispatchScenario,
  rows: readonly DispatchRow[],
): { share: number; wait: number }[] {
  if (rows.length === 0) return [];
  const jobAt = indexIds(jobs, "jobs");
  const waits = Float64Array.from(rows, ({ job, start }) =>
    Math.max(0, start - jobs[jobAt.get(job) as number].arrival),
  ).sort();
  return Array.from({ length: INTERVALS + 1 }, (_, at) => ({
    share: at / INTERVALS,
    wait: waits[Math.max(0, Math.ceil((at * waits.length) / INTERVALS) - 1)],
  }));
}
