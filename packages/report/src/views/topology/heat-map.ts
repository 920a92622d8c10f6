// The distances as a picture, drawn directly as SVG so that its size does not grow with the cluster's.
import type { Cluster, Level } from "@cloudsched/topology-aware";
import { grouped } from "@cloudsched/core/internal";
import type { Figure } from "../../blocks.js";
import { html, type Markup } from "../../draw/page.js";
import { sentences } from "../../text/words.js";

const [SIDE, LEFT, TOP, LEGEND] = [560, 130, 6, 230];
const MOST_SHOWN = 140;
/** From near to far. They differ in lightness, so they can be told apart without colour. */
const SHADES = ["#12295e", "#21468b", "#2f69ad", "#4c8dc3", "#76aed4", "#a3cbe3", "#cbe1ef", "#edf4fa"];
const UNREACHABLE = "#999999";
const OUTLINES = ["#e69f00", "#d55e00", "#aa4499", "#117733", "#882255", "#000000"];
/** Past this ratio of the largest distance to the smallest, even steps would put nearly all machines in one group. */
const WIDE_SPREAD = 100;

const pixels = (value: number): number => Math.round(100 * value) / 100;

function formatDistance(seconds: number): string {
  const [unit, factor] = seconds >= 1 ? ["s", 1] : seconds >= 1e-3 ? ["ms", 1e3] : ["µs", 1e6];
  return `${Number((seconds * factor).toPrecision(3))} ${unit}`;
}

export function heatMap(cluster: Cluster, title: string): Figure {
  const logarithmic = cluster.tree({ spacing: "log" });
  const steps = logarithmic.length;
  const wide = (logarithmic[1].threshold / logarithmic[0].threshold) ** steps > WIDE_SPREAD;
  const tree = wide ? logarithmic : cluster.tree();
  const order = tree[steps - 1].groups.flat();
  const count = Math.min(order.length, MOST_SHOWN);
  const shown = Array.from({ length: count }, (_, at) => order[Math.floor(((at + 0.5) * order.length) / count)]);
  const levels = tree.filter(({ groups }, at) => groups.length > 1 && groups.length !== tree[at - 1]?.groups.length);

  const distances = shown.map((from) => shown.map((to) => cluster.distance(from, to)));
  const finite = distances.flat().filter((distance) => distance > 0 && distance < Infinity);
  const least = finite.reduce((a, b) => Math.min(a, b), finite[0] ?? 0);
  const greatest = finite.reduce((a, b) => Math.max(a, b), 0);
  const shades = greatest > least ? SHADES : SHADES.slice(0, 1);
  const limits = shades.map((_, at) =>
    at + 1 === shades.length ? greatest : least * (greatest / least) ** ((at + 1) / shades.length),
  );
  const colourOf = (distance: number): string => shades[limits.findIndex((limit) => distance <= limit)] ?? UNREACHABLE;
  const colours = distances.map((row) => row.map(colourOf));

  const key = [
    ...shades.map((fill, at) => ({ fill, stroke: "none", text: `up to ${formatDistance(limits[at])}` })),
    ...(colours.flat().includes(UNREACHABLE) ? [{ fill: UNREACHABLE, stroke: "none", text: "unreachable" }] : []),
    ...levels.map(({ groups, threshold }, at) => ({
      fill: "none",
      stroke: OUTLINES[at],
      text: `${groups.length} groups within ${formatDistance(threshold)}`,
    })),
  ].map(
    ({ fill, stroke, text }, at) =>
      html`<rect x="${SIDE + 20}" y="${22 * at + 1}" width="16" height="16" fill="${fill}" stroke="${stroke}" stroke-width="2"/><text x="${SIDE + 44}" y="${22 * at + 13}">${text}</text>`,
  );

  const [width, height] = [LEFT + SIDE + LEGEND, SIDE + 2 * TOP];
  const caption = sentences(
    `Rows and columns are the machines in the order of the tree${wide ? ", built with spacing=log" : ""}. Darker is closer, and squares mark each level's groups.`,
    count < order.length && `The cells show ${count} evenly spaced machines of the ${grouped(order.length)}.`,
  );
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-LEFT} ${-TOP} ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#1c2330" role="img">${cells(colours)}${levels.map((level, at) => outlines(level, order, OUTLINES[at])).reverse()}${labels(shown)}${key}</svg>`;
  return { title, caption, body: { kind: "svg", svg: svg.text } };
}

/** One path for each colour, of the runs of its cells. */
function cells(colours: readonly string[][]): Markup {
  const paths = new Map<string, string>();
  colours.forEach((row, y) => {
    for (let from = 0, to = 1; from < row.length; from = to++) {
      while (row[to] === row[from]) to++;
      paths.set(row[from], `${paths.get(row[from]) ?? ""}M${from} ${y}H${to}v1H${from}z`);
    }
  });
  return html`<g transform="scale(${SIDE / colours.length})" shape-rendering="crispEdges">${[...paths].map(([fill, path]) => html`<path fill="${fill}" d="${path}"/>`)}</g>`;
}

function outlines({ groups }: Level, order: readonly string[], colour: string): Markup {
  const positions = new Map(order.map((machine, at) => [machine, at]));
  const scale = SIDE / order.length;
  const squares = groups
    .filter(({ length }) => length > 1 && length * scale >= 3)
    .map((group) => {
      const [corner, side] = [positions.get(group[0]) as number, group.length].map((machines) =>
        pixels(machines * scale),
      );
      return `M${corner} ${corner}h${side}v${side}h${-side}z`;
    });
  return html`<path d="${squares.join("")}" fill="none" stroke="${colour}" stroke-width="2"/>`;
}

function labels(machines: readonly string[]): Markup[] {
  const step = SIDE / machines.length;
  return machines.flatMap((id, at) => {
    if (at % Math.ceil(13 / step) !== 0) return [];
    const short = id.length > 19 ? `${id.slice(0, 18)}…` : id;
    return [html`<text x="-6" y="${pixels((at + 0.5) * step + 4)}" text-anchor="end" font-size="11">${short}</text>`];
  });
}
