// What a schedule's rows say about its leases.
import { groupBy } from "@cloudsched/core/internal";
import { bandwidthOf } from "../model/bandwidth.js";
import type { InstanceType, LeaseRow, LeaseScenario } from "../scenario.js";

/** The time that a machine spends on one edge to or from another machine. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly direction: "in" | "out";
  readonly start: number;
  readonly end: number;
}

/** One machine, from the order to start it until it is stopped. */
export interface Lease {
  readonly machine: string;
  readonly type: InstanceType;
  readonly start: number;
  readonly end: number;
  readonly billedSeconds: number;
  readonly cost: number;
  /** Its tasks, by start. */
  readonly rows: readonly LeaseRow[];
  /** Those that take any time. */
  readonly transfers: readonly Transfer[];
}

const FORGIVEN_SECONDS = 1e-6;

export function transferTime(scenario: LeaseScenario, data: number): number {
  return scenario.latency + data / bandwidthOf(scenario);
}

/** `rowOf` has a row for each task's id. */
export function deriveLeases(scenario: LeaseScenario, rowOf: ReadonlyMap<string, LeaseRow>): Lease[] {
  const machines = groupBy(rowOf.values(), ({ machine }) => machine);
  const transfersOf = new Map(Array.from(machines.keys(), (machine) => [machine, [] as Transfer[]]));
  for (const { from, to, data } of scenario.edges) {
    const [parent, child] = [rowOf.get(from), rowOf.get(to)] as LeaseRow[];
    const time = transferTime(scenario, data);
    if (parent.machine === child.machine || time === 0) continue;
    const [sender, receiver] = [transfersOf.get(parent.machine), transfersOf.get(child.machine)];
    sender?.push({ from, to, direction: "out", start: parent.end, end: parent.end + time });
    receiver?.push({ from, to, direction: "in", start: child.start - time, end: child.start });
  }

  const types = new Map(scenario.types.map((type) => [type.id, type]));
  const leases = Array.from(machines, ([machine, rows]): Lease => {
    const [type, transfers] = [types.get(rows[0].type) as InstanceType, transfersOf.get(machine) as Transfer[]];
    const uses = [...rows.sort((a, b) => a.start - b.start), ...transfers];
    const start = uses.reduce((first, use) => Math.min(first, use.start), Infinity) - scenario.boot;
    const end = uses.reduce((last, use) => Math.max(last, use.end), -Infinity);
    const billedSeconds = billedFor(end - start, scenario.billing);
    const cost = (billedSeconds * type.price.hour) / 3600;
    return { machine, type, start, end, billedSeconds, cost, rows, transfers };
  });
  return leases.sort((a, b) => a.start - b.start);
}

function billedFor(length: number, { period, minimum }: LeaseScenario["billing"]): number {
  return Math.max(minimum, period > 0 ? Math.ceil((length - FORGIVEN_SECONDS) / period) * period : length);
}
