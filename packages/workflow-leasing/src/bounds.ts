import { atMost } from "@cloudsched/core";
import { costBound } from "./bounds/cost.js";
import { makespanBound, marginsOf } from "./bounds/makespan.js";
import type { Instance } from "./model/instance.js";

/** The makespan's bound holds for every schedule, and the cost's for those that end by the deadline, if any can. */
export function boundsOf(instance: Instance, deadline: number = Infinity): { cost: number; makespan: number } {
  const margins = marginsOf(instance);
  const makespan = makespanBound(instance, margins);
  const horizon = atMost(makespan, deadline) ? Math.max(makespan, deadline) : Infinity;
  return { cost: costBound(instance, margins, horizon), makespan };
}
