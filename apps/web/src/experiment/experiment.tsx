// "Experiment": fields to vary and seeds, then the ranking with its statistics.
import { FlaskConical, Plus, Square, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { KnobControl } from "../scenario/knob.js";
import { type Knob, knobsOf, stepped } from "../scenario/knobs.js";
import { useKnobs } from "../scenario/use-knobs.js";
import type { Design } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { edit, useProject } from "../state/work.js";
import { Dot, DownloadMenu, Field } from "../ui/controls.js";
import { Figures } from "../ui/figures.js";
import { FailureNote, Warnings } from "../ui/notes.js";
import { ProgressBar } from "../ui/progress.js";
import { Sentence } from "../ui/sentence.js";
import { Table } from "../ui/table.js";
import { useThemed } from "../ui/theme.js";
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
  const { progress, findings, failure } = useExperiment();
  const { experiment, code, isCodeForeign } = useProject();
  const written = useKnobs().filter(({ isOfFile }) => !isOfFile);
  const knobs = experiment?.isDrawn && about ? (knobsOf("generate: {}", about.schema) ?? []) : written;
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
  const list = useId();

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
          {progress ? (
            <button className="button" onClick={stopExperiment}>
              <Square /> Stop the experiment
            </button>
          ) : (
            <button className="button primary" disabled={!isReady} onClick={() => runExperiment(whole)}>
              <FlaskConical /> Run the experiment
            </button>
          )}
        </div>
        {progress && <ProgressBar {...progress} noun="runs" />}
      </section>
      {failure && <FailureNote failure={failure} />}
      {findings && <Ranking findings={findings} isStale={findings.inputs !== inputsOf(whole)} />}
    </div>
  );
}

function Ranking({
  findings,
  isStale,
}: {
  findings: NonNullable<ReturnType<typeof useExperiment.getState>["findings"]>;
  isStale: boolean;
}): ReactNode {
  const { finding, unit, table, caption, warnings, figures, colours, thread } = findings;
  const themed = useThemed();
  const downloads = [
    { title: "The tables as LaTeX and CSV", file: "tables.zip", make: () => thread.call("experiment", "tablesZip") },
    {
      title: "The whole report, with figures",
      file: "experiment.zip",
      make: () => thread.call("experiment", "reportZip"),
    },
  ];
  return (
    <>
      <div className="headline">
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
          <h2>Ranking</h2>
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
      <Figures figures={figures} />
    </>
  );
}
