// An expected-time-to-compute (ETC) matrix: task by task, a run time for each machine. A line has one value, as in the
// instances of Braun and others, or all of a task's. A first line such as `1024 32 0` gives the tasks and the machines.
import { InputError, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { grouped } from "@cloudsched/core/internal";
import type { Reading } from "../scenario/source.js";
import type { DecimalMark } from "../text/numbers.js";
import { dataLines, numberReader } from "./numbers.js";

/** The size of Braun's instances, which do not state it. */
const BRAUN = { tasks: 512, machines: 16 };

interface EtcSettings {
  /** How many machines the scenario has, if it lists any. */
  readonly machines?: number;
  /** Whether the file is named like one of Braun's. */
  readonly hasEtcName: boolean;
  readonly decimal?: DecimalMark;
  readonly warn: Warn;
}

export function parseEtc(text: string, settings: EtcSettings): Reading {
  const { texts, lines } = dataLines(text);
  const separator = hasCommaSeparators(texts, settings) ? /\s*,\s*|\s+/ : /\s*;\s*|\s+/;
  const size = statedSize(texts, separator);
  if (size) [texts, lines].forEach((list) => list.shift());
  if (texts.length === 0) throw new InputError("this file has no run times");
  const width = texts[0].split(separator).length;
  requireWithin(texts.length * width, LIMITS.cells, "run times");
  const cells = texts.flatMap((line, at) => {
    const row = line.split(separator);
    if (row.length === width) return row;
    throw new InputError(`this line has ${row.length} values, but line ${lines[0]} has ${width}`, { line: lines[at] });
  });
  const read = numberReader(cells, settings.decimal);
  const values = cells.map((cell, at) => read(cell, lines[Math.floor(at / width)]));

  const machines = size?.machines ?? (width > 1 ? width : machinesOfColumn(values.length, settings));
  if (machines !== (settings.machines ?? machines)) {
    throw new InputError(`this matrix is for ${machines} machines, but the scenario has ${settings.machines}`);
  }
  const found = `there are ${grouped(values.length)} run times`;
  if (size && values.length !== size.tasks * machines) {
    throw new InputError(`the first line says ${grouped(size.tasks)} tasks on ${machines} machines, but ${found}`);
  }
  if (values.length % machines !== 0) throw new InputError(`${found}, which is no multiple of ${machines} machines`);
  const tasks = Array.from({ length: values.length / machines }, (_, task) => ({
    id: `t${task}`,
    times: values.slice(task * machines, (task + 1) * machines),
  }));
  const assumptions = { machines: Array.from({ length: machines }, (_, at) => ({ id: `m${at}` })) };
  return { value: tasks, assumptions, lines: tasks.map((_, task) => lines[Math.floor((task * machines) / width)]) };
}

/** Otherwise a comma is a decimal mark. Lines such as `3,5` are two values only on two machines. */
function hasCommaSeparators(texts: readonly string[], { decimal, machines }: EtcSettings): boolean {
  const rows = texts.slice(texts.length > 1 ? 1 : 0, 100);
  if (decimal === "," || rows.some((line) => !line.includes(",") || /;|\d\s+\d/.test(line))) return false;
  return machines === 2 || rows.some((line) => !/^\d+,\d+$/.test(line));
}

/** A first line as wide as the next is a task's, unless it is exactly the size of the rest. */
function statedSize(texts: readonly string[], separator: RegExp): { tasks: number; machines: number } | undefined {
  const [first, second] = texts.slice(0, 2).map((line) => line.split(separator));
  if (!second || !/^[1-9]\d* [1-9]\d*( \d+)?$/.test(first.join(" "))) return undefined;
  const [tasks, machines] = first.map(Number);
  const isSize = first.length !== second.length || (machines === second.length && tasks === texts.length - 1);
  return isSize ? { tasks, machines } : undefined;
}

/** For a file of one value a line that does not state its size. */
function machinesOfColumn(values: number, { machines, hasEtcName, warn }: EtcSettings): number {
  if (machines === undefined && !hasEtcName) {
    throw new InputError("this matrix does not state its size, so the scenario needs machines");
  }
  const count = machines ?? BRAUN.machines;
  const isBrauns = hasEtcName && values === BRAUN.tasks * BRAUN.machines;
  if (isBrauns && count !== BRAUN.machines) {
    throw new InputError(
      `by its name and length, this matrix is for 16 machines, but the scenario has ${count}; if it is not, add a first line with the numbers of tasks and machines`,
    );
  }
  if (!isBrauns && machines === undefined) {
    warn(
      "this matrix does not state its size, so it is read for 16 machines; if that is wrong, add a first line such as 1024 32",
    );
  }
  return count;
}
