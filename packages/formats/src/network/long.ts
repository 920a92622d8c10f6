// A matrix as one row for each measurement: from, to, value.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import { positionsOf } from "../collections.js";
import { requireFewLines } from "../table.js";
import { columnKey, findHeader, type Header } from "../text/header.js";
import { headingUnit } from "../text/heading-unit.js";
import { firstRows, forEachRow, markOracle } from "../text/rows.js";
import { listed } from "../text/wording.js";
import {
  cellReader,
  isNumber,
  isValue,
  isZeroMissing,
  labelKey,
  type Matrix,
  type MatrixSettings,
  MISSING,
  requireReadable,
  statedUnit,
  UNREACHABLE,
} from "./cells.js";
import { separatorOf } from "./square-top.js";

const ROLES = ["from", "to", "value"] as const;

interface Layout extends Header {
  /** The columns of from, to and value. */
  readonly positions: readonly number[];
}

/** Gives undefined if the text is not laid out in this way. */
export function parseLong(text: string, settings: MatrixSettings): Matrix | undefined {
  const layout = namedLayout(text, settings) ?? bareLayout(text);
  if (!layout) return undefined;
  requireFewLines(text, Math.min(layout.line, 1));
  const { separator, cells: headings, positions } = layout;
  const [fromAt, toAt, valueAt] = positions;
  const unitAt = headings.findIndex((heading) => /^units?$/.test(columnKey(heading)));
  const unused = headings.filter((heading, at) => heading !== "" && at !== unitAt && !positions.includes(at));
  if (unused.length > 0) settings.warn(`these columns are not used: ${listed(unused, 30)}`);
  const oracle = markOracle(text, separator, (cells, line) => (line > layout.line ? [cells[valueAt] ?? ""] : []));
  const unit = statedUnit(headings[valueAt], settings);
  const read = cellReader({ ...settings, unit }, oracle);
  const zeroIsMissing = isZeroMissing(settings);

  const labels: string[] = [];
  const [bySpelling, byKey] = [new Map<string, number>(), new Map<string, number>()];
  /** For each machine, its measurements as to, value, to, value... */
  const measured: number[][] = [];
  function positionOf(label: string, line: number): number {
    const known = bySpelling.get(label);
    if (known !== undefined) return known;
    requireReadable(label, line);
    const position = byKey.get(labelKey(label)) ?? labels.length;
    if (position < labels.length) {
      settings.warn(`${quote(label)} on line ${line} is taken as ${quote(labels[position])}`);
    } else {
      requireWithin(labels.push(label), LIMITS.matrixMachines, "or more machines", { line });
      byKey.set(labelKey(label), position);
      measured.push([]);
    }
    bySpelling.set(label, position);
    return position;
  }

  forEachRow(text, separator, (cells, line) => {
    if (line <= layout.line || /^(#(\s|$)|```)/.test(cells[0])) return true;
    if (positions.every((at) => cells[at] === headings[at])) return true;
    const isShort = separator === " " && headings.length > 3 && cells.length < headings.length;
    if (isShort || cells.slice(headings.length).some(Boolean))
      throw new InputError(`this row has ${cells.length} cells, but the table has ${headings.length} columns`, {
        line,
      });
    const from = positionOf(cells[fromAt] ?? "", line);
    const to = positionOf(cells[toAt] ?? "", line);
    const cell = cells[valueAt] ?? "";
    const value = read(unitAt >= 0 && cells[unitAt] && /\d$/.test(cell) ? `${cell} ${cells[unitAt]}` : cell, line);
    if (!Number.isNaN(value) && !(value === 0 && zeroIsMissing)) measured[from].push(to, value);
    return true;
  });
  if (labels.length === 0) throw new InputError("the table has a header, but no rows");
  return { labels, rows: measured.map((pairs) => mediansOf(pairs, labels.length)), unit };
}

function mediansOf(pairs: readonly number[], size: number): Float64Array {
  const row = new Float64Array(size).fill(MISSING);
  const repeated = new Map<number, number[]>();
  for (let at = 0; at < pairs.length; at += 2) {
    const [to, value] = [pairs[at], pairs[at + 1]];
    if (Number.isNaN(row[to]) || row[to] === UNREACHABLE) row[to] = value;
    else if (value !== UNREACHABLE && !repeated.get(to)?.push(value)) repeated.set(to, [row[to], value]);
  }
  for (const [to, values] of repeated) {
    const sorted = Float64Array.from(values).sort();
    row[to] = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }
  return row;
}

function namedLayout(text: string, { columns, target }: MatrixSettings): Layout | undefined {
  const usual = {
    from: ["from", "src", "source"],
    to: ["to", "dst", "dest", "destination", "target"],
    value: ["value", ...(target === "s" ? ["latency", "rtt", "delay"] : ["bandwidth", "throughput"])],
  };
  const names = ROLES.map((role) => (columns?.[role] === undefined ? usual[role] : [columnKey(columns[role])]));
  const roleOf = (heading: string): number =>
    names.findIndex((keys) =>
      [heading, headingUnit(heading, target).name].some((name) => keys.includes(columnKey(name))),
    );
  const header = findHeader(text, (heading) => heading !== "" && roleOf(heading) >= 0);
  const { cells, line } = header;
  const columnsOf = (role: number): number[] =>
    positionsOf(cells, (heading) => heading !== "" && roleOf(heading) === role);
  const [others, ...found] = [-1, 0, 1, 2].map(columnsOf);
  if (!columns && (found[0].length === 0 || found[1].length === 0)) return undefined;
  if (found[2].length === 0 && columns?.value === undefined && others.length === 1) found[2] = others;

  const positions = ROLES.map((role, at) => {
    if (found[at].length === 1) return found[at][0];
    const named = columns?.[role];
    if (named !== undefined && found[at].length === 0)
      throw new InputError(unknownName("column", named, cells), { line });
    throw new InputError(`which of ${listed(cells, 30)} is the ${role} column? Write columns: {${role}: NAME}`, {
      line,
    });
  });
  return { ...header, positions };
}

/** Rows of two names and a number, under any header or none. */
function bareLayout(text: string): Layout | undefined {
  const separator = separatorOf(text);
  const rows = firstRows(text, separator, 20);
  const isPair = (cells: readonly string[]): boolean => cells.slice(0, 2).filter((cell) => !isValue(cell)).length === 2;
  const first = rows.findIndex(({ cells }) => isPair(cells) && cells.slice(2).some(isNumber));
  const body = rows.slice(first).filter(({ cells }) => !cells[0].startsWith("#"));
  if (first < 0 || body.length === 0 || !body.every(({ cells }) => isPair(cells))) return undefined;
  const above = rows[first - 1];
  if (body.some(({ cells }) => cells.slice(3).some(Boolean))) {
    const reason =
      "this table has a row for each pair; name its columns with columns: {from: NAME, to: NAME, value: NAME}";
    throw new InputError(reason, { line: (above ?? rows[first]).line });
  }
  const cells = above?.cells.filter(Boolean).length === 3 ? above.cells.slice(0, 3) : ["", "", ""];
  return { separator, cells, line: rows[first].line - 1, positions: [0, 1, 2] };
}
