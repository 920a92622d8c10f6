// A dispatcher's own part of a snapshot.
import { amount, type Job, jobSchema, z } from "@cloudsched/core";
import {
  requireDistinctIds,
  machineStatusSchema,
  quote,
  refuseSnapshot,
  retriesSchema,
  savedAttemptsSchema,
} from "@cloudsched/core/internal";
import { dispatchMachineSchema, scenarioSchema } from "../scenario.js";
import { LiveCluster } from "./environment.js";
import { estimatesSchema } from "./estimates.js";

const jobs = z.array(jobSchema);

export const stateSchema = z.strictObject({
  setting: scenarioSchema.omit({ machines: true, jobs: true, ahp: true }).required({ weights: true }),
  retries: retriesSchema,
  workStealing: z.boolean(),
  attempts: savedAttemptsSchema,
  estimates: estimatesSchema,
  machines: z
    .array(
      z.strictObject({
        spec: dispatchMachineSchema,
        status: machineStatusSchema,
        running: z.array(z.strictObject({ job: jobSchema, start: amount() })),
        queue: jobs,
      }),
    )
    .min(1),
  /** Kept back by the policy. */
  held: jobs,
  /** Unseen by the policy. */
  unseen: jobs,
});

export type State = z.output<typeof stateSchema>;
type ClusterState = Pick<State, "setting" | "machines" | "held" | "unseen">;

export function saveState(cluster: LiveCluster): ClusterState {
  return {
    setting: cluster.common,
    machines: cluster.all.map((machine) => ({
      spec: machine.spec,
      status: cluster.statusOf(machine.id) ?? "up",
      running: machine.running().map(({ job, start }) => ({ job, start })),
      queue: machine.queue(),
    })),
    held: [...cluster.heldJobs()],
    unseen: [...cluster.view().arrived, ...cluster.parkedJobs()],
  };
}

/** A policy that does not remember the jobs that it kept back is offered them again. */
export function loadState({ setting, machines, held, unseen }: ClusterState, remembered: boolean): LiveCluster {
  const placed = machines.flatMap(({ running, queue }) => [...running.map(({ job }) => job), ...queue]);
  const specs = machines.map(({ spec }) => spec);
  requireDistinctIds([...placed, ...held, ...unseen], "jobs");
  requireDistinctIds(specs, "machines");

  const cluster = new LiveCluster(setting);
  for (const { spec, status, running, queue } of machines) {
    const machine = cluster.setMachine(spec, status);
    const refuse = ({ id }: Job): never => refuseSnapshot(`${quote(id)} cannot be where it is, on ${quote(spec.id)}`);
    for (const { job, start } of running) {
      if (status === "lost" || !machine.hasRoomFor(job)) refuse(job);
      machine.start(cluster.enter(job), start);
    }
    for (const job of queue) {
      if (status !== "up" || !machine.canHold(job) || machine.canStart(job)) refuse(job);
      machine.enqueue(cluster.enter(job), 0);
    }
  }
  cluster.refreshMachines();
  cluster.started.length = 0;
  for (const job of held) {
    if (remembered) cluster.hold(job);
    else cluster.offer(job);
  }
  for (const job of unseen) cluster.offer(job);
  return cluster;
}
