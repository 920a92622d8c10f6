// The rows of a Gantt chart: single bars while there are few, and shades for how busy the lanes are beyond that.
import { type Bar, MOST_BARS } from "../blocks.js";
import { inkOn, KIND_COLOURS, OTHER_COLOUR } from "../colours.js";
import { tracksOf } from "../lanes.js";
import { formatAmount, formatNumber, timeUnit } from "../text/numbers.js";
import type { TextWidth } from "../text/width.js";
import { visible } from "../text/words.js";
import { html, type Markup } from "./page.js";

const MOST_ROWS = 240;
const [DENSE_ROWS, DENSE_COLUMNS, SHADES] = [48, 205, 5];
const NAME_SIZE = 10;
/** An outline would black out a narrower bar, so only its top and bottom are drawn. */
const NARROWEST_OUTLINED = 6;
export const CRITICAL_OUTLINE: Markup = html` stroke="#000000" stroke-width="1.6"`;

/** Where the plot lies, in pixels. */
export interface Frame {
  readonly left: number;
  readonly plot: number;
  /** Of one row. */
  readonly height: number;
  readonly textWidth: TextWidth;
  x(time: number): number;
}

interface Row {
  readonly name: string;
  draw(top: number, frame: Frame): Markup;
}

export interface Rows {
  readonly rows: readonly Row[];
  readonly legend: readonly { readonly text: string; readonly fill: string; readonly outlined?: boolean }[];
}

type Lanes = readonly [string, Bar[]][];

export const pixels = (value: number): number => Math.round(10 * value) / 10;

export function layOut(lanes: Lanes, origin: number, end: number, colour: string): Rows {
  const bars = lanes.flatMap(([, own]) => own);
  const single = bars.length > MOST_BARS ? undefined : barRows(lanes, bars, colour);
  return single && single.rows.length <= MOST_ROWS ? single : densityRows(lanes, origin, end, colour);
}

/** Alphabetically, so that the figures of one scenario agree. If there are too many, the commonest. Those with a colour of their own follow. */
export function kindColours(bars: readonly Pick<Bar, "kind" | "colour">[]): Map<string, string> {
  const [counts, own] = [new Map<string, number>(), new Map<string, string>()];
  for (const { kind, colour } of bars) {
    if (kind === undefined) continue;
    if (colour === undefined) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    else own.set(kind, colour);
  }
  const commonest = [...counts.keys()].sort().sort((a, b) => (counts.get(b) as number) - (counts.get(a) as number));
  const shown = commonest.slice(0, KIND_COLOURS.length).sort();
  return new Map([...shown.map((kind, at) => [kind, KIND_COLOURS[at]] as const), ...own]);
}

function barRows(lanes: Lanes, bars: readonly Bar[], colour: string): Rows {
  const kinds = kindColours(bars);
  const fillOf = (bar: Bar): string =>
    bar.colour ?? (bar.kind === undefined ? colour : (kinds.get(bar.kind) ?? OTHER_COLOUR));
  // Critical bars go last, so that no neighbour covers their outline.
  const tracks = lanes.map(([, own]) => (own.length > 0 ? tracksOf(own) : [[]]));
  const isRuled = tracks.some(({ length }) => length > 1);
  const rule = (top: number, { left, plot }: Frame): Markup =>
    html`<path d="M${left - 4} ${top}h${plot + 4}" stroke="#99a1af" stroke-width="0.5"/>`;
  const rows = lanes.flatMap(([name], lane) =>
    tracks[lane].map((track, number): Row => {
      const ordered = track.toSorted((a, b) => Number(a.critical ?? false) - Number(b.critical ?? false));
      return {
        name: number === 0 ? name : "",
        draw: (top, frame) =>
          html`${ordered.map((bar) => drawBar(bar, fillOf(bar), top, frame))}${isRuled && number === 0 && rule(top, frame)}`,
      };
    }),
  );
  const others = bars.some(({ kind }) => kind !== undefined && !kinds.has(kind));
  const legend = [
    ...[...kinds].map(([text, fill]) => ({ text, fill })),
    ...(others ? [{ text: "other kinds", fill: OTHER_COLOUR }] : []),
    ...(bars.some(({ critical }) => critical)
      ? [{ text: "critical path of this schedule", fill: "#ffffff", outlined: true }]
      : []),
  ];
  return { rows, legend };
}

