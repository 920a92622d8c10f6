import {
  amount,
  howMany,
  id,
  InputError,
  list,
  pairwise,
  type Path,
  positive,
  requireSquare,
  z,
} from "@cloudsched/core";
import { indexIds } from "@cloudsched/core/internal";
import { epochsOf, type Links, Network } from "./model/network.js";

/** A matrix file holds measurements: a 0 is one that failed, and a pair with none is unreachable. */
const MEASURED = { source: "measurements" };

/** What is divided by must be at least this, so that every time stays finite. */
const SMALLEST = 1e-30;

export const couplingSchema = z.enum(["tight", "loose"]);

const jobSchema = z.strictObject({
  id,
  size: howMany().describe("The whole machines that it holds"),
  coupling: couplingSchema.default("tight"),
  duration: amount("s").describe("At the ideal distance"),
  arrival: amount("s").default(0),
  communicationShare: z.number().min(0).max(1).optional().describe("By default 1 if tight, and 0 if loose"),
});

const changeSchema = z.strictObject({
  at: amount("s"),
  latency: pairwise("s").meta(MEASURED).optional(),
  bandwidth: pairwise("MB/s").meta(MEASURED).optional(),
});

export const linkFields = {
  latency: pairwise("s").meta(MEASURED).default(0),
  bandwidth: pairwise("MB/s").meta(MEASURED).optional(),
  messageSize: amount("MB").default(1),
};

export const scenarioSchema = z
  .strictObject({
    machines: list(z.strictObject({ id })).min(1).optional(),
    ...linkFields,
    idealDistance: positive("s").optional().describe("By default the smallest distance that ever holds"),
    jobs: list(jobSchema).default([]),
    changes: list(changeSchema).default([]),
  })
  .meta({ includes: ["slurm"] });

export type Coupling = z.output<typeof couplingSchema>;
export type ParallelJob = Readonly<Required<z.output<typeof jobSchema>>>;
export type NetworkChange = Readonly<z.output<typeof changeSchema>>;

export interface TopologyScenario extends Links {
  readonly problem: "topology";
  readonly machines: readonly { readonly id: string }[];
  /** Left out only if no machine ever reaches another. */
  readonly idealDistance?: number;
  readonly jobs: readonly ParallelJob[];
  /** In order of time. */
  readonly changes: readonly NetworkChange[];
}

export const rowSchema = z.object({ job: id, machines: z.array(id), start: z.number(), end: z.number() });

export type TopologyRow = z.output<typeof rowSchema>;

export function completeScenario(fields: z.output<typeof scenarioSchema>): TopologyScenario {
  const { latency, bandwidth, messageSize } = fields;
  const machines = fields.machines ?? machinesOfMatrix(latency, bandwidth);
  indexIds(machines, "machines");
  indexIds(fields.jobs, "jobs");
  requireLinks(fields, machines.length, []);
  fields.changes.forEach((change, at) => requireLinks(change, machines.length, ["changes", at]));

  const links = { latency, ...(bandwidth !== undefined && { bandwidth }), messageSize };
  const changes = fields.changes.toSorted((a, b) => a.at - b.at);
  const idealDistance = fields.idealDistance ?? smallestDistance(machines.length, links, changes);
  const jobs = fields.jobs.map((job) => ({
    ...job,
    communicationShare: job.communicationShare ?? (job.coupling === "tight" ? 1 : 0),
  }));
  return { problem: "topology", machines, ...links, ...(idealDistance < Infinity && { idealDistance }), jobs, changes };
}

/** The machines `m0`, `m1`... that a matrix counts. */
export function machinesOfMatrix(latency: unknown, bandwidth: unknown): { id: string }[] {
  const matrix = [latency, bandwidth].find((value) => Array.isArray(value) && value.length > 0);
  if (Array.isArray(matrix)) return matrix.map((_, machine) => ({ id: `m${machine}` }));
  throw new InputError("list the machines, or give a matrix of latency or bandwidth", { path: ["machines"] });
}

export function requireLinks({ latency, bandwidth }: Partial<Links>, machines: number, at: Path): void {
  requireSquare(latency, machines, [...at, "latency"]);
  requireSquare(bandwidth, machines, [...at, "bandwidth"]);
  const refuse = (...place: Path): never => {
    const reason = "a bandwidth must be above 0; in a matrix, null marks a pair as unreachable";
    throw new InputError(reason, { path: [...at, "bandwidth", ...place] });
  };
  if (typeof bandwidth === "number" && bandwidth < SMALLEST) refuse();
  if (typeof bandwidth !== "object") return;
  bandwidth.forEach((row, from) => {
    const to = row.findIndex((value, column) => column !== from && value !== null && value < SMALLEST);
    if (to >= 0) refuse(from, to);
  });
}

function smallestDistance(machines: number, first: Links, changes: readonly NetworkChange[]): number {
  let smallest = Infinity;
  for (const links of epochsOf({ ...first, changes }))
    smallest = Math.min(smallest, new Network(machines, links).least);
  if (smallest >= SMALLEST) return smallest;
  const reason = "must be above 0, but two machines are at distance 0: give a latency, a bandwidth or an idealDistance";
  throw new InputError(reason, { path: ["idealDistance"] });
}
