// Twice clustering: Li, Ding and Li 2017, section 2.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { capabilities, type Rows, scaleFeatures } from "./features.js";
import { cutClasses, requireThreshold } from "./similarity.js";

export interface Thresholds {
  /** Items at least this similar fall into one class. */
  readonly alpha: number;
  /** Classes whose capabilities are nearer than this are merged. */
  readonly beta: number;
}

export interface ClusterSettings extends Partial<Thresholds> {
  /** How much each feature counts in a capability. */
  readonly weights?: readonly number[];
}

export interface Cluster {
  /** Positions in the input, rising. */
  readonly members: number[];
  /** The members' mean (equation 2). */
  readonly capability: number;
}

export interface Clustering {
  /** By rising capability. */
  readonly clusters: Cluster[];
  /** Smaller is better; undefined for one cluster. */
  readonly fStatistic: number | undefined;
}

export const PAPER_THRESHOLDS: Thresholds = { alpha: 0.8, beta: 0.06 };

function clusterOf(members: readonly number[], capability: readonly number[]): Cluster {
  const mean = members.reduce((sum, item) => sum + capability[item], 0) / members.length;
  if (Number.isNaN(mean)) throw new InputError("every class needs members, and every member a capability");
  return { members: members.toSorted((a, b) => a - b), capability: mean };
}

/** The second pass: sorts the classes by capability, and joins neighbours whose gap, before any joining, is below `beta`. */
export function mergeClasses(classes: Rows, capability: readonly number[], beta: number): Cluster[] {
  requireThreshold(beta, "beta");
  const sorted = classes.map((members) => clusterOf(members, capability)).sort((a, b) => a.capability - b.capability);
  const chains: number[][][] = [];
  sorted.forEach((cluster, at) => {
    if (at === 0 || cluster.capability - sorted[at - 1].capability >= beta) chains.push([]);
    chains[chains.length - 1].push(cluster.members);
  });
  return chains.map((chain) => clusterOf(chain.flat(), capability));
}

/** Equation 7: distances within clusters over distances between them. Undefined unless two clusters differ. */
export function fStatistic(clusters: readonly Cluster[], capability: readonly number[]): number | undefined {
  let within = 0;
  for (const { members, capability: centre } of clusters) {
    within += members.reduce((sum, item) => sum + Math.abs(capability[item] - centre), 0) / Math.sqrt(members.length);
  }
  // The gap below a centre lies between every ordered pair that has one centre on each side of it.
  const centres = Float64Array.from(clusters, (cluster) => cluster.capability).sort();
  let between = 0;
  for (let at = 1; at < centres.length; at++)
    between += 2 * at * (centres.length - at) * (centres[at] - centres[at - 1]);
  return between > 0 ? within / between : undefined;
}

/** Scales the features, cuts their fuzzy equivalence at `alpha`, and merges the classes by `beta`. */
export function twiceCluster(features: Rows, settings: ClusterSettings = {}): Clustering {
  const { alpha = PAPER_THRESHOLDS.alpha, beta = PAPER_THRESHOLDS.beta, weights } = settings;
  const scaled = scaleFeatures(features);
  const capability = capabilities(scaled, weights);
  const clusters = mergeClasses(cutClasses(scaled, alpha), capability, beta);
  return { clusters, fStatistic: fStatistic(clusters, capability) };
}

const ALPHAS = [0.8, 0.85, 0.75, 0.9, 0.7, 0.95, 0.65, 0.6, 0.55, 0.5];
const BETAS = [0.06, 0.05, 0.08, 0.04, 0.1, 0.03, 0.02, 0.15, 0.01, 0.2, 0.005, 0.002, 0.001, 0.3, 0];

/**
 * The thresholds on a grid with the least F statistic, nearest the paper's among equals. F falls to 0 when every item
 * is its own cluster, so only results of at most `mostClusters` count: by default √n, rounded up. If no result has
 * from two to that many clusters, everything is one cluster, at an alpha of 0.
 */
export function chooseThresholds(
  features: Rows,
  settings: { readonly weights?: readonly number[]; readonly mostClusters?: number } = {},
): Thresholds {
  const scaled = scaleFeatures(features);
  const { weights, mostClusters = Math.ceil(Math.sqrt(scaled.length || 1)) } = settings;
  if (!(Number.isInteger(mostClusters) && mostClusters >= 1)) {
    throw new InputError(`must be a whole number from 1, found ${quote(mostClusters)}`, { path: ["mostClusters"] });
  }
  const capability = capabilities(scaled, weights);
  let [chosen, least] = [{ ...PAPER_THRESHOLDS, alpha: 0 }, Infinity];
  for (const alpha of ALPHAS) {
    const classes = cutClasses(scaled, alpha);
    for (const beta of BETAS) {
      const clusters = mergeClasses(classes, capability, beta);
      const rating = clusters.length <= mostClusters ? fStatistic(clusters, capability) : undefined;
      if (rating !== undefined && rating < least) [chosen, least] = [{ alpha, beta }, rating];
    }
  }
  return chosen;
}

/** The paper's features of a machine, and its weights for them. */
export const MACHINE_WEIGHTS = { speed: 0.7, storage: 0.1, bandwidth: 0.2 } as const;

/** Twice clustering by speed, storage and bandwidth. A feature that some machine leaves out counts for nothing. */
export function clusterMachines(
  machines: readonly { readonly speed?: number; readonly storage?: number; readonly bandwidth?: number }[],
  { weights = Object.values(MACHINE_WEIGHTS), ...thresholds }: ClusterSettings = {},
): Clustering {
  const features = machines.map(({ speed = Infinity, storage = Infinity, bandwidth = Infinity }) => [
    speed,
    storage,
    bandwidth,
  ]);
  return twiceCluster(features, { ...thresholds, weights });
}
