// Slurm's multifactor priority, as its "Multifactor Priority Plugin" page defines it.
import { largestOver } from "@cloudsched/core/internal";
import type { Settings } from "../../model/slurm-settings.js";
import type { BatchNode, SubmittedJob } from "../../scenario.js";
import type { PartitionConfig, QosConfig, SlurmConfig } from "../../slurm-config.js";

export const RESOURCES = ["cores", "memory", "gpus", "nodes"] as const;
export type Amounts = Readonly<Record<(typeof RESOURCES)[number], number>>;

/** What a job was submitted under. */
interface Terms {
  readonly partition: PartitionConfig | undefined;
  readonly qos: QosConfig | undefined;
  readonly association: { readonly priority: number };
}

export class Multifactor {
  readonly usesFairShare: boolean;
  /** Whether a recalculation can change the order of waiting jobs. Age alone keeps them by arrival. */
  readonly reorders: boolean;
  /** Whether any weight is set, under whichever `PriorityType`. */
  readonly hasWeights: boolean;
  private readonly enabled: boolean;
  private readonly top: Readonly<Record<"QOS" | "PART" | "ASSOC", number>>;
  private readonly totals = new Map<string | undefined, Amounts>();

  constructor(
    private readonly settings: Settings,
    { qos = [], partitions = [], associations = [] }: SlurmConfig,
    private readonly nodes: readonly BatchNode[],
  ) {
    const { PriorityWeightAge: age, PriorityWeightFairshare: fairShare } = settings;
    const hasFixed = [
      ...[settings.PriorityWeightJobSize, settings.PriorityWeightQOS, settings.PriorityWeightPartition],
      ...[settings.PriorityWeightAssoc, ...Object.values(settings.tresWeights)],
    ].some(Boolean);
    this.enabled = settings.PriorityType === "priority/multifactor";
    this.hasWeights = hasFixed || age > 0 || fairShare > 0;
    this.usesFairShare = this.enabled && fairShare > 0;
    this.reorders = this.usesFairShare || (this.enabled && age > 0 && hasFixed);
    this.top = {
      QOS: largestOver(qos, ({ priority = 0 }) => priority),
      PART: partitions.length > 0 ? largestOver(partitions, ({ jobFactor = 1 }) => jobFactor) : 1,
      ASSOC: largestOver(associations, ({ priority = 0 }) => priority),
    };
  }

  /** The weighted factors that do not change while a job waits. */
  fixedPart(job: SubmittedJob, { partition, qos, association }: Terms): number {
    const { settings } = this;
    let sum =
      settings.PriorityWeightJobSize * this.sizeFactor(job) +
      settings.PriorityWeightQOS * this.normalised("QOS", qos?.priority ?? 0, this.top.QOS) +
      settings.PriorityWeightPartition * this.normalised("PART", partition?.jobFactor ?? 1, this.top.PART) +
      settings.PriorityWeightAssoc * this.normalised("ASSOC", association.priority, this.top.ASSOC);
    for (const resource of RESOURCES) {
      const weight = settings.tresWeights[resource];
      if (weight !== 0) sum += weight * this.normalised("TRES", job[resource], this.totalsOf(job.partition)[resource]);
    }
    return sum;
  }

  priority(fixedPart: number, waited: number, fairShare: number): number {
    if (!this.enabled) return 1;
    const { PriorityWeightAge, PriorityWeightFairshare, maxAge } = this.settings;
    const age = waited < maxAge ? waited / maxAge : 1;
    return Math.max(1, Math.floor(fixedPart + PriorityWeightAge * age + PriorityWeightFairshare * fairShare));
  }

  private sizeFactor({ nodes, cores, walltime }: SubmittedJob): number {
    const all = this.totalsOf(undefined);
    const [ofNodes, ofCores] = [nodes / all.nodes, cores / all.cores];
    const size = this.settings.flags.has("SMALL_RELATIVE_TO_TIME")
      ? Math.max(ofNodes, ofCores) / Math.max(1, Math.ceil(walltime / 60))
      : (ofNodes + ofCores) / 2;
    return this.settings.favorSmall ? 1 - Math.min(1, size) : Math.min(1, size);
  }

  private normalised(factor: string, value: number, top: number): number {
    const { flags } = this.settings;
    if (flags.size > 0 && (flags.has("NO_NORMAL_ALL") || flags.has(`NO_NORMAL_${factor}`))) return value;
    return top > 0 ? value / top : 0;
  }

  private totalsOf(partition: string | undefined): Amounts {
    const known = this.totals.get(partition);
    if (known) return known;
    const totals = { cores: 0, memory: 0, gpus: 0, nodes: 0 };
    for (const { cores, memory = 0, gpus, partitions } of this.nodes) {
      if (partition !== undefined && partitions?.length && !partitions.includes(partition)) continue;
      totals.cores += cores;
      totals.memory += memory;
      totals.gpus += gpus;
      totals.nodes++;
    }
    this.totals.set(partition, totals);
    return totals;
  }
}

/** What a job adds to fair-share usage each second: its cores, or what its partition's TRESBillingWeights make of it. */
export function billingRate(job: Amounts, { partition, qos }: Terms, { flags }: Settings): number {
  const weights = partition?.billing;
  const parts = weights ? RESOURCES.map((resource) => job[resource] * (weights[resource] ?? 0)) : [job.cores];
  const billed = flags.has("MAX_TRES") ? Math.max(...parts) : parts.reduce((sum, part) => sum + part);
  return billed * (qos?.usageFactor ?? 1);
}
