export const NONE = -1;

/** Below this size, looking at every task is cheaper than keeping margins. */
const FEW = 32;

/**
 * Tells which tasks decline a machine, because they would finish sooner by waiting for a rival one. A margin is the
 * longest wait for a rival that all tasks of a group would accept.
 */
export interface PruningTest {
  readonly rivals: number;
  declines(position: number): boolean;
  /** Lowers each rival's margin to the wait for it below which this task declines, now and at any later time. */
  lowerMargins(margins: Float64Array, position: number): void;
  /** Whether the wait for some rival is below its margin. */
  excludes(margins: Float64Array): boolean;
}

/**
 * The tasks whose input one machine holds, by their positions in falling rank: a tree of 32-bit words in which a bit
 * says that the word below is not empty. Adding, removing and finding the first each take O(log n), to base 32.
 *
 * A slow machine may stand idle while thousands of tasks decline it. So a word whose tasks have all declined keeps
 * their least margins, and later searches pass over it at once.
 */
export class ReadySet {
  size = 0;
  private readonly levels: Int32Array[] = [];
  /** By level and word. */
  private readonly margins: (Float64Array | undefined)[][] = [];

  constructor(
    capacity: number,
    private readonly test?: PruningTest,
  ) {
    let words = capacity;
    do {
      words = Math.ceil(words / 32);
      this.levels.push(new Int32Array(words));
      if (test) this.margins.push(new Array<Float64Array | undefined>(words).fill(undefined));
    } while (words > 1);
  }

  private has(position: number): boolean {
    return (this.levels[0][position >> 5] & (1 << position)) !== 0;
  }

  add(position: number): void {
    this.size++;
    const { levels, test } = this;
    for (let level = 0, at = position; level < levels.length; level++, at >>= 5) {
      // A word that had a bit before is marked in the levels above already.
      if ((levels[level][at >> 5] |= 1 << at) !== 1 << at) break;
    }
    if (!test) return;
    for (let level = 0, word = position >> 5; level < levels.length; level++, word >>= 5) {
      const margins = this.margins[level][word];
      if (margins) test.lowerMargins(margins, position);
    }
  }

  remove(position: number): void {
    if (!this.has(position)) return;
    this.size--;
    for (let level = 0, at = position; level < this.levels.length; level++, at >>= 5) {
      if ((this.levels[level][at >> 5] &= ~(1 << at)) !== 0) return;
      if (this.test) this.margins[level][at >> 5] = undefined;
    }
  }

  /** The set must not be empty. */
  least(): number {
    return this.levels.reduceRight((word, level) => 32 * word + lowestBit(level[word]), 0);
  }

  /** The first task that does not decline, or `limit` if none lies before that. */
  first(limit: number): number {
    const found = this.search(this.levels.length - 1, 0, limit);
    return found === NONE ? limit : found;
  }

  private search(level: number, word: number, limit: number): number {
    const { test } = this;
    const known = test && this.margins[level][word];
    if (known && test.excludes(known)) return NONE;
    for (let bits = this.levels[level][word]; bits !== 0; bits &= bits - 1) {
      const below = 32 * word + lowestBit(bits);
      if (below << (5 * level) >= limit) return limit;
      const found = level > 0 ? this.search(level - 1, below, limit) : test?.declines(below) ? NONE : below;
      if (found !== NONE) return found;
    }
    if (test && this.size > FEW) this.keepMargins(level, word, test);
    return NONE;
  }

  private keepMargins(level: number, word: number, test: PruningTest): void {
    const margins = (this.margins[level][word] ??= new Float64Array(test.rivals)).fill(Infinity);
    for (let bits = this.levels[level][word]; bits !== 0; bits &= bits - 1) {
      const below = 32 * word + lowestBit(bits);
      if (level === 0) {
        test.lowerMargins(margins, below);
        continue;
      }
      const part = this.margins[level - 1][below] as Float64Array;
      for (let rival = 0; rival < margins.length; rival++) margins[rival] = Math.min(margins[rival], part[rival]);
    }
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
