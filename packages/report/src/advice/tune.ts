import type { GroupWait, Tuning } from "@cloudsched/batch-backfill";
import { formatCount, formatNumber, formatPercent } from "../text/numbers.js";
import { type Cells, textTable } from "../text/table.js";
import { inWords, paragraphs, withUnit } from "../text/words.js";
import { inFigures, isFarOff } from "../views/batch/fidelity.js";

const MOST_ACCOUNTS = 10;

const change = (before: number, after: number): string =>
  before > 0 ? `${after > before ? "+" : ""}${formatPercent(after / before - 1)}` : "-";

export function trust({ fidelity }: Tuning): string {
  if (!fidelity) return "The log has no recorded waits, so the replay could not be checked against the real system.";
  const figures = `Under today's settings ${inFigures(fidelity)}.`;
  return isFarOff(fidelity)
    ? `The replay is far from the record, so trust the changes in percent, and not the seconds. ${figures}`
    : `The replay is close to the record. ${figures}`;
}

export function verdictOf({ verdict, winner, metric, before, searchedJobs, judgedJobs }: Tuning): string {
  const searched = `the first ${formatCount(searchedJobs, "job")}`;
  const judged = `the last ${formatCount(judgedJobs, "job")}`;
  const keep = "Nothing better was found: keep today's settings.";
  if (verdict === "too few jobs") return `${keep} The log is too short to judge a change on ${judged}.`;
  if (!winner) return `${keep} No settings did clearly better on ${searched}.`;
  const { gain, windows, windowsWon, metrics, ageDoublings } = winner;
  const inWindows = `won ${windowsWon} of ${windows} windows, with a typical gain in ${inWords(metric)} of ${formatPercent(gain.mean)} (95% interval: ${formatPercent(gain.low)} to ${formatPercent(gain.high)})`;
  const adjusted =
    ageDoublings > 0
      ? `As one of those waited too long, the age weight was raised ${2 ** ageDoublings}-fold. They then`
      : "They";
  const tried = `The best settings on ${searched} were judged on ${judged}, which the search did not see. ${adjusted} ${inWindows}`;
  if (verdict === "better") return `${tried}.`;
  if (verdict === "no clear gain") return `${keep} ${tried}, which may be chance.`;
  return `${keep} ${tried}, but changed the longest wait by ${change(before.maxWait, metrics.maxWait)}.`;
}

export function metricTable({ before, after, judgedJobs }: Tuning): Cells {
  const number = (name: string, value: number): string =>
    formatNumber(name === "boundedSlowdown" ? value : Math.round(value), 4);
  return [
    [`the last ${formatCount(judgedJobs, "job")}`, "today", "tuned", "change"],
    ...Object.keys(before).map((name) => [
      withUnit(inWords(name), name === "boundedSlowdown" ? undefined : "s"),
      number(name, before[name]),
      number(name, after[name]),
      change(before[name], after[name]),
    ]),
  ];
}

function groupTable(title: string, groups: readonly GroupWait[]): Cells {
  return [
    [title, "jobs", "today (s)", "tuned (s)", "change"],
    ...groups.map(({ group, jobs, before, after }) => [
      group,
      ...[jobs, before, after].map((value) => formatNumber(Math.round(value))),
      change(before, after),
    ]),
  ];
}

/** The mean waits by job size, and of the accounts whose jobs lose most time in all. */
export function whoWaitsLonger({ bySize, byAccount }: NonNullable<Tuning["winner"]>): {
  heading: string;
  tables: Cells[];
} {
  const lost = ({ jobs, before, after }: GroupWait): number => jobs * (after - before);
  const losers = byAccount.filter((group) => lost(group) > 0).sort((a, b) => lost(b) - lost(a));
  const most = losers.length > MOST_ACCOUNTS ? `; the ${MOST_ACCOUNTS} that lose most time are listed` : "";
  const accounts = `${formatNumber(losers.length)} of ${formatNumber(byAccount.length)} accounts or users wait longer${most}.`;
  return {
    heading: `Mean waits by job size${byAccount.length > 0 ? `, and who loses: ${accounts}` : ":"}`,
    tables: [
      groupTable("cores", bySize),
      ...(losers.length > 0 ? [groupTable("account or user", losers.slice(0, MOST_ACCOUNTS))] : []),
    ],
  };
}

export const INSTRUCTION = "Replace these keys' lines in slurm.conf:";

export const leftOut = ({ unmodelled }: Tuning): string[] =>
  unmodelled.length > 0 ? [`These settings affect waits, and are not modelled: ${unmodelled.join("; ")}.`] : [];

export function describeTuning(tuning: Tuning): string {
  const opening = [trust(tuning), ...leftOut(tuning), verdictOf(tuning)];
  if (tuning.verdict !== "better" || !tuning.winner) return paragraphs(...opening);
  const { heading, tables } = whoWaitsLonger(tuning.winner);
  const texts = tables.map((cells) => textTable(cells));
  return paragraphs(
    ...opening,
    textTable(metricTable(tuning)),
    heading,
    ...texts,
    INSTRUCTION,
    tuning.lines.join("\n"),
  );
}
