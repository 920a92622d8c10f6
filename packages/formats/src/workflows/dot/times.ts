// A table of run times, for graphs that have none.
import { InputError, type Shape } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { parseTable, type TableSettings } from "../../table.js";
import type { Resources } from "../recorded.js";
import { plainSpaces } from "../../text/wording.js";
import { isBenchmarks, parseBenchmarks } from "./benchmarks.js";

/** Run times in seconds, and perhaps resources, by a node's id or the first line of its label. */
export type TaskTimes = ReadonlyMap<string, Resources & { readonly work: number }>;

const ROW: Shape = {
  properties: {
    id: { type: "string" },
    work: { type: "number", unit: "s" },
    cores: { type: "number" },
    memory: { type: "number", unit: "MB" },
    gpus: { type: "number" },
  },
  required: ["id", "work"],
};

/** Reads a table with the columns `id` and `work`, and optionally `cores`, `memory` and `gpus`; or Snakemake's benchmarks. */
export function parseTaskTimes(text: string, settings: TableSettings = {}): TaskTimes {
  if (!settings.columns && isBenchmarks(text)) return parseBenchmarks(text);
  const { entries, lines } = parseTable(text, ROW, settings);
  const times = new Map<string, Resources & { work: number }>();
  entries.forEach((entry, at) => {
    const { id: name, work, cores, memory, gpus } = entry as Resources & { id?: string; work?: number };
    const id = name && plainSpaces(name);
    const place = { line: lines[at] };
    if (id === undefined || work === undefined)
      throw new InputError(`this row has no ${id === undefined ? "id" : "work"}`, place);
    if (times.has(id)) throw new InputError(`${quote(id)} has a second row; give each id one run time`, place);
    if (Math.min(work, cores ?? 0, memory ?? 0, gpus ?? 0) < 0)
      throw new InputError("this row has a negative number", place);
    times.set(id, { work, cores, memory, ...(gpus && { gpus }) });
  });
  return times;
}
