// What a live cluster tells its caller.
import type { MachineStatus } from "@cloudsched/core";
import type { LiveEnvironment } from "./environment.js";

export interface Allocation {
  /** In the order of the cluster's machines. */
  readonly machines: string[];
  /** The largest distance among them, in seconds. */
  readonly worstDistance: number;
}

export interface ClusterStatus {
  readonly machines: { id: string; status: MachineStatus; taken: boolean }[];
  /** The machines that each job or reservation still holds. */
  readonly allocations: string[][];
}

export function inspect({ pool, statuses, holders }: LiveEnvironment): ClusterStatus {
  return {
    machines: pool.ids.map((id) => ({ id, status: statuses.get(id) ?? "up", taken: holders.has(id) })),
    allocations: Array.from(new Set(holders.values()), (machines) => [...machines]),
  };
}
