// The jobs that a cluster could never hold.
import { quote } from "@cloudsched/core/internal";
import {
  coresFromIdle,
  isEven,
  type JobSize,
  type NodeSize,
  type NodeType,
  nodeTypes,
  type Share,
  shareOf,
} from "./share.js";
import { Supply } from "./supply.js";

function idleSupply(types: readonly NodeType[], share: Share): Supply {
  const supply = new Supply(share);
  for (const type of types) supply.add(coresFromIdle(share, type), type.count);
  return supply;
}

/** Whether the job fits when all nodes are idle. */
export function canEverRun(types: readonly NodeType[], share: Share): boolean {
  return idleSupply(types, share).suffices;
}

/** For each of some shares, whether the nodes could ever hold it. */
export function runnableOn(nodes: readonly NodeSize[], shares: readonly Share[]): boolean[] {
  const { types } = nodeTypes(nodes);
  return shares.map((share) => canEverRun(types, share));
}

export function whyRejected(types: readonly NodeType[], job: JobSize): string {
  const share = shareOf(job);
  const { nodes, cores } = idleSupply(types, share);
  const some = (amount: number, unit: string): string => `${amount} ${unit}${amount === 1 ? "" : "s"}`;
  const even = isEven(share);
  const asked = even ? share : job;
  const needs = [
    some(asked.cores, "core"),
    asked.memory > 0 && `${Number(asked.memory.toPrecision(7))} MB${even ? "" : " in all"}`,
    share.gpus > 0 && `${some(share.gpus, "GPU")}${even ? "" : " each"}`,
  ];
  if (!even && job.memory === 0) needs[0] += " in all";
  const where = job.partition === undefined ? "" : ` in the partition ${quote(job.partition)}`;
  const has =
    nodes < job.nodes ? `the cluster has ${nodes || "none"}` : `the largest have room for ${some(cores, "core")}`;
  return `needs ${some(job.nodes, "node")} with ${needs.filter(Boolean).join(", ")}${where}; ${has}`;
}
