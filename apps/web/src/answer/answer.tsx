// The answer: a sentence, the table, the schedule, then the report's figures.
import { Download, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { type Result, useRuns } from "../state/runs.js";
import { edit, useProject } from "../state/work.js";
import { DownloadMenu, save } from "../ui/controls.js";
import { Figures } from "../ui/figures.js";
import { useLoaded } from "../ui/hooks.js";
import { FailureNote, Waiting, Warnings } from "../ui/notes.js";
import { useViewer, viewer } from "../workers.js";
import { Finding, Pinned, ResultTable } from "./result.js";
import { Schedule } from "./schedule.js";

/** While runs go on, the figures wait this many milliseconds for the next result. */
const FIGURES_DELAY = 2000;

export function Answer(): ReactNode {
  const { result, status, refusals, activity } = useRuns();
  const notes = refusals.map(({ failure }, at) => <FailureNote key={at} failure={failure} />);
  if (result) return <Shown result={result}>{notes}</Shown>;
  return status === "running" ? <Waiting>{activity?.text ?? "Starting"}…</Waiting> : notes;
}

function Shown({ result, children }: { result: Result; children: ReactNode }): ReactNode {
  const { status, isStale, about } = useRuns();
  const { notes = [], text, seed, title } = useProject();
  const { ticket } = result;
  const isRunning = status === "running";
  const isGrowing = isRunning && !isStale;
  const isStopped = useViewer((state) => state.isStopped);
  const drawn = useLoaded(
    async () => !isStopped && { ticket, ...(await viewer().call("viewer", "figures", ticket)) },
    [ticket, isGrowing, isStopped],
    isGrowing ? FIGURES_DELAY : 0,
  );
  const [verdict, ...evidence] = result.trust?.split(/(?<=\.)(?= )/) ?? [];
  const call = viewer().call;
  const downloads = [
    { title: "The metrics as CSV", file: "metrics.csv", make: () => call("viewer", "metricsCsv", ticket) },
    { title: "The table as LaTeX", file: "table.tex", make: () => call("viewer", "tableLatex", ticket) },
    {
      title: "The whole report, with schedules and figures",
      file: "report.zip",
      make: () => call("viewer", "reportZip", ticket, title),
    },
  ];
  return (
    <div className={isStale ? "sections stale" : "sections"}>
      <div className="headline">
        {result.replay && (
          <>
            <p className="finding">{verdict}</p>
            <p className="evidence">{evidence}</p>
          </>
        )}
        <Finding summary={result} />
        <p className="muted">{result.size}. The checker accepted every schedule in the table, and gave the metrics.</p>
        {!result.replay && result.trust && <p>{result.trust}</p>}
      </div>
      {children}
      <section className="card">
        <div className="card-head">
          <h2>Results</h2>
          <button
            className="button small"
            disabled={isRunning || isStale}
            onClick={() => edit({ pinned: { summary: result, text, seed } })}
          >
            <Pin /> Pin<span className="roomy">to compare</span>
          </button>
          <button
            className="button small"
            disabled={isRunning}
            aria-label="Download result"
            onClick={() => save("result.json", call("viewer", "resultJson", ticket))}
          >
            <Download /> Download <span className="roomy">result</span>
          </button>
          <DownloadMenu label="More" downloads={downloads} isDisabled={isRunning} />
        </div>
        <ResultTable summary={result} />
        <details className="aside">
          <summary>What the columns mean</summary>
          <dl className="glossary">
            {about?.metrics.map(({ name, words, description }) => (
              <div key={name}>
                <dt>{words}</dt>
                <dd>{description}</dd>
              </div>
            ))}
            <div>
              <dt>gap</dt>
              <dd>How far a value lies above its lower bound, which no schedule can beat</dd>
            </div>
            <div>
              <dt>time</dt>
              <dd>How long the algorithm took in this browser</dd>
            </div>
          </dl>
        </details>
      </section>
      <Pinned />
      <Warnings warnings={[...new Set([...notes, ...result.warnings])]} />
      {drawn.failure && <FailureNote failure={drawn.failure} />}
      {drawn.value ? (
        <div className={drawn.value.ticket[0] === ticket[0] ? "sections" : "sections stale"}>
          <Schedule {...drawn.value} isBehind={drawn.isLoading && !isRunning} />
          <Figures figures={drawn.value.figures} />
        </div>
      ) : (
        drawn.isLoading && <Waiting>Drawing the figures…</Waiting>
      )}
    </div>
  );
}
