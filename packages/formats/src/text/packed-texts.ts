import { AscendingIds, LazyColumn } from "@cloudsched/core/internal";

const enum Chunk {
  Bits = 10,
  Size = 1024,
}

/** Many short texts, joined in chunks. A million ids take a third of the memory, and none of the garbage collector's time. */
export class PackedTexts {
  private readonly chunks: string[] = [];
  /** The texts after the last chunk. */
  private loose = new Array<string>(Chunk.Size).fill("");
  /** Where each text ends in its chunk. */
  private readonly ends: Int32Array;
  private count = 0;
  private ascending = true;

  constructor(most: number) {
    this.ends = new Int32Array(most);
  }

  push(text: string): void {
    const at = this.count++;
    const place = at % Chunk.Size;
    this.ascending &&= AscendingIds.follows(text, this.loose[(at + Chunk.Size - 1) % Chunk.Size]);
    this.loose[place] = text;
    this.ends[at] = (place === 0 ? 0 : this.ends[at - 1]) + text.length;
    if (place < Chunk.Size - 1) return;
    this.chunks.push(this.loose.join(""));
    // Storing new texts in an array that has grown old would be work for the garbage collector.
    this.loose = this.loose.slice();
  }

  /** The first `length` texts. An empty one is missing. */
  column(length: number): LazyColumn<string | undefined> {
    const { ends } = this;
    const chunks = [...this.chunks, this.loose.slice(0, this.count % Chunk.Size).join("")];
    // A text is often asked for twice in a row and compared, which is quickest if it is the same string.
    let lastAt = -1;
    let last: string | undefined;
    const textAt = (at: number): string | undefined => {
      if (at === lastAt) return last;
      const start = at % Chunk.Size === 0 ? 0 : ends[at - 1];
      lastAt = at;
      return (last = start === ends[at] ? undefined : chunks[at >> Chunk.Bits].slice(start, ends[at]));
    };
    return this.ascending ? new AscendingIds(length, textAt as (at: number) => string) : new LazyColumn(length, textAt);
  }
}
