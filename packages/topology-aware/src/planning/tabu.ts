// Tabu search on sets of a fixed size. Two machines conflict if they are as far apart as a target distance, and each move swaps the
// member with the most conflicts for the outsider with the fewest. The target starts far below the best set's distance,
// where a close group stands out from the rest, and draws nearer with each failure.
import type { Search } from "./search.js";

/** The tabu tenure: moves for which a machine that was swapped out stays out. It varies up to twice this, which breaks cycles. */
const TENURE = 7;

/** Moves for each member before a target is given up. */
const MOVES_PER_MEMBER = 3;

export function swapOutConflicts(search: Search, limit: number): void {
  const { network, size, radius } = search;
  // The members are the first `size` of the pool.
  const start = new Set(search.best ?? []);
  const pool = [...start, ...search.seeds.filter((machine) => !start.has(machine) && radius[machine] < search.bound)];
  if (pool.length <= size) return;
  const conflicts = new Int32Array(network.size);
  const tabuUntil = new Int32Array(network.size);
  let move = 0;

  function count(member: number, target: number, change: number): void {
    for (const machine of pool) if (network.distance(member, machine) >= target) conflicts[machine] += change;
    search.steps += pool.length;
  }

  /** The position from `from` to `to` with the highest score. Ties go to the machine that has waited longest. */
  function choose(from: number, to: number, sign: number): number {
    let [chosen, highest, oldest] = [from, -Infinity, Infinity];
    for (let at = from; at < to; at++) {
      const since = tabuUntil[pool[at]];
      const score = sign * conflicts[pool[at]] - (since > move ? size : 0);
      if (score > highest || (score === highest && since < oldest)) [chosen, highest, oldest] = [at, score, since];
    }
    search.steps += to - from;
    return chosen;
  }

  /** Whether the members are rid of their conflicts within this many moves. */
  function reach(target: number, moves: number): boolean {
    conflicts.fill(0);
    let total = 0;
    for (let at = 0; at < size; at++) {
      total += conflicts[pool[at]];
      count(pool[at], target, 1);
    }
    for (const last = move + moves; total > 0 && move < last && search.steps < limit; move++) {
      const out = choose(0, size, 1);
      const leaving = pool[out];
      total -= conflicts[leaving];
      count(leaving, target, -1);
      const into = choose(size, pool.length, -1);
      const joining = pool[into];
      total += conflicts[joining];
      count(joining, target, 1);
      [pool[out], pool[into]] = [joining, leaving];
      tabuUntil[leaving] = move + TENURE + (move % TENURE);
      tabuUntil[joining] = move + 2 + (move % Math.min(size - 1, TENURE >> 1));
    }
    return total === 0;
  }

  const floor = radius[search.seeds[0]];
  for (let shareOfGap = 0.5; search.steps < limit && search.bound > floor;) {
    const { bound } = search;
    const belowBest = bound < Infinity && shareOfGap > 0.005;
    const target = belowBest ? bound - shareOfGap * (bound - floor) : bound;
    if (!reach(target, belowBest ? MOVES_PER_MEMBER * size : Infinity)) shareOfGap /= 3;
    search.offer(pool.slice(0, size));
  }
}
