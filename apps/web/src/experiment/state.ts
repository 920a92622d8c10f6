// The experiment that runs or has run. It goes on while another tab is shown, and is stored with the work.
import { create } from "zustand";
import type { Failure } from "../failure.js";
import type { Design } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { type Conducted, stores } from "../state/storage.js";
import { currentSource, storing, useWork } from "../state/work.js";
import type { Report } from "../worker/experiment.js";
import { listen, startHelpers, startThread, type Thread } from "../workers.js";

interface Experiment {
  readonly activity?: "preparing" | "running";
  readonly conducted?: Conducted;
  readonly failure?: Failure;
}

/** In milliseconds. A reload loses the runs of at most so long. */
const STORE_DELAY = 1000;

export const useExperiment = create<Experiment>(() => ({}));

let working: Thread[] = [];
let projectId: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function inputsOf(design: Design): string {
  const { files, seed, ...source } = currentSource();
  return JSON.stringify([source, design]);
}

function store(): void {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  storing(stores.experiment.set(projectId as string, useExperiment.getState().conducted as Conducted));
}

export function stopExperiment(): void {
  for (const thread of working) thread.stop();
  working = [];
  useExperiment.setState({ activity: undefined });
  store();
}

/** Runs that the last experiment has done already are not done again. */
export async function runExperiment(design: Design): Promise<void> {
  stopExperiment();
  const { about, labels, own } = useRuns.getState();
  const [{ files, ...source }, inputs] = [currentSource(), inputsOf(design)];
  const plan = { ...design, problem: about?.problem ?? "", labels, own };
  const code = own.length > 0 ? source.code : undefined;
  const planner = startThread();
  const { helpers, ports } = startHelpers(
    (helper, port) => void helper.call("experiment", "help", port, code),
    code !== undefined,
  );
  const all = (working = [planner, ...helpers]);
  const earlier = useExperiment.getState().conducted?.runs;
  let conducted: Conducted;

  function hear(report: Report): void {
    if (working !== all) return;
    if (report.type === "end") {
      useExperiment.setState({ failure: report.failure });
      return stopExperiment();
    }
    if (report.type === "start") {
      const { key, done, total } = report;
      conducted = { source, plan, inputs, done, total, runs: earlier?.key === key ? earlier : { key, lines: "" } };
    } else if (report.type === "runs") {
      const runs = { ...conducted.runs, lines: conducted.runs.lines + report.lines };
      conducted = { ...conducted, runs, done: conducted.done + report.count };
    } else conducted = { ...conducted, findings: report.findings };
    useExperiment.setState({ activity: "running", conducted });
    timer ??= setTimeout(store, STORE_DELAY);
  }

  useExperiment.setState({ activity: "preparing", failure: undefined });
  await planner
    .call("experiment", "conduct", { ...source, files }, plan, earlier, listen(hear), ...ports)
    .catch((failure: Failure) => hear({ type: "end", failure }));
}

async function follow(id: string | undefined): Promise<void> {
  if (id === projectId) return;
  stopExperiment();
  projectId = id;
  useExperiment.setState({}, true);
  const conducted = id === undefined ? undefined : await stores.experiment.get(id);
  if (id === projectId && working.length === 0) useExperiment.setState({ conducted });
}

useWork.subscribe(({ project }) => void follow(project?.id));
void follow(useWork.getState().project?.id);
