import { sumOver } from "@cloudsched/core/internal";
import { clusterMachines, type ClusterSettings } from "../../clustering/twice.js";
import { type Cloud, type Instance, type Machine, machinesIn } from "../../instance.js";
import { MachineIndex } from "../../model/machine-index.js";

export interface MachineCluster {
  readonly cloud: Cloud;
  readonly machines: readonly Machine[];
  readonly index: MachineIndex;
  readonly capability: number;
  readonly meanSpeed: number;
  readonly meanBandwidth: number;
  /** Its place by rising capability. */
  readonly rank: number;
  /** The time that the task at hand would take. */
  estimate: number;
}

export function clustersIn(instance: Instance, cloud: Cloud, settings: ClusterSettings): MachineCluster[] {
  const inCloud = machinesIn(instance, cloud);
  const described = inCloud.map(({ index }) => instance.scenario.machines[index]);
  return clusterMachines(described, settings).clusters.map(({ members, capability }, rank) => {
    const machines = members.map((member) => inCloud[member]);
    return {
      cloud,
      machines,
      index: new MachineIndex(machines, instance.tasks, cloud === "private" ? "earliest-free" : "cheapest"),
      capability,
      meanSpeed: sumOver(machines, ({ speed }) => speed) / machines.length,
      meanBandwidth: sumOver(machines, ({ bandwidth }) => bandwidth) / machines.length,
      rank,
      estimate: 0,
    };
  });
}
