import type { BatchRow, BatchScenario } from "@cloudsched/batch-backfill";
import { csvOf } from "../../text/csv.js";
import { attemptsOf } from "./replays.js";

const COLUMNS = [
  ...["job_id", "workload_name", "profile", "submission_time", "requested_number_of_resources", "requested_time"],
  ...["success", "final_state", "starting_time", "execution_time", "finish_time", "waiting_time", "turnaround_time"],
  ...["stretch", "allocated_resources"],
];
const SUCCESS = "COMPLETED_SUCCESSFULLY";

/** Batsim's `_jobs.csv`, which evalys plots. A resource is a node, and a killed attempt is a job of its own, `id#1`. */
export function jobsCsv({ jobs }: BatchScenario, schedule: readonly BatchRow[]): Iterable<string> {
  const { rows, jobOf } = attemptsOf(jobs, schedule);
  const attempts = new Int32Array(jobs.length);
  const numbers = jobOf.map((position) => ++attempts[position]);
  return csvOf(COLUMNS, rows.keys(), (at) => {
    const { id, arrival, nodes, duration, walltime } = jobs[jobOf[at]];
    const { start, end } = rows[at];
    const killed = numbers[at] < attempts[jobOf[at]];
    const state = killed ? "COMPLETED_KILLED" : duration > walltime ? "COMPLETED_WALLTIME_REACHED" : SUCCESS;
    const stretch = end > start ? (end - arrival) / (end - start) : "";
    const name = killed ? `${id}#${numbers[at]}` : id;
    // prettier-ignore
    return [
      name, "w0", "delay", arrival, nodes, walltime,
      Number(state === SUCCESS), state, start, end - start, end, start - arrival, end - arrival,
      stretch, rows[at].nodes,
    ];
  });
}
