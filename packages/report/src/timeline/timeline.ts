// A schedule laid out for a chart that zooms: every bar, in columns that are quick to post to a page and to draw.
import type { Bar, Gantt } from "../blocks.js";
import { spansByLane, tracksOf } from "../lanes.js";
import { type Colouring, colouringsOf } from "./colourings.js";

/** The bars are in the order of their starts. */
export interface Timeline {
  /** From the top. A lane has a row for each of the bars that run in it at once. */
  readonly lanes: readonly { readonly name: string; readonly rows: number }[];
  readonly from: number;
  readonly until: number;
  readonly labels: readonly string[];
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** A bar's first row, and how many it covers. */
  readonly row: Uint32Array;
  readonly rows: Uint32Array;
  readonly critical: Uint8Array;
  readonly details: readonly (string | undefined)[];
  /** NaN where it is not known since when the item was ready. */
  readonly wait: Float64Array;
  readonly colourings: readonly Colouring[];
}

export interface PlacedBar {
  readonly bar: Omit<Bar, "lane">;
  readonly row: number;
  readonly rows: number;
}

export function timelineOf(scenario: unknown, { bars, lanes: order }: Pick<Gantt, "bars" | "lanes">): Timeline {
  const placed: PlacedBar[] = [];
  let row = 0;
  const lanes = [...spansByLane(bars, order)].map(([name, own]) => {
    const tracks = own.length > 0 ? tracksOf(own) : [[]];
    for (const track of tracks) {
      for (const bar of track) placed.push({ bar, row, rows: 1 });
      row++;
    }
    return { name, rows: tracks.length };
  });
  return inColumns(scenario, lanes, placed);
}

export function inColumns(scenario: unknown, lanes: Timeline["lanes"], placed: PlacedBar[]): Timeline {
  placed.sort((a, b) => a.bar.start - b.bar.start || a.row - b.row);
  const bars = placed.map(({ bar }) => bar);
  const first = bars[0]?.start ?? 0;
  const last = bars.reduce((latest, { end }) => Math.max(latest, end), 0) || 1;
  return {
    lanes,
    // A schedule at Unix times would be a sliver at the end of an axis from 0.
    from: first > 0.9 * last && first < last ? first : Math.min(0, first),
    until: last,
    labels: bars.map(({ label }) => label),
    start: Float64Array.from(bars.map(({ start }) => start)),
    end: Float64Array.from(bars.map(({ end }) => end)),
    row: Uint32Array.from(placed.map(({ row }) => row)),
    rows: Uint32Array.from(placed.map(({ rows }) => rows)),
    critical: Uint8Array.from(bars.map(({ critical }) => Number(critical ?? false))),
    details: bars.map(({ details }) => details),
    ...colouringsOf(
      scenario,
      bars,
      placed.map(({ bar, rows }) => rows * (bar.end - bar.start)),
    ),
  };
}

/** The lanes of a bar, and of the others that start with it and stand for the same item. */
export function lanesOf({ lanes, labels, start, row, rows }: Timeline, bar: number): string[] {
  const pieces: number[] = [];
  for (let other = start.indexOf(start[bar]); start[other] === start[bar]; other++) {
    if (labels[other] === labels[bar]) pieces.push(other);
  }
  let [top, next] = [0, 0];
  return lanes.flatMap((lane) => {
    // The pieces are in the order of their rows.
    while (next < pieces.length && row[pieces[next]] + rows[pieces[next]] <= top) next++;
    top += lane.rows;
    return row[pieces[next]] < top ? [lane.name] : [];
  });
}
