// How series are told apart: by colour, and by lightness, dash and shape where colour is lost.

/** A problem, as far as colours go. */
interface Named {
  readonly schedulers: readonly { readonly name: string }[];
  readonly hasFixedColours?: boolean;
}

/**
 * Colours from Paul Tol's schemes for colour-blind readers. The first four are his high-contrast scheme, which also
 * differs in greyscale, and after them dark and light alternate.
 */
export const PALETTE = [
  "#004488",
  "#ddaa33",
  "#bb5566",
  "#000000",
  "#66ccee",
  "#117733",
  "#6699cc",
  "#882255",
  "#ee99aa",
  "#555555",
  "#ee7733",
  "#332288",
  "#44aa99",
  "#aa4499",
  "#999933",
  "#ee3377",
  "#225555",
  "#bbcc33",
  "#cc3311",
  "#663333",
] as const;

export const DASHES = [[1, 0], [6, 3], [2, 2], [8, 3, 2, 3], [12, 3], [2, 5], [6, 2, 2, 2, 2, 2]]; // prettier-ignore

export const SHAPES = [
  ...["circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-right", "triangle-left"],
  "M0-1.2.3-.4 1.1-.4.5.2.7 1 0 .5-.7 1-.5.2-1.1-.4-.3-.4Z",
];

/** For bars, boxes and intervals in a chart of one series, whose axis names the algorithms. */
export const ONE_SERIES = "#6b87a8";

/** For what is no algorithm, such as kinds of task. From Paul Tol's schemes; neighbours differ in lightness, and none hides a black outline. */
export const KIND_COLOURS = ["#6699cc", "#eecc66", "#bb5566", "#cceeff", "#228833", "#ee99aa", "#225599", "#44bb99", "#997700"]; // prettier-ignore

/** For the kinds that get none of those. */
export const OTHER_COLOUR = "#bbbbbb";

/** The `scale` of a Vega-Lite colour channel. */
export type ColourScale = { domain: string[]; range: string[] };

type Labelled = readonly { readonly label: string }[];

/**
 * The problem, for a page on which runs come and go: each label has one colour, whatever else is shown. Otherwise the
 * palette is dealt from its start, so that a paper's first few series differ in greyscale.
 */
export function withFixedColours<One extends Named>(problem: One): One {
  return { ...problem, hasFixedColours: true };
}

/** With the legend in the runs' order. The same labels get the same colours in any order, so a report's figures agree. */
export function runColours({ schedulers, hasFixedColours }: Named, runs: Labelled): ColourScale {
  const domain = [...new Set(runs.map(({ label }) => label))];
  const names = schedulers.map(({ name }) => name);
  const position = (label: string): number => [...names, label.split(":")[0]].indexOf(label.split(":")[0]);
  const colours = new Map<string, string>();
  for (const label of domain.toSorted((a, b) => position(a) - position(b) || (a < b ? -1 : 1))) {
    let place = !hasFixedColours
      ? colours.size
      : names.includes(label)
        ? position(label)
        : PALETTE.length + hash(label);
    while ([...colours.values()].includes(colourAt(place)) && colours.size < 360) place++;
    colours.set(label, colourAt(place));
  }
  return { domain, range: domain.map((label) => colours.get(label) as string) };
}

/** Labels that differ in their last digit, such as `easy:depth=1` and `easy:depth=2`, get neighbouring numbers. */
function hash(label: string): number {
  return [...label].reduce((sum, character) => (31 * sum + character.charCodeAt(0)) % 1_000_003, 0);
}

/** Past the palette, hues turn by the golden angle and take three lightnesses, so that neighbours differ widely. */
function colourAt(place: number): string {
  if (place < PALETTE.length) return PALETTE[place];
  const [hue, lightness] = [(place * 137.508) % 360, [0.36, 0.48, 0.6][place % 3]];
  // From HSL with a saturation of 0.7, as CSS Color 4 converts it.
  const channels = [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    return lightness - 0.7 * Math.min(lightness, 1 - lightness) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  });
  return hexOf(channels.map((channel) => 255 * channel));
}

/** The red, green and blue of `#rrggbb`, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

export function hexOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** The scale for some of a report's series, which keep their colours. */
export function only({ domain, range }: ColourScale, shown: Labelled): ColourScale {
  const labels = [...new Set(shown.map(({ label }) => label))];
  return { domain: labels, range: labels.map((label) => range[domain.indexOf(label)]) };
}

/** The relative luminance of `#rrggbb`, as WCAG defines it: 0 for black and 1 for white. */
export function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map((byte) => {
    const channel = byte / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, for text on this colour. */
export function inkOn(fill: string): string {
  return luminance(fill) < 0.2 ? "#ffffff" : "#000000";
}

/** The colour channel of a field `label` that holds the runs' labels. */
export function byLabel(problem: Named, runs: Labelled): LabelChannel {
  return { field: "label", type: "nominal", title: null, scale: runColours(problem, runs) };
}

type LabelChannel = { field: "label"; type: "nominal"; title: null; scale: ColourScale };
