// What every Vega-Lite chart is given before it is drawn, so that no view has to repeat it.
import type { Chart } from "../blocks.js";
import { type ColourScale, DASHES, ONE_SERIES, PALETTE, SHAPES } from "../colours.js";
import { inWords } from "../text/words.js";

interface Channel {
  field?: string;
  type?: string;
  title?: unknown;
  scale?: { domain?: unknown[]; range?: unknown[] };
  axis?: { tickCount?: unknown; labelLimit?: number } | null;
}

/** As much of a specification, or of one of its layers or panels, as is read here. */
export interface Part {
  width?: unknown;
  height?: unknown;
  title?: unknown;
  data?: { values?: Record<string, unknown>[] };
  mark?: string | { type: string; point?: unknown; filled?: boolean; color?: string; fill?: string };
  encoding?: Record<string, Channel | undefined>;
  layer?: Part[];
  hconcat?: Part[];
  vconcat?: Part[];
}

const childrenOf = ({ layer = [], hconcat = [], vconcat = [] }: Part): Part[] => [...layer, ...hconcat, ...vconcat];

export function partsOf(part: Part): Part[] {
  return [part, ...childrenOf(part).flatMap(partsOf)];
}

/** A line that has its own points counts as both. */
function marksOf({ mark }: Part): string[] {
  return typeof mark === "object" ? [mark.type, ...(mark.point ? ["point"] : [])] : [mark ?? []].flat();
}

/** Names the axes in words, and gives coloured lines their dashes and coloured points their shapes. Changes `part`. */
export function applyStyle(part: Part, inherited: Part["encoding"] = {}): void {
  const encoding = { ...inherited, ...part.encoding };
  for (const child of childrenOf(part)) applyStyle(child, encoding);
  for (const axis of [part.encoding?.x, part.encoding?.y]) {
    if (axis?.field !== undefined && !part.layer && !("title" in axis)) axis.title = inWords(axis.field);
    delete axis?.axis?.labelLimit;
  }

  if (marksOf(part).includes("line")) followColour(part, encoding, "strokeDash", DASHES);
  if (marksOf(part).includes("point")) followColour(part, encoding, "shape", SHAPES);
}

function followColour(part: Part, encoding: NonNullable<Part["encoding"]>, channel: string, styles: unknown[]): void {
  const { color } = encoding;
  if (color?.type !== "nominal") return;
  const given = encoding[channel];
  if (given && (given.field !== color.field || given.scale?.range)) return;
  const { domain, range: colours } = color.scale ?? {};
  const range = placesInPalette(colours)?.map((place) => styles[place % styles.length]) ?? styles;
  part.encoding = { ...part.encoding, [channel]: { ...color, scale: { ...(domain && { domain }), range } } };
}

/** A dash or a shape goes with a colour, so a series looks the same in every figure. Undefined unless each has its own. */
export function placesInPalette(colours: readonly unknown[] | undefined): number[] | undefined {
  const places = colours?.map((colour) => PALETTE.indexOf(colour as (typeof PALETTE)[number]));
  return places && !places.includes(-1) && new Set(places).size === places.length ? places : undefined;
}

/** A chart with a row for each algorithm, in their own colours in place of one for all. */
export function inOwnColours(chart: Chart, { domain, range }: ColourScale): Chart {
  const spec = JSON.parse(JSON.stringify(chart.spec)) as Part;
  for (const { mark, encoding } of partsOf(spec)) {
    const field = encoding?.y?.field;
    if (!encoding || field === undefined || typeof mark !== "object") continue;
    const own = { field, type: "nominal", title: null, legend: null, scale: { domain, range, unknown: ONE_SERIES } };
    for (const channel of ["color", "fill"] as const) {
      if (mark[channel] === ONE_SERIES) Object.assign(encoding, { [channel]: own });
    }
  }
  return { ...chart, spec: spec as Chart["spec"] };
}

/** Lines alone need strokes long enough to show their dashes. Beside filled points, dashes would fray the symbols. */
export function legendSymbols(spec: Part): { symbolSize?: number; symbolStrokeWidth?: number } {
  const parts = partsOf(spec);
  const marks = parts.flatMap(marksOf);
  if (!marks.includes("line")) return {};
  if (!marks.includes("point")) return { symbolSize: 500 };
  return parts.some(({ mark }) => typeof mark === "object" && (mark.point || mark.filled))
    ? { symbolStrokeWidth: 0 }
    : {};
}

/** The texts in the chart's legends. */
export function legendLabels(spec: Part): string[] {
  const parts = partsOf(spec);
  const rows = parts.flatMap(({ data }) => data?.values ?? []);
  const channels = parts.flatMap(({ encoding = {} }) => [encoding.color, encoding.shape, encoding.strokeDash]);
  const labels = channels.flatMap((one) => one?.scale?.domain ?? rows.map((row) => row[one?.field ?? ""] ?? []).flat());
  return [...new Set(labels.map(String))];
}
