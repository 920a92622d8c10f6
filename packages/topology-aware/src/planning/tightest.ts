// The set of machines with the smallest largest distance. Finding it is as hard as finding a clique, so three methods
// share a budget: greedy growth finds a good set, branch and bound proves or beats it, and if that does not end in
// time, tabu search takes the rest.
import type { Network } from "../model/network.js";
import { greedyReachable, REACHABLE_STEPS } from "../model/reachable.js";
import { branchAndBound } from "./branch.js";
import { Search } from "./search.js";
import { swapOutConflicts } from "./tabu.js";

/** Gives null if it finds no `size` of the `free` machines that reach each other. */
export function tightestSet(
  network: Network,
  free: readonly number[],
  size: number,
  steps: number,
  toBeat?: readonly number[],
): number[] | null {
  if (free.length < size) return null;
  if (size === 1 || network.uniform) return free.slice(0, size);
  const search = new Search(network, free, size);
  if (toBeat) search.offer(toBeat);
  // Neighbouring seeds grow into much the same set, so those that no set has held yet go first.
  const held = new Set<number>();
  for (const seed of search.seeds) {
    if (search.radius[seed] >= search.bound || search.steps > steps / 4) break;
    if (!held.has(seed)) for (const machine of grow(search, seed)) held.add(machine);
  }
  if (!branchAndBound(search, search.steps + steps / 4)) swapOutConflicts(search, steps);
  return search.best;
}

/** The first `size` machines of `order` that reach each other, or else any that a search finds, or else null. */
export function firstReachable(network: Network, order: readonly number[], size: number): number[] | null {
  return greedyReachable(network, order, size) ?? tightestSet(network, order, size, REACHABLE_STEPS);
}

/** Starting from `seed`, adds the machine whose farthest member is nearest, until the set is full or cannot win. */
function grow(search: Search, seed: number): number[] {
  const { network, size, bound } = search;
  const members = [seed];
  const candidates = search.candidatesFor(seed);
  const reach = new Float64Array(candidates.length);
  let count = candidates.length;
  while (members.length < size) {
    const newest = members[members.length - 1];
    let [kept, nearest] = [0, 0];
    search.steps += count;
    for (let at = 0; at < count; at++) {
      const farthest = Math.max(reach[at], network.distance(newest, candidates[at]));
      if (farthest >= bound || candidates[at] === newest) continue;
      candidates[kept] = candidates[at];
      reach[kept] = farthest;
      if (farthest < reach[nearest]) nearest = kept;
      kept++;
    }
    count = kept;
    if (members.length + count < size) return members;
    members.push(candidates[nearest]);
  }
  search.offer(members);
  return members;
}
