import { type Fields, InputError, type Shape, z } from "@cloudsched/core";
import { arrayOf, childShape, entriesOf, refuseToGuess } from "@cloudsched/core/internal";
import { isEdgeMatrix, parseEdgeMatrix } from "../network/edge-matrix.js";
import { readTable, type TableColumns } from "../table.js";
import { isRecord } from "../text/document.js";
import { isDocumentName } from "../text/place.js";
import { repeat } from "./expand.js";
import { idsOf, type Reading, type Source } from "./source.js";

export const tableSettings = z.strictObject({
  columns: z
    .record(z.string(), z.string())
    .optional()
    .describe("The heading of each field whose column has another name"),
  ignore: z.array(z.string()).optional().describe("The headings of columns that are no field, whatever they look like"),
  units: z.record(z.string(), z.string()).optional().describe("The unit of each field's bare numbers"),
  decimal: z.enum([".", ","]).optional().describe("The decimal mark, where the table's numbers do not show it"),
  defaults: z.record(z.string(), z.unknown()).optional().describe("A value for each field that an entry lacks"),
  timeZone: z.string().optional().describe("The zone of dates that state none, such as Europe/Berlin; by default UTC"),
  dayFirst: z.boolean().optional().describe("Whether 03/04/2024 is in April, where no date shows it"),
});

/** A list from a table, or from a YAML or JSON file that holds it alone or under its name. */
export const tableSourceOf = (readColumns: typeof readTable): Source<typeof tableSettings> => ({
  settings: tableSettings,
  async read({ file, input, settings, shape, path, scenario, warn }) {
    if (isDocumentName(file)) {
      const data = await input.data();
      return { value: isRecord(data) ? (data[path[path.length - 1]] ?? data) : data };
    }
    const [text, entry] = [await input.text(), childShape(shape, 0) ?? {}];
    if (isEdgeMatrix(text, entry, settings)) {
      return {
        value: parseEdgeMatrix(text, entry, { ...settings, ids: idsOf(scenario.tasks), warn }),
        units: settings.units,
      };
    }
    const table = readColumns(text, withExtraColumns(entry, scenario), { ...settings, warn });
    const { parents, ...fields } = table.fields;
    const reading = withCounts({ ...table, fields });
    const edges = parents ? edgesOf(parents as string[][], arrayOf(fields.id ?? [])) : [];
    if (edges.length === 0) return reading;
    if (!Array.isArray(scenario.tasks)) return { ...reading, fields: { edges } };
    refuseToGuess("a column of parents is read only where one table holds all the tasks; write them as edges", warn);
    return reading;
  },
});

export const tableSource: Source<typeof tableSettings> = tableSourceOf(readTable);

/** A table may also have `count`, as entries in a scenario may, and one of tasks may list each task's parents. */
function withExtraColumns(entry: Shape, { edges }: Fields): Shape {
  const { properties = {} } = entry;
  // A type is rented any number of times, and a placement is of one VM.
  const countable = "id" in properties && !("limit" in properties) && !("vm" in properties);
  const hasParents = "times" in properties && edges === undefined;
  const parents: Shape = { type: "array", items: { type: "string" } };
  return {
    ...entry,
    properties: {
      ...properties,
      ...(countable && { count: { type: "integer" } }),
      ...(hasParents && { parents }),
    },
  };
}

function edgesOf(parents: readonly (string[] | undefined)[], ids: ArrayLike<unknown>): Fields[] {
  return parents.flatMap((names = [], at) =>
    names.filter((from) => !/^(-|none)$/i.test(from)).map((from) => ({ from, to: ids[at] })),
  );
}

function withCounts({ length, fields, lines, dates, units }: TableColumns): Reading {
  if (!fields.count) return { columns: { length, fields }, lines, dates, units };
  const entries = entriesOf({ length, fields });
  try {
    const value = repeat(entries);
    return {
      value,
      lines: [...lines].flatMap((line, at) => Array<number>(Number(entries[at].count ?? 1)).fill(line)),
      dates,
      units,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.reason, { line: lines[Number(error.place.path?.[0])], path: ["count"] });
  }
}
