import { type MarkOracle, parseNumber } from "../text/numbers.js";

export const FIELDS = 18;

const enum Code {
  Tab = 9,
  LineFeed = 10,
  Space = 32,
  Minus = 45,
  Point = 46,
  Zero = 48,
  Nine = 57,
}
/** So many digits, and a power of ten to divide them by, are exact. */
const MOST_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: MOST_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const asWritten: MarkOracle = (mark) => mark;

/** The cells of one row of an SWF log after another. */
export class Cells {
  length = 0;
  /** NaN for a cell that is no number. */
  readonly numbers: number[] = [];
  /** Where each cell begins and ends in `log`. */
  private readonly edges: number[] = [];
  private texts: string[] | undefined;

  /** The log's lines end in line feeds. */
  constructor(private readonly log: string) {}

  text(field: number): string {
    return this.texts?.[field] ?? this.log.slice(this.edges[2 * field], this.edges[2 * field + 1]);
  }

  /** A row as a spreadsheet may have saved it. */
  take(content: string): void {
    // Between blanks or semicolons, a comma is a decimal mark.
    const cells: string[] = content.match(/[^\s;"|]+/g) ?? [];
    this.texts = cells.length >= FIELDS && !cells[0].endsWith(",") ? cells : content.split(/[\s;"|,]+/).filter(Boolean);
    this.length = this.texts.length;
    this.texts.forEach((cell, field) => (this.numbers[field] = parseNumber(cell, asWritten)));
  }

  /**
   * The row that begins at `at`, if it is as the standard has it, with decimal numbers between blanks. Gives where it
   * ends, or -1 for any other row. It makes no strings.
   */
  takePlain(at: number): number {
    const { log, numbers, edges } = this;
    let count = 0;
    for (let code = log.charCodeAt(at); ; count++) {
      while (code === Code.Space || code === Code.Tab) code = log.charCodeAt(++at);
      if (code === Code.LineFeed || at === log.length) break;
      edges[2 * count] = at;
      const isNegative = code === Code.Minus;
      if (isNegative) code = log.charCodeAt(++at);
      const first = at;
      let value = 0;
      let point = -1;
      for (; ; code = log.charCodeAt(++at)) {
        if (code >= Code.Zero && code <= Code.Nine) value = 10 * value + (code - Code.Zero);
        else if (code === Code.Point && point < 0) point = at;
        else break;
      }
      const digits = at - first - (point < 0 ? 0 : 1);
      if (digits === 0 || digits > MOST_DIGITS || code > Code.Space) return -1;
      if (point >= 0) value /= POWERS_OF_TEN[at - point - 1];
      numbers[count] = isNegative ? -value : value;
      edges[2 * count + 1] = at;
    }
    this.length = count;
    this.texts = undefined;
    return count > 0 ? at : -1;
  }
}
