// From a matrix as it was measured to one in the order of the scenario's machines, with its gaps filled.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { listed } from "../text/wording.js";
import {
  isNumbering,
  isZeroMissing,
  labelKey,
  type Matrix,
  type MatrixSettings,
  MISSING,
  UNREACHABLE,
} from "./cells.js";

export function matchMatrix(matrix: Matrix, settings: MatrixSettings): (number | null)[][] {
  const { machines, allowsUnreachable, target, warn } = settings;
  const zeroIsMissing = isZeroMissing(settings);
  const positions = rowsOfMachines(matrix, settings);
  const names = machines ?? matrix.labels;
  const pair = (from: number, to: number): string =>
    names ? `${quote(names[from])} to ${quote(names[to])}` : `row ${from + 1}, column ${to + 1}`;
  const cell = (from: number, to: number): number => {
    const value = matrix.rows[positions[from]][positions[to]];
    if (value === Infinity && target !== "s") throw new InputError(`the bandwidth is infinite for ${pair(from, to)}`);
    return value === Infinity ? UNREACHABLE : value === 0 && zeroIsMissing ? MISSING : value;
  };

  const [mirrored, lost] = [0, 1].map(() => ({ count: 0, first: "" }));
  const rows = positions.map((own, from) =>
    positions.map((theirs, to) => {
      if (from === to) return 0;
      if (own < 0 || theirs < 0) return null;
      let value = cell(from, to);
      if (Number.isNaN(value)) {
        value = cell(to, from);
        const gaps = Number.isNaN(value) ? lost : mirrored;
        if (gaps.count++ === 0) gaps.first = pair(from, to);
      }
      if (value >= 0) return value;
      if (allowsUnreachable) return null;
      throw new InputError(`every pair of machines needs a value, but there is none for ${pair(from, to)}`);
    }),
  );
  if (mirrored.count > 0) {
    warn(
      `missing measurements that are taken from the other direction: ${mirrored.count}, the first for ${mirrored.first}`,
    );
  }
  if (lost.count > 0) {
    warn(
      `pairs measured in neither direction, and taken as unreachable: ${lost.count / 2}, the first being ${lost.first}`,
    );
  }
  return rows;
}

/** The row of each machine, or -1. */
function rowsOfMachines({ labels, rows }: Matrix, { machines, allowsUnreachable, warn }: MatrixSettings): number[] {
  const inOrder = rows.map((_, at) => at);
  if (!machines) return inOrder;
  requireWithin(machines.length, LIMITS.matrixMachines, "machines in a matrix");
  if (!labels) {
    if (rows.length === machines.length) return inOrder;
    throw new InputError(`the matrix has ${rows.length} rows, but there are ${machines.length} machines`);
  }
  const exact = new Map(labels.map((label, at) => [label, at]));
  const caseless = new Map(labels.map((label, at) => [labelKey(label), at]));
  const ids = new Set(machines);
  const positions = machines.map((id) => {
    const alike = caseless.get(labelKey(id));
    return exact.get(id) ?? (alike === undefined || ids.has(labels[alike]) ? -1 : alike);
  });
  const absent = machines.filter((_, at) => positions[at] < 0);
  if (absent.length === machines.length && labels.length === machines.length && isNumbering(labels)) return inOrder;

  const used = new Set(positions);
  const unused = labels.filter((_, at) => !used.has(at));
  if (absent.length > 0 && (absent.length === machines.length || !allowsUnreachable)) {
    const others = unused.length > 0 ? `; it has ${listed(unused, 5)}` : "";
    throw new InputError(`the file has no measurements for the machines ${listed(absent, 5)}${others}`);
  }
  if (absent.length > 0) warn(`machines with no measurements, which are taken as unreachable: ${listed(absent, 5)}`);
  if (unused.length > 0) warn(`labels that name no machine, and are left out: ${listed(unused, 5)}`);
  return positions;
}
