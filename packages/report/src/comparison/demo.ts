// The demo's report: a card for each problem, with its question, its size and a bar for each algorithm, then their sections.
import { boundsThatApply, type Comparison, ranked } from "@cloudsched/experiments";
import type { Block, Figure } from "../blocks.js";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { html, type Markup, page } from "../draw/page.js";
import { metricDisplay } from "../text/words.js";
import { viewOf } from "../views/index.js";
import type { View } from "../views/view.js";
import { comparisonFigures } from "./figures.js";
import { criteriaOf } from "./finding.js";
import { comparisonSection } from "./section.js";

/** Its heading links to the section whose id is the problem's name. */
function summaryCard(comparison: Comparison, view: View): Markup {
  const { problem, scenario } = comparison;
  const bounds = boundsThatApply(comparison);
  const { metric, handicap } = criteriaOf(comparison);
  const runs = ranked(comparison);
  const values = runs.map(({ metrics }) => metrics[metric]);
  const [{ title, format }, longest] = [metricDisplay(problem, metric, values, 3), Math.max(...values) || 1];
  const percent = (value: number): number => Math.round((1000 * value) / longest) / 10;
  const bound = bounds[metric] > 0 && html`<u style="left:${Math.min(100, percent(bounds[metric]))}%"></u>`;
  const rows = runs.map((run, at) => {
    const kind = handicap(run) ? "behind" : format(values[at]) === format(values[0]) ? "best" : "";
    const text = kind === "behind" ? `(${format(values[at])})` : format(values[at]);
    return html`<div class="${kind}"><span>${run.label}</span><span><i style="width:${percent(values[at])}%"></i>${bound}</span><span>${text}</span></div>`;
  });
  return html`<article><h3><a href="#${problem.name}">${problem.name}</a></h3><p>${problem.description}</p>
<p class="note">${view.summary(scenario)}</p>
<p><b>${title}</b>, ${problem.metrics[metric].better} is better</p><div class="bars">${rows}</div></article>`;
}

const HOW_TO_READ: Markup = html`<article><h3>How to read this</h3>
<p class="note">Each problem's algorithms ran on one small example, and an independent checker accepted and scored every schedule.</p>
<p class="note">The best bar is dark. A black line marks a proven lower bound. A value in brackets rejects more work or misses a limit.</p>
<p class="note">One example is no ranking: <code>cloudsched sweep</code> compares over many. A problem's name leads to its table, and <code>cloudsched run --out</code> draws all of its figures.</p></article>`;

const kindsIn = (block: Block): string[] => ("blocks" in block ? block.blocks.flatMap(kindsIn) : [block.kind]);

/** The best schedule and the other pictures that are drawn without Vega, which is slow to load. */
async function highlights(comparison: Comparison): Promise<Figure[]> {
  const figures = await (await viewOf(comparison.problem)).figures(comparison);
  const having = (kind: string): Figure[] => figures.filter(({ body }) => kindsIn(body).includes(kind));
  return [...having("svg"), ...having("gantt").slice(0, 1)].map((figure) => ({ ...figure, folded: false }));
}

/** The keys are the examples' files. With `figures`, the page has every figure, and each gets a file. */
export async function* demoFiles(
  examples: ReadonlyMap<string, Comparison>,
  figures: boolean,
  settings?: DrawSettings,
): AsyncGenerator<ReportFile> {
  const [cards, sections]: Markup[][] = [[], []];
  const gallery = new Gallery(settings);
  for (const [example, comparison] of examples) {
    const { name, description } = comparison.problem;
    cards.push(summaryCard(comparison, await viewOf(comparison.problem)));
    const shown = await (figures ? comparisonFigures : highlights)(comparison);
    sections.push(
      html`<h2 id="${name}">${name}: ${description}</h2>${await comparisonSection(comparison, example, shown, gallery, name)}`,
    );
  }
  const body = html`<div class="cards">${cards}${HOW_TO_READ}</div>${sections}`;
  yield { name: "report.html", content: page("The bundled examples", body) };
  if (figures) yield* gallery.files();
}
