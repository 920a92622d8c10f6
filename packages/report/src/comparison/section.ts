// The report on one scenario: the finding, the table, the bars, then the problem's own figures.
import type { Comparison } from "@cloudsched/experiments";
import type { Figure } from "../blocks.js";
import type { Gallery } from "../draw/gallery.js";
import { html, htmlTable, type Markup, section } from "../draw/page.js";
import { viewOf } from "../views/index.js";
import { findingParts } from "./finding.js";
import { comparisonTable } from "./table.js";

const MOST_WARNINGS = 20;

type Drawn = Omit<Figure, "body"> & { readonly body: Markup };

/** The names of its images' files start with `prefix`. */
export async function comparisonSection(
  comparison: Comparison,
  source: string,
  shown: readonly Figure[],
  gallery: Gallery,
  prefix: string = "",
): Promise<Markup> {
  const { problem, scenario, seed, warnings } = comparison;
  const view = await viewOf(problem);
  const figures: Drawn[] = [];
  for (const one of shown) figures.push({ ...one, body: await gallery.body(one, prefix) });
  const [names, claim] = findingParts(comparison);
  const trust = view.trust?.(comparison);
  return html`${trust !== undefined && html`<p>${trust}</p>`}<p class="finding"><b>${names}</b> ${claim}</p>
<p class="note">${source}: ${view.summary(scenario)}, seed ${seed}. The checker accepted every schedule and gave the metrics.</p>
${warnings.slice(0, MOST_WARNINGS).map((warning) => html`<p class="note">Warning: ${warning}</p>`)}
${warnings.length > MOST_WARNINGS && html`<p class="note">There are ${warnings.length - MOST_WARNINGS} more warnings.</p>`}
${htmlTable(comparisonTable(comparison))}
${withSchedulesFolded(figures)}`;
}

/** Gantt charts look alike, so those that are folded go under one heading. */
function withSchedulesFolded(figures: readonly Drawn[]): Markup[] {
  const figure = (one: Drawn): Markup => section(one, one.body);
  const schedules = figures.filter(({ title, folded }) => folded && title.startsWith("Schedule by "));
  if (schedules.length < 2) return figures.map(figure);
  const title = `Gantt charts of ${schedules.length} schedules`;
  const group = { title, body: html`${schedules.map(figure)}`, folded: true };
  return figures.flatMap((one) => (one === schedules[0] ? figure(group) : schedules.includes(one) ? [] : figure(one)));
}
