// The ways to colour a schedule's bars.
import type { Edge } from "@cloudsched/core";
import type { Bar } from "../blocks.js";
import { KIND_COLOURS, OTHER_COLOUR } from "../colours.js";
import { formatTime, ROUND_TIMES } from "../text/times.js";
import { itemsOf } from "./items.js";

export interface Colouring {
  /** What it tells apart, such as `user`. */
  readonly name: string;
  /** Those with a text make up the legend. */
  readonly colours: readonly { readonly colour: string; readonly text?: string }[];
  /** Each bar's position in `colours`. */
  readonly index: Uint8Array;
}

type Bars = readonly Omit<Bar, "lane">[];

/** From Paul Tol's YlOrBr, which grows darker evenly. */
const WAIT_COLOURS = ["#fee391", "#fec44f", "#fb9a29", "#ec7014", "#cc4c02", "#993404"];
const NO_WAIT = "#9db8d9";

/** The most telling comes first. */
export function colouringsOf(
  scenario: unknown,
  bars: Bars,
  areas: readonly number[],
): { wait: Float64Array; colourings: Colouring[] } {
  const { noun, items } = itemsOf(scenario);
  const positions = new Map(items.map(({ id }, at) => [id, at]));
  const itemOf = bars.map(({ label }) => positions.get(label) ?? -1);
  const wait = waitsOf(scenario, bars, itemOf, positions);
  const colourings = [
    byGroup("kind", bars, areas, (at) => bars[at].kind),
    byGroup("user", bars, areas, (at) => items[itemOf[at]]?.user),
    {
      name: noun,
      colours: [OTHER_COLOUR, ...KIND_COLOURS].map((colour) => ({ colour })),
      index: Uint8Array.from(itemOf.map((item) => (item < 0 ? 0 : 1 + (item % KIND_COLOURS.length)))),
    },
    byWait(wait),
  ];
  return { wait, colourings: colourings.filter((one) => one !== undefined) };
}

/** From an item's arrival, or from the end of its last parent, to its first start. */
function waitsOf(
  scenario: unknown,
  bars: Bars,
  itemOf: readonly number[],
  positions: ReadonlyMap<string, number>,
): Float64Array {
  const { items } = itemsOf(scenario);
  const [first, last] = [Infinity, 0].map((value) => new Float64Array(items.length).fill(value));
  bars.forEach(({ start, end }, at) => {
    const item = itemOf[at];
    if (item >= 0) [first[item], last[item]] = [Math.min(first[item], start), Math.max(last[item], end)];
  });
  const ready = items.map(({ arrival = 0 }) => arrival);
  for (const { from, to } of (scenario as { edges?: readonly Edge[] }).edges ?? []) {
    const child = positions.get(to) as number;
    ready[child] = Math.max(ready[child], last[positions.get(from) as number]);
  }
  return Float64Array.from(itemOf.map((item) => (item < 0 ? NaN : Math.max(0, first[item] - ready[item]))));
}

/** The groups that cover most of the chart get the colours, in alphabetical order, so that charts of one scenario mostly agree. */
function byGroup(
  name: string,
  bars: Bars,
  areas: readonly number[],
  groupOf: (bar: number) => string | undefined,
): Colouring | undefined {
  const groups = new Map<string, { area: number; colour?: string }>();
  bars.forEach(({ colour }, at) => {
    const group = groupOf(at);
    if (group !== undefined) groups.set(group, { colour, area: (groups.get(group)?.area ?? 0) + areas[at] });
  });
  if (groups.size < 2) return undefined;
  const largest = [...groups].sort(([a, { area }], [b, other]) => other.area - area || (a < b ? -1 : 1));
  const named = largest.slice(0, KIND_COLOURS.length).sort(([a], [b]) => (a < b ? -1 : 1));
  const positions = new Map<string | undefined, number>(named.map(([text], at) => [text, at]));
  const index = Uint8Array.from(bars.map((_, at) => positions.get(groupOf(at)) ?? named.length));
  const colours = named.map(([text, { colour }], at) => ({ text, colour: colour ?? KIND_COLOURS[at] }));
  return {
    name,
    index,
    colours: [...colours, { colour: OTHER_COLOUR, text: index.includes(named.length) ? "other" : undefined }],
  };
}

function byWait(waits: Float64Array): Colouring {
  const longest = waits.reduce((most, wait) => (wait > most ? wait : most), 0);
  const limits = ROUND_TIMES.filter((time) => time < longest).slice(1 - WAIT_COLOURS.length);
  const classes = [
    ...limits.map((limit) => `up to ${formatTime(limit)}`),
    limits.length > 0 ? `over ${formatTime(limits[limits.length - 1])}` : undefined,
  ];
  const classOf = (wait: number): number =>
    Number.isNaN(wait) ? 0 : wait < 1e-9 ? 1 : 2 + limits.filter((limit) => limit < wait).length;
  return {
    name: "waiting time",
    colours: [
      { colour: OTHER_COLOUR },
      { colour: NO_WAIT, text: "no wait" },
      ...classes.map((text, at) => ({ text, colour: WAIT_COLOURS[at] })),
    ],
    index: Uint8Array.from(waits, classOf),
  };
}
