import { type Fields, InputError, LIMITS, requireWithin, type Unit, z } from "@cloudsched/core";
import { alternatives, quote, refuseToGuess } from "@cloudsched/core/internal";
import { idsOf, type Source } from "../scenario/source.js";
import { tableSettings } from "../scenario/table-source.js";
import { isRecord } from "../text/document.js";
import { isDocumentName } from "../text/place.js";
import { cellReader, type Matrix, type MatrixSettings, UNREACHABLE } from "./cells.js";
import { matchMatrix } from "./match.js";
import { lacksUnit, matrixInText, NO_UNIT } from "./matrix.js";
import { HOP_LATENCY, parseSlurmTopology } from "./slurm-topology.js";

const machinesField = (ids: readonly string[]): Fields => ({ machines: ids.map((id) => ({ id })) });

const matrixSettings = z.strictObject({
  unit: z.string().optional().describe("The unit of the bare numbers"),
  columns: z
    .strictObject({ from: z.string(), to: z.string(), value: z.string() })
    .partial()
    .optional()
    .describe("The headings of a table with a row for each pair"),
  labels: z.boolean().optional().describe("Whether a first row and column of numbers are labels"),
  decimal: tableSettings.shape.decimal,
});

/** Only in a matrix of measurements may a pair be unreachable. */
const matrixSource = (allowsUnreachable: boolean): Source<typeof matrixSettings> => ({
  settings: matrixSettings,
  async read({ file, input, isBare, settings: written, shape, path, scenario, warn }) {
    const target = alternatives(shape).find(({ unit }) => unit)?.unit as Unit;
    const machines = idsOf(scenario.machines);
    const settings = { ...written, target, machines, warn, allowsUnreachable };
    const matrix = isDocumentName(file)
      ? matrixInDocument(await input.data(), path[path.length - 1], settings)
      : matrixInText(await input.text(), settings);
    const isMeasuredLatency = allowsUnreachable && target === "s" && (isBare || !isDocumentName(file));
    if (isMeasuredLatency && lacksUnit(matrix, await input.text(), isBare)) {
      // Placements and slowdowns depend only on the latencies' ratios, unless another time is set against them.
      const other = ["bandwidth", "idealDistance", "changes"].find((field) => scenario[field] !== undefined);
      if (other === undefined) warn(NO_UNIT);
      else refuseToGuess(`beside ${other}, these latencies need a unit: write unit: ms, or unit: s, beside file`, warn);
    }
    const fields = scenario.machines === undefined && matrix.labels ? machinesField(matrix.labels) : {};
    return { value: matchMatrix(matrix, settings), fields };
  },
});

/** A list of rows, alone or in a scenario such as `probe` writes, whose machines are then its labels. */
function matrixInDocument(data: unknown, field: string | number, settings: MatrixSettings): Matrix {
  const rows = isRecord(data) ? data[field] : data;
  if (!Array.isArray(rows) || rows.length === 0)
    throw new InputError(`expected a list of rows, alone or under ${field}`);
  requireWithin(rows.length, LIMITS.matrixMachines, "machines");
  const labels = isRecord(data) ? idsOf(data.machines) : undefined;
  const size = labels?.length ?? rows.length;
  if (rows.length !== size || rows.some((row) => !Array.isArray(row) || row.length !== size))
    throw new InputError(`expected ${size} rows of ${size} values`);
  const read = cellReader(settings, (mark) => mark);
  const cell = (value: unknown): number =>
    value === null ? UNREACHABLE : read(typeof value === "object" ? quote(value) : String(value));
  return { labels, rows: rows.map((row: unknown[]) => row.map(cell)), unit: settings.unit };
}

const slurmSettings = z.strictObject({
  hopLatency: z.union([z.number(), z.string()]).default(HOP_LATENCY).describe("The latency of one link"),
  topology: z.string().optional().describe("Which of a topology.yaml's topologies; by default the cluster's default"),
});

const slurmSource: Source<typeof slurmSettings> = {
  settings: slurmSettings,
  async read({ file, input, settings, scenario, warn }) {
    const isYaml = isDocumentName(file) || /^\s*-\s+topology\s*:/m.test(await input.text());
    const given = idsOf(scenario.machines);
    const source = await (isYaml ? input.data() : input.text());
    const { machines, latency } = parseSlurmTopology(source, { ...settings, machines: given, warn });
    return { fields: { ...(!given && machinesField(machines)), latency } };
  },
};

export const networkSources: Record<string, Source> = {
  matrix: matrixSource(false),
  measurements: matrixSource(true),
  slurm: slurmSource,
};
