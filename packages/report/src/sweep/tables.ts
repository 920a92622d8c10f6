// A sweep's tables as LaTeX and CSV.
import type { Study } from "@cloudsched/experiments";
import { pointAt } from "@cloudsched/experiments/internal";
import type { ReportFile } from "../draw/gallery.js";
import { csvOf } from "../text/csv.js";
import { latexTable } from "../text/latex.js";
import type { Overview } from "./overview.js";
import { pointTable } from "./point-tables.js";
import { rankingTable } from "./ranking-table.js";

const MARKS =
  "The best value is in bold. A dagger marks significantly better than the baseline, and a double dagger worse (Wilcoxon's signed-rank test over the instances, Holm-corrected p < 0.05).";

export function* tableFiles(study: Study, shown: Overview): Generator<ReportFile> {
  const { focus, sample, unit } = shown;
  yield { name: "tables/ranking.tex", content: latexTable([unit, MARKS], rankingTable(study, focus, shown), 1) };
  const { caption, rows, footer, textColumns } = pointTable(study, shown, false);
  yield { name: "tables/instances.tex", content: latexTable([caption, MARKS], rows, textColumns, footer) };

  const { axes, algorithms } = study.results.design;
  const paths = axes.flatMap(({ path, option }) => (option ? [] : [path]));
  const header = [...paths, "seed", ...sample.algorithms.map((at) => algorithms[at].label)];
  const content = csvOf(header, sample.instances, ({ point, seed, values }) => [
    ...paths.map((path) => pointAt(axes, point)[path]),
    seed,
    ...values.map((value) => (Number.isNaN(value) ? "" : value)),
  ]);
  yield { name: "instances.csv", content };
}
