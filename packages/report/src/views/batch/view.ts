import type { BatchRow, BatchScenario } from "@cloudsched/batch-backfill";
import type { Bar, Figure } from "../../blocks.js";
import { colouredByLabel, scheduleFigures } from "../../comparison/schedules.js";
import type { View } from "../view.js";
import { assumptions, summary } from "./assumptions.js";
import { fidelityFigures } from "./fidelity-figures.js";
import { fidelitySentence, referenceRun } from "./fidelity.js";
import { jobsCsv } from "./jobs-csv.js";
import { type BatchComparison, replaysOf } from "./replays.js";
import { timeFigures } from "./time-figures.js";
import { waitFigures } from "./wait-figures.js";

/** A Gantt chart is drawn only while single jobs can be made out in it. */
const [GANTT_NODES, GANTT_JOBS] = [64, 200];

export const view: View<BatchScenario, BatchRow> = {
  summary,
  trust(comparison) {
    const reference = referenceRun(comparison);
    return reference && fidelitySentence(comparison, reference);
  },
  figures(comparison) {
    const replays = replaysOf(comparison);
    return [
      ...fidelityFigures(comparison, replays),
      { title: "What was assumed", body: { kind: "list", items: assumptions(comparison) } },
      ...timeFigures(comparison, replays),
      ...waitFigures(comparison, replays),
      ...ganttFigures(comparison),
    ];
  },
  textFiles: ({ schedule }, scenario) => ({ "_jobs.csv": jobsCsv(scenario, schedule) }),
};

function ganttFigures(comparison: BatchComparison): Figure[] {
  const { nodes, jobs } = comparison.scenario;
  if (nodes.length > GANTT_NODES || jobs.length > GANTT_JOBS) return [];
  const lanes = nodes.map(({ id }) => id);
  const barsOf = ({ job, nodes: ranges, start, end }: BatchRow): Bar[] =>
    ranges
      .trim()
      .split(/ +/)
      .flatMap((range) => {
        const [first, last = first] = range.split("-").map(Number);
        return lanes.slice(first, last + 1).map((lane) => ({ lane, label: job, start, end }));
      });
  return scheduleFigures(comparison, lanes, ({ schedule }) => colouredByLabel(schedule.flatMap(barsOf)));
}
