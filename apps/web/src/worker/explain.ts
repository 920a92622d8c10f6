// One algorithm's run, step by step. The thread stays for as long as the page shows the steps.
import { InputError, type StepPicture } from "@cloudsched/core";
import { chooseAlgorithms, openScenario, schedulersOf } from "@cloudsched/experiments";
import { runChoice } from "@cloudsched/experiments/internal";
import {
  type GraphLayout,
  layOutGraph,
  layOutNeighbours,
  recordSteps,
  scheduleTimeline,
  type ShownStep,
  type Steps,
  workflowIn,
} from "@cloudsched/report/internal";
import { loadPlugin } from "./plugin.js";
import { filesOf, type Source } from "./source.js";

export interface Explanation extends Omit<Steps, "at"> {
  /** Only for a workflow. */
  readonly graph?: { readonly whole?: GraphLayout };
}

export interface Moment {
  readonly position: number;
  readonly step: ShownStep;
  /** The step's own picture of a graph, and the neighbours of the task that it is about. */
  readonly pictured?: GraphLayout;
  readonly around?: GraphLayout;
}

let recorded: { steps: Steps; workflow: ReturnType<typeof workflowIn> };

export async function explain(source: Source, label: string): Promise<Explanation> {
  const files = filesOf(source);
  const { problem, scenario, seed } = await openScenario(source.file, files, source);
  const [choice] = await chooseAlgorithms(schedulersOf(problem, await loadPlugin(source.code)), [label], { files });
  const steps = await recordSteps(
    (explain) => runChoice(problem, scenario, choice, seed, { explain }),
    (schedule) => scheduleTimeline(problem, scenario, schedule),
  );
  const workflow = workflowIn(scenario);
  recorded = { steps, workflow };
  const { count, isPlayback, timeline, stepOf } = steps;
  return { count, isPlayback, timeline, stepOf, graph: workflow && { whole: layOutGraph(workflow) } };
}

export async function moment(position: number): Promise<Moment> {
  const { steps, workflow } = recorded;
  const step = await steps.at(position);
  const [id] = step.highlight?.items ?? step.placed ?? [];
  return {
    position,
    step,
    pictured: step.picture?.kind === "graph" ? layOutPicture(step.picture) : undefined,
    around: workflow && layOutNeighbours(workflow, id),
  };
}

function layOutPicture({ nodes, edges }: Extract<StepPicture, { kind: "graph" }>): GraphLayout | undefined {
  try {
    return layOutGraph({ tasks: nodes, edges: edges.map((edge) => ({ ...edge, data: 0 })) });
  } catch (error) {
    // A plug-in's picture may have a cycle, which has no levels.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
