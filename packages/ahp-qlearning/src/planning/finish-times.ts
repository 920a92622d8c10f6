import { indexIds } from "@cloudsched/core/internal";
import { Frontier } from "./frontier.js";
import { advance, append, appendAll, availabilityOf, UNUSED, type Availability, readyTime } from "./availability.js";
import { MachineTree } from "./machine-tree.js";
import type { DispatchView } from "../policy.js";
import type { JobNumbers } from "../model/job-columns.js";
import type { DispatchMachine } from "../scenario.js";

/** The expected finish time of a job at the back of each machine's queue. Machines go by their position. */
export class FinishTimes {
  now = 0;
  readonly availabilities: Availability[];
  readonly positions: ReadonlyMap<string, number>;
  /** The machines to read afresh: at first all, since a live policy may take over machines that are at work. */
  private readonly stale: Set<number>;
  private readonly tree: MachineTree;
  private readonly frontier: Frontier | undefined;

  constructor(readonly machines: readonly DispatchMachine[]) {
    this.availabilities = machines.map(() => UNUSED);
    this.positions = indexIds(machines, "machines");
    this.stale = new Set(machines.keys());
    this.tree = new MachineTree(machines, (job, machine) => this.finishOn(job, machine));
    this.frontier = Frontier.suits(machines) ? new Frontier(machines) : undefined;
  }

  /** The next `follow` reads the machine afresh. */
  changed(machine: string): void {
    this.stale.add(this.positions.get(machine) as number);
  }

  /** Moves on to the present. */
  follow({ now, machines }: DispatchView): void {
    this.now = now;
    if (this.stale.size === 0) return;
    for (const machine of this.stale) {
      this.stale.delete(machine);
      if (machines[machine].assigned === 0 && this.availabilities[machine] === UNUSED) continue;
      const running = availabilityOf(machines[machine].running(), now);
      this.set(machine, appendAll(running, this.machines[machine], machines[machine].queue(), now));
    }
  }

  /** The ids of the machines that have had a job. */
  used(): string[] {
    return this.machines.filter((_, at) => this.availabilities[at] !== UNUSED).map(({ id }) => id);
  }

  markUsed(ids: readonly string[]): void {
    for (const machine of ids.flatMap((id) => this.positions.get(id) ?? [])) this.set(machine, { ...UNUSED });
  }

  /** Forgets the jobs that have ended. */
  dropEnded(): void {
    const { availabilities, now } = this;
    for (let machine = 0; machine < availabilities.length; machine++)
      availabilities[machine] = advance(availabilities[machine], now);
  }

  set(machine: number, availability: Availability): void {
    this.availabilities[machine] = availability;
    const ready = readyTime(availability, this.machines[machine]);
    this.tree.setReady(machine, ready);
    this.frontier?.setReady(machine, ready);
  }

  /** Puts the job at the back of the machine's queue, and returns its start. */
  place(job: JobNumbers, machine: number): number {
    const availability = append(this.availabilities[machine], this.machines[machine], job, this.now);
    this.set(machine, availability);
    return availability.clock;
  }

  /** When the job would end, at the back of the machine's queue. */
  finishOn(job: JobNumbers, machine: number): number {
    const spec = this.machines[machine];
    const start =
      spec.cores === 1 ? this.tree.ready(machine) : append(this.availabilities[machine], spec, job, this.now).clock;
    return Math.max(this.now, start) + job.work / spec.speed;
  }

  /** The machine where the job would end first, the first of equals; -1 if none is large enough. */
  earliestFinish(job: JobNumbers): number {
    const machine = this.frontier?.earliestFinish(job, this.now) ?? -1;
    return machine >= 0 ? machine : this.tree.earliestFinish(job, this.now);
  }
}
