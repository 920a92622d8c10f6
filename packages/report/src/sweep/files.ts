// What a sweep writes beside its runs: summary.csv, instances.csv, figures/, tables/ and report.html.
import { comparedMetric, type Study } from "@cloudsched/experiments";
import type { Focus } from "@cloudsched/experiments/internal";
import { basename } from "pathe";
import type { Figure } from "../blocks.js";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { html, page } from "../draw/page.js";
import { formatCount } from "../text/numbers.js";
import { shellCommand } from "../text/words.js";
import { sweepFigures } from "./figures.js";
import type { Overview } from "./overview.js";
import { summaryPieces } from "./summary.js";
import { tableFiles } from "./tables.js";

/** How the sweep was started, for the command that repeats it. */
export interface Origin {
  /** Of cloudsched. */
  readonly version: string;
  /** The experiment's file and the plug-ins', as the command named them. */
  readonly experiment: string;
  readonly plugins: readonly string[];
  readonly timeout?: number;
}

export async function* sweepFiles(
  study: Study,
  shown: Overview,
  origin: Origin,
  settings?: DrawSettings,
): AsyncGenerator<ReportFile> {
  const { problem, seeds, algorithms } = study.results.design;
  const { focus, finding, unit, caveats } = shown;
  yield { name: "summary.csv", content: summaryPieces(study, focus.baseline) };
  yield* tableFiles(study, shown);

  const gallery = new Gallery(settings);
  const sections = await gallery.sections([
    ...sweepFigures(study, shown, settings),
    toReproduce(origin.version, command(origin, study, focus)),
  ]);
  const counts = { point: study.results.points.length, seed: seeds, algorithm: algorithms.length };
  const sizes = Object.entries(counts).map(([noun, count]) => formatCount(count, noun));
  const body = html`<p class="finding">${finding}</p>
<p class="note">The ${problem} problem: ${sizes.join(" × ")}. ${unit}</p>
${caveats.map((caveat) => html`<p><b>Warning:</b> ${caveat}</p>`)}
${sections}`;
  yield* gallery.files();
  yield { name: "report.html", content: page(basename(origin.experiment), body) };
}

export function toReproduce(version: string, text: string): Figure {
  return { title: "To reproduce", caption: `With cloudsched ${version}:`, body: { kind: "code", text } };
}

/** Only what bears on the results, so no Redis address. */
function command(
  { experiment, plugins, timeout }: Origin,
  { problem, results: { design } }: Study,
  { baseline, metric }: Focus,
): string {
  return shellCommand([
    ...["cloudsched", "sweep", experiment.replace(/^-/, "./-"), "--out", "results", "--baseline", baseline],
    ...(metric === comparedMetric(problem, design.ranking) ? [] : ["--metric", metric]),
    ...(timeout === undefined ? [] : ["--timeout", String(timeout)]),
    ...plugins.flatMap((file) => ["--plugin", file]),
  ]);
}
