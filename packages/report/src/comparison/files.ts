// What `run --out` writes.
import { type Comparison, jsonPieces, ranked, resultDocument, type Run } from "@cloudsched/experiments";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { page } from "../draw/page.js";
import { csvPieces } from "../text/csv.js";
import { viewOf } from "../views/index.js";
import { comparisonFigures } from "./figures.js";
import { comparisonSection } from "./section.js";
import { tracePieces } from "./trace.js";

interface FileSettings extends DrawSettings {
  /** Whether each image also gets a file in figures/. */
  readonly figures?: boolean;
  /** The runs that trace.json and the problem's own text files are written for: by default, all. */
  readonly detailed?: readonly Run[];
}

/** Those files repeat the schedules in other forms, at twice their size. */
const MOST_DETAILED_ROWS = 50_000;

/** The best runs, as many as keep the files small, and at least one. */
export function runsToDetail(comparison: Comparison): Run[] {
  let rows = 0;
  return ranked(comparison).filter(({ schedule }, at) => (rows += schedule.length) <= MOST_DETAILED_ROWS || at === 0);
}

export async function* comparisonFiles(
  comparison: Comparison,
  title: string,
  { figures = true, detailed = comparison.runs, ...settings }: FileSettings = {},
): AsyncGenerator<ReportFile> {
  const { problem, runs } = comparison;
  const view = await viewOf(problem);
  yield { name: "result.json", content: jsonPieces(resultDocument(comparison)) };

  const taken = new Set<string>();
  for (const run of runs) {
    let name = run.algorithm;
    for (let repeat = 2; taken.has(name.toLowerCase()); repeat++) name = `${run.algorithm}-${repeat}`;
    taken.add(name.toLowerCase());
    yield { name: `${name}.csv`, content: csvPieces(Object.keys(problem.row.shape), run.schedule as object[]) };
    for (const [kind, value] of Object.entries(view.files?.(run) ?? {})) {
      yield { name: `${name}.${kind}.json`, content: jsonPieces(value) };
    }
    if (!detailed.includes(run)) continue;
    for (const [suffix, text] of Object.entries(view.textFiles?.(run, comparison.scenario) ?? {})) {
      yield { name: name + suffix, content: text };
    }
  }

  const traced = runs.filter((run) => detailed.includes(run));
  yield { name: "trace.json", content: tracePieces({ ...comparison, runs: traced }) };
  const gallery = new Gallery(settings);
  const body = await comparisonSection(comparison, title, await comparisonFigures(comparison), gallery);
  yield { name: "report.html", content: page(title, body) };
  if (figures) yield* gallery.files();
}
