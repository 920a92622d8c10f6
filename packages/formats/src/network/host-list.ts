// Slurm's host lists, such as `rack[1-2]n[08-11,15],gpu1`.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { quote, sumOver } from "@cloudsched/core/internal";
import { unexpected } from "../text/wording.js";

const LONGEST_NAME = 255;
const HOST_NAME = /^[\p{L}\p{N}_:][\p{L}\p{N}_.:@%+/-]*$/u;

interface Range {
  readonly low: number;
  high: number;
  /** Numbers are padded with zeros to the length of the first. */
  readonly width: number;
}

/** Texts, with a list of ranges between each two. */
interface Pattern {
  readonly texts: string[];
  readonly brackets: Range[][];
}

/** The names, in order. A list of more than `most` is refused before any is made. */
export function expandHostList(list: string, most: number = LIMITS.items): Iterable<string> {
  const patterns = patternsOf(list);
  const sizeOf = (ranges: Range[]): number => sumOver(ranges, ({ low, high }) => high - low + 1);
  const count = sumOver(patterns, ({ brackets }) => brackets.reduce((all, one) => all * sizeOf(one), 1));
  requireWithin(count, most, `names in ${quote(list)}`);
  return (function* (): Generator<string> {
    for (const pattern of patterns) yield* namesOf(pattern, 0, "");
  })();
}

function patternsOf(list: string): Pattern[] {
  const patterns: Pattern[] = [];
  let open: Pattern | undefined;
  let length = 0;
  for (const [token, inside] of list.matchAll(/\[([^[\]]*)\]|[^[\],\s]+|[^]/g)) {
    if (/^[,\s]$/.test(token)) {
      [open, length] = [undefined, 0];
      continue;
    }
    if (token === "[" || token === "]") throw new InputError(`the brackets of ${quote(list)} do not pair up`);
    if (!open) patterns.push((open = { texts: [""], brackets: [] }));
    requireWithin((length += inside === undefined ? token.length : 1), LONGEST_NAME, "characters in a host's name");
    if (inside === undefined) {
      open.texts[open.brackets.length] = token;
    } else {
      open.brackets.push(inside.split(",").map(rangeOf));
      open.texts.push("");
    }
  }
  return patterns;
}

function rangeOf(text: string): Range {
  const [, low, high = low] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(text.trim()) ?? [];
  if (low === undefined || Number(high) < Number(low))
    throw unexpected(text, "a number or a rising range such as 08-11 in brackets");
  return { low: Number(low), high: Number(high), width: low.length };
}

const padded = (number: number, width: number): string => String(number).padStart(width, "0");

function* namesOf(pattern: Pattern, at: number, before: string): Generator<string> {
  const prefix = before + pattern.texts[at];
  if (at === pattern.brackets.length) return yield prefix;
  for (const { low, high, width } of pattern.brackets[at]) {
    for (let number = low; number <= high; number++) yield* namesOf(pattern, at + 1, prefix + padded(number, width));
  }
}

/** Throws an InputError for a name that a hostfile, a host list or a shell would read as more than a name. */
export function requireHostName(name: string): void {
  if (name.length <= LONGEST_NAME && HOST_NAME.test(name)) return;
  throw new InputError(
    `${quote(name)} is no host name: one has only letters, digits and _.:@%+/- and starts with a letter or digit`,
  );
}

/** The same names in the same order, with runs of numbers in brackets. */
export function formatHostList(names: readonly string[]): string {
  const runs: { prefix: string; ranges: Range[] }[] = [];
  for (const name of names) {
    requireHostName(name);
    const [, prefix = name, digits] = /^(.*\D)(\d{1,9})$/.exec(name) ?? [];
    let run = runs.at(-1);
    if (digits === undefined || run?.prefix !== prefix || run.ranges.length === 0)
      runs.push((run = { prefix, ranges: [] }));
    if (digits === undefined) continue;
    const last = run.ranges.at(-1);
    if (last && digits === padded(last.high + 1, last.width)) last.high++;
    else run.ranges.push({ low: Number(digits), high: Number(digits), width: digits.length });
  }
  const written = ({ low, high, width }: Range): string =>
    low === high ? padded(low, width) : `${padded(low, width)}-${padded(high, width)}`;
  return runs
    .map(({ prefix, ranges }) => {
      const numbers = ranges.map(written).join(",");
      return /[,-]/.test(numbers) ? `${prefix}[${numbers}]` : prefix + numbers;
    })
    .join(",");
}
