import type { Ranges } from "../model/ranges.js";

/** What each node has left of one resource: a segment tree with range addition and a minimum, O(log nodes) a range. */
export class Headroom {
  private readonly leaves: number;
  /** The least that any node under a vertex has, without what was added further up. */
  private readonly least: Float64Array;
  private readonly added: Float64Array;

  constructor(capacities: readonly number[]) {
    const leaves = (this.leaves = 2 ** Math.ceil(Math.log2(capacities.length)));
    const least = (this.least = new Float64Array(2 * leaves).fill(Infinity));
    this.added = new Float64Array(2 * leaves);
    least.set(capacities, leaves);
    for (let vertex = leaves - 1; vertex > 0; vertex--)
      least[vertex] = Math.min(least[2 * vertex], least[2 * vertex + 1]);
  }

  /** The least that any node has left. */
  get lowest(): number {
    return this.least[1];
  }

  /** The position of a node that has `lowest`. */
  lowestNode(): number {
    const { least, leaves } = this;
    let vertex = 1;
    while (vertex < leaves) vertex = 2 * vertex + (least[2 * vertex] <= least[2 * vertex + 1] ? 0 : 1);
    return vertex - leaves;
  }

  add(ranges: Ranges, amount: number): void {
    const { least, added, leaves } = this;
    for (let at = 0; at < ranges.length; at += 2) {
      // `low` and `high` close in on the vertices that cover the range; `left` and `right` follow its ends to the root.
      let low = ranges[at] + leaves;
      let high = ranges[at + 1] + leaves;
      for (let left = low, right = high - 1; ; low >>= 1, high >>= 1) {
        if (low < high && low & 1) {
          least[low] += amount;
          added[low++] += amount;
        }
        if (low < high && high & 1) {
          least[--high] += amount;
          added[high] += amount;
        }
        left >>= 1;
        right >>= 1;
        if (left === 0) break;
        const before = least[left];
        least[left] = Math.min(least[2 * left], least[2 * left + 1]) + added[left];
        if (right !== left) least[right] = Math.min(least[2 * right], least[2 * right + 1]) + added[right];
        else if (low >= high && least[left] === before) break;
        if (low >= high) low = high = 0;
      }
    }
  }
}
