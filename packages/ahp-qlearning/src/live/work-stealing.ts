// Work stealing: once estimates have proved wrong, a machine with room takes a job that waits elsewhere.
import type { Job } from "@cloudsched/core";
import { append, availabilityOf } from "../planning/availability.js";
import type { Run } from "../policy.js";
import type { ClusterMachine } from "../simulation/machine.js";

/** Only this many jobs at the front of each queue are looked at. */
const DEPTH = 100;

/** A waiting job, and the machine on which to start it now. */
interface Steal {
  readonly job: Job;
  readonly thief: ClusterMachine;
}

/** The next job to move, the oldest first; undefined if there is none. `held` are those that the policy keeps back. */
export function nextSteal(
  machines: readonly ClusterMachine[],
  held: Iterable<Job>,
  hungRuns: readonly Run[],
  now: number,
): Steal | undefined {
  const hungSince = new Map<string, number>();
  for (const { machine, end } of hungRuns) hungSince.set(machine, Math.min(end, hungSince.get(machine) ?? Infinity));
  // The head of a queue keeps its turn, unless it waits for a job that hangs.
  const thieves = machines
    .filter((machine) => machine.freeCores > 0 && (machine.queueLength === 0 || hungSince.has(machine.id)))
    .sort((a, b) => b.spec.speed - a.spec.speed);
  if (thieves.length === 0) return undefined;

  /** The first of the jobs that a thief would finish no later than it is expected to finish otherwise. */
  function firstGain(jobs: Iterable<Job>, expectedFinish: (job: Job) => number): Steal[] {
    let depth = 0;
    for (const job of jobs) {
      const finish = expectedFinish(job);
      const thief = thieves.find((machine) => machine.hasRoomFor(job));
      if (thief && now + job.work / thief.spec.speed <= finish) return [{ job, thief }];
      if (++depth === DEPTH) break;
    }
    return [];
  }

  const steals = machines.flatMap((machine) => {
    if (machine.queueLength === 0) return [];
    let availability = availabilityOf(machine.running(), now);
    return firstGain(machine.queue(DEPTH), (job) => {
      availability = append(availability, machine.spec, job, now);
      return availability.clock + job.work / machine.spec.speed;
    });
  });

  // The policy does not say what a job that it keeps back waits for, so it is taken to wait for the most overdue job.
  if (hungSince.size > 0) {
    const hung = machines.map(({ id, spec: { speed } }) => ({ end: hungSince.get(id) ?? Infinity, speed }));
    const { end, speed } = hung.reduce((a, b) => (b.end < a.end ? b : a));
    steals.push(...firstGain(held, (job) => now + (now - end) + job.work / speed));
  }
  return steals.sort((a, b) => a.job.arrival - b.job.arrival)[0];
}
