// A plain table of a batch queue's jobs, which is often an export of a log: with no ids, or with each job's start and end.
import { InputError, type Shape } from "@cloudsched/core";
import { arrayOf, quote, valueAt, refuseToGuess } from "@cloudsched/core/internal";
import { MissingColumn } from "../table-columns.js";
import { readTable, type TableColumns, type TableSettings } from "../table.js";
import { columnKey } from "../text/header.js";

type Times = ArrayLike<number | undefined>;
const TIME: Shape = { type: "number", unit: "s" };

export function readJobTable(text: string, job: Shape, settings: TableSettings): TableColumns {
  const entry = { properties: { ...job.properties, cluster: { type: "string" } }, required: ["duration"] };
  const table = readWithDurations(text, entry, settings);
  const { headings, lines } = table;
  const { cluster, ...fields } = table.fields;

  const clusters = [...new Set(cluster as string[] | undefined)].filter(Boolean);
  if (clusters.length > 1) {
    const advice = `keep the rows of one, or to queue them all on these nodes, write ignore: [${quote(headings.cluster)}] beside file`;
    refuseToGuess(
      `these jobs are of the clusters ${clusters.slice(0, 2).map(quote).join(" and ")}; ${advice}`,
      settings.warn,
    );
  }
  requireLikelyLimits(table, settings);
  // Nothing refers to a job, so its row's number will do where names are missing or repeated.
  const isName = /name$/.test(columnKey(headings.id ?? ""));
  if (fields.id && !(isName && new Set(Array.from(arrayOf(fields.id))).size < lines.length))
    return { ...table, fields };
  return { ...table, fields: { ...fields, id: Array.from(lines, (_, row) => String(row + 1)) } };
}

/** With no column of durations, a job runs from its start to its end. */
function readWithDurations(text: string, entry: Shape, settings: TableSettings): TableColumns {
  const attempt = (shape: Shape): TableColumns | MissingColumn => {
    try {
      return readTable(text, shape, settings);
    } catch (error) {
      if (error instanceof MissingColumn) return error;
      throw error;
    }
  };
  const plain = attempt(entry);
  if (!(plain instanceof MissingColumn)) return plain;
  const properties = { ...entry.properties, start: TIME, end: TIME };
  const table = attempt({ properties, required: ["arrival", "start", "end"] });
  if (table instanceof MissingColumn) throw plain;
  const { start, end, ...fields } = table.fields as Record<string, Times>;
  const between = (from: Times, to: Times): number[] =>
    Array.from(table.lines, (line, row) => {
      const seconds = (to[row] ?? NaN) - (from[row] ?? 0);
      if (seconds >= 0 && start[row] !== undefined) return seconds;
      throw new InputError("a job needs an arrival, a start and an end, in that order of time", { line });
    });
  fields.duration = between(start, end);
  fields.recordedWait ??= between(fields.arrival ?? [], start);
  return { ...table, fields, dates: table.dates && { ...table.dates, fields: ["arrival"] } };
}

/** A column such as `limit` or `timeout` that would cut most jobs short is in another unit, or is no limit at all. */
function requireLikelyLimits(
  { fields, headings, units, length }: TableColumns,
  { columns, warn }: TableSettings,
): void {
  if (!fields.walltime || columnKey(headings.walltime) === "walltime" || units.walltime || columns?.walltime) return;
  const cut = Array.from(arrayOf(fields.walltime)).filter(
    (limit, row) => 2 * Number(limit) < Number(valueAt(fields.duration, row)),
  ).length;
  if (2 * cut <= length) return;
  const heading = quote(headings.walltime);
  const advice = `write its unit beside file, as units: {walltime: min}, or if it is no time limit, ignore: [${heading}]`;
  refuseToGuess(`as a limit in seconds, ${heading} would cut most jobs to under half their duration; ${advice}`, warn);
}
