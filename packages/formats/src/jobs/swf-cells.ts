import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { type MarkOracle, parseNumber } from "../text/numbers.js";

export const FIELDS = 18;

const [TAB, SPACE, MINUS, POINT, ZERO] = [9, 32, 45, 46, 48];
/** So many digits, and a power of ten to divide them by, are exact. */
const MOST_DIGITS = 15;

const asWritten: MarkOracle = (mark) => mark;

/** The cells of one row of an SWF log after another. */
export class Cells {
  length = 0;
  /** NaN for a cell that is no number. */
  readonly numbers: number[] = [];
  private content = "";
  /** Where each cell begins and ends in `content`. */
  private readonly edges: number[] = [];
  private texts: string[] | undefined;

  text(field: number): string {
    return this.texts?.[field] ?? this.content.slice(this.edges[2 * field], this.edges[2 * field + 1]);
  }

  number(field: number, line: number): number {
    if (Number.isFinite(this.numbers[field])) return this.numbers[field];
    throw new InputError(`field ${field + 1} must be a number, found ${quote(this.text(field))}`, { line });
  }

  /** A row as a spreadsheet may have saved it. */
  take(content: string): void {
    // Between blanks or semicolons, a comma is a decimal mark.
    const cells: string[] = content.match(/[^\s;"|]+/g) ?? [];
    this.texts = cells.length >= FIELDS && !cells[0].endsWith(",") ? cells : content.split(/[\s;"|,]+/).filter(Boolean);
    this.length = this.texts.length;
    this.texts.forEach((cell, field) => (this.numbers[field] = parseNumber(cell, asWritten)));
  }

  /** A row as the standard has it, with decimal numbers between blanks; false for any other. It makes no strings. */
  takePlain(content: string): boolean {
    const { numbers, edges } = this;
    let count = 0;
    for (let at = 0; at < content.length; at++) {
      let code = content.charCodeAt(at);
      if (code === SPACE || code === TAB) continue;
      edges[2 * count] = at;
      const sign = code === MINUS ? -1 : 1;
      if (code === MINUS) at++;
      let value = 0;
      let digits = 0;
      let divisor = 0;
      for (; at < content.length; at++) {
        code = content.charCodeAt(at);
        if (code >= ZERO && code <= ZERO + 9) {
          value = 10 * value + (code - ZERO);
          digits++;
          divisor *= 10;
        } else if (code === SPACE || code === TAB) break;
        else if (code === POINT && divisor === 0) divisor = 1;
        else return false;
      }
      if (digits === 0 || digits > MOST_DIGITS) return false;
      edges[2 * count + 1] = at;
      numbers[count++] = (sign * value) / (divisor || 1);
    }
    this.length = count;
    this.content = content;
    this.texts = undefined;
    return count > 0;
  }
}
