// A workflow's graph in levels, with its critical path. It is drawn directly as SVG.
import type { Workflow } from "@cloudsched/core";
import { graphOf, upwardRanks } from "@cloudsched/core/internal";
import type { Figure } from "../../blocks.js";
import { inkOn, KIND_COLOURS, OTHER_COLOUR } from "../../colours.js";
import { CRITICAL_OUTLINE, kindColours, pixels } from "../../draw/gantt-rows.js";
import { legendOf } from "../../draw/gantt.js";
import { COLUMN_WIDTH, html, type Markup } from "../../draw/page.js";
import { formatAmount, formatCount } from "../../text/numbers.js";
import { estimatedWidth, FONT } from "../../text/width.js";
import { visible } from "../../text/words.js";
import { type Box, curveThrough, type GraphLayout, layOutGraph, shortened } from "./layout.js";

const [WIDEST, TEXT, GAP] = [750, 10, 6];

/** `timeOf` gives a task's run time on the machine that is fastest for it. */
export function graphFigures(workflow: Workflow, timeOf: (task: number) => number): Figure[] {
  const layout = layOutGraph(workflow);
  if (!layout) return [];
  const times = Float64Array.from(workflow.tasks, (_, task) => timeOf(task));
  const path = longestPath(workflow, times);
  const length = formatAmount(
    path.reduce((sum, task) => sum + times[task], 0),
    "s",
  );
  const boxes = layout.levels.flatMap((level) => level.boxes);
  const merged = boxes.some(({ ids }) => ids.length > 1)
    ? " A box with a count stands for so many tasks of one level."
    : "";
  const onPath = new Set(path.map((task) => workflow.tasks[task].id));
  const svg = draw(
    layout,
    boxes.filter(({ ids }) => ids.some((id) => onPath.has(id))),
  ).text;
  const caption = `Edges lead downwards. The critical path has ${formatCount(path.length, "task")} and takes ${length}, with each on its fastest machine and no transfers.${merged}`;
  return [{ title: "The workflow", caption, body: { kind: "svg", svg } }];
}

function longestPath(workflow: Workflow, times: Float64Array): number[] {
  const graph = graphOf(workflow);
  const ranks = upwardRanks(graph, { times, transfer: () => 0 });
  const path: number[] = [];
  for (let next = graph.order; next.length > 0;) {
    const task = next.reduce((best, one) => (ranks[one] > ranks[best] ? one : best));
    path.push(task);
    next = graph.children.task.subarray(graph.children.first[task], graph.children.first[task + 1]);
  }
  return path;
}

function draw({ levels, links }: GraphLayout, path: readonly Box[]): Markup {
  const all = levels.flatMap(({ boxes }) => boxes);
  const needs = (boxes: readonly Box[]): number =>
    Math.max(...boxes.map(({ name }) => estimatedWidth(shortened(name), TEXT))) + 10;
  const width = Math.ceil(
    Math.min(WIDEST, Math.max(COLUMN_WIDTH, ...levels.map(({ boxes, room }) => room * (needs(boxes) + GAP)))),
  );
  const step = Math.max(8, Math.min(52, Math.floor(900 / levels.length)));
  const high = Math.min(18, 0.6 * step);
  const top = (level: number): number => 2 + level * step;
  const fills = kindColours(all.flatMap(({ ids, kind }) => ids.map(() => ({ kind }))));

  const curve = ({ from, to, via }: GraphLayout["links"][number]): string =>
    curveThrough(
      [
        [from.place * width, top(from.level) + high],
        ...via.flatMap(({ place, level }) => [0, high].map((down) => [place * width, top(level) + down] as const)),
        [to.place * width, top(to.level)],
      ],
      false,
    );
  const critical = links.filter(({ from, to }) => path.indexOf(to) > 0 && path[path.indexOf(to) - 1] === from);
  const rectangles = levels.flatMap(({ boxes, room }) => {
    const isNamed = high > TEXT + 2 && room * (needs(boxes) + GAP) <= width;
    const wide = isNamed ? needs(boxes) : Math.max(2, Math.min(high, width / room - GAP));
    return boxes.map((box) => {
      const [x, y, name] = [pixels(box.place * width), top(box.level), visible(box.name)];
      const fill = box.kind === undefined ? KIND_COLOURS[0] : (fills.get(box.kind) ?? OTHER_COLOUR);
      const text = html`<text x="${x}" y="${pixels(y + high / 2 + 3.5)}" fill="${inkOn(fill)}" pointer-events="none">${shortened(box.name)}</text>`;
      return html`<rect x="${pixels(x - wide / 2)}" y="${y}" width="${pixels(wide)}" height="${pixels(high)}" rx="3" fill="${fill}"${path.includes(box) && CRITICAL_OUTLINE}><title>${name}</title></rect>${isNamed && text}`;
    });
  });
  const entries = [
    ...[...fills].map(([text, fill]) => ({ text, fill })),
    ...(all.some(({ kind }) => kind !== undefined && !fills.has(kind))
      ? [{ text: "other kinds", fill: OTHER_COLOUR }]
      : []),
    { text: "critical path", fill: "#ffffff", outlined: true },
  ];
  const key = legendOf(entries, Math.ceil((levels.length - 1) * step + high + 16), width, estimatedWidth);
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${key.bottom}" viewBox="0 0 ${width} ${key.bottom}" font-family="${FONT}" font-size="11" role="img"><g fill="none"><path d="${links.map(curve)}" stroke="#a9b1bd" stroke-width="${links.length > 200 ? 0.4 : 0.9}"/><path d="${critical.map(curve)}" stroke="#000000" stroke-width="2"/></g><g text-anchor="middle" font-size="${TEXT}">${rectangles}</g>${key.body}</svg>`;
}
