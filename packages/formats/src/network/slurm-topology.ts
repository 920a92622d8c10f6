// Latencies from any of Slurm's descriptions of a network.
import { InputError, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { parseQuantity } from "../text/numbers.js";
import { scale } from "../text/units.js";
import { listed } from "../text/wording.js";
import { hopsBetween } from "./fabric.js";
import { parseTopologyConf } from "./topology-conf.js";
import { parseTopologyYaml } from "./topology-yaml.js";

export const HOP_LATENCY = 1e-6;

export interface SlurmTopologySettings {
  /** The latency of one link, in seconds or with a unit; by default 1 µs. */
  readonly hopLatency?: number | string;
  /** Which of a topology.yaml's topologies; by default the cluster's default. */
  readonly topology?: string;
  /** The machines to keep, in order. By default all. */
  readonly machines?: readonly string[];
  readonly warn?: Warn;
}

export interface SlurmTopology {
  readonly machines: readonly string[];
  /** In seconds, by [from][to]; null where there is no path. */
  readonly latency: (number | null)[][];
}

/** Takes the text of a topology.conf or of `scontrol show topology`, or the parsed data of a topology.yaml. */
export function parseSlurmTopology(source: unknown, settings: SlurmTopologySettings = {}): SlurmTopology {
  const { hopLatency = HOP_LATENCY, topology, warn = (): void => {} } = settings;
  const seconds = typeof hopLatency === "number" ? hopLatency : parseQuantity(hopLatency, { unit: "s" });
  if (!(seconds > 0)) throw new InputError(`hopLatency must be above 0, found ${quote(hopLatency)}`);
  const fabric = typeof source === "string" ? parseTopologyConf(source) : parseTopologyYaml(source, topology, warn);
  const machines = settings.machines ?? [...fabric.nodes.keys()];
  requireWithin(machines.length, LIMITS.matrixMachines, "machines in a matrix");
  const absent = machines.filter((id) => !fabric.nodes.has(id));
  if (absent.length > 0) throw new InputError(`no switch has the machines ${listed(absent, 5)}`);

  const hops = hopsBetween(fabric, machines);
  if (hops.some((row) => row.includes(Infinity))) warn("some switches are not joined, so no job can span them");
  const latencies: number[] = [];
  const latency = hops.map((row, from) =>
    Array.from(row, (count, to) =>
      from === to ? 0 : count === Infinity ? null : (latencies[count] ??= scale(count, seconds)),
    ),
  );
  return { machines, latency };
}
