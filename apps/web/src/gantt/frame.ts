// Where a timeline's rows and times lie on the screen.
import type { Timeline } from "@cloudsched/report/internal";

export type Range = readonly [from: number, until: number];

/** The times at the plot's left and right edges, and the rows at its top and bottom. */
export interface View {
  readonly time: Range;
  readonly rows: Range;
}

/** In CSS pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The plot's left edge and size, beside the lanes' names and under the axis. */
  readonly left: number;
  readonly wide: number;
  readonly tall: number;
  readonly whole: View;
  /** Zooming stops at so many rows. */
  readonly fewestRows: number;
}

export const AXIS = 26;
const [TALLEST_ROW, TALLEST_PLOT] = [32, 440];
/** For a chart that shares the screen with more. */
const [COMPACT_ROW, COMPACT_PLOT] = [26, 230];
/** Rows of this height have room for a bar's name, so they need no zoom. */
const READABLE_ROW = 14;
const DEEPEST_ZOOM = 1e-7;

export const lengthOf = ([from, until]: Range): number => until - from;

export function frameOf({ lanes, from, until }: Timeline, width: number, isCompact: boolean): Frame {
  const rows = lanes.reduce((sum, lane) => sum + lane.rows, 0) || 1;
  const tall = isCompact ? Math.min(COMPACT_ROW * rows, COMPACT_PLOT) : Math.min(TALLEST_ROW * rows, TALLEST_PLOT);
  const longest = lanes.reduce((most, { name }) => Math.max(most, name.length), 0);
  const left = Math.round(Math.min(width / 4, 6.8 * longest + 14));
  const fewestRows = tall / rows < READABLE_ROW ? tall / COMPACT_ROW : rows;
  const whole: View = { time: [from, until], rows: [0, rows] };
  return { width, height: AXIS + tall + 3, left, wide: width - left - 3, tall, whole, fewestRows };
}

/** The nearest view of that size, or of the least or greatest, that the frame has. */
export function within({ whole, fewestRows }: Frame, { time, rows }: View): View {
  function clamped(range: Range, all: Range, least: number): Range {
    const length = Math.min(lengthOf(all), Math.max(least, lengthOf(range)));
    const first = Math.max(all[0], Math.min(all[1] - length, range[0] + (lengthOf(range) - length) / 2));
    return [first, first + length];
  }
  return {
    time: clamped(time, whole.time, lengthOf(whole.time) * DEEPEST_ZOOM),
    rows: clamped(rows, whole.rows, fewestRows),
  };
}

/** `share` is the place along the range that stays still. */
export function zoomed([from, until]: Range, factor: number, share: number = 0.5): Range {
  const still = from + share * (until - from);
  return [still - (still - from) / factor, still + (until - still) / factor];
}

export function panned([from, until]: Range, share: number): Range {
  return [from + share * (until - from), until + share * (until - from)];
}

/** The range, moved so that `value` is in its middle if it lies outside. */
export function reaching(range: Range, value: number): Range {
  return value >= range[0] && value <= range[1] ? range : panned(range, (value - range[0]) / lengthOf(range) - 0.5);
}

/** A point of the canvas as shares of the plot's width and height. */
export function sharesAt({ left, wide, tall }: Frame, x: number, y: number): [across: number, down: number] {
  return [(x - left) / wide, (y - AXIS) / tall];
}

/** The bar at a point, or -1. One that is too thin to hit counts within a pixel or two. */
export function barAt({ start, end, row, rows }: Timeline, frame: Frame, view: View, x: number, y: number): number {
  const [across, down] = sharesAt(frame, x, y);
  if (across < 0 || down < 0) return -1;
  const [time, place] = [view.time[0] + across * lengthOf(view.time), view.rows[0] + down * lengthOf(view.rows)];
  let [best, least] = [-1, (2 * lengthOf(view.time)) / frame.wide];
  for (let bar = 0; bar < start.length && start[bar] <= time + least; bar++) {
    if (place < row[bar] || place >= row[bar] + rows[bar]) continue;
    const distance = Math.max(0, start[bar] - time, time - end[bar]);
    if (distance <= least) [best, least] = [bar, distance];
  }
  return best;
}