function drawBar(bar: Bar, fill: string, top: number, { x, height, textWidth }: Frame): Markup {
  const { label, start, end, kind, critical, details } = bar;
  const [left, width] = [x(start), x(end) - x(start)];
  const inset = height > 8 ? 1.5 : 0.25;
  // A thin gap tells neighbours apart where they touch.
  const gap = width > 2 && !critical ? 0.6 : 0;
  const box = html`x="${pixels(left)}" y="${pixels(top + inset)}" width="${Math.max(0.4, pixels(width - gap))}" height="${pixels(height - 2 * inset)}"`;
  const hover = [
    `${label}: ${formatNumber(start / timeUnit(end).size)} to ${formatAmount(end, "s")} (${formatAmount(end - start, "s", 4)}) on ${bar.lane}`,
    kind,
    critical && "on the critical path",
    details,
  ];
  const stroke = height > 8 ? CRITICAL_OUTLINE : html` stroke="#000000" stroke-width="0.8"`;
  const outline = critical && width >= NARROWEST_OUTLINED && stroke;
  const edges =
    critical &&
    !outline &&
    html`<path d="${[inset, height - inset].map((y) => `M${pixels(left)} ${pixels(top + y)}h${Math.max(0.8, pixels(width))}`)}"${stroke}/>`;
  const name = visible(label);
  const text =
    height >= NAME_SIZE + 3 &&
    width > 6 &&
    textWidth(name, NAME_SIZE) + 2 <= width &&
    html`<text x="${pixels(left + width / 2)}" y="${pixels(top + height / 2 + 3.5)}" text-anchor="middle" font-size="${NAME_SIZE}" fill="${inkOn(fill)}" pointer-events="none">${name}</text>`;
  return html`<rect ${box} fill="${fill}"${outline}><title>${hover.filter(Boolean).join("\n")}</title></rect>${edges}${text}`;
}

/** Each row stands for a run of lanes, and is darker where more of their tracks are busy. */
function densityRows(lanes: Lanes, origin: number, end: number, colour: string): Rows {
  const lanesInRow = Math.ceil(lanes.length / DENSE_ROWS);
  const rows = Array.from({ length: Math.ceil(lanes.length / lanesInRow) }, (_, row): Row => {
    const group = lanes.slice(row * lanesInRow, (row + 1) * lanesInRow);
    const busy = new Float64Array(DENSE_COLUMNS);
    const bars = group.flatMap(([, own]) => own);
    for (const bar of bars) {
      const [from, to] = [bar.start, bar.end].map(
        (time) => (DENSE_COLUMNS * Math.max(0, time - origin)) / (end - origin),
      );
      for (let column = Math.floor(from); column < to && column < DENSE_COLUMNS; column++) {
        busy[column] += Math.min(to, column + 1) - Math.max(from, column);
      }
    }
    const most = Math.max(group.length, ...busy);
    const shades = Array.from(busy, (share) => Math.ceil((SHADES * share) / most - 1e-6));
    const draw = (top: number, { left, plot, height }: Frame): Markup => {
      const edge = (column: number): number => pixels(left + (plot * column) / DENSE_COLUMNS);
      const paths = Array.from({ length: SHADES + 1 }, () => "");
      for (let from = 0, to = 1; from < DENSE_COLUMNS; from = to++) {
        while (shades[to] === shades[from]) to++;
        paths[shades[from] || 0] += `M${edge(from)} ${top}H${edge(to)}v${height - 1}H${edge(from)}z`;
      }
      return html`${paths.map((path, shade) => shade > 0 && path !== "" && html`<path d="${path}" fill="${colour}" fill-opacity="${shade / SHADES}"/>`)}`;
    };
    return { name: group.length > 1 ? `${group[0][0]} +${group.length - 1}` : group[0][0], draw };
  });
  return { rows, legend: [{ text: "darker is busier", fill: colour }] };
}
