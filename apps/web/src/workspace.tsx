// The open work: the scenario on the left, and what comes of it on the right.
import { Square } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { Answer } from "./answer/answer.js";
import { ScenarioFailure } from "./scenario/failure.js";
import { Sidebar } from "./scenario/sidebar.js";
import type { Tab as TabName } from "./state/project.js";
import { start, stop, useRuns } from "./state/runs.js";
import { showTab, useProject } from "./state/work.js";
import { Boundary } from "./ui/boundary.js";
import { useMedia } from "./ui/hooks.js";
import { useViewer } from "./workers.js";

const PANELS = {
  scenario: { title: "Scenario", Panel: Sidebar },
  answer: { title: "Answer", Panel: Answer },
  why: { title: "See why", Panel: lazy(() => import("./why/why.js")) },
  code: { title: "Your code", Panel: lazy(() => import("./code/code.js")) },
  experiment: { title: "Experiment", Panel: lazy(() => import("./experiment/experiment.js")) },
  advice: { title: "Advice", Panel: lazy(() => import("./advice/advice.js")) },
};

export default function Workspace(): ReactNode {
  const { tab, isSnapshot } = useProject();
  const isWide = useMedia("(min-width: 1000px)");
  const tabs = (Object.keys(PANELS) as TabName[]).filter((name) =>
    name === "scenario" ? !isWide : !isSnapshot || name === "advice",
  );
  const selected = tabs.includes(tab) ? tab : isSnapshot ? "advice" : "answer";
  const { Panel } = PANELS[selected];
  return (
    <div className="workspace">
      {isWide && <Sidebar />}
      <Tabs className="results" selectedKey={selected} onSelectionChange={(key) => showTab(key as TabName)}>
        <div className="tab-bar">
          <TabList aria-label="What to do with the scenario" className="tabs">
            {tabs.map((name) => (
              <Tab key={name} id={name} className="tab">
                {PANELS[name].title}
              </Tab>
            ))}
          </TabList>
          <Status />
        </div>
        <TabPanel id={selected} key={selected} className="panel">
          <ScenarioFailure />
          <Boundary>
            <Suspense>
              <Panel />
            </Suspense>
          </Boundary>
        </TabPanel>
      </Tabs>
    </div>
  );
}

function Status(): ReactNode {
  const { status: ofRuns, activity } = useRuns();
  const status = useViewer(({ isBusy }) => isBusy) ? "running" : ofRuns;
  const { text, share } =
    activity ?? (ofRuns === "running" ? { text: "Starting", share: 0 } : { text: "Working", share: 0.9 });
  return (
    <div className={`status ${status}`} role="status">
      {status === "running" && (
        <>
          <span className="status-text">{text}…</span>
          <button className="button small" onClick={stop}>
            <Square /> Stop
          </button>
          <span className="status-bar" style={{ width: `${5 + 95 * share}%` }} />
        </>
      )}
      {status === "stopped" && (
        <>
          <span className="status-text">Stopped</span>
          <button className="button small" onClick={start}>
            Run again
          </button>
        </>
      )}
    </div>
  );
}
