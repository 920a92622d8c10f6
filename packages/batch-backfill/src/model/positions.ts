/** Insertion sort gives way to merge sort after so many moves for each position. */
const MOVES = 8;

/** The positions from 0 to below `length` by key, then by `ties`, then rising. Keys that rise already cost one pass. */
export function positionsBy(length: number, keys: ArrayLike<number>, ties: ArrayLike<number> = keys): Int32Array {
  const positions = new Int32Array(length);
  let movesLeft = length * MOVES;
  for (let at = 0; at < length; at++) {
    let place = at;
    for (; place > 0 && movesLeft > 0; place--, movesLeft--) {
      const before = positions[place - 1];
      if ((keys[before] - keys[at] || ties[before] - ties[at]) <= 0) break;
      positions[place] = before;
    }
    positions[place] = at;
  }
  return movesLeft > 0 ? positions : positions.sort((a, b) => keys[a] - keys[b] || ties[a] - ties[b]);
}
