import type { Explain, Step, StepTable } from "@cloudsched/core";
import { figure, someOf } from "@cloudsched/core/internal";
import type { ClusterSettings } from "../../clustering/twice.js";
import { costOn, endOn, type Instance, type Machine, type Task } from "../../instance.js";
import type { Placement } from "../../planning/placement.js";
import { clustersIn, type MachineCluster } from "./clusters.js";

const nameOf = ({ cloud, rank }: MachineCluster): string => `${cloud} ${rank + 1}`;

export class Report {
  /** The scheduler adds each cluster that it tries for the task at hand. */
  readonly tried: MachineCluster[] = [];
  /** When each machine's queue ends. */
  private readonly free: Float64Array;

  /** `clouds` has the private clusters and the public ones, in the lists that the scheduler sorts for each task. */
  constructor(
    private readonly explain: Explain,
    private readonly instance: Instance,
    private readonly clouds: readonly (readonly MachineCluster[])[],
    settings: ClusterSettings,
  ) {
    this.free = new Float64Array(instance.machines.length);
    for (const clusters of clouds) if (clusters.length > 0) explain(() => this.clusteringStep(clusters, settings));
  }

  decided(task: Task, placement: Placement): void {
    this.explain(() => this.taskStep(task, placement));
    this.tried.length = 0;
  }

  private idOf({ index }: Machine): string {
    return this.instance.scenario.machines[index].id;
  }

  private clusteringStep(clusters: readonly MachineCluster[], settings: ClusterSettings): Step {
    const { cloud } = clusters[0];
    // With a beta of 0, the second pass merges nothing.
    const classes = clustersIn(this.instance, cloud, { ...settings, beta: 0 });
    const table = (name: string, first: string, groups: readonly MachineCluster[]): StepTable => ({
      name,
      columns: [first, "machines", "capability", "mean speed"],
      rows: groups.map((group) => [
        groups === classes ? String(group.rank + 1) : nameOf(group),
        someOf(group.machines.map((machine) => this.idOf(machine))),
        group.capability,
        group.meanSpeed,
      ]),
    });
    return {
      text: `The ${cloud} machines are clustered twice: by similarity into ${classes.length}, and then by capability into ${clusters.length}.`,
      tables: [
        table(`First clustering: a similarity of at least ${settings.alpha}`, "class", classes),
        table(`Second clustering: capabilities nearer than ${settings.beta} are merged`, "cluster", clusters),
      ],
    };
  }

  private taskStep(task: Task, placement: Placement): Step {
    const { tried, free } = this;
    const { id, deadline } = this.instance.scenario.tasks[task.index];
    const last = tried.at(-1);
    const machine = last?.machines.find(({ index }) => placement[index].at(-1) === task);
    const clusters = this.clouds.filter((cloud) => cloud.some((cluster) => tried.includes(cluster))).flat();
    function outcome(cluster: MachineCluster): string {
      if (tried.includes(cluster)) return machine && cluster === last ? "takes it" : "no machine meets its limits";
      return task.arrival + cluster.estimate > task.deadline ? "too slow" : "not tried";
    }
    const tables: StepTable[] = [
      {
        name: "Clusters, the slowest first",
        columns: ["cluster", "outcome", "estimated time (s)"],
        rows: clusters.map((cluster) => [nameOf(cluster), outcome(cluster), cluster.estimate]),
        chosen: machine && clusters.indexOf(last as MachineCluster),
      },
    ];
    if (last) tables.push(this.machinesTable(task, last, machine));
    const arrives = task.arrival > 0 ? `arriving at ${figure(task.arrival)} s and ` : "";
    const subject = `Task ${id}, ${arrives}${deadline === undefined ? "with no deadline" : `due at ${figure(deadline)} s`},`;
    if (!last || !machine) {
      const text = `${subject} is rejected: no machine of the clusters that were tried meets its limits.`;
      return { text, tables, highlight: { items: [id] } };
    }
    free[machine.index] = endOn(task, machine, free[machine.index]);
    const rule = last.cloud === "private" ? "is free first" : "costs least";
    return {
      text: `${subject} goes to ${this.idOf(machine)}, which ${rule} of the machines in cluster ${nameOf(last)} that meet its limits.`,
      tables,
      highlight: { items: [id], machines: [this.idOf(machine)] },
      placed: [id],
    };
  }

  private machinesTable(task: Task, cluster: MachineCluster, chosen: Machine | undefined): StepTable {
    const rows = cluster.machines.map((machine) => {
      const free = this.free[machine.index];
      const [end, cost] = [endOn(task, machine, free), costOn(task, machine)];
      const broken = [
        task.security > machine.security && "security",
        task.data > machine.storage && "storage",
        end > task.deadline && "deadline",
        cost > task.budget && "budget",
      ];
      return [this.idOf(machine), broken.filter(Boolean).join(", ") || "none", free, end, cost];
    });
    const columns = ["machine", "limits broken", "free at (s)", "finish (s)", "cost"];
    const name = `Machines of ${nameOf(cluster)}`;
    return { name, columns, rows, chosen: chosen && cluster.machines.indexOf(chosen) };
  }
}
