// Large neighbourhood search: a step of annealing takes time in proportion to the number of tasks, so a large plan is
// improved a few machines at a time.
import { Budget } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { billed, type Instance } from "../../model/instance.js";
import { repaired } from "../../planning/decoder.js";
import { bestOf, byDeadline, type Solution } from "../../planning/solution.js";
import { cool } from "./annealer.js";
import { partOf } from "./part.js";

// Set by trial, on made-up pipelines on EC2's types and on Pegasus workflows of 1,000 tasks.
const PART_TASKS = 25;
const PART_MACHINES = 3;
const PART_STEPS = 40;
/** A step costs as much as this many tasks more than its part has. */
const STEP_OVERHEAD = 20;

interface Lease {
  /** Each after its parents. */
  readonly tasks: number[];
  from: number;
  to: number;
}

/** `plan` must end by the deadline. A step on a part counts for its share of a step on the whole workflow. */
export function improveByParts(
  instance: Instance,
  plan: Solution,
  deadline: number,
  random: Random,
  budget: Budget,
  until: number,
): Solution {
  const positions = new Int32Array(instance.taskCount);
  instance.order.forEach((task, at) => (positions[task] = at));
  let best = plan;
  let leases = leasesIn(instance, best);
  while (budget.spent < until) {
    const machines = relatedMachines(instance, best, leases, random);
    const tasks = machines.flatMap((machine) => leases[machine].tasks).sort((a, b) => positions[a] - positions[b]);
    const cost = machines.reduce((sum, machine) => {
      const { from, to } = leases[machine];
      return sum + instance.types[best.typeOf[machine]].price * billed(instance, instance.boot + to - from);
    }, 0);
    const part = partOf(instance, best, tasks, cost, deadline);
    const steps = PART_STEPS * Math.min(tasks.length, 2 * PART_TASKS);
    const phase = { goal: byDeadline(deadline), deadline, until: 1 };
    const better = cool(part.instance, part.start, phase, new Budget(steps), random);
    budget.effort += 2 + (steps * (tasks.length + STEP_OVERHEAD)) / instance.taskCount;
    if (better === part.start) continue;
    best = part.merge(better);
    leases = leasesIn(instance, best);
  }
  // A part keeps the times of its neighbours only to within rounding.
  return bestOf([plan, repaired(instance, best)], byDeadline(deadline));
}

function leasesIn({ order, parents, times }: Instance, { machineOf, typeOf, starts }: Solution): Lease[] {
  const leases = Array.from(typeOf, (): Lease => ({ tasks: [], from: Infinity, to: 0 }));
  const endOf = (task: number): number => starts[task] + times[typeOf[machineOf[task]]][task];
  for (const task of order) {
    const lease = leases[machineOf[task]];
    lease.tasks.push(task);
    lease.from = Math.min(lease.from, starts[task]);
    lease.to = Math.max(lease.to, endOf(task));
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const sender = leases[machineOf[parents.task[edge]]];
      if (sender === lease) continue;
      lease.from = Math.min(lease.from, starts[task] - parents.transfer[edge]);
      sender.to = Math.max(sender.to, endOf(parents.task[edge]) + parents.transfer[edge]);
    }
  }
  return leases;
}

/** From a random machine on: machines of its tasks' relatives, machines whose leases lie near in time, and any. */
function relatedMachines({ parents, children }: Instance, plan: Solution, leases: Lease[], random: Random): number[] {
  const used = [...leases.keys()].filter((machine) => leases[machine].tasks.length > 0);
  const chosen = [random.pick(used)];
  let size = leases[chosen[0]].tasks.length;
  for (let tries = 0; tries < 200 && (size < PART_TASKS || chosen.length < PART_MACHINES); tries++) {
    const anchor = leases[random.pick(chosen)];
    const [task, side] = [random.pick(anchor.tasks), random.pick([parents, children])];
    const relatives = side.task.subarray(side.first[task], side.first[task + 1]);
    const distance = (machine: number): number =>
      Math.abs(leases[machine].from - anchor.from) + Math.abs(leases[machine].to - anchor.to);
    const nearest = (): number =>
      Array.from({ length: random.integer(1, 10) }, () => random.pick(used)).reduce((a, b) =>
        distance(b) < distance(a) ? b : a,
      );
    const machine = relatives.length > 0 && random.chance(0.5) ? plan.machineOf[random.pick(relatives)] : nearest();
    if (chosen.includes(machine)) continue;
    chosen.push(machine);
    size += leases[machine].tasks.length;
  }
  return chosen;
}
