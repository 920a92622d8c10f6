// Times as `2 h 5 min`, for a page that can keep the plain number within reach. Files and terminals print the number.
import { formatDuration } from "./quantities.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** Each with the multiples of it that make round steps on an axis. */
const UNITS = [
  { unit: "d", size: DAY, steps: [] },
  { unit: "h", size: HOUR, steps: [1, 2, 3, 6, 12, 24] },
  { unit: "min", size: MINUTE, steps: [1, 2, 5, 10, 15, 30, 60] },
  { unit: "s", size: 1, steps: [1, 2, 5, 10, 15, 30, 60] },
];
const SIZES: Readonly<Record<string, number>> = { s: 1, min: MINUTE, h: HOUR, days: DAY };

/** In at most so many `units`: `8 d 7 h 48 min`, or with two `8 d 8 h`. */
export function formatTime(seconds: number, units: number = 3): string {
  if (seconds < -1e-9) return `−${formatTime(-seconds, units)}`;
  if (!Number.isFinite(seconds)) return "-";
  if (seconds < MINUTE) return formatDuration(seconds);
  const largest = UNITS.findIndex(({ size }) => size <= seconds);
  const { size } = UNITS[Math.min(UNITS.length, largest + units) - 1];
  return inUnits(size * Math.round(seconds / size));
}

function inUnits(seconds: number): string {
  let rest = seconds;
  const parts = UNITS.flatMap(({ unit, size }) => {
    const count = size === 1 ? Number(rest.toFixed(9)) : Math.floor(rest / size + 1e-9);
    rest -= count * size;
    return count > 0 ? [`${count} ${unit}`] : [];
  });
  return parts.join(" ");
}

/** A tick's label, which is never rounded. */
export function formatTick(seconds: number): string {
  return (seconds < 0 ? "−" : "") + (inUnits(Math.abs(seconds)) || "0");
}

/** Round times in a range of seconds, about `most` of them at most. */
export function timeTicks(from: number, until: number, most: number): number[] {
  const least = (until - from) / most;
  if (!(least > 0)) return [from];
  const { size, steps } = UNITS.find((one) => one.size <= least) ?? { size: 1, steps: [] };
  const power = 10 ** Math.floor(Math.log10(least / size));
  const multiples = steps.length > 0 ? steps : [1, 2, 5, 10].map((factor) => factor * power);
  const step = size * (multiples.find((one) => one * size >= least) ?? 1);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(until / step) - first + 1 }, (_, at) => (first + at) * step);
}

/** Each is a few times the one before, which suits a logarithmic scale. */
export const ROUND_TIMES = [1e-3, 0.01, 0.1, 1, 3, 10, 30, 60, 300, 900, HOUR, 3 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY]; // prettier-ignore

/** For a heading such as `mean wait (h)`: its words without the unit, the unit, and the seconds in that. */
export function timeHeading(heading: string): { words: string; unit: string; size: number } | undefined {
  const [found, unit] = / \((s|min|h|days)\)/.exec(heading) ?? [];
  return found === undefined ? undefined : { words: heading.replace(found, ""), unit, size: SIZES[unit] };
}

/** Text as it is shown, and as it was written if that differs. */
export interface Reworded {
  readonly text: string;
  readonly written?: string;
}

const NUMBER = /-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[+-]\d+)?/g;
/** Whole hours and days read well as they are. */
const AMOUNT = /(?<=^|[\s(])(\d+(?:,\d{3})*(?:(?:\.\d+)? s|\.\d+ (?:min|h|days)))(?=$|[\s.,;:)])/;

const numberIn = (text: string): number => parseFloat(text.replaceAll(",", ""));

/** A sentence in pieces, with amounts such as `7500 s` or `2.0833 h` as `2 h 5 min`. */
export function timesInSentence(sentence: string): Reworded[] {
  return sentence.split(AMOUNT).map((written, at) => {
    if (at % 2 === 0) return { text: written };
    const size = SIZES[written.split(" ")[1]];
    // An amount in a larger unit has been rounded, so its seconds would be made up.
    const text = formatTime(size * numberIn(written), size > 1 ? 2 : 3);
    return text === written ? { text } : { text, written };
  });
}

/** A cell such as `2:05:00`, which `formatClock` writes. Undefined for any other. */
export function clockInCell(cell: string): Reworded | undefined {
  if (!/^\d+:\d\d:\d\d$/.test(cell)) return undefined;
  return { text: formatTime(cell.split(":").reduce((sum, part) => 60 * sum + Number(part), 0)), written: cell };
}

/** A cell under a `timeHeading`, such as `7500` or `7500 ± 90`. One with words in it stays as it is. */
export function timesInCell(cell: string, { unit, size }: { unit: string; size: number }, units: number): Reworded {
  if (!/\d/.test(cell) || /[\p{L}%]/u.test(cell.replace(NUMBER, "").replace(" to ", ""))) return { text: cell };
  const text = cell.replace(NUMBER, (number) => formatTime(size * numberIn(number), units));
  return { text, written: `${cell} ${unit}` };
}
