import { id, type Job, z } from "@cloudsched/core";
import { expectedEnd, indexIds } from "@cloudsched/core/internal";
import type { DispatchView } from "../../policy.js";
import type { Choice } from "../../planning/batch.js";
import type { DispatchMachine } from "../../scenario.js";

export const savedLoadsSchema = z.array(
  z.strictObject({ id, cores: z.number(), memory: z.number(), stale: z.boolean() }),
);

/**
 * Each machine's load, as the seconds for which its unfinished jobs would fill its dominant resource: its cores or its
 * memory, whichever is longer.
 */
export class DominantLoads {
  private now = 0;
  private readonly positions: ReadonlyMap<string, number>;
  /** The live machines that have departed from the plan. */
  private readonly stale = new Set<number>();
  private readonly scales: Float64Array;
  private readonly speeds: Float64Array;
  private readonly cores: Float64Array;
  /** 0 where there is no limit. */
  private readonly memories: Float64Array;
  private readonly coresFullUntil: Float64Array;
  private readonly memoryFullUntil: Float64Array;
  private readonly addedCores: Float64Array;
  private readonly addedMemory: Float64Array;

  constructor(
    private readonly machines: readonly DispatchMachine[],
    /** Whether a load is counted in work, whatever the speed, and not in seconds. */
    asWork: boolean,
  ) {
    this.scales = Float64Array.from(machines, ({ speed }) => (asWork ? speed : 1));
    this.speeds = Float64Array.from(machines, ({ speed }) => speed);
    this.cores = Float64Array.from(machines, ({ cores }) => cores);
    this.memories = Float64Array.from(machines, ({ memory }) => memory ?? 0);
    this.positions = indexIds(machines, "machines");
    this.coresFullUntil = new Float64Array(machines.length);
    this.memoryFullUntil = new Float64Array(machines.length);
    this.addedCores = new Float64Array(machines.length);
    this.addedMemory = new Float64Array(machines.length);
  }

  changed(machine: string): void {
    this.stale.add(this.positions.get(machine) as number);
  }

  /** Moves on to the present. */
  follow({ now, machines }: DispatchView): void {
    this.now = now;
    for (const machine of this.stale) {
      this.stale.delete(machine);
      const { speed } = this.machines[machine];
      const rests = machines[machine]
        .running()
        .map(({ job, end }) => ({ ...job, work: (expectedEnd(end, now) - now) * speed }));
      const jobs = [...rests, ...machines[machine].queue()];
      this.coresFullUntil[machine] = this.memoryFullUntil[machine] = now;
      this.commit(jobs, Array<number>(jobs.length).fill(machine));
    }
  }

  save(): z.output<typeof savedLoadsSchema> {
    return this.machines.map(({ id }, at) => ({
      id,
      cores: this.coresFullUntil[at],
      memory: this.memoryFullUntil[at],
      stale: this.stale.has(at),
    }));
  }

  restore(saved: z.output<typeof savedLoadsSchema>): void {
    for (const { id, cores, memory, stale } of saved) {
      const machine = this.positions.get(id);
      if (machine === undefined) continue;
      this.coresFullUntil[machine] = cores;
      this.memoryFullUntil[machine] = memory;
      if (stale) this.stale.add(machine);
    }
  }

  /** By how much the choice would raise the sum of the squared loads, which is least when they are even and low. */
  imbalance(jobs: readonly Job[], choice: Choice): number {
    const { coresFullUntil, memoryFullUntil, addedCores, addedMemory, scales, now } = this;
    this.stage(jobs, choice);
    let rise = 0;
    for (let at = 0; at < choice.length; at++) {
      const machine = choice[at];
      const cores = Math.max(0, coresFullUntil[machine] - now);
      const memory = Math.max(0, memoryFullUntil[machine] - now);
      const scale = scales[machine];
      const before = scale * Math.max(cores, memory);
      const after = scale * Math.max(cores + addedCores[machine], memory + addedMemory[machine]);
      rise += after * after - before * before;
      addedCores[machine] = addedMemory[machine] = 0;
    }
    return rise;
  }

  /** Adds the choice to the loads, and returns it. */
  commit(jobs: readonly Job[], choice: Choice): Choice {
    const { coresFullUntil, memoryFullUntil, addedCores, addedMemory, now } = this;
    this.stage(jobs, choice);
    for (const machine of choice) {
      coresFullUntil[machine] = Math.max(now, coresFullUntil[machine]) + addedCores[machine];
      memoryFullUntil[machine] = Math.max(now, memoryFullUntil[machine]) + addedMemory[machine];
      addedCores[machine] = addedMemory[machine] = 0;
    }
    return choice;
  }

  private stage(jobs: readonly Job[], choice: Choice): void {
    const { speeds, cores, memories, addedCores, addedMemory } = this;
    for (let at = 0; at < jobs.length; at++) {
      const job = jobs[at];
      const machine = choice[at];
      const seconds = job.work / speeds[machine];
      addedCores[machine] += (seconds * job.cores) / cores[machine];
      if (memories[machine] > 0) addedMemory[machine] += (seconds * job.memory) / memories[machine];
    }
  }
}
