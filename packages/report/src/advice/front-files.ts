// What `front --out` writes.
import { jsonPieces } from "@cloudsched/experiments";
import type { Front, FrontDocument } from "@cloudsched/experiments/internal";
import { lease } from "@cloudsched/workflow-leasing";
import { type Figure, table } from "../blocks.js";
import { markChart, quantity, SIZE } from "../channels.js";
import { byLabel } from "../colours.js";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { html, htmlTable, page } from "../draw/page.js";
import { csvPieces } from "../text/csv.js";
import { combinedTable, explanation, frontTable } from "./front.js";

/** An axis whose values span this ratio is logarithmic. */
const WIDE_RANGE = 5;

export async function* frontFiles(
  document: FrontDocument,
  title: string,
  settings?: DrawSettings,
): AsyncGenerator<ReportFile> {
  const { fronts, warnings, seed } = document;
  const rows = fronts.flatMap(({ label, points }) => points.map((point) => ({ algorithm: label, ...point })));
  yield { name: "front.json", content: jsonPieces(document) };
  yield { name: "front.csv", content: csvPieces(["algorithm", "makespan", "cost", "machines"], rows) };

  const gallery = new Gallery(settings);
  const [plot, best] = await gallery.sections(frontFigures(document));
  const body = html`<p class="note">Seed ${seed}. Every point is a schedule that the checker accepted. ${explanation(document)}</p>
${warnings.map((warning) => html`<p class="note">Warning: ${warning}</p>`)}
${htmlTable(frontTable(fronts))}
${plot}
${best}`;
  yield { name: "report.html", content: page(`${title}: cost against makespan`, body) };
  yield* gallery.files();
}

export function frontFigures({ fronts }: FrontDocument): Figure[] {
  return [plotOf(fronts), { title: "The plans that no other beats", body: table(combinedTable(fronts)) }];
}

function plotOf(fronts: readonly Front[]): Figure {
  const values = fronts.flatMap(({ label, points }) => points.map(({ cost, makespan }) => ({ label, cost, makespan })));
  const axisOf = (field: "cost" | "makespan", title: string): object => {
    const [least, most] = [Math.min, Math.max].map((extreme) => extreme(...values.map((point) => point[field])));
    const isWide = least > 0 && most > WIDE_RANGE * least;
    const scale = { type: isWide ? "log" : "linear", zero: false, nice: false, padding: 10 } as const;
    return quantity(field, isWide ? `${title}, logarithmic` : title, { scale, axis: { tickCount: 6 } });
  };

  const body = markChart({ ...SIZE, height: 320 }, { type: "line", interpolate: "step-after", point: true }, values, {
    x: axisOf("makespan", "makespan (s)"),
    y: axisOf("cost", "cost"),
    color: byLabel(lease, fronts),
  });
  const caption = "A line gives the algorithm's least cost for each deadline. Lower is better.";
  return { title: "Pareto fronts", caption, body };
}
