// Small operations on lists and graphs that several readers need.

/** Adds an item to the list under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
}

/** The items by their keys, in order. One whose key is undefined is left out. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) addTo(groups, key, item);
  }
  return groups;
}

/** The value under a key, which `make` gives the first time. */
export function cached<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = make()));
  return value;
}

/** The largest of the items' sizes, or 0. Unlike `Math.max(...sizes)` it takes a list of any length. */
export function largest<Item>(items: readonly Item[], sizeOf: (item: Item) => number = Number): number {
  return items.reduce((most, item) => Math.max(most, sizeOf(item)), 0);
}

/** The positions of the items that pass the test. */
export function positionsOf<Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number[] {
  return items.flatMap((item, at) => (test(item, at) ? [at] : []));
}

/** The starts, and all that `next` leads to from them. */
export function reachable<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached;
}

export interface Link {
  readonly from: number;
  readonly to: number;
}

/** For each node, the nodes at the other ends of its edges. */
export function neighbours(nodes: number, edges: readonly Link[]): Record<"parents" | "children", number[][]> {
  const [parents, children] = [0, 1].map(() => Array.from({ length: nodes }, (): number[] => []));
  for (const { from, to } of edges) {
    parents[to].push(from);
    children[from].push(to);
  }
  return { parents, children };
}
