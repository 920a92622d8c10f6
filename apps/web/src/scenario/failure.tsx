import type { ReactNode } from "react";
import { chooseFiles } from "../home/intake.js";
import { useRuns } from "../state/runs.js";
import { edit, showTab, useProject } from "../state/work.js";
import { FailureNote } from "../ui/notes.js";
import { ScenarioKnob, useControls } from "./knob.js";

const FILE_SETTINGS = ["graph", "times", "associations", "qos"];

/** Why the scenario does not run, with a form for the file or the settings that the message asks for. */
export function ScenarioFailure(): ReactNode {
  const { failure, result, about } = useRuns();
  const { isExample, algorithms, traces = [], tab } = useProject();
  const { knobs } = useControls();
  if (!failure) return null;
  const words = new Set(failure.message.split(/\W+/));
  const asked = knobs.filter(({ path, isOfFile }) =>
    isOfFile ? words.has(String(path[1])) : failure.message.includes(`as in ${path.join(".")}: `),
  );
  const needsFile = asked.some(({ path }) => FILE_SETTINGS.includes(String(path[1])));
  // Sizing a trace's processes needs no graph.
  const canSize = needsFile && traces.length > 0;
  if (canSize && tab === "advice") return null;
  const isMissing = !isExample && failure.message.endsWith("no such file or directory");
  const isOfAlgorithm = failure.file === undefined && algorithms[about?.problem ?? ""] !== undefined;
  return (
    <div className="scenario-failure">
      <FailureNote failure={failure}>
        {isMissing && (
          <button className="button small" onClick={() => chooseFiles()}>
            Add this file
          </button>
        )}
        {isOfAlgorithm && (
          <button className="button small" onClick={() => edit({ algorithms: {} })}>
            Use the usual algorithms
          </button>
        )}
        {needsFile && !isExample && (
          <button className="button small" onClick={() => chooseFiles("more")}>
            Add that file
          </button>
        )}
        {canSize && (
          <button className="button small" onClick={() => showTab("advice")}>
            Size its processes without it
          </button>
        )}
        {asked.length > 0 && !needsFile && (
          <div className="fields">
            {asked.map((knob) => (
              <ScenarioKnob key={knob.path.join()} knob={knob} />
            ))}
          </div>
        )}
        {result && <small>The last result that ran is kept.</small>}
      </FailureNote>
    </div>
  );
}
