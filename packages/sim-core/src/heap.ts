/** A binary min-heap ordered by (key, tie). Without a `tie`, equal keys leave in the order in which they came. */
export class Heap<Item> {
  private keys = new Float64Array(8);
  /** By slot. */
  private ties = new Float64Array(8);
  /** Items stay in their slots and only numbers move, which spares the garbage collector. Vacant slots follow `count`. */
  private slots = new Int32Array(8);
  private readonly items: (Item | undefined)[] = [undefined];
  private count = 0;
  private pushed = 0;
  /** After a pop the root stays empty until it is needed, since a push that follows can sink from there in one pass. */
  private rootIsEmpty = false;

  get size(): number {
    return this.count;
  }

  /** The least key, or Infinity when the heap is empty. */
  get leastKey(): number {
    this.fillRoot();
    return this.count > 0 ? this.keys[0] : Infinity;
  }

  peek(): Item | undefined {
    this.fillRoot();
    return this.count > 0 ? this.items[this.slots[0]] : undefined;
  }

  push(item: Item, key: number, tie: number = this.pushed++): void {
    let at = this.count++;
    if (this.rootIsEmpty) {
      this.rootIsEmpty = false;
      this.items[this.slots[0]] = item;
      this.keys[0] = key;
      this.ties[this.slots[0]] = tie;
      return this.sink(0, 0);
    }
    if (at === this.keys.length) this.grow();
    const { keys, ties, slots, items } = this;
    const slot = at < items.length ? slots[at] : at;
    items[slot] = item;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] < key || (keys[parent] === key && ties[slots[parent]] <= tie)) break;
      this.move(parent, at);
      at = parent;
    }
    keys[at] = key;
    ties[slot] = tie;
    slots[at] = slot;
  }

  pop(): Item | undefined {
    if (this.count === 0) return undefined;
    this.fillRoot();
    const least = this.items[this.slots[0]];
    this.items[this.slots[0]] = undefined;
    this.count--;
    this.rootIsEmpty = true;
    return least;
  }

  /** Drops every item that `keep` refuses, in linear time. */
  retain(keep: (item: Item) => boolean): void {
    this.fillRoot();
    const { slots, items } = this;
    for (let at = this.count - 1; at >= 0; at--) {
      const slot = slots[at];
      if (keep(items[slot] as Item)) continue;
      this.move(--this.count, at);
      items[slot] = undefined;
      slots[this.count] = slot;
    }
    for (let at = (this.count >> 1) - 1; at >= 0; at--) this.sink(at, at);
  }

  private fillRoot(): void {
    if (!this.rootIsEmpty) return;
    this.rootIsEmpty = false;
    const vacant = this.slots[0];
    this.sink(this.count, 0);
    this.slots[this.count] = vacant;
  }

  /** Takes the entry at `from`, and lets it sink from `start` to its place. */
  private sink(from: number, start: number): void {
    const { keys, ties, slots, count } = this;
    const key = keys[from];
    const slot = slots[from];
    let at = start;
    for (let child = 2 * at + 1; child < count; child = 2 * at + 1) {
      const right = child + 1;
      // Added up, not branched on: which child is less cannot be predicted.
      if (right < count)
        child +=
          keys[right] === keys[child] ? +(ties[slots[right]] < ties[slots[child]]) : +(keys[right] < keys[child]);
      if (key < keys[child] || (key === keys[child] && ties[slot] <= ties[slots[child]])) break;
      keys[at] = keys[child];
      slots[at] = slots[child];
      at = child;
    }
    keys[at] = key;
    slots[at] = slot;
  }

  private move(from: number, to: number): void {
    this.keys[to] = this.keys[from];
    this.slots[to] = this.slots[from];
  }

  private grow(): void {
    const { keys, ties, slots } = this;
    (this.keys = new Float64Array(2 * keys.length)).set(keys);
    (this.ties = new Float64Array(2 * keys.length)).set(ties);
    (this.slots = new Int32Array(2 * keys.length)).set(slots);
  }
}
