// What `rightsize --out` writes.
import { sumOver } from "@cloudsched/core/internal";
import { jsonPieces } from "@cloudsched/experiments";
import type { Rightsizing } from "@cloudsched/experiments/internal";
import { nextflowConfig, type ProcessSize } from "@cloudsched/workflow-leasing";
import { chart, type Figure, table } from "../blocks.js";
import { category, markChart, quantity } from "../channels.js";
import { PALETTE } from "../colours.js";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { html, page } from "../draw/page.js";
import { formatPercent } from "../text/numbers.js";
import { MB_IN_GIB } from "../text/quantities.js";
import { LEGEND, savingSentences, shortNames, sizeTable } from "./rightsize.js";

const MOST_DRAWN = 20;
const SIZE = { width: 560, height: { step: 18 } };
/** Marks of one process that are nearer than this share of the axis are drawn as one. */
const RESOLUTION = 1 / 150;
const [BLUE, YELLOW, RED] = PALETTE;

interface Row {
  readonly label: string;
  readonly process: ProcessSize;
}

export async function* rightsizeFiles(
  sizing: Rightsizing,
  title: string,
  settings?: DrawSettings,
): AsyncGenerator<ReportFile> {
  const { processes, saving, warnings } = sizing.document;
  yield { name: "rightsize.config", content: nextflowConfig(processes) };
  yield { name: "rightsize.json", content: jsonPieces(sizing.document) };

  const gallery = new Gallery(settings);
  const [finding, ...details] = saving ? savingSentences(saving) : [];
  const body = html`<p class="finding">${finding}</p>
<p class="note">${details.join(" ")}</p>
${warnings.map((warning) => html`<p class="note">Warning: ${warning}</p>`)}
${await gallery.sections(rightsizeFigures(sizing))}`;
  yield { name: "report.html", content: page(`${title}: what to ask for`, body) };
  yield* gallery.files();
}

export function rightsizeFigures({ document, attempts }: Rightsizing): Figure[] {
  const { processes } = document;
  const rows = shortNames(processes).map((label, at) => ({ label, process: processes[at] }));
  const drawn = rows.slice(0, MOST_DRAWN);
  return [
    waste(drawn, processes),
    use(drawn, attempts, "memory"),
    use(drawn, attempts, "cpus"),
    { title: "Sizes", caption: LEGEND, body: table(sizeTable(document)) },
    {
      title: "rightsize.config",
      caption: "Use it with nextflow run ... -c rightsize.config.",
      body: { kind: "code", text: nextflowConfig(processes) },
      folded: true,
    },
  ];
}

const processAxis = (rows: readonly Row[]): object => category("label", { domain: rows.map(({ label }) => label) });

function waste(rows: readonly Row[], processes: readonly ProcessSize[]): Figure {
  const whole = sumOver(processes, ({ before }) => before.cost) || 1;
  const kinds = ["saved", "cost with the sizes"];
  const bars = rows.flatMap(({ label, process: { before, after } }) => {
    const saved = Math.max(0, before.cost - after.cost);
    return [
      { label, kind: kinds[0], from: 0, to: saved },
      { label, kind: kinds[1], from: saved, to: saved + after.cost },
    ];
  });
  const shares = rows.map(({ label, process: { before, after } }) => ({
    label,
    to: Math.max(before.cost, after.cost),
    text: formatPercent((before.cost - after.cost) / whole),
  }));
  const x = quantity("to", "core-hours + GiB-hours / 10", { axis: { tickCount: 6 } });
  const color = category("kind", { domain: kinds, range: [YELLOW, BLUE] });
  const mark = { type: "text", align: "left", dx: 4 } as const;
  const which =
    rows.length < processes.length ? `The ${rows.length} of ${processes.length} processes that save most. ` : "";
  return {
    title: "Which processes waste the most",
    caption: `${which}A whole bar is what the requests cost on the tasks that gave the sizes, and its figure is its saving as a share of the whole cost.`,
    body: chart({
      ...SIZE,
      encoding: { y: processAxis(rows) },
      layer: [
        { data: { values: bars }, mark: "bar", encoding: { x, x2: { field: "from" }, color } },
        { data: { values: shares }, mark, encoding: { x, text: { field: "text" } } },
      ],
    }),
  };
}

function use(rows: readonly Row[], attempts: Rightsizing["attempts"], key: "cpus" | "memory"): Figure {
  const [title, axis, unit] = key === "cpus" ? ["Cores", "cores", 1] : ["Memory", "memory (GiB)", MB_IN_GIB];
  const kinds = ["a task used", "a task asked for", "ask for"];
  const labels = new Map(rows.map(({ label, process }) => [process.name, label]));
  const most = Math.max(...rows.flatMap(({ process }) => [process.requested[key] ?? 0, process.used[key] ?? 0]));
  const marks = new Map<string, { label: string; kind: string; value: number }>();
  const add = (label: string | undefined, kind: string, value: number | undefined): void => {
    if (label === undefined || value === undefined) return;
    marks.set(`${kind} ${Math.round(value / most / RESOLUTION)} ${label}`, { label, kind, value: value / unit });
  };
  for (const { process, failure, used, requested } of attempts) {
    if (failure) continue;
    add(labels.get(process), kinds[0], used[key]);
    add(labels.get(process), kinds[1], requested[key]);
  }
  for (const { label, process } of rows) add(label, kinds[2], process[key]);

  const body = markChart(SIZE, { type: "point", opacity: 0.8 }, [...marks.values()], {
    x: quantity("value", axis, { axis: { tickCount: 8 } }),
    y: { ...processAxis(rows), axis: { grid: true } },
    color: category("kind", { domain: kinds, range: [BLUE, YELLOW, RED] }),
    shape: category("kind", { domain: kinds, range: ["circle", "square", "diamond"] }),
    size: { condition: { test: { field: "kind", equal: kinds[0] }, value: 12 }, value: 90 },
  });
  return { title: `${title}: each task's use against its request`, body };
}
