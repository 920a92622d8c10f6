import { sumOver } from "@cloudsched/core/internal";
import { jobColumns } from "./model/job-columns.js";
import { runnableOn } from "./model/rejections.js";
import { inPartition, nodeTypes, type NodeType, type Share } from "./model/share.js";
import type { BatchScenario } from "./scenario.js";

/**
 * No job ends before its arrival plus its run time. And the jobs that arrive from any time on need their core-seconds,
 * GPU-seconds and memory from the cluster, and from their partition, after that time. Where all nodes are exclusive,
 * they also need their node-seconds.
 */
export function makespanBound(scenario: BatchScenario): number {
  const { types } = nodeTypes(scenario.nodes);
  const jobs = jobColumns(scenario);
  const { byArrival, arrival, runTime, size, shareAt } = jobs;
  const runnable = runnableOn(scenario.nodes, jobs);
  const cluster = poolOf(types);
  const partitions = new Map<string, Pool>();
  function partitionNamed(name: string): Pool {
    if (!partitions.has(name)) partitions.set(name, poolOf(types.filter((type) => inPartition(type, name))));
    return partitions.get(name) as Pool;
  }

  let first = 0;
  let end = 0;
  for (let at = byArrival.length - 1; at >= 0; at--) {
    const job = byArrival[at];
    if (!runnable[size[job]]) continue;
    const share = shareAt(job);
    const partition = share.partition === undefined ? undefined : partitionNamed(share.partition);
    first = arrival[job];
    const seconds = Math.max(runTime[job], cluster(share, runTime[job]), partition?.(share, runTime[job]) ?? 0);
    end = Math.max(end, first + seconds);
  }
  return end - first;
}

/** Adds a job to some nodes' work, and gives for how long all that work would keep them full. */
type Pool = (share: Share, seconds: number) => number;

function poolOf(types: readonly NodeType[]): Pool {
  const total = (of: (type: NodeType) => number): number => sumOver(types, (type) => type.count * of(type));
  const [cores, memory, gpus] = (["cores", "memory", "gpus"] as const).map((resource) =>
    total((type) => type[resource]),
  );
  const nodes = total(({ exclusive }) => (exclusive ? 1 : Infinity));
  const full = { cores: 0, memory: 0, gpus: 0, nodes: 0 };
  return (share, seconds) => {
    const nodeSeconds = share.nodes * seconds;
    full.nodes += nodeSeconds / nodes;
    full.cores += (share.totalCores * seconds) / cores;
    if (share.memory > 0) full.memory += (share.memory * (share.totalCores / share.cores) * seconds) / memory;
    if (share.gpus > 0) full.gpus += (share.gpus * nodeSeconds) / gpus;
    return Math.max(full.cores, full.memory, full.gpus, full.nodes);
  };
}
