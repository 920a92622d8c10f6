import { atMost } from "@cloudsched/core";
import { sumOver } from "@cloudsched/core/internal";
import { jobColumnsOf } from "./model/job-columns.js";
import type { DispatchScenario } from "./scenario.js";
import { holds } from "./model/sizes.js";

/**
 * No job ends sooner than on the fastest machine that can hold it. And what arrives from any time on takes at least
 * as long as if it filled all cores, or all memory, of the machines from that time.
 */
export function makespanBound(scenario: DispatchScenario): number {
  const { machines } = scenario;
  const sizes = machines.map(({ speed, cores, memory = Infinity }) => ({ speed, cores, memory }));
  const kinds = new Map(sizes.map((size) => [`${size.speed} ${size.cores} ${size.memory}`, size]));
  const fastestFirst = [...kinds.values()].sort((a, b) => b.speed - a.speed);
  const coreRate = sumOver(sizes, ({ speed, cores }) => speed * cores);
  const memoryRate = sumOver(sizes, ({ speed, memory }) => speed * memory) || Infinity;

  const jobs = jobColumnsOf(scenario);
  const { order } = jobs;
  let first = 0;
  let accepted = 0;
  let coreWork = 0;
  let memoryWork = 0;
  let longest = 0;
  let filled = 0;
  for (let at = order.length - 1; at >= 0; at--) {
    const job = jobs.numbers(order[at]);
    let kind = 0;
    while (kind < fastestFirst.length && !holds(fastestFirst[kind], job)) kind++;
    if (kind === fastestFirst.length) continue;
    first = job.arrival;
    coreWork += job.work * job.cores;
    memoryWork += job.work * job.memory;
    accepted++;
    longest = Math.max(longest, first + job.work / fastestFirst[kind].speed);
    filled = Math.max(filled, first + Math.max(coreWork / coreRate, memoryWork / memoryRate));
  }
  // Each end is rounded to the precision of its time. At Unix times that adds up over jobs that run back to back.
  const rounding = accepted * Number.EPSILON * filled;
  const bound = Math.max(longest, filled) - first;
  return atMost(bound, bound - rounding) ? bound : Math.max(longest, filled - rounding) - first;
}
