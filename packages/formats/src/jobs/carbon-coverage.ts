// Whether a carbon series has values for the time in which the jobs run.
import type { Fields, Warn } from "@cloudsched/core";
import { refuseToGuess, sumOver } from "@cloudsched/core/internal";
import { formatDate } from "../text/dates.js";
import { isRecord } from "../text/document.js";
import type { CarbonSeries } from "./carbon.js";

type Span = readonly [from: number, to: number];

/** The share of the jobs' time for which a neighbouring value may stand in. */
const MOST_MISSED = 0.1;
/** A dated series has a gap where two rows are further apart than this many usual steps, and than this many seconds. */
const GAP = { steps: 3, seconds: 6 * 3600 };

const recordsOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isRecord) : []);

/** What limits how many jobs run at once: how much of it a job holds, and how much a node has. */
const RESOURCES: readonly (readonly [held: (job: Fields) => unknown, offered: (node: Fields) => unknown])[] = [
  [(job) => job.cores ?? job.nodes ?? 1, (node) => node.cores ?? 1],
  [(job) => job.memory ?? 0, (node) => node.memory ?? Infinity],
  [(job) => job.gpus ?? 0, (node) => node.gpus ?? 0],
  [(job) => job.nodes ?? 1, (node) => (node.exclusive ? 1 : Infinity)],
];

/** From the first arrival to the earliest that all jobs can have ended. */
export function spanOfJobs({ jobs, nodes }: Fields): Span {
  const arrivalOf = (job: Fields): number => Number(job.arrival ?? 0);
  const runTimeOf = (job: Fields): number => Math.min(Number(job.duration), Number(job.walltime ?? Infinity));
  const latestFirst = recordsOf(jobs).sort((a, b) => arrivalOf(b) - arrivalOf(a));
  let last = latestFirst.reduce((latest, job) => Math.max(latest, arrivalOf(job) + runTimeOf(job)), -Infinity);
  for (const [held, offered] of RESOURCES) {
    const capacity = recordsOf(nodes).reduce((sum, node) => sum + Number(offered(node)), 0);
    if (!(capacity > 0)) continue;
    // The work that arrives from each moment on is done after it. A job that the nodes cannot hold is rejected.
    let work = 0;
    for (const job of latestFirst) {
      if (Number(held(job)) <= capacity) work += runTimeOf(job) * Number(held(job));
      last = Math.max(last, arrivalOf(job) + work / capacity);
    }
  }
  return [latestFirst.length > 0 ? arrivalOf(latestFirst[latestFirst.length - 1]) : Infinity, last];
}

/** A time for which a series has no value of its own. One of its ends may be open. */
type Gap = { readonly start?: number; readonly end?: number };

/** A lone value holds at all times. */
export function gapsIn(points: CarbonSeries["points"], isDated: boolean): Gap[] {
  if (points.length < 2) return [];
  const steps = points.slice(1).map(({ at }, before) => at - points[before].at);
  const usual = Float64Array.from(steps).sort()[(steps.length - 1) >> 1];
  const longest = isDated ? Math.max(GAP.steps * usual, GAP.seconds) : Infinity;
  const within = steps.flatMap((step, row) =>
    step > longest ? [{ start: points[row].at + usual, end: points[row + 1].at }] : [],
  );
  // The last value stands for as long as the one before it.
  const lastStep = steps[steps.length - 1];
  const start = points[steps.length].at + (lastStep > longest ? usual : lastStep);
  return [{ end: points[0].at }, ...within, { start }];
}

/** `zero` is the date of time 0, if the series has dates. */
export function requireCovered(
  points: CarbonSeries["points"],
  [first, last]: Span,
  zero: number | undefined,
  warn: Warn,
): void {
  if (!(last > first)) return;
  const overlap = ({ start = first, end = last }: Gap): number =>
    Math.max(0, Math.min(last, end) - Math.max(first, start));
  const missed = sumOver(gapsIn(points, zero !== undefined), overlap) / (last - first);
  if (missed < 1e-9) return;

  const format = (span: Span): string =>
    span.map((time) => (zero === undefined ? `${time} s` : formatDate(zero + time))).join(" to ");
  const series = format([points[0].at, points[points.length - 1].at]);
  const fact = `the series, from ${series}, has no values for ${Math.ceil(100 * missed - 1e-6)}% of the jobs' time, from ${format([first, last])}`;
  if (missed <= MOST_MISSED) return warn(`${fact}; a neighbouring value stands in`);
  const advice = zero === undefined ? "" : ", or to replay the jobs at another date, write from: DATE beside file";
  refuseToGuess(`${fact}; give a series that covers them${advice}`, warn);
}
