// The Bitbrains traces of the Grid Workloads Archive (GWA-T-12): one file for each VM, and a row every five minutes.
import { InputError, type Shape } from "@cloudsched/core";
import { parseTable } from "../table.js";
import { SURELY_MILLISECONDS } from "../text/dates.js";
import type { DecimalMark } from "../text/numbers.js";

interface BitbrainsTrace {
  /** The most that was ever provisioned, in MHz and MB. */
  readonly cpu: number;
  readonly memory: number;
  /** Seconds since 1970, in order, and the share of `cpu` in use at each. */
  readonly times: Float64Array;
  readonly shares: Float64Array;
}

const COLUMNS = {
  time: "Timestamp",
  capacity: "CPU capacity provisioned",
  usage: "CPU usage [MHZ]",
  memory: "Memory capacity provisioned",
};
type Row = Record<keyof typeof COLUMNS, number>;
const ROW: Shape = { properties: Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, { type: "number" }])) };

/** The heading says KB, but 8 GiB is written as 8,388,608. */
const MB_PER_KB = 1024 / 1e6;

export function isBitbrains(text: string): boolean {
  return /cpu[\s_]?capacity[\s_]?provisioned/i.test(text.slice(0, 10_000));
}

export function parseBitbrains(text: string, decimal?: DecimalMark): BitbrainsTrace {
  const { entries, lines } = parseTable(text, ROW, { columns: COLUMNS, decimal });
  const rows = entries as Row[];
  if (rows.length === 0) throw new InputError("this trace has no samples");
  let [cpu, memory] = [0, 0];
  rows.forEach((row, at) => {
    for (const name of ["time", "capacity", "usage", "memory"] as const) {
      if (row[name] >= 0) continue;
      const reason = row[name] === undefined ? "this cell is empty" : `must be 0 or more, found ${row[name]}`;
      throw new InputError(reason, { line: lines[at], path: [COLUMNS[name]] });
    }
    cpu = Math.max(cpu, row.capacity);
    memory = Math.max(memory, row.memory * MB_PER_KB);
  });

  rows.sort((a, b) => a.time - b.time);
  // The heading says ms, but the published files count seconds.
  const perSecond = rows[0].time > SURELY_MILLISECONDS ? 1000 : 1;
  const times = Float64Array.from(rows, ({ time }) => time / perSecond);
  return { cpu, memory, times, shares: Float64Array.from(rows, ({ usage }) => (cpu > 0 ? usage / cpu : 0)) };
}
