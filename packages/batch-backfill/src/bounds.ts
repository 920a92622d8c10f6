import { jobColumns, positionsBy, runTimeAt, sizeAt } from "./model/job-columns.js";
import { canEverRun } from "./model/rejections.js";
import { inPartition, nodeTypes, type Resources, type Share, shareOf } from "./model/share.js";
import type { BatchScenario } from "./scenario.js";

type Amounts = Record<keyof Resources | "nodes", number>;

/**
 * No job ends before its arrival plus its run time. And the jobs that arrive from any time on need their core-seconds,
 * GPU-seconds and memory from the cluster, and from their partition, after that time. Where all nodes are exclusive,
 * they also need their node-seconds.
 */
export function makespanBound(scenario: BatchScenario): number {
  const { types } = nodeTypes(scenario.nodes);
  const jobs = jobColumns(scenario);

  /** By partition: what it has, and for how long the jobs seen so far would keep it full. */
  const pools = new Map<string | undefined, { has: Amounts; full: Amounts }>();
  function fill(partition: string | undefined, share: Share, seconds: number): number {
    let pool = pools.get(partition);
    if (!pool) {
      const members = types.filter((type) => inPartition(type, partition));
      const total = (resource: keyof Resources): number =>
        members.reduce((sum, type) => sum + type.count * type[resource], 0);
      const nodes = members.reduce((sum, { exclusive, count }) => sum + (exclusive ? count : Infinity), 0);
      const has = { cores: total("cores"), memory: total("memory"), gpus: total("gpus"), nodes };
      pools.set(partition, (pool = { has, full: { cores: 0, memory: 0, gpus: 0, nodes: 0 } }));
    }
    const { has, full } = pool;
    const nodeSeconds = share.nodes * seconds;
    full.nodes += nodeSeconds / has.nodes;
    full.cores += (share.totalCores * seconds) / has.cores;
    if (share.memory > 0) full.memory += (share.memory * (share.totalCores / share.cores) * seconds) / has.memory;
    if (share.gpus > 0) full.gpus += (share.gpus * nodeSeconds) / has.gpus;
    return Math.max(full.cores, full.memory, full.gpus, full.nodes);
  }

  const order = positionsBy(jobs.length, jobs.arrival);
  let first = 0;
  let end = 0;
  for (let at = order.length - 1; at >= 0; at--) {
    const size = sizeAt(jobs, order[at]);
    const share = shareOf(size);
    if (!canEverRun(types, size, share)) continue;
    const seconds = runTimeAt(jobs, order[at]);
    const ownPartition = size.partition === undefined ? 0 : fill(size.partition, share, seconds);
    first = jobs.arrival[order[at]];
    end = Math.max(end, first + Math.max(seconds, fill(undefined, share, seconds), ownPartition));
  }
  return end - first;
}
