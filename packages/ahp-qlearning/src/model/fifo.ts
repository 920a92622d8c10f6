/** A first-in, first-out queue whose `shift` takes constant time on average, however long the queue is. */
export class Fifo<Item> {
  private items: Item[] = [];
  private head = 0;

  get size(): number {
    return this.items.length - this.head;
  }

  /** The queue must not be empty, here and in `shift`. */
  get first(): Item {
    return this.items[this.head];
  }

  push(item: Item): void {
    this.items.push(item);
  }

  shift(): Item {
    const item = this.items[this.head++];
    if (this.head >= 32 && 2 * this.head >= this.items.length) {
      this.items = this.items.slice(this.head);
      this.head = 0;
    }
    return item;
  }
}
