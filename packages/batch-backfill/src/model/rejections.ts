// The jobs that a cluster could never hold.
import { quote, sumOver } from "@cloudsched/core/internal";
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
import type { JobColumns } from "./job-columns.js";
import { Supply } from "./supply.js";

function idleSupply(types: readonly NodeType[], share: Share): Supply {
  const supply = new Supply(share);
  for (const type of types) supply.add(coresFromIdle(share, type), type.count);
  return supply;
}

/** Whether the job fits when all nodes are idle. */
export function canEverRun(types: readonly NodeType[], share: Share): boolean {
  if (!isEven(share)) return idleSupply(types, share).suffices;
  return sumOver(types, (type) => (coresFromIdle(share, type) > 0 ? type.count : 0)) >= share.nodes;
}

/** For each size of job, 1 if the nodes could ever hold it, and 0 if not. */
export function runnableOn(nodes: readonly NodeSize[], { firstOfSize, shareAt }: JobColumns): Int32Array {
  const { types } = nodeTypes(nodes);
  return firstOfSize.map((job) => Number(canEverRun(types, shareAt(job))));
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
