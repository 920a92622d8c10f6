export { InputError, ScheduleError } from "@cloudsched/core";
export { capabilities, scaleFeatures } from "./clustering/features.js";
export { cutClasses, equivalenceMatrix, similarityMatrix } from "./clustering/similarity.js";
export {
  chooseThresholds,
  type Cluster,
  type Clustering,
  clusterMachines,
  type ClusterSettings,
  fStatistic,
  MACHINE_WEIGHTS,
  mergeClasses,
  PAPER_THRESHOLDS,
  type Thresholds,
  twiceCluster,
} from "./clustering/twice.js";
export { hybrid } from "./problem.js";
export type { HybridMachine, HybridRow, HybridScenario, HybridScheduler, HybridTask } from "./scenario.js";
export * from "./schedulers/index.js";
export type { HybridPlugin, HybridToolkit } from "./toolkit.js";
