import type { Span } from "@cloudsched/core";
import { type Comparison, ranked, type Run } from "@cloudsched/experiments";
import { type Bar, type Figure, gantt, MOST_BARS } from "../blocks.js";
import { KIND_COLOURS } from "../colours.js";
import { formatAmount } from "../text/numbers.js";
import { metricName } from "../text/words.js";
import { criteriaOf } from "./finding.js";

/** A run that takes more than this many times as long as the best would squeeze the others, so it gets its own axis. */
const WIDEST_AXIS = 2;

/** The lanes of machines or hosts. */
export const idsOf = (items: readonly { readonly id: string }[]): string[] => items.map(({ id }) => id);

/** Bars that tell their jobs apart, for work that spans several lanes or moves between them. */
export function colouredByLabel(spans: Iterable<Span>): Bar[] {
  const bars = [...spans];
  const labels = new Map([...new Set(bars.map(({ label }) => label))].sort().map((label, at) => [label, at]));
  return bars.map((bar) => ({ ...bar, colour: KIND_COLOURS[(labels.get(bar.label) as number) % KIND_COLOURS.length] }));
}

/** A Gantt chart for each run on one time axis. The best comes first, and the others are folded away. */
export function scheduleFigures<Scenario, ScheduleRow>(
  comparison: Comparison<Scenario, ScheduleRow>,
  lanes?: readonly string[],
  barsOf: (run: Run<ScheduleRow>) => Iterable<Bar> = ({ schedule }): Iterable<Span> =>
    comparison.problem.spans(schedule),
): Figure[] {
  const { problem } = comparison;
  const { metric } = criteriaOf(comparison as Comparison);
  const runs = ranked(comparison);
  const ends = runs.map(({ schedule }) => {
    let last = 0;
    for (const { end } of problem.spans(schedule)) last = Math.max(last, end);
    return last;
  });
  const until = Math.max(0, ...ends.filter((end) => end <= WIDEST_AXIS * ends[0]));
  const { unit } = problem.metrics[metric];
  return runs.map((run, rank) => ({
    title: `Schedule by ${run.label}: ${metricName(metric, unit)} ${formatAmount(run.metrics[metric], unit)}`,
    caption:
      run.schedule.length > MOST_BARS
        ? "There are too many bars to draw singly: darker is busier. result.json has them all."
        : undefined,
    body: gantt(() => barsOf(run), { lanes, until }),
    folded: rank > 0,
  }));
}

/** For a problem whose other figures say more: the same with a colour for each job, and all folded away. */
export function foldedSchedules<Scenario, Row>(comparison: Comparison<Scenario, Row>, lanes: string[]): Figure[] {
  const barsOf = ({ schedule }: Run<Row>): Bar[] => colouredByLabel(comparison.problem.spans(schedule));
  return scheduleFigures(comparison, lanes, barsOf).map((figure) => ({ ...figure, folded: true }));
}
