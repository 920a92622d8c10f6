// Small operations on lists and graphs that several readers need.

/** Adds an item to the list under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
}

/** The value under a key, which `make` gives the first time. */
export function cached<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = make()));
  return value;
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

/** The value under these keys, if each step is an object. */
export function nested(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);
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
