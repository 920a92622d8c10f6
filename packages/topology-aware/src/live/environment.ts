// A cluster whose jobs are reported from outside. It knows machines by name, and which are taken or out of service.
import { type Awaitable, id, type MachineStatus, type Pairwise, validate, z } from "@cloudsched/core";
import { indexIds, requireKnown } from "@cloudsched/core/internal";
import type { Links } from "../model/network.js";
import { linkFields, machinesOfMatrix, type ParallelJob, requireLinks } from "../scenario.js";
import { PlacementEnvironment } from "../simulation/environment.js";

/** A scenario will do. Its `changes` are not read. */
export interface Measurements {
  /** By default `m0`, `m1`... */
  readonly machines?: readonly (string | { readonly id: string })[];
  /** In seconds. */
  readonly latency?: Pairwise;
  /** In MB/s. */
  readonly bandwidth?: Pairwise;
  /** In MB; by default 1. */
  readonly messageSize?: number;
}

const measurementsSchema = z.object({
  machines: z
    .array(z.union([id.transform((name) => ({ id: name })), z.object({ id })]))
    .min(1)
    .optional(),
  ...linkFields,
});

/** A real cluster has no queue and no clock here: each request is decided at once. */
export class LiveEnvironment extends PlacementEnvironment {
  readonly measurements: Links & { readonly machines: readonly string[] };
  /** For each machine that is taken, those of its job or reservation. */
  readonly holders = new Map<string, Set<string>>();
  /** Of the machines that are not up. */
  readonly statuses = new Map<string, MachineStatus>();
  private readonly positions: Map<string, number>;
  private request: ParallelJob | undefined;
  private answer: number[] | null = null;

  /** Checks the measurements. */
  constructor(input: unknown) {
    const fields = validate(measurementsSchema, input);
    const machines = fields.machines ?? machinesOfMatrix(fields.latency, fields.bandwidth);
    requireLinks(fields, machines.length, []);
    super(machines, fields);
    this.positions = indexIds(machines, "machines");
    this.measurements = { ...fields, machines: this.pool.ids };
  }

  positionOf(machine: string): number {
    return requireKnown("machine", machine, this.positions);
  }

  /** Marks the machines that the policy chooses for the job in the pool. */
  place(job: ParallelJob): Awaitable<number[] | null> {
    this.requireIdle();
    [this.request, this.answer] = [job, null];
    return this.decideNow(() => this.answer);
  }

  /** Those of the machines that are not taken yet are held together from now on. */
  hold(machines: readonly string[]): void {
    this.mark(machines, true);
    const together = new Set(machines.filter((machine) => !this.holders.has(machine)));
    for (const machine of together) this.holders.set(machine, together);
  }

  mark(machines: readonly string[], taken: boolean): void {
    this.requireIdle();
    const positions = machines.map((machine) => this.positionOf(machine));
    this.pool.mark(positions, taken);
  }

  setStatus(machine: string, status: MachineStatus): void {
    this.requireIdle();
    this.pool.setAvailable(this.positionOf(machine), status === "up");
    if (status === "up") this.statuses.delete(machine);
    else this.statuses.set(machine, status);
  }

  protected get job(): ParallelJob {
    return this.request as ParallelJob;
  }

  protected needsDecision(): boolean {
    return this.job.size <= this.pool.freeCount;
  }

  protected placed(machines: number[] | null): void {
    this.answer = machines;
  }
}
