// A live cluster's state in a snapshot.
import { z } from "@cloudsched/core";
import { machineStatusSchema } from "@cloudsched/core/internal";
import type { LiveEnvironment } from "./environment.js";
import { inspect } from "./inspection.js";

export const stateSchema = z.strictObject({
  measurements: z.unknown(),
  allocations: z.array(z.array(z.string())),
  statuses: z.array(z.tuple([z.string(), machineStatusSchema])),
});

type State = z.output<typeof stateSchema>;

/** What the built-in policies remember. */
export const MEMORIES = {
  "round-robin": z.int().min(-1),
  clique: z.object({ tightSizes: z.array(z.int().min(2)), packedSize: z.int().min(2).optional() }),
};

export function saveState(environment: LiveEnvironment): State {
  const { measurements, statuses } = environment;
  return { measurements, allocations: inspect(environment).allocations, statuses: [...statuses] };
}

export function loadState(environment: LiveEnvironment, { allocations, statuses }: State): void {
  for (const machines of allocations) environment.hold(machines);
  for (const [machine, status] of statuses) environment.setStatus(machine, status);
}
