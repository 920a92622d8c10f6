// A comparison's sentence and table, and the one that is pinned.
import { formatPercent } from "@cloudsched/report/internal";
import type { ReactNode } from "react";
import { useRuns } from "../state/runs.js";
import { edit, useProject } from "../state/work.js";
import { Dot } from "../ui/controls.js";
import { Sentence } from "../ui/sentence.js";
import { Table } from "../ui/table.js";
import { useThemed } from "../ui/theme.js";
import type { Summary } from "../worker/summary.js";

export function Finding({ summary: { finding } }: { summary: Summary }): ReactNode {
  return (
    <p className="finding">
      <b>{finding[0]}</b> <Sentence text={finding[1]} />
    </p>
  );
}

function change({ runs, metric }: Summary, label: string, value: number): string {
  const before = runs.find((run) => run.label === label)?.value;
  if (before === undefined) return "";
  if (before === value) return "same";
  const verdict = value < before === (metric.better === "lower") ? "better" : "worse";
  return before > 0
    ? `${value < before ? "−" : "+"}${formatPercent(Math.abs(value / before - 1))}, ${verdict}`
    : verdict;
}

export function ResultTable({ summary, isPinned }: { summary: Summary; isPinned?: boolean }): ReactNode {
  const { table, runs, metric, problem } = summary;
  const pinned = useProject().pinned?.summary;
  const own = useRuns((state) => state.own);
  const themed = useThemed();
  const isCompared = !isPinned && pinned?.problem === problem && pinned.metric.words === metric.words;
  const changes = isCompared
    ? [`${metric.words} against pinned`, ...runs.map(({ label, value }) => change(pinned, label, value))]
    : undefined;
  return (
    <Table
      label={isPinned ? "The pinned results" : "Results"}
      rows={changes ? table.map((row, at) => row.toSpliced(1, 0, changes[at] ?? "")) : table}
      classOf={(row) =>
        row >= runs.length
          ? "reference"
          : own.some(({ name }) => name === runs[row].label)
            ? "chosen"
            : row === 0
              ? "best"
              : undefined
      }
      before={(row) => row < runs.length && <Dot colour={themed(runs[row].colour)} />}
    />
  );
}

export function Pinned(): ReactNode {
  const { pinned, text, seed } = useProject();
  const now = useRuns(({ result }) => result);
  if (!pinned) return null;
  const [before, after] = [pinned.text, text].map((one = "") => new Set(one.split("\n").map((line) => line.trim())));
  const lines = (these: Set<string>, others: Set<string>): string[] =>
    [...these].filter((line) => !others.has(line)).slice(0, 4);
  const [gone, come] = [lines(before, after), lines(after, before)];
  if (seed !== pinned.seed) {
    gone.push(`seed ${pinned.seed}`);
    come.push(`seed ${seed}`);
  }
  const isSame = text === pinned.text && seed === pinned.seed;
  return (
    <section className="card">
      <div className="card-head">
        <h2>Pinned</h2>
        <button
          className="button small"
          disabled={isSame || !now}
          onClick={() => edit({ text: pinned.text, seed: pinned.seed, pinned: now && { summary: now, text, seed } })}
        >
          Swap with the present
        </button>
        <button className="button small" onClick={() => edit({ pinned: undefined })}>
          Unpin
        </button>
      </div>
      {isSame ? (
        <p className="muted">Change the scenario, and the table above shows what that does to each algorithm.</p>
      ) : (
        <div className="difference">
          {gone.map((line) => (
            <del key={line}>{line}</del>
          ))}
          {come.map((line) => (
            <ins key={line}>{line}</ins>
          ))}
        </div>
      )}
      <details className="aside">
        <summary>
          <Sentence text={pinned.summary.finding.join(" ")} />
        </summary>
        <ResultTable summary={pinned.summary} isPinned />
      </details>
    </section>
  );
}
