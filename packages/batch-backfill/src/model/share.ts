// What a job needs of each of its nodes, and how much of it a node can hold.

export interface Resources {
  readonly cores: number;
  readonly memory: number;
  readonly gpus: number;
}

/** A job's totals. */
export interface JobSize extends Resources {
  readonly nodes: number;
  readonly uneven?: boolean;
  readonly partition?: string;
}

/** The least that a job takes of each of its nodes. For an uneven job, that is one core and the memory that goes with it. */
export interface Share extends Resources {
  readonly partition: string | undefined;
  readonly nodes: number;
  /** The cores that it holds: more than it asks for, if they have to be rounded up to the same on each node. */
  readonly totalCores: number;
  /** The most cores that one node may give. It is above `cores` only if there is more than one way to split them. */
  readonly mostCores: number;
}

/** Nodes of one size, in the same partitions. */
export interface NodeType extends Resources {
  readonly partitions: readonly string[];
  readonly exclusive: boolean;
  readonly count: number;
}

/**
 * Memory counts in whole grains, far less than a byte, so that taking it and giving it back is exact. A job's is rounded
 * down and a node's up, so that a job which fills its nodes fits whatever the last digits of a division are.
 */
const GRAINS_PER_MB = 2 ** 28;

export function shareOf(job: JobSize, uneven: boolean | undefined = job.uneven): Share {
  const { nodes, partition } = job;
  const splits = uneven && nodes > 1;
  const cores = splits ? 1 : Math.ceil(job.cores / nodes);
  const memory = Math.floor((job.memory / (splits ? job.cores : nodes)) * GRAINS_PER_MB) / GRAINS_PER_MB;
  const totalCores = splits ? job.cores : nodes * cores;
  const mostCores = totalCores - (nodes - 1) * cores;
  return { cores, memory, gpus: Math.ceil(job.gpus / nodes), partition, nodes, totalCores, mostCores };
}

/** Whether the job takes the same of each of its nodes. */
export function isEven(share: Share): boolean {
  return share.mostCores === share.cores;
}

/** How many cores a node of the job's partition can give it, with this much free; 0 if it has no room. */
export function coresFrom(share: Share, cores: number, memory: number, gpus: number): number {
  if (cores < share.cores || memory < share.memory || gpus < share.gpus) return 0;
  const most = Math.min(cores, share.mostCores);
  return most === share.cores || share.memory === 0 ? most : Math.min(most, Math.floor(memory / share.memory));
}

/** What a job takes of a node that gives it so many cores. */
export function withCores(share: Share, cores: number): Resources {
  return cores === share.cores ? share : { cores, memory: cores * share.memory, gpus: share.gpus };
}

/** The cores that others cannot use while a job takes some of a node: on an exclusive node, all. */
export function blockedCores(type: NodeType, taken: Resources): number {
  return type.exclusive ? type.cores : taken.cores;
}

/** Whether `other` has room wherever `share` has. It may say no where that is hard to tell. */
export function asksNoLess(share: Share, other: Share): boolean {
  const { cores, memory, gpus, partition, nodes } = other;
  if (share.nodes < nodes || share.cores < cores || share.memory < memory || share.gpus < gpus) return false;
  if (share.partition !== partition) return false;
  return isEven(other) || (!isEven(share) && share.nodes === nodes && share.totalCores >= other.totalCores);
}

export function inPartition({ partitions }: NodeType, partition: string | undefined): boolean {
  return partition === undefined || partitions.length === 0 || partitions.includes(partition);
}

/** How many cores an idle node can give the job. */
export function coresFromIdle(share: Share, type: NodeType): number {
  return inPartition(type, share.partition) ? coresFrom(share, type.cores, type.memory, type.gpus) : 0;
}

export type NodeSize = Pick<NodeType, "cores" | "gpus"> & Partial<NodeType>;

const NO_PARTITIONS: readonly string[] = [];

/** The distinct types among the nodes, and each node's own. */
export function nodeTypes(nodes: readonly NodeSize[]): { types: NodeType[]; typeOf: NodeType[] } {
  const types = new Map<string, NodeType & { count: number }>();
  let last: (NodeType & { count: number }) | undefined;
  const typeOf = nodes.map((node) => {
    const { cores, gpus, partitions = NO_PARTITIONS, exclusive = false } = node;
    const memory = Math.ceil((node.memory ?? Infinity) * GRAINS_PER_MB) / GRAINS_PER_MB;
    // Most nodes are like the one before.
    const alike = last?.cores === cores && last.memory === memory && last.gpus === gpus && last.exclusive === exclusive;
    if (!last || !alike || last.partitions !== partitions) {
      const key = `${cores} ${memory} ${gpus} ${exclusive} ${JSON.stringify(partitions)}`;
      types.set(key, (last = types.get(key) ?? { cores, memory, gpus, partitions, exclusive, count: 0 }));
    }
    last.count++;
    return last;
  });
  return { types: [...types.values()], typeOf };
}
