// Who waits, and for how long.
import type { BatchJob } from "@cloudsched/batch-backfill";
import { type Figure, table } from "../../blocks.js";
import { SIZE } from "../../channels.js";
import { percentAxis, plotChart } from "../../draw/plot.js";
import { formatNumber } from "../../text/numbers.js";
import { type BatchComparison, heldCores, type Replay, runTimeOf, timeUnit } from "./replays.js";
import { colours, LINE, waitAxis } from "./style.js";

const [MOST_USERS, LONGEST_JOBS, LONGEST_NAME, CURVE_POINTS] = [15, 10, 24, 120];

export function waitFigures(comparison: BatchComparison, replays: readonly Replay[]): Figure[] {
  if (replays[0].waits.every(Number.isNaN) || replays.every(({ waits }) => !waits.some(Boolean))) return [];
  return [
    distribution(comparison, replays),
    bySize(comparison, replays),
    ...byUser(comparison, replays),
    ...longestWaits(comparison, replays),
  ];
}

function distribution(comparison: BatchComparison, replays: readonly Replay[]): Figure {
  const values = replays.flatMap(({ label, waits }) => {
    // NaN sorts last.
    const all = waits.toSorted();
    const sorted = all.subarray(0, all.findLastIndex((wait) => !Number.isNaN(wait)) + 1);
    const longest = sorted.at(-1) ?? 0;
    let count = 0;
    return Array.from({ length: CURVE_POINTS + 1 }, (_, at) => {
      const wait = at === CURVE_POINTS ? longest : Math.expm1((Math.log1p(longest) * at) / CURVE_POINTS);
      while (count < sorted.length && sorted[count] <= wait) count++;
      return { label, wait, share: count / Math.max(1, sorted.length) };
    });
  });
  const [x, y] = [waitAxis("wait", values), percentAxis("share", "jobs that waited no longer", 1)];
  return {
    title: "The distribution of waits",
    caption: "Higher is better. A line ends at its policy's longest wait.",
    body: plotChart({ ...SIZE, x, y, series: colours(comparison, replays), layers: [{ values, line: LINE }] }),
  };
}

/** For each replay, the mean wait of each group of jobs. `groupOf` gives a place in `names`, or -1. */
function meanWaits(
  jobs: readonly BatchJob[],
  replays: readonly Replay[],
  names: readonly string[],
  groupOf: (job: BatchJob) => number,
): { label: string; group: string; wait: number }[] {
  const groups = jobs.map(groupOf);
  return replays.flatMap(({ label, waits }) => {
    const [sums, counts] = [names.map(() => 0), names.map(() => 0)];
    groups.forEach((group, position) => {
      if (group < 0 || Number.isNaN(waits[position])) return;
      sums[group] += waits[position];
      counts[group]++;
    });
    return names.flatMap((group, at) => (counts[at] > 0 ? [{ label, group, wait: sums[at] / counts[at] }] : []));
  });
}

function bySize(comparison: BatchComparison, replays: readonly Replay[]): Figure {
  const { jobs } = comparison.scenario;
  const powerOf = ({ cores }: BatchJob): number => Math.ceil(Math.log2(cores));
  const names = Array.from({ length: 31 }, (_, power) => formatNumber(2 ** power));
  const values = meanWaits(jobs, replays, names, powerOf);
  const found = names.filter((name) => values.some(({ group }) => group === name));
  const body = plotChart({
    ...SIZE,
    x: { field: "group", title: "cores, rounded up to a power of two", names: found },
    y: waitAxis("mean wait", values),
    series: colours(comparison, replays),
    layers: [{ values, line: LINE, points: 30 }],
  });
  return { title: "Waits by job size", body };
}

function byUser(comparison: BatchComparison, replays: readonly Replay[]): Figure[] {
  const { jobs } = comparison.scenario;
  const usage = new Map<string, number>();
  for (const job of jobs) {
    if (job.user !== undefined) usage.set(job.user, (usage.get(job.user) ?? 0) + heldCores(job) * runTimeOf(job));
  }
  if (usage.size < 2) return [];
  const users = [...usage]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_USERS)
    .map(([user]) => user);
  const names = users.map((user, at) =>
    user.length > LONGEST_NAME ? `${user.slice(0, LONGEST_NAME)}… (${at + 1})` : user,
  );
  const values = meanWaits(jobs, replays, names, ({ user }) => users.indexOf(user as string));
  const body = plotChart({
    width: SIZE.width,
    height: 20 * names.length,
    x: waitAxis("mean wait", values),
    y: { field: "group", title: "user", names },
    series: colours(comparison, replays),
    layers: [{ values, points: 50, opacity: 0.85 }],
  });
  const which =
    users.length < usage.size
      ? `The ${users.length} of ${formatNumber(usage.size)} users with`
      : "The users, from the one with";
  return [{ title: "Waits by user", caption: `${which} the most core-hours.`, body }];
}

function longestWaits({ scenario: { jobs } }: BatchComparison, replays: readonly Replay[]): Figure[] {
  const [{ label, waits }] = replays;
  const longest: number[] = [];
  for (let at = 0, least = 0; at < waits.length; at++) {
    if (!(waits[at] > least)) continue;
    longest.push(at);
    longest.sort((a, b) => waits[b] - waits[a]).splice(LONGEST_JOBS);
    if (longest.length === LONGEST_JOBS) least = waits[longest[LONGEST_JOBS - 1]];
  }
  if (longest.length === 0) return [];
  const unit = timeUnit(Math.min(waits[longest[0]], 86_400));
  const time = (seconds: number): string => (Number.isNaN(seconds) ? "-" : (seconds / unit.seconds).toFixed(2));
  const timed = ["walltime", "run time", ...replays.map((replay) => replay.label)];
  const header = ["job", "user", "nodes", "cores", ...timed.map((name) => `${name} (${unit.name})`)];
  const rows = longest.map((at) => {
    const { id, user = "", nodes, cores, walltime } = jobs[at];
    const times = [walltime, runTimeOf(jobs[at]), ...replays.map((replay) => replay.waits[at])];
    return [id, user, formatNumber(nodes), formatNumber(cores), ...times.map(time)];
  });
  const caption = `Under ${label}, with the same jobs' waits under the others.`;
  return [{ title: "The jobs that waited longest", caption, body: table([header, ...rows], 2) }];
}
