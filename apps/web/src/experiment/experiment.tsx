// "Experiment": fields to vary and seeds, then the ranking with its statistics.
import { grouped } from "@cloudsched/core/internal";
import { FlaskConical, Plus, Square, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { KnobControl, useControls } from "../scenario/knob.js";
import { controlsOf, type Knob, stepped } from "../scenario/knobs.js";
import type { Design } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { currentSource, edit, useProject } from "../state/work.js";
import { Dot, DownloadMenu, Field } from "../ui/controls.js";
import { Figures } from "../ui/figures.js";
import { FailureNote, Warnings } from "../ui/notes.js";
import { ProgressBar } from "../ui/progress.js";
import { Sentence } from "../ui/sentence.js";
import { Table } from "../ui/table.js";
import { useThemed } from "../ui/theme.js";
import { viewer } from "../workers.js";
import type { Conducted } from "../state/storage.js";
import { inputsOf, runExperiment, stopExperiment, useExperiment } from "./state.js";

const SEEDS = {
  type: "integer",
  minimum: 1,
  default: 10,
  description: "Each point runs with the seeds from 1 to this",
};
const SCENARIOS = ["this scenario", "a random one for each seed"];
const pathOf = ({ path }: Knob): string => path.join(".");

/** The present value, and round ones on either side of it. */
function axisFor(knob: Knob): Design["axes"][number] {
  const { schema } = knob;
  const walk = (direction: 1 | -1, steps: number): string | undefined =>
    Array.from({ length: steps }).reduce<string | undefined>(
      (value) => (value === undefined ? value : stepped({ value, schema }, direction)),
      knob.value,
    );
  const values = schema.enum ?? [walk(-1, 4), walk(-1, 2), knob.value || schema.default, walk(1, 2), walk(1, 4)];
  return { path: pathOf(knob), values: values.filter((value) => value !== undefined && value !== "0").join(", ") };
}

export default function Experiment(): ReactNode {
  const { labels, own, about, failure: broken, status } = useRuns();
  const { activity, conducted, failure } = useExperiment();
  const { experiment, code, isCodeForeign } = useProject();
  const written = useControls().knobs.filter(({ isOfFile, isTotal }) => !isOfFile && !isTotal);
  const knobs = experiment?.isDrawn && about ? (controlsOf("generate: {}", about.schema)?.knobs ?? []) : written;
  const numeric = knobs.filter((knob) => knob.value !== "" && stepped(knob, 1) !== undefined);
  const first = numeric.find(({ path }) => ["bandwidth", "deadline"].includes(String(path[0]))) ?? numeric[0];
  const design = experiment ?? { axes: first ? [axisFor(first)] : [], seeds: 10 };
  const { axes, seeds, isDrawn, rest } = design;
  const change = (changes: Partial<Design>): void => edit({ experiment: { ...design, ...changes } });
  const names = Array.isArray(rest?.algorithms)
    ? rest.algorithms.map(String)
    : [...labels, ...own.map(({ name }) => name)];
  const baseline = [rest?.baseline, own[0]?.name, names[0]].find((name): name is string =>
    names.includes(name as string),
  );
  const whole = { ...design, rest: { ...rest, baseline } };
  const isReady =
    about &&
    !broken &&
    !(status === "running" && (labels.length === 0 || (code !== undefined && !isCodeForeign && own.length === 0)));
  const isCurrent = conducted?.inputs === inputsOf(whole);
  const isStopped = !activity && isCurrent && conducted.findings?.seeds !== seeds && !failure;
  const list = useId();
  function run(): void {
    // This stores the work, even if it is an example that was only looked at.
    change({});
    void runExperiment(whole);
  }

  return (
    <div className="sections">
      <section className="card design">
        <h2>Is the difference real?</h2>
        <p className="muted">
          One run can be luck. This runs{" "}
          {names.length > 4 ? `the ${names.length} algorithms` : new Intl.ListFormat("en").format(names)} on every
          combination of values and seeds, and tests the ranking.
        </p>
        <div className="fields">
          <Field
            label="Run on"
            value={SCENARIOS[isDrawn ? 1 : 0]}
            choices={SCENARIOS}
            onChange={(chosen) => change({ isDrawn: chosen === SCENARIOS[1], axes: [] })}
          />
          <Field
            label="Rank by"
            value={about?.metrics.find(({ name }) => name === rest?.metric)?.words ?? ""}
            placeholder="the problem's objective"
            choices={["", ...(about?.metrics ?? []).map(({ words }) => words)]}
            onChange={(words) =>
              change({ rest: { ...rest, metric: about?.metrics.find((one) => one.words === words)?.name } })
            }
          />
          <Field
            label="Test the others against"
            value={baseline ?? ""}
            choices={names}
            onChange={(chosen) => change({ rest: { ...rest, baseline: chosen } })}
          />
        </div>
        <datalist id={list}>
          {knobs.map((knob) => (
            <option key={pathOf(knob)} value={pathOf(knob)} label={knob.label} />
          ))}
        </datalist>
        {axes.map((axis, at) => (
          <div key={at} className="axis">
            <Field
              label="Vary the field"
              value={axis.path}
              list={list}
              placeholder="Choose, or type a path"
              onChange={(path) => {
                const knob = knobs.find((one) => pathOf(one) === path);
                change({ axes: axes.with(at, knob ? axisFor(knob) : { ...axis, path }) });
              }}
            />
            <Field
              label="Over these values"
              value={axis.values}
              placeholder="1, 2, 4"
              onChange={(values) => change({ axes: axes.with(at, { ...axis, values }) })}
            />
            <button
              className="button quiet icon"
              aria-label={`Do not vary ${axis.path}`}
              onClick={() => change({ axes: axes.toSpliced(at, 1) })}
            >
              <X />
            </button>
          </div>
        ))}
        <div className="design-end">
          <KnobControl
            knob={{ label: "Seeds", value: String(seeds), schema: SEEDS }}
            onChange={(typed) => /^\d{1,7}$/.test(typed) && change({ seeds: Number(typed) })}
          />
          <button className="button" onClick={() => change({ axes: [...axes, { path: "", values: "" }] })}>
            <Plus /> Vary {axes.length > 0 ? "another" : "a"} field
          </button>
          {activity ? (
            <button className="button" onClick={stopExperiment}>
              <Square /> Stop the experiment
            </button>
          ) : (
            <button className="button primary" disabled={!isReady} onClick={run}>
              <FlaskConical /> {isStopped ? "Continue" : "Run"} the experiment
            </button>
          )}
        </div>
        {activity === "preparing" && <ProgressBar done={0} total={0} noun="runs" />}
        {(activity === "running" || isStopped) && conducted && (
          <ProgressBar {...conducted} noun="runs" isStopped={isStopped} />
        )}
      </section>
      {failure && <FailureNote failure={failure} />}
      {conducted && (
        <Ranking {...conducted} isStale={Boolean(isReady) && !isCurrent} isRunning={activity === "running"} />
      )}
    </div>
  );
}

function Ranking(props: Conducted & { isStale: boolean; isRunning: boolean }): ReactNode {
  const { source, plan, runs, findings, isStale, isRunning } = props;
  const themed = useThemed();
  if (!findings) return null;
  const { seeds, finding, unit, table, caption, warnings, figures, colours } = findings;
  const isPartial = seeds < plan.seeds;
  const archive = (what: "tables" | "report") => (): Promise<Blob> =>
    viewer().call("experiment", "archive", { ...source, files: currentSource().files }, { ...plan, seeds }, runs, what);
  const downloads = [
    { title: "The tables as LaTeX and CSV", file: "tables.zip", make: archive("tables") },
    { title: "The whole report, with figures", file: "experiment.zip", make: archive("report") },
  ];
  return (
    <>
      <div className="headline">
        {isPartial && (
          <p className="partial">
            <b>
              Partial: {grouped(seeds)} of {grouped(plan.seeds)} seeds.
            </b>{" "}
            Stopping once a difference looks significant makes its p-value too small.
          </p>
        )}
        <p className="finding">
          <Sentence text={finding} />
        </p>
        <p className="muted">{unit}</p>
      </div>
      <Warnings
        warnings={
          isStale
            ? ["This is from before your last change. Run the experiment again to bring it up to date.", ...warnings]
            : warnings
        }
      />
      <section className="card">
        <div className="card-head">
          <h2>{isPartial ? "Ranking so far" : "Ranking"}</h2>
          <DownloadMenu label="Download" downloads={downloads} />
        </div>
        <Table
          label="Ranking"
          rows={table}
          classOf={(row) => (row === 0 ? "best" : undefined)}
          before={(row) => colours[row] && <Dot colour={themed(colours[row])} />}
        />
        <details className="aside">
          <summary>How to read it</summary>
          <p className="muted">{caption}</p>
        </details>
      </section>
      {!isRunning && <Figures figures={figures} />}
    </>
  );
}
