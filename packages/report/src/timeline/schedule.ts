// Any run's schedule as a timeline, whatever its size.
import type { BatchRow, BatchScenario } from "@cloudsched/batch-backfill";
import type { Problem } from "@cloudsched/core";
import type { Comparison } from "@cloudsched/experiments";
import { kindOf, kindsOf } from "../views/workflow/kinds.js";
import { workflowIn } from "../views/workflow/layout.js";
import { clusterTimeline } from "./cluster.js";
import { type Timeline, timelineOf } from "./timeline.js";

type Listed = Readonly<Record<string, readonly (string | { readonly id: string })[] | undefined>>;

export function scheduleTimeline(problem: Problem, scenario: unknown, schedule: readonly unknown[]): Timeline {
  const onNodes = problem.name === "batch" && clusterTimeline(scenario as BatchScenario, schedule as BatchRow[]);
  if (onNodes) return onNodes;
  const { machines, hosts } = scenario as Listed;
  const spans = [...problem.spans(schedule)];
  const workflow = workflowIn(scenario);
  const known = workflow && kindsOf(workflow);
  const kinds = spans.map(({ label }) => known?.get(label) ?? kindOf(label));
  const hasKinds = new Set(kinds).size < new Set(spans.map(({ label }) => label)).size;
  return timelineOf(scenario, {
    bars: hasKinds ? spans.map((span, at) => ({ ...span, kind: kinds[at] })) : spans,
    lanes: (machines ?? hosts)?.map((machine) => (typeof machine === "string" ? machine : machine.id)),
  });
}

/** The run that replays a real system under that system's own settings, if there is one. */
export function ownReplay({ scenario, runs }: Comparison): string | undefined {
  return (scenario as BatchScenario).slurm && runs.find(({ label, fidelity }) => label === "slurm" && fidelity)?.label;
}
