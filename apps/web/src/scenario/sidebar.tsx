// The scenario: controls for its usual fields, the algorithms, and its text.
import { grouped } from "@cloudsched/core/internal";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { chooseFiles } from "../home/intake.js";
import { useRuns } from "../state/runs.js";
import { edit, useProject, useWork } from "../state/work.js";
import { Algorithms } from "./algorithms.js";
import { KnobControl, ScenarioKnob, useControls } from "./knob.js";

const ScenarioEditor = lazy(() => import("./editor.js"));

const SEED = { type: "integer", default: 1, description: "The seed of every random draw" };
const OTHER_CLUSTER = "The record is of the log's own nodes, so a replay on others may be far from it.";
const [MOST_USUAL, MOST_FILES] = [8, 6];

export function Sidebar(): ReactNode {
  const { file, text, isSnapshot } = useProject();
  const names = Object.keys(useWork(({ files }) => files)).filter((name) => name !== file);
  return (
    <aside className="sidebar" aria-label="The scenario">
      {!isSnapshot && <Knobs />}
      {!isSnapshot && <Algorithms />}
      <section className="source">
        <div className="section-head">
          <h2>{isSnapshot ? "Snapshot" : "Scenario"}</h2>
          <code>{file}</code>
        </div>
        {text === undefined ? (
          <p className="muted">
            It runs as it is. Only a scenario that is here as text, and under 300 kB, can be edited.
          </p>
        ) : (
          <Suspense>
            <ScenarioEditor />
          </Suspense>
        )}
        {names.length > 0 && (
          <p className="files">
            Your files: {names.slice(0, MOST_FILES).join(", ")}
            {names.length > MOST_FILES && ` and ${grouped(names.length - MOST_FILES)} more`}{" "}
            <button className="link" onClick={() => chooseFiles("more")}>
              Add files
            </button>
          </p>
        )}
      </section>
    </aside>
  );
}

function Knobs(): ReactNode {
  const { seed } = useProject();
  const { knobs, remarks: ofText } = useControls();
  const hasRecord = useRuns(({ result }) => result?.trust !== undefined);
  const isOtherCluster = hasRecord && knobs.some(({ path }) => path[2] === "count");
  const remarks = isOtherCluster ? [...ofText, OTHER_CLUSTER] : ofText;
  const [showsAll, setShowsAll] = useState(false);
  // A field that is emptied, to be typed anew, must keep its control.
  const [wasUsual] = useState(new Set<string>());
  for (const { path, isUsual } of knobs) if (isUsual) wasUsual.add(path.join());
  const usual = knobs
    .filter(({ path }) => wasUsual.has(path.join()))
    .filter(({ path }, at) => at < MOST_USUAL || path[0] === "weights");
  return (
    <section>
      <div className="section-head">
        <h2>What if</h2>
        {knobs.length > usual.length && (
          <button className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Fewer" : `All ${knobs.length + 1} settings`}
          </button>
        )}
      </div>
      <div className="knobs">
        {(showsAll ? knobs : usual).map((knob) => (
          <ScenarioKnob key={knob.path.join()} knob={knob} />
        ))}
        <KnobControl
          knob={{ label: "seed", value: String(seed), schema: SEED }}
          onChange={(typed) => /^\d{1,15}$/.test(typed) && edit({ seed: Number(typed) })}
        />
      </div>
      {remarks.length > 0 && <p className="remarks">{remarks.join(" ")}</p>}
    </section>
  );
}
