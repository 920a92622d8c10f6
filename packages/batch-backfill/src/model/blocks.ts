// The vertices of a sorted list's B-tree.

/** Items are ordered by `key` and then by `tie`, and no two have both alike. Neither changes while the item is listed. */
export interface Listed {
  readonly key: number;
  readonly tie: number;
  readonly cores: number;
}

/** A search for the items that pass a test. All scans of a list must agree on `isNoEasier`. */
export interface Scan<Item> {
  /** No item with more cores passes. It may fall during the scan. */
  readonly mostCores: number;
  isNoEasier(item: Item, other: Item): boolean;
  /** False only if the item fails, and so does any that is no easier. */
  mayPass(item: Item): boolean;
  /** It must not change the list. */
  visit(item: Item): void;
}

/** A leaf that grows past so many items is halved, and so is a branch past so many parts. */
const [MOST_ITEMS, MOST_PARTS] = [128, 8];
/** A block that so many scans have read since it changed is likely to last, and worth its `easiest`. */
const READS = 4;

const isBefore = (a: Listed, b: Listed): boolean => a.key < b.key || (a.key === b.key && a.tie < b.tie);

/** Consecutive items. Only the root may be empty. */
export abstract class Block<Item extends Listed> {
  size = 0;
  totalCores = 0;
  /** No item has fewer cores. */
  leastCores = 0;
  /** Each item is no easier than one of these, which may have left since. */
  private easiest: Item[] | undefined = undefined;
  /** The scans that have read it since it changed, until `easiest` is up to date again. */
  private reads = 0;

  abstract first(): Item;
  /** Gives the two blocks that replace it, if it has grown too large. */
  abstract add(item: Item): Block<Item>[] | undefined;
  abstract delete(item: Item): void;
  /** The first item that passes `test`, but for the first `skipped`. */
  abstract find(test: (item: Item) => boolean, skipped: number): Item | undefined;
  abstract scan(depth: number, scan: Scan<Item>): void;
  /** The key of the item with which the cores from the first on come to `wanted`. There must be one. */
  abstract keyAt(wanted: number): number;
  abstract coresUpTo(key: number): number;
  /** Items among which its easiest are. */
  protected abstract candidates(scan: Scan<Item>): Item[];

  /** False only if a scan would find nothing here. */
  mayPass(scan: Scan<Item>): boolean {
    if (this.leastCores > scan.mostCores) return false;
    if (this.easiest && !this.easiest.some((item) => scan.mayPass(item))) return false;
    if (this.reads < READS - 1) this.reads++;
    else this.easiestItems(scan);
    return true;
  }

  easiestItems(scan: Scan<Item>): Item[] {
    if (this.easiest && this.reads === READS) return this.easiest;
    let easiest: Item[] = [];
    for (const item of this.candidates(scan)) {
      if (easiest.some((other) => scan.isNoEasier(item, other))) continue;
      easiest = easiest.filter((other) => !scan.isNoEasier(other, item));
      easiest.push(item);
    }
    this.reads = READS;
    return (this.easiest = easiest);
  }

  /** Notes that items have joined, or have left if the numbers are negative. */
  protected count(items: number, cores: number): void {
    this.size += items;
    this.totalCores += cores;
    this.reads = 0;
    if (items < 0) return;
    this.easiest = undefined;
    if (cores < this.leastCores) this.leastCores = cores;
  }
}

export class Leaf<Item extends Listed> extends Block<Item> {
  constructor(private readonly items: Item[]) {
    super();
    for (const { cores } of items) this.count(1, cores);
  }

  first(): Item {
    return this.items[0];
  }

  add(item: Item): Block<Item>[] | undefined {
    const { items } = this;
    this.count(1, item.cores);
    let place = items.length;
    for (; place > 0 && isBefore(item, items[place - 1]); place--) items[place] = items[place - 1];
    items[place] = item;
    return items.length > MOST_ITEMS ? halves(items).map((half) => new Leaf(half)) : undefined;
  }

  delete(item: Item): void {
    const { items } = this;
    this.count(-1, -item.cores);
    for (let place = items.indexOf(item) + 1; place < items.length; place++) items[place - 1] = items[place];
    items.pop();
  }

  find(test: (item: Item) => boolean, skipped: number): Item | undefined {
    const { items } = this;
    for (let at = Math.max(0, skipped); at < items.length; at++) if (test(items[at])) return items[at];
    return undefined;
  }

  scan(depth: number, scan: Scan<Item>): void {
    const { items } = this;
    let leastCores = this.totalCores;
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (item.cores <= scan.mostCores && at < depth) scan.visit(item);
      if (item.cores < leastCores) leastCores = item.cores;
    }
    this.leastCores = leastCores;
  }

  keyAt(wanted: number): number {
    let at = 0;
    while ((wanted -= this.items[at].cores) > 0) at++;
    return this.items[at].key;
  }

  coresUpTo(key: number): number {
    const { items } = this;
    let cores = 0;
    for (let at = 0; at < items.length && items[at].key <= key; at++) cores += items[at].cores;
    return cores;
  }

  protected candidates(): Item[] {
    return this.items;
  }
}

export class Branch<Item extends Listed> extends Block<Item> {
  constructor(readonly parts: Block<Item>[]) {
    super();
    for (const { size, totalCores } of parts) this.count(size, totalCores);
  }

  first(): Item {
    return this.parts[0].first();
  }

  add(item: Item): Block<Item>[] | undefined {
    const { parts } = this;
    this.count(1, item.cores);
    const at = this.partOf(item);
    const halved = parts[at].add(item);
    if (halved) parts.splice(at, 1, ...halved);
    return parts.length > MOST_PARTS ? halves(parts).map((half) => new Branch(half)) : undefined;
  }

  delete(item: Item): void {
    this.count(-1, -item.cores);
    const at = this.partOf(item);
    if (this.parts[at].size === 1) this.parts.splice(at, 1);
    else this.parts[at].delete(item);
  }

  find(test: (item: Item) => boolean, skipped: number): Item | undefined {
    for (const part of this.parts) {
      const found = skipped < part.size && part.find(test, skipped);
      if (found) return found;
      skipped -= part.size;
    }
    return undefined;
  }

  scan(depth: number, scan: Scan<Item>): void {
    let leastCores = this.totalCores;
    for (const part of this.parts) {
      if (depth > 0 && part.mayPass(scan)) part.scan(depth, scan);
      if (part.leastCores < leastCores) leastCores = part.leastCores;
      depth -= part.size;
    }
    this.leastCores = leastCores;
  }

  keyAt(wanted: number): number {
    const { parts } = this;
    let at = 0;
    while (parts[at].totalCores < wanted) wanted -= parts[at++].totalCores;
    return parts[at].keyAt(wanted);
  }

  coresUpTo(key: number): number {
    const { parts } = this;
    let cores = 0;
    let at = 0;
    while (at + 1 < parts.length && parts[at + 1].first().key <= key) cores += parts[at++].totalCores;
    return cores + parts[at].coresUpTo(key);
  }

  protected candidates(scan: Scan<Item>): Item[] {
    return this.parts.flatMap((part) => part.easiestItems(scan));
  }

  /** The last part that does not begin after the item, or else the first. */
  private partOf(item: Item): number {
    let at = this.parts.length - 1;
    while (at > 0 && isBefore(item, this.parts[at].first())) at--;
    return at;
  }
}

function halves<Value>(values: Value[]): Value[][] {
  return [values.slice(0, values.length >> 1), values.slice(values.length >> 1)];
}
