// The Greedy baseline of Li, Ding and Li 2017. O(n m) at worst; the index's tree passes over most machines.
import { instanceOf } from "../instance.js";
import { placeInOrder, planOf } from "../planning/placement.js";
import type { HybridScheduler } from "../scenario.js";

export const greedy: HybridScheduler<{ choose?: "earliest-finish" | "shortest-run" }> = {
  problem: "hybrid",
  name: "greedy",
  description: "In input order, each task goes to the machine with the earliest finish time",
  options: {
    choose: {
      type: "text",
      default: "earliest-finish",
      choices: ["earliest-finish", "shortest-run"],
      description: "With shortest-run, it takes the fastest machine that meets the deadline, however long its queue",
    },
  },
  schedule(scenario, { options: { choose = "earliest-finish" } }) {
    const instance = instanceOf(scenario);
    return planOf(instance, placeInOrder(instance, instance.tasks, choose));
  },
};
