// Holds the comparison that is on the screen, so that it outlives a run that fails or is stopped. It runs no user's code.
import type { Metrics } from "@cloudsched/core";
import {
  type Comparison,
  jsonPieces,
  loadProblem,
  type OpenScenario,
  ranked,
  resultDocument,
  type Run,
} from "@cloudsched/experiments";
import { comparisonOf } from "@cloudsched/experiments/internal";
import { comparisonTable } from "@cloudsched/report";
import { comparisonFigures, comparisonFiles, type Drawing, toSvg } from "@cloudsched/report/figures";
import {
  csvPieces,
  factsOf,
  type GraphLayout,
  latexTable,
  layOutGraph,
  layOutNeighbours,
  ownReplay,
  runColours,
  scheduleTimeline,
  type Timeline,
  timelineOf,
  withFixedColours,
  workflowIn,
} from "@cloudsched/report/internal";
import { zipOf } from "./keep.js";
import { ganttsIn, shown, type ShownFigure } from "./shown.js";

export interface Delivery {
  /** Left out if only the warnings have changed. */
  readonly run?: Run;
  readonly warnings: readonly string[];
  readonly first?: Pick<OpenScenario, "scenario" | "seed"> & { readonly problem: string; readonly bounds: Metrics };
}

export interface Schedule {
  readonly label: string;
  /** Such as `plan` and `actual`, where a run has several charts. */
  readonly variant?: string;
}

export interface Figures {
  readonly schedules: readonly Schedule[];
  /** Only for a workflow. */
  readonly graph?: { readonly whole?: GraphLayout };
  readonly figures: readonly ShownFigure[];
}

interface Held {
  readonly deliveries: Delivery[];
  readonly port: MessagePort;
  charts?: (Schedule & { timeline(): Timeline; drawing?: Drawing })[];
}

/** A result, by the number of the request and how many of its deliveries the page knows of. */
export type Ticket = readonly [request: number, deliveries: number];

const held = new Map<number, Held>();

/** Takes the runs of a new request, and forgets all others but the one that is on the screen. */
export function receive(request: number, port: MessagePort, onScreen?: number): void {
  for (const [other, one] of held) {
    if (other === onScreen) continue;
    one.port.close();
    held.delete(other);
  }
  const deliveries: Delivery[] = [];
  port.onmessage = ({ data }: MessageEvent<Delivery>): void => void deliveries.push(data);
  held.set(request, { deliveries, port });
}

async function comparisonAt([request, count]: Ticket): Promise<Comparison> {
  const { deliveries, port } = held.get(request) as Held;
  while (deliveries.length < count)
    await new Promise((arrived) => port.addEventListener("message", arrived, { once: true }));
  const first = deliveries[0].first as NonNullable<Delivery["first"]>;
  const runs = deliveries.slice(0, count).flatMap(({ run }) => run ?? []);
  const { warnings } = deliveries[count - 1];
  return comparisonOf({ ...first, warnings, problem: await loadProblem(first.problem) }, runs, first.bounds);
}

export async function figures(ticket: Ticket): Promise<Figures> {
  const own = held.get(ticket[0]) as Held;
  const comparison = await comparisonAt(ticket);
  const { scenario } = comparison;
  const problem = withFixedColours(comparison.problem);
  const all = await comparisonFigures({ ...comparison, problem });
  const isWorkflow = "edges" in (scenario as object);
  const replay = ownReplay(comparison);
  const runs = ranked(comparison).toSorted((a, b) => Number(b.label === replay) - Number(a.label === replay));
  own.charts = runs.flatMap((run) => {
    const { label } = run;
    const figure = all.find(({ title }) => title.startsWith(`Schedule by ${label}: `));
    // A workflow's charts have more than its schedule: the critical path, boots and transfers, or what really happened.
    const gantts = figure && isWorkflow ? ganttsIn(figure.body) : [];
    if (gantts.length === 0) return [{ label, timeline: () => scheduleTimeline(problem, scenario, run.schedule) }];
    return gantts.map((drawing) => ({
      label,
      variant: drawing.name,
      drawing,
      timeline: () => timelineOf(scenario, drawing),
    }));
  });
  const others = all.filter(({ body }) => ganttsIn(body).length === 0);
  const workflow = workflowIn(scenario);
  const graph = workflow && { whole: layOutGraph(workflow) };
  // The bars of the metrics repeat the table, so they go last.
  const ordered = others.toSorted((a, b) => Number(a.title === "Metrics") - Number(b.title === "Metrics"));
  return {
    schedules: own.charts.map(({ label, variant }) => ({ label, variant })),
    graph,
    // The graph that lights up stands in for the report's.
    figures: await shown(
      ordered.map((figure) => (figure.title === "The workflow" ? { ...figure, folded: true } : figure)),
      runColours(problem, runs),
    ),
  };
}

function chartOf([request]: Ticket, { label, variant }: Schedule): NonNullable<Held["charts"]>[number] | undefined {
  return held.get(request)?.charts?.find((chart) => chart.label === label && chart.variant === variant);
}

export function timeline(ticket: Ticket, schedule: Schedule): Timeline | undefined {
  return chartOf(ticket, schedule)?.timeline();
}

export async function facts(ticket: Ticket, id: string): Promise<[name: string, value: string][]> {
  const { problem, scenario } = await comparisonAt(ticket);
  return factsOf(problem, scenario, id);
}

export async function neighbours(ticket: Ticket, id: string): Promise<GraphLayout | undefined> {
  const workflow = workflowIn((await comparisonAt(ticket)).scenario);
  return workflow && layOutNeighbours(workflow, id);
}

export async function svg(drawing: Drawing): Promise<Blob> {
  return new Blob([await toSvg(drawing)], { type: "image/svg+xml" });
}

export async function scheduleSvg(ticket: Ticket, schedule: Schedule): Promise<Blob> {
  const { problem, runs } = await comparisonAt(ticket);
  const rows = runs.find(({ label }) => label === schedule.label)?.schedule ?? [];
  return svg(chartOf(ticket, schedule)?.drawing ?? { kind: "gantt", bars: problem.spans(rows) });
}

export async function scheduleCsv(ticket: Ticket, label: string): Promise<Blob> {
  const { problem, runs } = await comparisonAt(ticket);
  const rows = runs.find((run) => run.label === label)?.schedule as Record<string, unknown>[];
  return new Blob([...csvPieces(Object.keys(problem.row.shape), rows)]);
}

export async function resultJson(ticket: Ticket): Promise<Blob> {
  return new Blob([...jsonPieces(resultDocument(await comparisonAt(ticket)))]);
}

export async function metricsCsv(ticket: Ticket): Promise<Blob> {
  const { runs } = await comparisonAt(ticket);
  const rows = runs.map(({ label, metrics, rejected, seconds }) => ({
    algorithm: label,
    ...metrics,
    rejected: rejected.length,
    seconds,
  }));
  return new Blob([...csvPieces([...new Set(rows.flatMap(Object.keys))], rows)]);
}

export async function tableLatex(ticket: Ticket): Promise<Blob> {
  const rows = comparisonTable(await comparisonAt(ticket));
  return new Blob([
    latexTable(
      [],
      rows.map((row) => row.map((text) => ({ text }))),
      1,
    ),
  ]);
}

export async function reportZip(ticket: Ticket, title: string): Promise<Blob> {
  return zipOf(comparisonFiles(await comparisonAt(ticket), title));
}
