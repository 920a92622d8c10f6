import { boundsThatApply, type Comparison, gapToBound, type Run } from "@cloudsched/experiments";
import { grouped } from "@cloudsched/core/internal";
import { columnFormat, formatPercent, formatSeconds } from "../text/numbers.js";
import type { Cells } from "../text/table.js";
import { inWords, metricDisplay, metricName, withUnit } from "../text/words.js";
import { criteriaOf } from "./finding.js";

/** The metrics that tables and charts show. One that is 0 for all is left out, unless the runs are ranked by it. */
export function shownMetrics(comparison: Comparison): string[] {
  const { problem, scenario, runs } = comparison;
  const { metric, conditions } = criteriaOf(comparison);
  const recorded = problem.recorded?.(scenario) ?? {};
  return Object.keys(problem.metrics).filter(
    (name) =>
      !problem.metrics[name].minor &&
      runs.every(({ metrics }) => name in metrics) &&
      ([metric, ...conditions].includes(name) || recorded[name] || runs.some(({ metrics }) => metrics[name] !== 0)),
  );
}

/** Algorithm, metrics, gap to the bound and time, with rows for what the real system recorded, if anything, and for the bound. */
export function comparisonTable(comparison: Comparison): Cells {
  return tableOf(comparison, metricDisplay);
}

/** The same with times in seconds and hardly rounded, for a page that words them itself. */
export function tableInSeconds(comparison: Comparison): Cells {
  return tableOf(comparison, (problem, name, values) =>
    problem.metrics[name]?.unit === "s"
      ? {
          title: withUnit(metricName(name, "s"), "s"),
          size: 1,
          format: (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 12 }),
        }
      : metricDisplay(problem, name, values),
  );
}

function tableOf(comparison: Comparison, displayOf: typeof metricDisplay): Cells {
  const { problem, scenario, runs } = comparison;
  const [shown, bounds] = [shownMetrics(comparison), boundsThatApply(comparison)];
  const { conditions } = criteriaOf(comparison);
  const references = [
    { label: "recorded", metrics: problem.recorded?.(scenario) ?? {} },
    { label: "lower bound", metrics: bounds },
  ].filter(({ metrics }) => shown.some((name) => name in metrics));
  const rows = [...runs, ...references];
  const columns = [["algorithm", ...rows.map(({ label }) => label)]];
  const addColumn = (title: string, cell: (run: Run) => string): number =>
    columns.push([title, ...runs.map(cell), ...references.map(() => "")]);

  for (const name of shown) {
    const values = rows.map(({ metrics }) => metrics[name] ?? NaN);
    const { title, format } = displayOf(problem, name, values);
    const text = (value: number): string => (conditions.includes(name) ? (value ? "yes" : "no") : format(value));
    columns.push([title, ...values.map((value) => (Number.isNaN(value) ? "" : text(value)))]);
    if (!(name in bounds)) continue;
    addColumn("gap", (run) => {
      const gap = gapToBound(comparison, run, name);
      return gap === undefined ? "-" : formatPercent(gap);
    });
  }
  for (const name of new Set(runs.flatMap(({ uncheckedMetrics = {} }) => Object.keys(uncheckedMetrics)))) {
    const valueOf = ({ uncheckedMetrics }: Run): number => uncheckedMetrics?.[name] ?? NaN;
    const format = columnFormat(runs.map(valueOf));
    addColumn(`${inWords(name)} (unchecked)`, (run) => format(valueOf(run)));
  }
  if (runs.some(({ rejected }) => rejected.length > 0))
    addColumn("rejected", ({ rejected }) => grouped(rejected.length));
  if (runs.some(({ seconds }) => seconds > 0)) addColumn("time", ({ seconds }) => formatSeconds(seconds));
  return columns[0].map((_, row) => columns.map((cells) => cells[row]));
}
