// "Your code": a plug-in in the editor, what it logs, and how it fares.
import { javascript } from "@codemirror/lang-javascript";
import { formatTime } from "@cloudsched/report/internal";
import { Code2, Download, ShieldAlert, Trash2 } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { Finding, ResultTable } from "../answer/result.js";
import { Gantt } from "../gantt/gantt.js";
import { LOOK } from "../gantt/paint.js";
import type { Failure } from "../failure.js";
import { PLUGIN_FILE } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { edit, showTab, useProject } from "../state/work.js";
import { save } from "../ui/controls.js";
import { Editor } from "../ui/editor.js";
import { FailureNote } from "../ui/notes.js";
import type { Refusal } from "../worker/run.js";

const TEMPLATES = import.meta.glob<string>("./templates/*.js", { query: "?raw", import: "default", eager: true });
const LANGUAGE = javascript();

/** A browser gives no line for a syntax error in a module, so the editor's own parser finds it. */
function withLine(failure: Failure | undefined, code: string): Failure | undefined {
  if (!failure?.message.includes("loading failed") || failure.line) return failure;
  const cursor = LANGUAGE.language.parser.parse(code).cursor();
  while (cursor.next())
    if (cursor.type.isError) return { ...failure, line: code.slice(0, cursor.from).split("\n").length };
  return failure;
}

export default function Code(): ReactNode {
  const { code, isCodeForeign } = useProject();
  const { about, result, refusals, log, own, isStale } = useRuns();
  if (code === undefined) {
    return (
      <div className="card invitation">
        <Code2 />
        <h2>Try your own idea</h2>
        <p className="muted">
          Write a scheduler in JavaScript. It runs beside the others as you type, and goes through the same checker.
        </p>
        <button
          className="button primary"
          disabled={!about}
          onClick={() => edit({ code: TEMPLATES[`./templates/${about?.problem}.js`], isCodeForeign: false })}
        >
          Start from a working template
        </button>
      </div>
    );
  }
  const mine = refusals.filter(({ isOwn }) => isOwn);
  const isRanked = result?.runs.some(({ label }) => own.some(({ name }) => name === label));
  return (
    <div className="sections">
      {isCodeForeign && (
        <div className="note warning">
          <ShieldAlert />
          <p>
            This code came from a link or a file, and has not run. Read it first. It would run in this tab, with no
            access to the network or to your stored work.
          </p>
          <button className="button small primary" onClick={() => edit({ isCodeForeign: false })}>
            Run this code
          </button>
        </div>
      )}
      <section className="card code">
        <div className="card-head">
          <h2>{PLUGIN_FILE}</h2>
          <button className="button small" onClick={() => save(PLUGIN_FILE, new Blob([code]))}>
            <Download /> Save
          </button>
          <button
            className="button small"
            onClick={() => confirm("Remove your scheduler and its code?") && edit({ code: undefined })}
          >
            <Trash2 /> Remove
          </button>
        </div>
        <Editor
          label="Your scheduler, in JavaScript"
          language={LANGUAGE}
          text={code}
          onChange={(edited) => edit({ code: edited })}
          failure={withLine(mine[0]?.failure, code)}
        />
        <pre className="console" tabIndex={0} role="log" aria-label="Console">
          {log.length > 0 ? log.join("\n") : <span>What you print with console.log appears here.</span>}
        </pre>
      </section>
      {mine.map(({ failure, broken }, at) => (
        <div key={at} className="sections">
          <FailureNote failure={failure} />
          {broken && <Broken {...broken} />}
        </div>
      ))}
      {result && isRanked && (
        <section className={isStale ? "card stale" : "card"}>
          <div className="card-head">
            <Finding summary={result} />
            <button className="button small" onClick={() => showTab("experiment")}>
              Compare over seeds
            </button>
          </div>
          <ResultTable summary={result} />
        </section>
      )}
    </div>
  );
}

function Broken({ timeline, culprits, lanes, now }: NonNullable<Refusal["broken"]>): ReactNode {
  const lookOf = useCallback(
    (bar: number) =>
      culprits.includes(timeline.labels[bar])
        ? LOOK.wrong
        : culprits.length > 0 && now === undefined
          ? LOOK.faint
          : LOOK.plain,
    [timeline, culprits, now],
  );
  return (
    <section className="card">
      <Gantt
        {...{ timeline, lookOf, now }}
        markedLanes={lanes}
        label={`The invalid schedule${culprits.length > 0 ? `, with ${[...new Set(culprits)].join(" and ")} marked` : ""}`}
      >
        <h2>
          {now === undefined
            ? "Where the rule is broken"
            : `What had started when it was refused, at ${formatTime(now)}`}
        </h2>
      </Gantt>
    </section>
  );
}
