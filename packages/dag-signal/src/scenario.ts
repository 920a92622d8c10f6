import {
  amount,
  type Edge,
  edgeSchema,
  InputError,
  LIMITS,
  list,
  type Machine,
  machineSchema,
  type OfflineScheduler,
  type OptionValues,
  type Pairwise,
  pairwise,
  priceSchema,
  requireSquare,
  requireWithin,
  type Task,
  taskSchema,
  type Warn,
  id,
  z,
} from "@cloudsched/core";
import { indexIds, indexWorkflow, quote, runTimesOf, shareFrozen } from "@cloudsched/core/internal";
import { scaledToCcr } from "./model/ccr.js";

const executionSchema = z.strictObject({
  noise: amount().default(0).describe("The coefficient of variation of true run times around their estimates"),
  network: z.enum(["independent", "shared"]).default("independent").describe("Whether transfers hinder each other"),
});

export const scenarioSchema = z
  .strictObject({
    machines: list(machineSchema.extend({ price: priceSchema.pick({ hour: true }).optional() })).min(1),
    bandwidth: pairwise("MB/s")
      .optional()
      .describe("By default 1, so that data is time; sizes in a workflow file need one"),
    latency: pairwise("s").default(0),
    tasks: list(taskSchema, "tasks"),
    edges: list(edgeSchema).default([]),
    ccr: amount()
      .optional()
      .describe("Scales all edges' data, so that the mean transfer is this times the mean run time"),
    execution: executionSchema
      .optional()
      .describe("Runs each plan with uncertain run times or shared links, for actualMakespan"),
  })
  .meta({ includes: ["workflow"] });

export interface DagScenario {
  readonly problem: "dag";
  readonly machines: readonly (Machine & { readonly price?: { readonly hour: number } })[];
  readonly bandwidth: Pairwise;
  readonly latency: Pairwise;
  readonly tasks: readonly Task[];
  readonly edges: readonly Edge[];
  readonly execution?: z.output<typeof executionSchema>;
}

export const rowSchema = z.object({ task: id, machine: id, start: z.number(), end: z.number() });

export type DagRow = z.output<typeof rowSchema>;
export type DagScheduler<Values = OptionValues> = OfflineScheduler<DagScenario, DagRow, Values>;

export function requireSize({ tasks = 0, machines = 0 }: Readonly<Record<string, number>>): void {
  requireWithin(tasks * machines, LIMITS.cells, "pairs of a task and a machine", { path: ["machines"] });
}

export function completeScenario(fields: z.output<typeof scenarioSchema>, warn: Warn): DagScenario {
  const { machines, bandwidth = 1, latency, execution, ccr } = fields;
  indexIds(machines, "machines");
  const { work, times } = runTimesOf(fields);
  requireSize({ tasks: work.length, machines: machines.length });
  requireLinks(bandwidth, "bandwidth", machines.length);
  requireLinks(latency, "latency", machines.length);
  if (execution?.network === "shared" && typeof bandwidth !== "number") {
    throw new InputError("a shared network needs one bandwidth for all links, not a matrix", { path: ["bandwidth"] });
  }
  for (let task = 0; task < work.length; task++) {
    const fault = faultOf(work[task], times[task], machines.length);
    if (fault) throw new InputError(`the task ${quote(fields.tasks[task].id)} ${fault}`, { path: ["tasks", task] });
  }
  if (ccr !== undefined) fields.edges = scaledToCcr({ ...fields, bandwidth }, ccr);

  // The graph is built once and kept, so what it is built from must stay as it is.
  const scenario = { problem: "dag", machines, bandwidth, latency, tasks: [], edges: [] } as const;
  for (const key of ["tasks", "edges"] as const) shareFrozen(fields, key, scenario);
  const { data } = indexWorkflow(Object.freeze(Object.assign(scenario, execution && { execution })));

  if (fields.bandwidth === undefined && ccr === undefined && machines.length > 1 && data.some((size) => size > 0)) {
    warn("edges carry data, but no bandwidth is given, so it moves at 1 MB/s: add one, such as `bandwidth: 1 Gbit/s`");
  }
  const unpriced = machines.find(({ price }) => !price);
  if (unpriced && machines.some(({ price }) => price)) {
    warn(`only some machines have a price, so cost counts the others, such as ${quote(unpriced.id)}, as free`);
  }
  return scenario;
}

function requireLinks(values: Pairwise, field: "bandwidth" | "latency", machines: number): void {
  requireSquare(values, machines, [field]);
  const usable = (value: number | null): boolean => value !== null && (field === "latency" || value > 1e-30);
  const reason = field === "latency" ? "every pair of machines needs a latency" : "a bandwidth must be above 0";
  if (typeof values === "number") {
    if (!usable(values)) throw new InputError(reason, { path: [field] });
    return;
  }
  values.forEach((row, from) => {
    const to = row.findIndex((value, column) => column !== from && !usable(value));
    if (to >= 0) throw new InputError(reason, { path: [field, from, to] });
  });
}

function faultOf(work: Task["work"], times: Task["times"], machines: number): string | false {
  if (times === undefined) return work === undefined && "needs either work or times";
  if (work !== undefined) return "has both work and times; give one of them";
  if (times.length !== machines) return `has ${times.length} times, but there are ${machines} machines`;
  return times.every((time) => time === null) && "can run on no machine: all of its times are null";
}
