// What `consolidate --out` writes.
import { FORMAT_VERSION, jsonPieces } from "@cloudsched/experiments";
import type { Consolidation } from "@cloudsched/fgrsa-energy";
import { chart, type Chart, type ChartSpec, type Figure, panels, stack, table } from "../blocks.js";
import { category, DASHED_RULE, quantity } from "../channels.js";
import { type DrawSettings, Gallery, type ReportFile } from "../draw/gallery.js";
import { html, page } from "../draw/page.js";
import { csvPieces } from "../text/csv.js";
import { hostsTitle, hostTable, instructions, migrationTable, summary } from "./consolidate.js";

/** With more hosts, their names no longer fit beside their bars. */
const MOST_NAMED = 60;
const COLOURS = ["#a9c1dd", "#2a66a8", "#d55e00"];
const COLUMNS = ["step", "vm", "from", "to", "memory", "seconds", "reason"];

export async function* planFiles(
  plan: Consolidation,
  title: string,
  settings?: DrawSettings,
): AsyncGenerator<ReportFile> {
  yield { name: "plan.json", content: jsonPieces({ formatVersion: FORMAT_VERSION, ...plan }) };
  yield { name: "migrations.csv", content: csvPieces(COLUMNS, plan.migrations) };

  const gallery = new Gallery(settings);
  const body = html`<p class="finding">${summary(plan).join(" ").replaceAll("->", "→")}</p>
${plan.warnings.map((warning) => html`<p><b>Warning:</b> ${warning}</p>`)}
${await gallery.sections(planFigures(plan))}`;
  yield { name: "report.html", content: page(`${title}: consolidation`, body) };
  yield* gallery.files();
}

export function planFigures(plan: Consolidation): Figure[] {
  const moves = plan.migrations.length > 0 && table(migrationTable(plan), 4);
  const steps = { title: "Migrations", body: stack({ kind: "list", items: instructions(plan) }, moves) };
  if (plan.hosts.length === 0) return [steps];
  const loads: Figure = {
    title: "Each host's load",
    caption:
      "As a share of the host, over the replayed history. The dashed line is its capacity, and a host with no bar is empty.",
    body: panels([loadChart(plan, "before"), loadChart(plan, "after")]),
  };
  const hosts = { title: hostsTitle(plan), body: table(hostTable(plan)), folded: plan.hosts.length > MOST_NAMED };
  return [loads, steps, hosts];
}

function loadChart({ hosts }: Consolidation, when: "before" | "after"): Chart {
  const measures = { peak: "peak CPU", mean: "mean CPU", memory: "memory reserved" } as const;
  const values = hosts.flatMap((host) =>
    (["peak", "mean", "memory"] as const).flatMap((key) =>
      host[when].vms > 0 && host[when][key] ? [{ host: host.id, measure: measures[key], share: host[when][key] }] : [],
    ),
  );
  const highest = hosts.reduce((most, { before, after }) => Math.max(most, before.peak, after.peak), 1);
  const isNamed = hosts.length <= MOST_NAMED;
  const hasMemory = hosts.some(({ before, after }) => before.memory || after.memory);
  const rows = category("host", { domain: hosts.map(({ id }) => id) });
  const scale = { domain: [0, 1.05 * highest], nice: false };
  const domain = Object.values(measures).slice(0, hasMemory ? 3 : 2);
  const encoding = {
    y: { ...rows, title: isNamed ? null : "hosts", axis: { labels: isNamed, ticks: false } },
    x: quantity("share", `load ${when}`, { stack: null, scale, axis: { format: "%", tickCount: 5 } }),
    color: { ...category("measure", { domain, range: COLOURS }), legend: { orient: "bottom" as const } },
  };
  const isMemory = ({ measure }: (typeof values)[number]): boolean => measure === measures.memory;
  const spec: ChartSpec = {
    width: 280,
    height: Math.min(18 * hosts.length, isNamed ? Infinity : 600),
    layer: [
      { data: { values: values.filter((value) => !isMemory(value)) }, mark: "bar", encoding },
      { data: { values: values.filter(isMemory) }, mark: { type: "tick", thickness: 2, opacity: 1 }, encoding },
      { data: { values: [{}] }, mark: DASHED_RULE, encoding: { x: { datum: 1, type: "quantitative" } } },
    ],
  };
  return chart(spec, when);
}
