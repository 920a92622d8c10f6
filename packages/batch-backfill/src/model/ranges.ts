// Sets of nodes, by their positions in the scenario's list.
import { firstWhere } from "@cloudsched/core/internal";

/** Pairs of a first position and the one after the last, rising and apart: `[0, 4, 7, 8]` is `"0-3 7"`. */
export type Ranges = readonly number[];

/** Adds the nodes from `first` to before `end`, which lie after all that `ranges` has. */
function appendRange(ranges: number[], first: number, end: number): void {
  if (ranges.length > 0 && ranges[ranges.length - 1] === first) ranges[ranges.length - 1] = end;
  else ranges.push(first, end);
}

/** Whether the bounds rise, and lie among so many nodes. */
export function areRanges(bounds: readonly number[], nodes: number): boolean {
  let last = -1;
  for (let at = 0; at < bounds.length; last = bounds[at++]) if (!(bounds[at] > last)) return false;
  return last <= nodes && bounds.length % 2 === 0;
}

export function countNodes(ranges: Ranges): number {
  let count = 0;
  for (let at = 0; at < ranges.length; at += 2) count += ranges[at + 1] - ranges[at];
  return count;
}

export function positionsIn(ranges: Ranges): number[] {
  const positions: number[] = [];
  for (let at = 0; at < ranges.length; at += 2) {
    for (let position = ranges[at]; position < ranges[at + 1]; position++) positions.push(position);
  }
  return positions;
}

export function includesNode(ranges: Ranges, node: number): boolean {
  return overlaps(ranges, node, node + 1);
}

/** Whether the ranges have any of the nodes from `first` to before `end`. */
export function overlaps(ranges: Ranges, first: number, end: number): boolean {
  for (let at = 0; at < ranges.length && ranges[at] < end; at += 2) if (first < ranges[at + 1]) return true;
  return false;
}

/** Whether the ranges have any of some rising positions. */
export function includesAny(ranges: Ranges, positions: readonly number[]): boolean {
  for (let at = 0; at < ranges.length; at += 2) {
    const next = firstWhere(0, positions.length, (place) => positions[place] >= ranges[at]);
    if (positions[next] < ranges[at + 1]) return true;
  }
  return false;
}

/** Makes ranges of pairs that do not overlap, but may be in any order and may touch. */
export function inOrder(pieces: number[]): Ranges {
  let at = 1;
  while (at < pieces.length && pieces[at - 1] < pieces[at]) at++;
  if (at >= pieces.length) return pieces;
  const bounds = Int32Array.from(pieces).sort();
  const ranges: number[] = [];
  for (at = 0; at < bounds.length; at += 2) appendRange(ranges, bounds[at], bounds[at + 1]);
  return ranges;
}

export function formatRanges(ranges: Ranges): string {
  const format = (at: number): string =>
    ranges[at + 1] - ranges[at] === 1 ? `${ranges[at]}` : `${ranges[at]}-${ranges[at + 1] - 1}`;
  if (ranges.length === 2) return format(0);
  // A string that is joined takes far less memory than one that is added to.
  const parts = new Array<string>(ranges.length >> 1);
  for (let at = 0; at < parts.length; at++) parts[at] = format(2 * at);
  return parts.join(" ");
}

const [SPACE, DASH, ZERO] = [..." -0"].map((character) => character.charCodeAt(0));

/** Reads Batsim's notation. Gives undefined unless the positions rise, and lie below `nodes`. */
export function parseRanges(text: string, nodes: number): number[] | undefined {
  const ranges: number[] = [];
  let at = 0;
  /** NaN if no digit follows. */
  function position(): number {
    const from = at;
    let value = 0;
    for (let digit; at < text.length && (digit = text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++)
      value = 10 * value + digit;
    return at > from ? value : NaN;
  }
  for (let least = 0; at < text.length;) {
    if (text.charCodeAt(at) === SPACE) {
      at++;
      continue;
    }
    const first = position();
    let last = first;
    if (at < text.length && text.charCodeAt(at) === DASH) {
      at++;
      last = position();
    }
    if (!(least <= first && first <= last && last < nodes)) return undefined;
    appendRange(ranges, first, (least = last + 1));
  }
  return ranges;
}
