import { type Block, Branch, Leaf, type Listed, type Scan } from "./blocks.js";

export type { Scan };

/** Jobs in order. They are kept in a tree of blocks, so that a change moves few of them and a search passes many at once. */
export class SortedList<Item extends Listed> {
  private root: Block<Item> = new Leaf([]);

  get size(): number {
    return this.root.size;
  }

  first(): Item | undefined {
    return this.root.size > 0 ? this.root.first() : undefined;
  }

  add(item: Item): void {
    const halved = this.root.add(item);
    if (halved) this.root = new Branch(halved);
  }

  /** The item must be listed. */
  delete(item: Item): void {
    this.root.delete(item);
    while (this.root instanceof Branch && this.root.parts.length === 1)
      this.root = (this.root as Branch<Item>).parts[0];
  }

  /** The first `count` items. */
  take(count: number): Item[] {
    const found: Item[] = [];
    this.find((item) => found.length >= count || !found.push(item));
    return found;
  }

  /** Visits, in order, at least those among the first `depth` items that pass. Blocks in which none can are skipped. */
  scan(depth: number, scan: Scan<Item>): void {
    if (this.root.leastCores <= scan.mostCores) this.root.scan(depth, scan);
  }

  /** The first item that passes `test`. */
  find(test: (item: Item) => boolean): Item | undefined {
    return this.root.find(test, 0);
  }

  /** The last `count` items, in order. They are added to `found`. */
  last(count: number, found: Item[] = []): Item[] {
    this.root.find((item) => !found.push(item), this.size - count);
    return found;
  }

  /** The least key from `least` on up to which the items have `wanted` cores, or Infinity; and the cores up to and at it. */
  reach(wanted: number, least: number): { key: number; cores: number } {
    const { root } = this;
    const key = wanted > root.totalCores ? Infinity : wanted > 0 ? Math.max(least, root.keyAt(wanted)) : least;
    return { key, cores: root.coresUpTo(key) };
  }
}
