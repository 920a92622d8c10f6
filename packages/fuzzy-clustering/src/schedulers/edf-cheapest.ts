// A simple rival that the paper lacks. O(n log n + n m) at worst; the index's tree passes over most machines.
import { byDeadline, instanceOf } from "../instance.js";
import { placeInOrder, planOf } from "../planning/placement.js";
import type { HybridScheduler } from "../scenario.js";

export const edfCheapest: HybridScheduler = {
  problem: "hybrid",
  name: "edf-cheapest",
  description: "By deadline, each task goes to the cheapest machine that meets its limits",
  schedule(scenario) {
    const instance = instanceOf(scenario);
    return planOf(instance, placeInOrder(instance, byDeadline(instance.tasks), "cheapest"));
  },
};
