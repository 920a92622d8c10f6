// Li Jian-li, Ding Ding and Li Tao, "Multi-objective hybrid cloud task scheduling using twice clustering", Journal of
// Zhejiang University (Engineering Science) 51(6), 2017. O(m² + n log n + n m) at worst.
import type { Explain } from "@cloudsched/core";
import { type ClusterSettings, MACHINE_WEIGHTS, PAPER_THRESHOLDS } from "../../clustering/twice.js";
import { byDeadline, type Instance, instanceOf, type Task } from "../../instance.js";
import { append, emptyPlacement, type Placement, planOf } from "../../planning/placement.js";
import type { HybridScheduler } from "../../scenario.js";
import { clustersIn, type MachineCluster } from "./clusters.js";
import { Report } from "./explain.js";

type Settings = ClusterSettings & { readonly publicFallback?: boolean };

function goesBefore(a: MachineCluster, b: MachineCluster): boolean {
  return a.estimate === b.estimate ? a.rank < b.rank : a.estimate > b.estimate;
}

export function placeByClusters(
  instance: Instance,
  { publicFallback = true, ...settings }: Settings = {},
  explain?: Explain,
): Placement {
  const own = clustersIn(instance, "private", settings);
  const rented = clustersIn(instance, "public", settings);
  const placement = emptyPlacement(instance);
  const report = explain && new Report(explain, instance, [own, rented], settings);

  /** Tries the cluster with the longest estimate that meets the deadline, or else the shortest. `fallback` goes on to faster ones. */
  function placeIn(clusters: MachineCluster[], task: Task, fallback: boolean): boolean {
    // An insertion sort, since the order that the last task left is mostly right.
    for (let next = 0; next < clusters.length; next++) {
      const cluster = clusters[next];
      cluster.estimate = task.work / cluster.meanSpeed + task.data / cluster.meanBandwidth;
      let at = next;
      for (; at > 0 && goesBefore(cluster, clusters[at - 1]); at--) clusters[at] = clusters[at - 1];
      clusters[at] = cluster;
    }
    for (let at = 0; at < clusters.length; at++) {
      const { index, estimate } = clusters[at];
      if (task.arrival + estimate > task.deadline && at < clusters.length - 1) continue;
      report?.tried.push(clusters[at]);
      if (append(placement, index, task)) return true;
      if (!fallback) break;
    }
    return false;
  }

  for (const task of byDeadline(instance.tasks)) {
    if (!placeIn(own, task, true)) placeIn(rented, task, publicFallback);
    report?.decided(task, placement);
  }
  return placement;
}

export const mqtsTc: HybridScheduler<Readonly<Required<ClusterSettings> & { publicFallback?: boolean }>> = {
  problem: "hybrid",
  name: "mqts-tc",
  description: "The paper's: by deadline, the slowest cluster that will do, private before public",
  options: {
    alpha: {
      type: "number",
      default: PAPER_THRESHOLDS.alpha,
      min: 0,
      max: 1,
      description: "Machines at least this similar share a cluster; 0 makes each cloud one cluster",
    },
    beta: {
      type: "number",
      default: PAPER_THRESHOLDS.beta,
      min: 0,
      max: 1,
      description: "Clusters nearer than this in capability are merged",
    },
    weights: {
      type: "numbers",
      default: Object.values(MACHINE_WEIGHTS),
      min: 0,
      description: "Of speed, storage and bandwidth in a machine's capability",
    },
    publicFallback: {
      type: "boolean",
      default: true,
      description: "Go on to faster public clusters when one has no room, as the paper does for private ones",
    },
  },
  schedule(scenario, { options, explain }) {
    const instance = instanceOf(scenario);
    return planOf(instance, placeByClusters(instance, options, explain));
  },
};
