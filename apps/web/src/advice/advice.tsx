// "Advice": what the command that suits this work prints.
import { Download } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { AdviceCards } from "../home/home.js";
import type { Project } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { currentSource, edit, useProject, useWork } from "../state/work.js";
import { Field, save } from "../ui/controls.js";
import { Figures } from "../ui/figures.js";
import { useJob } from "../ui/job.js";
import { JobState, Warnings } from "../ui/notes.js";
import { Sentence } from "../ui/sentence.js";
import { ProgressBar } from "../ui/progress.js";
import type { Progress } from "../worker/tune.js";
import type { Advice as Given, Settings } from "../worker/advice.js";
import { listen, startHelpers, type Thread } from "../workers.js";

interface Adviser {
  readonly title: string;
  readonly doing: string;
  readonly fields: readonly { name: string; label: string; placeholder: string; choices?: readonly string[] }[];
  ask(
    thread: Thread,
    settings: Settings,
    watch: { signal: AbortSignal; onProgress(progress: Progress): void },
  ): Promise<Given>;
}

function adviserFor(
  { isSnapshot, traces = [], text = "" }: Project,
  problem: string | undefined,
  files: readonly string[],
): Adviser | undefined {
  if (isSnapshot) {
    return {
      title: "Which VMs should move?",
      doing: "Planning the migrations…",
      fields: [
        { name: "algorithm", label: "Algorithm", placeholder: "adaptive", choices: ["pabfd", "fgrsa"] },
        { name: "horizon", label: "Plan only for the next", placeholder: "such as 8 h" },
        { name: "overload", label: "Time that a host may be overloaded", placeholder: "2.5%" },
        { name: "spare", label: "Hosts that may fail", placeholder: "0" },
      ],
      ask: (thread, settings) => thread.call("advice", "consolidate", currentSource(), settings),
    };
  }
  if (traces.length > 0) {
    return {
      title: "What should each process ask for?",
      doing: "Sizing the processes…",
      fields: [
        {
          name: "against",
          label: "Score the sizes on",
          placeholder: "the same tasks",
          choices: traces.length > 1 ? traces : [],
        },
        {
          name: "prices",
          label: "Price the run on",
          placeholder: "no price list",
          choices: files.filter((file) => file.endsWith(".csv") && !traces.includes(file)),
        },
      ].filter(({ choices }) => choices.length > 0),
      ask: (thread, settings) => thread.call("advice", "rightsize", currentSource(), settings, traces),
    };
  }
  if (problem === "batch" && /\bslurm"? *:/.test(text)) {
    return {
      title: "Which settings would shorten the waits?",
      doing: "Replaying the log under other settings…",
      fields: [
        {
          name: "metric",
          label: "What to lower",
          placeholder: "boundedSlowdown",
          choices: ["meanWait", "p95Wait", "maxWait"],
        },
        { name: "trials", label: "Settings to try", placeholder: "240" },
      ],
      ask(thread, settings, { signal, onProgress }) {
        const { helpers, ports } = startHelpers((helper, port) => void helper.call("tune", "help", port));
        const stop = (): void => helpers.forEach((helper) => helper.stop());
        signal.addEventListener("abort", stop);
        onProgress({ done: 0, total: 0 });
        return thread.call("tune", "tune", currentSource(), settings, listen(onProgress), ...ports).finally(stop);
      },
    };
  }
  if (problem === "topology") {
    return {
      title: "Which machines should the job get?",
      doing: "Searching for the closest machines…",
      fields: [
        { name: "size", label: "How many machines", placeholder: "2" },
        { name: "busy", label: "Busy machines, to leave out", placeholder: "such as n[01-04]" },
      ],
      ask: (thread, settings) => thread.call("advice", "place", currentSource(), settings),
    };
  }
  return undefined;
}

export default function Advice(): ReactNode {
  const project = useProject();
  const files = Object.keys(useWork((work) => work.files));
  const { about, status } = useRuns();
  const adviser = adviserFor(project, about?.problem, files);
  if (adviser) return <Advised adviser={adviser} />;
  if (!about && status === "running") return null;
  return (
    <div className="sections">
      <div className="headline">
        <h2 className="finding">Advice starts from a real system's files.</h2>
        <p className="muted">
          Drop a Nextflow trace, a Slurm log with its slurm.conf, a snapshot of a fleet or a network's latencies. Or try
          an example:
        </p>
      </div>
      <AdviceCards />
    </div>
  );
}

function Advised({ adviser: { title, doing, fields, ask } }: { adviser: Adviser }): ReactNode {
  const { advice: typed = {}, isSnapshot } = useProject();
  const settings = Object.fromEntries(fields.map(({ name }) => [name, typed[name]?.trim() || undefined]));
  const [progress, onProgress] = useState<Progress>();
  const job = useJob((thread, signal) => ask(thread, settings, { signal, onProgress }), [settings]);
  const { value: advice, failure, isLoading } = job;
  const shownAbove = useRuns((runs) => runs.failure);
  // A snapshot is not run, so its errors reach the editor from here.
  useEffect(() => void (isSnapshot && useRuns.setState({ failure })), [isSnapshot, failure]);
  return (
    <div className="sections">
      <section className="card">
        <div className="card-head">
          <h2>{title}</h2>
          {Object.entries(advice?.files ?? {}).map(([name, text]) => (
            <button
              key={name}
              className="button small"
              disabled={isLoading || failure !== undefined}
              aria-label={`Download ${name}`}
              onClick={() => save(name, new Blob([text]))}
            >
              <Download /> {name}
            </button>
          ))}
        </div>
        {fields.length > 0 && (
          <div className="fields">
            {fields.map(({ name, choices, ...field }) => (
              <Field
                key={name}
                {...field}
                choices={choices && ["", ...choices]}
                value={typed[name] ?? ""}
                onChange={(value) => edit({ advice: { ...typed, [name]: value } })}
              />
            ))}
          </div>
        )}
      </section>
      {(!failure || failure.message !== shownAbove?.message) && <JobState job={job}>{doing}</JobState>}
      {isLoading && progress && <ProgressBar {...progress} noun="replays" />}
      {advice && (
        <div className={isLoading || failure ? "sections stale" : "sections"}>
          {advice.finding && (
            <div className="headline">
              <p className="finding">
                <Sentence text={advice.finding} />
              </p>
              <p className="muted">{advice.remarks?.join(" ")}</p>
            </div>
          )}
          <Warnings warnings={advice.warnings} />
          <Figures figures={advice.figures} />
        </div>
      )}
    </div>
  );
}
