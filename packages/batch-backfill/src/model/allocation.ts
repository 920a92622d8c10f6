// What a job holds: which nodes, and how much of each.
import { countNodes, inOrder, positionsIn, type Ranges } from "./ranges.js";
import { type Resources, type Share, withCores } from "./share.js";

/** Nodes that each give a job the same. */
interface Part {
  readonly ranges: Ranges;
  readonly each: Resources;
}

/** No node is in two parts. Only an uneven job has more than one. */
export type Allocation = readonly Part[];

/** `cores` has a number for each node, in their order. Without it, each gives the share. */
export function allocationOf(share: Share, ranges: Ranges, cores?: readonly number[]): Allocation {
  if (!cores) return [{ ranges, each: share }];
  const pieces = new Map<number, number[]>();
  positionsIn(ranges).forEach((position, at) => addPiece(pieces, cores[at], position, position + 1));
  return allocationFrom(share, pieces);
}

/** What an outage takes. */
export function allCoresOf(nodes: readonly { readonly cores: number }[], position: number): Allocation {
  return [{ ranges: [position, position + 1], each: { cores: nodes[position].cores, memory: 0, gpus: 0 } }];
}

/** Notes that the nodes from `first` to before `end` give so many cores each. */
export function addPiece(pieces: Map<number, number[]>, cores: number, first: number, end: number): void {
  if (!pieces.get(cores)?.push(first, end)) pieces.set(cores, [first, end]);
}

export function allocationFrom(share: Share, pieces: ReadonlyMap<number, number[]>): Allocation {
  const parts: Part[] = [];
  for (const [cores, ranges] of pieces) parts.push({ ranges: inOrder(ranges), each: withCores(share, cores) });
  return parts;
}

export function nodesOf(allocation: Allocation): Ranges {
  if (allocation.length === 1) return allocation[0].ranges;
  const pieces: number[] = [];
  for (const { ranges } of allocation) for (const bound of ranges) pieces.push(bound);
  return inOrder(pieces);
}

/** The cores that each node gives, in the nodes' order. */
export function coresOf(allocation: Allocation): number[] {
  const runs: { first: number; end: number; cores: number }[] = [];
  for (const { ranges, each } of allocation) {
    for (let at = 0; at < ranges.length; at += 2)
      runs.push({ first: ranges[at], end: ranges[at + 1], cores: each.cores });
  }
  const given: number[] = [];
  for (const { first, end, cores } of runs.sort((a, b) => a.first - b.first)) {
    for (let position = first; position < end; position++) given.push(cores);
  }
  return given;
}

/** Why `cores` is no way to split a job's cores over the nodes, to follow the job's name; undefined if it is one. */
export function whyNoSplit(
  job: { cores: number; uneven?: boolean },
  ranges: Ranges,
  cores: unknown,
): string | undefined {
  if (!job.uneven) return "has cores for each node, but is not uneven";
  const count = countNodes(ranges);
  if (!Array.isArray(cores) || cores.length !== count || !cores.every((each) => Number.isInteger(each) && each >= 1)) {
    return `needs a whole number of cores, at least 1, for each of its ${count} nodes`;
  }
  const total = (cores as number[]).reduce((sum, each) => sum + each, 0);
  return total === job.cores ? undefined : `is given ${total} cores, but needs ${job.cores}`;
}
