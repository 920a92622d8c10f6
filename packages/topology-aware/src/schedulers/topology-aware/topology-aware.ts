// Zhao Yuyan, Chen Haibao and Zhao Shenghui, "A logic-topology-aware job scheduling algorithm in temporary private
// cloud", Computer Engineering 41(2), 2015, algorithm 2. O(levels n log n) for a job, after the tree of tree.ts.
import { marksOf } from "../../model/network.js";
import { firstReachable } from "../../planning/tightest.js";
import type { TopologyScheduler, TopologyView } from "../../policy.js";
import type { ParallelJob } from "../../scenario.js";
import { type Found, jobStep, treeStep } from "./explain.js";
import { buildLevels, type Level, TREE_OPTIONS, type TreeOptions } from "./tree.js";

function placeOnTree(levels: Level<number>[], job: ParallelJob, { free, network }: TopologyView): Found {
  const isFree = marksOf(free, network.size);
  const fewestFreeFirst = ({ groups }: Level<number>): number[][] =>
    groups.map((group) => group.filter((machine) => isFree[machine])).sort((a, b) => a.length - b.length);

  if (job.coupling === "tight") {
    for (let level = 0; level < levels.length; level++) {
      const groups = fewestFreeFirst(levels[level]);
      for (const group of groups) {
        // The group may have lost links since the tree was built.
        const machines = firstReachable(network, group, job.size);
        if (machines) return { machines, level, groups, group };
      }
    }
  }
  const groups = fewestFreeFirst(levels[0]);
  return { machines: firstReachable(network, groups.flat(), job.size), level: 0, groups };
}

export const topologyAware: TopologyScheduler<TreeOptions & { readonly rebuildEvery: number }> = {
  problem: "topology",
  name: "topology-aware",
  description: "The paper's: a tight job takes the closest-fitting group at the best level of a tree",
  options: {
    ...TREE_OPTIONS,
    rebuildEvery: {
      type: "number",
      default: 600,
      min: 0,
      description: "Seconds between rebuilds of the tree when the network changes; 0 rebuilds at each change",
    },
  },
  policy({ machines, network }, { options, explain }) {
    const { rebuildEvery } = options;
    let measured = network;
    let latest = network;
    let rebuildAt = Infinity;
    let levels: Level<number>[] | undefined;

    function rebuild(): void {
      [measured, levels, rebuildAt] = [latest, undefined, Infinity];
    }

    return {
      networkChanged(changed, now) {
        if (rebuildAt < now) rebuild();
        latest = changed;
        rebuildAt = rebuildEvery > 0 ? Math.ceil(now / rebuildEvery) * rebuildEvery : now;
      },
      place(job, view) {
        if (rebuildAt <= view.now) rebuild();
        const tree = levels ?? buildLevels(measured, options);
        if (!levels) explain?.(() => treeStep(machines, tree, measured, view.now));
        levels = tree;
        const found = placeOnTree(tree, job, view);
        explain?.(() => jobStep(machines, job, view, found));
        return found.machines;
      },
    };
  },
};
