// Draws a timeline on a canvas.
import { channelsOf, formatTick, inkOn, type Timeline, timeTicks, visible } from "@cloudsched/report/internal";
import { token } from "../ui/theme.js";
import { AXIS, type Frame, lengthOf, type View } from "./frame.js";

/** How a bar is shown. */
export const LOOK = { hidden: 0, faint: 1, plain: 2, marked: 3, wrong: 4 } as const;

export interface Scene {
  readonly timeline: Timeline;
  readonly frame: Frame;
  readonly view: View;
  readonly colours: readonly string[];
  /** For each bar, its position in `colours` and its look. */
  readonly index: Uint8Array;
  readonly looks: Uint8Array;
  readonly markedLanes?: readonly string[];
  /** A time to draw a line at. */
  readonly now?: number;
}

type Pen = CanvasRenderingContext2D;
type Box = readonly [x: number, y: number, width: number, height: number];

/** With more bars in view, pixels are written directly, which is many times quicker than a call for each bar. */
const MOST_SHAPED = 2500;
const FAINT = 0.16;

export function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const { timeline, frame, view, looks } = scene;
  const [width, height] = [frame.width, frame.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${token("sans")}`;
  pen.textBaseline = "middle";

  const { start, end, row, rows } = timeline;
  const [from, until] = view.time;
  const x = (time: number): number =>
    frame.left + Math.max(-8, Math.min(frame.wide + 8, ((time - from) * frame.wide) / (until - from)));
  const rowHeight = frame.tall / lengthOf(view.rows);
  const y = (place: number): number =>
    AXIS + Math.max(-8, Math.min(frame.tall + 8, (place - view.rows[0]) * rowHeight));
  const gap = rowHeight >= 20 ? 2.5 : rowHeight >= 7 ? 0.75 : 0;
  const boxOf = (bar: number): Box => {
    const [length, tall] = [x(end[bar]) - x(start[bar]), y(row[bar] + rows[bar]) - y(row[bar])];
    const inset = Math.max(gap, tall > 5 ? 0.5 : 0);
    return [
      x(start[bar]),
      y(row[bar]) + inset,
      Math.max(1, length > 4 ? length - 1 : length),
      Math.max(1, tall - 2 * inset),
    ];
  };
  const inView: number[] = [];
  for (let bar = 0; bar < start.length && start[bar] <= until; bar++) {
    const isInRows = row[bar] + rows[bar] > view.rows[0] && row[bar] < view.rows[1];
    if (end[bar] >= from && isInRows && looks[bar] !== LOOK.hidden) inView.push(bar);
  }

  const isDense = inView.length > MOST_SHAPED;
  if (isDense) paintPixels(pen, scene, inView);
  pen.globalCompositeOperation = "destination-over";
  paintAxis(pen, scene, x);
  paintLanes(pen, scene, y);
  pen.globalCompositeOperation = "source-over";
  pen.beginPath();
  pen.rect(frame.left - 3, AXIS - 4, frame.wide + 6, frame.height);
  pen.clip();
  if (!isDense) paintShapes(pen, scene, inView, boxOf);
  paintOutlines(pen, scene, inView, boxOf);
  if (lengthOf(view.rows) < lengthOf(frame.whole.rows) - 1e-6) paintScrollBar(pen, scene);
  if (scene.now === undefined) return;
  pen.fillStyle = token("accent");
  pen.fillRect(x(scene.now) - 1, AXIS - 2, 2, frame.height);
}

/** Shows which of the rows are in view. */
function paintScrollBar(pen: Pen, { frame: { width, tall, whole }, view: { rows } }: Scene): void {
  const [top, length] = [rows[0], lengthOf(rows)].map((count) => (count * tall) / whole.rows[1]);
  pen.fillStyle = token("surface");
  pen.fillRect(width - 7, AXIS - 4, 7, tall + 8);
  pen.fillStyle = token("muted");
  pen.fillRect(width - 4, AXIS + Math.min(top, tall - 12), 4, Math.max(12, length));
}

function paintAxis(pen: Pen, { timeline, frame, view }: Scene, x: (time: number) => number): void {
  const [muted, line] = [token("muted"), token("line")];
  let free = 0;
  const origin = Math.max(0, timeline.from);
  for (const since of timeTicks(view.time[0] - origin, view.time[1] - origin, Math.max(4, frame.wide / 80))) {
    const [time, text] = [origin + since, formatTick(since)];
    pen.fillStyle = line;
    pen.fillRect(Math.round(x(time)), AXIS - 5, 1, frame.height);
    const { width } = pen.measureText(text);
    const left = Math.min(frame.width - width, x(time) - width / 2);
    if (left < free) continue;
    pen.fillStyle = muted;
    pen.fillText(text, left, AXIS / 2 - 2);
    free = left + width + 10;
  }
}

function paintLanes(pen: Pen, { timeline, frame, markedLanes }: Scene, y: (row: number) => number): void {
  const [muted, accent, wash, stripe] = ["muted", "accent", "accent-wash", "stripe"].map(token);
  const marked = new Set(markedLanes);
  let [row, free] = [0, 0];
  timeline.lanes.forEach(({ name, rows }, at) => {
    const top = Math.max(AXIS, y(row));
    const height = Math.min(AXIS + frame.tall, y((row += rows))) - top;
    if (height <= 0) return;
    const middle = Math.min(frame.height - 6, top + height / 2);
    if (middle - 7 >= free && (top > AXIS || height > 9 || at === 0)) {
      const text = fitted(pen, name, frame.left - 10);
      pen.fillStyle = marked.has(name) ? accent : muted;
      pen.fillText(text, frame.left - 8 - pen.measureText(text).width, middle);
      free = middle + (height >= 13 ? 5 : 14);
    }
    pen.fillStyle = marked.has(name) ? wash : stripe;
    if (marked.has(name) || (at % 2 === 0 && height >= 7)) pen.fillRect(frame.left, top, frame.wide, height);
  });
}

function fitted(pen: Pen, text: string, room: number): string {
  const whole = visible(text.slice(0, 200));
  const { width } = pen.measureText(whole);
  const length = Math.floor((whole.length * room) / width) - 2;
  if (width <= room) return whole;
  // Names that end in a number differ at their ends.
  return length < 3 ? "" : /\d\d$/.test(whole) ? `…${whole.slice(-length)}` : `${whole.slice(0, length)}…`;
}

function paintShapes(
  pen: Pen,
  { timeline, frame, colours, index, looks }: Scene,
  bars: readonly number[],
  boxOf: (bar: number) => Box,
): void {
  const inks = colours.map(inkOn);
  for (const bar of bars) {
    const [x, y, width, height] = boxOf(bar);
    pen.globalAlpha = looks[bar] === LOOK.faint ? FAINT : 1;
    pen.fillStyle = colours[index[bar]];
    pen.beginPath();
    pen.roundRect(x, y, width, height, Math.min(4, height / 5, width / 6));
    pen.fill();
    if (width < 24 || height < 12 || looks[bar] === LOOK.faint) continue;
    pen.fillStyle = inks[index[bar]];
    const inset = Math.max(x, frame.left) + 5;
    pen.fillText(fitted(pen, timeline.labels[bar], x + width - inset - 4), inset, y + height / 2 + 0.5);
  }
  pen.globalAlpha = 1;
}

function paintOutlines(
  pen: Pen,
  { timeline, looks }: Scene,
  bars: readonly number[],
  boxOf: (bar: number) => Box,
): void {
  const [ink, danger, surface] = ["ink", "danger", "surface"].map(token);
  const outlined = bars.filter(
    (bar) => looks[bar] > LOOK.plain || (timeline.critical[bar] && looks[bar] === LOOK.plain),
  );
  for (const bar of outlined.slice(0, MOST_SHAPED)) {
    const [x, y, width, height] = boxOf(bar);
    const isCritical = looks[bar] === LOOK.plain;
    if (isCritical && height < 5) continue;
    const out = isCritical ? -0.5 : 2;
    pen.beginPath();
    pen.roundRect(x - out, y - out, width + 2 * out, height + 2 * out, Math.min(4, height / 5) + Math.max(0, out));
    // A ring in the page's colour sets the mark off from neighbours of any colour.
    if (!isCritical) Object.assign(pen, { strokeStyle: surface, lineWidth: 4.5 }).stroke();
    Object.assign(pen, {
      strokeStyle: looks[bar] === LOOK.wrong ? danger : ink,
      lineWidth: isCritical ? 1.25 : 2,
    }).stroke();
  }
}

function paintPixels(pen: Pen, { timeline, frame, view, colours, index, looks }: Scene, bars: readonly number[]): void {
  const { start, end, row, rows } = timeline;
  const [width, height] = [frame.wide, frame.tall].map((length) => Math.floor(length * devicePixelRatio));
  const image = pen.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const packed = (alpha: number): Uint32Array =>
    new Uint32Array(Uint8Array.from(colours.flatMap((colour) => [...channelsOf(colour), 255 * alpha])).buffer);
  const [across, down] = [width / lengthOf(view.time), height / lengthOf(view.rows)];
  const [faint, full] = [packed(FAINT), packed(1)];
  const hasFaint = looks.includes(LOOK.faint);
  for (const bar of bars) {
    const from = Math.round((start[bar] - view.time[0]) * across);
    const to = Math.round((end[bar] - view.time[0]) * across);
    const left = Math.max(0, Math.min(width - 1, from));
    const right = Math.max(left + 1, Math.min(width, to));
    const top = Math.max(0, Math.floor((row[bar] - view.rows[0]) * down));
    const bottom = Math.max(top + 1, Math.min(height, Math.floor((row[bar] + rows[bar] - view.rows[0]) * down)));
    // A whole pixel for every short bar would hide the idle time, unless the bar was searched for.
    const isFaint = hasFaint ? looks[bar] === LOOK.faint : from === to;
    const ink = (isFaint ? faint : full)[index[bar]];
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) if (!isFaint || pixels[at] === 0) pixels[at] = ink;
    }
  }
  pen.putImageData(image, Math.round(frame.left * devicePixelRatio), Math.round(AXIS * devicePixelRatio));
}
