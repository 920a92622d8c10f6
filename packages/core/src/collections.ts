// What the language lacks for lists. In a hot loop, a plain `for` is quicker.

export function sumOver<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** The largest value, and at least 0. */
export function largestOver<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((largest, item) => Math.max(largest, valueOf(item)), 0);
}

/** `Map.groupBy`, which Node 20 does not have. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** By bisection, the first position from `low` at which `holds` is true, as it is at all later ones; or else `high`. */
export function firstWhere(low: number, high: number, holds: (at: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
