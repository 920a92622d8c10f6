// Splits a row of sacct's output into its cells. sacct quotes nothing, so only the look of a field's cells tells where one ends.
import Papa from "papaparse";
import { isDate } from "../text/dates.js";
import { isKnown } from "./sacct-values.js";

interface FieldKind {
  readonly fits: (cell: string) => boolean;
  /** Whether a cell may hold the separator. */
  readonly spans?: boolean;
  /** Whether users fill it with any text, line breaks included. */
  readonly free?: boolean;
  /** Whether fixed-width output prints a long value whole, and so pushes the rest of the row to the right. */
  readonly overflows?: boolean;
}

const matching =
  (pattern: RegExp) =>
  (cell: string): boolean =>
    pattern.test(cell) || !isKnown(cell);
const isCount = matching(/^-?\d[\d.,'’\s]*(E[-+]?\d+)?[KMGTP]?\+?$/i);
const isStandardTime = matching(/^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d|\d{9,10})$/);
const DATE_AND_CLOCK = /^[\w ,./-]+\d:\d\d(:\d\d(\.\d+)?)?\s?([AP]M)?\s?(Z|UTC|GMT|[-+][\d:]+)?( \d{4})?$/i;

const FREE_TEXT: FieldKind = { fits: () => true, spans: true, free: true };
const PLAIN_TEXT: FieldKind = { fits: () => true };
const KINDS: readonly (readonly [RegExp, FieldKind])[] = [
  [/^jobid(raw)?$/, { fits: (cell) => /^[a-z]?\d[\w+.,:%[\]-]*$/i.test(cell), spans: false }],
  [
    /^(submit|eligible|start|end)$/,
    { fits: (cell) => isStandardTime(cell) || (isDate(cell) && DATE_AND_CLOCK.test(cell)), spans: true },
  ],
  [
    /^(elapsed|timelimit|cputime|totalcpu|usercpu|systemcpu|suspended|reserved|planned|plannedcpu|resvcpu|avecpu|mincpu)$/,
    { fits: matching(/^((\d+-)?\d+(:\d\d?){1,2}(\.\d+)?(\s?[AP]M)?|[\w:-]+\+)$/), spans: true, overflows: true },
  ],
  [
    /raw$|^((alloc|req|n)(cpus|nodes)|ntasks|timelimitr|priority|uid|gid|associd|dbindex|restarts|consumedenergy)$/,
    { fits: isCount, overflows: true },
  ],
  [
    /^(reqmem|(max|ave)(rss|vmsize|pages|diskread|diskwrite))$/,
    { fits: matching(/^[\d.]+[KMGTP]?[cn]?[?+]?$/i), overflows: true },
  ],
  [/^state$/, { fits: matching(/^[a-z_]+\+?( b\+| by\+| by \d*\+?)?$/i), spans: true }],
  [/^(derived)?exitcode$/, { fits: matching(/^\d+:\d+(:\d+)?$/) }],
  [
    /tres/,
    {
      fits: matching(/^[\w/:.@-]+(=[\w:.-]*)?\+$|^[\w/:.@-]+=[\w:.-]*(,[\w/:.@-]+=[\w:.-]*)*(,[\w/:.@-]*\+|\+)?$/),
      spans: true,
    },
  ],
  [/^nodelist$/, { fits: matching(/^(None[\w ]*\+|[\w.[\],-]+\+?)$/i), spans: true }],
  [
    /^(jobname|name|submitline|(admin|system)?comment|constraints|workdir|extra|wckey|container|std(in|out|err)|licenses)$/,
    FREE_TEXT,
  ],
  [/^(flags|(alloc|req)gres)$/, { fits: matching(/^[\w:,.()+-]+$/), spans: true }],
];

/** `key` is a field's name as `columnKey` gives it. */
export function kindOf(key: string): FieldKind {
  return KINDS.find(([names]) => names.test(key))?.[1] ?? PLAIN_TEXT;
}

export function isTyped(kind: FieldKind): boolean {
  return kind !== FREE_TEXT && kind !== PLAIN_TEXT;
}

/** Beyond this many extra separators a row is taken as damaged, which bounds the search. */
const MOST_EXCESS = 200;

type Kinds = readonly FieldKind[];

/** Gives the ways in which a row fits the fields, or only its first `count` fields. */
type Splitter = (row: string, count: number) => string[][];

function fitsAll(cells: readonly string[], kinds: Kinds): boolean {
  for (let at = 0; at < cells.length; at++) if (!kinds[at].fits(cells[at])) return false;
  return true;
}

/** The text between separators, as a spreadsheet would read it if `quoted`. A space stands for any run of blanks. */
export function piecesOf(row: string, separator: string, quoted: boolean = false): string[] {
  if (separator === " ") return row.trim().split(/\s+/);
  const pieces = quoted
    ? Papa.parse<string[]>(row, { delimiter: separator, newline: "\r" }).data[0]
    : row.split(separator);
  return pieces.map((piece) => (piece.endsWith('"') ? piece.trim().replace(/^"(.*)"$/, "$1") : piece.trim()));
}

/** `isUsed` says which cells matter: two splits that agree in those count as one. */
export function separatedSplitter(separator: string, kinds: Kinds, isUsed: readonly boolean[]): Splitter {
  return (row, count) => {
    // Nearly every row is as sacct prints it, with a piece for each field and nothing to trim.
    if (separator !== " " && !row.includes('"')) {
      const cells = row.split(separator);
      if (cells.length === count + 1 && cells[count] === "") cells.pop();
      if (cells.length === count) {
        if (/\s/.test(row)) for (let at = 0; at < count; at++) cells[at] = cells[at].trim();
        if (fitsAll(cells, kinds)) return [cells];
      }
    }
    for (const quoted of row.includes('"') && separator !== " " ? [true, false] : [false]) {
      const pieces = piecesOf(row, separator, quoted);
      // `--parsable` ends each row with the separator, and a spreadsheet pads short rows with it.
      const filled = Math.max(count, pieces.findLastIndex(Boolean) + 1);
      if (pieces.length < count || filled > count + MOST_EXCESS) continue;
      const cells = pieces.slice(0, filled);
      if (filled === count && fitsAll(cells, kinds)) return [cells];
      const ways = splitsOf(pieces, separator, kinds.slice(0, count), isUsed);
      if (ways.length > 0) return ways;
    }
    return [];
  };
}

/** Up to two ways to share the pieces among the fields, by dynamic programming from the last field to the first. */
function splitsOf(pieces: string[], separator: string, kinds: Kinds, isUsed: readonly boolean[]): string[][] {
  const excess = Math.min(pieces.length - kinds.length, MOST_EXCESS);
  const filled = pieces.findLastIndex(Boolean) + 1;
  // For each number of extra pieces that the earlier fields take, the ways to fill the later ones.
  let later = Array.from({ length: excess + 1 }, (_, taken): string[][] =>
    kinds.length + taken >= filled ? [[]] : [],
  );
  for (let field = kinds.length - 1; field >= 0; field--) {
    const { fits, spans } = kinds[field];
    later = later.map((_, taken, rests) => {
      const ways: string[][] = [];
      for (let upTo = taken; upTo <= (spans ? excess : taken) && ways.length < 2; upTo++) {
        if (rests[upTo].length === 0) continue;
        const cell = pieces.slice(field + taken, field + upTo + 1).join(separator);
        for (const rest of fits(cell) ? rests[upTo] : []) {
          const way = [cell, ...rest];
          const isSame = (other: string[]): boolean => way.every((own, at) => !isUsed[field + at] || own === other[at]);
          if (!ways.some(isSame)) ways.push(way);
        }
      }
      return ways;
    });
  }
  return later[0];
}

/** For the default output, whose columns the row of dashes under the header marks. */
export function fixedWidthSplitter(rule: string, kinds: Kinds): Splitter {
  const columns = [...rule.matchAll(/-+/g)].map(({ index, 0: dashes }) => ({ from: index, to: index + dashes.length }));

  function split(row: string, count: number): string[] | undefined {
    const cells: string[] = [];
    let pushed = 0;
    for (const [at, { from, to }] of columns.slice(0, count).entries()) {
      let end = to + pushed;
      while (kinds[at].overflows && end < row.length && row[end] !== " ") end++;
      if (from + pushed >= row.length || (row[end] ?? " ") !== " ") return undefined;
      cells.push(row.slice(from + pushed, end).trim());
      pushed = end - to;
    }
    return row.slice(columns[count - 1].to + pushed).trim() === "" && fitsAll(cells, kinds) ? cells : undefined;
  }

  return (row, count) => {
    const line = row.replaceAll("\n", " ");
    const cells = split(line, count);
    if (cells || !/[^ -~]/.test(line)) return cells ? [cells] : [];
    // sacct pads by bytes, so letters outside ASCII pull the rest of the row to the left.
    const inBytes = line.replace(/[^ -~]/gu, (letter) => letter.padEnd(bytesOf(letter), "\0"));
    const widened = split(inBytes, count);
    return widened ? [widened.map((cell) => cell.replaceAll("\0", ""))] : [];
  };
}

function bytesOf(letter: string): number {
  // A letter that the column's end cuts in two is decoded as U+FFFD.
  return letter === "\uFFFD" ? 1 : new TextEncoder().encode(letter).length;
}
