// The paper's baseline LVS, which it describes only by its aim: a genetic search on each batch, for an even load on the
// machines' dominant resources. O(population x generations) a job.
import { validate } from "@cloudsched/core";
import { assignInBatches, type Batch, bestOfAll, type Choice, countWays } from "../../planning/batch.js";
import { DominantLoads, savedLoadsSchema } from "./dominant-loads.js";
import type { DispatchScheduler } from "../../policy.js";

type LvsOptions = {
  population: number;
  generations: number;
  balance?: "time" | "work";
};

interface Individual {
  readonly genes: Choice;
  readonly imbalance: number;
}

/** A small batch is solved sooner, and gets no more generations than this for each job. */
const GENERATIONS_A_JOB = 10;

export const lvs: DispatchScheduler<LvsOptions> = {
  problem: "dispatch",
  name: "lvs",
  description: "A genetic search for each batch, on the balance of dominant resources",
  options: {
    population: { type: "integer", default: 20, min: 2, max: 10_000, description: "Assignments in a generation" },
    generations: { type: "integer", default: 200, min: 1, max: 100_000, description: "At most, for each batch" },
    balance: {
      type: "text",
      default: "time",
      choices: ["time", "work"],
      description:
        "Even out busy time, which gives fast machines more, or work whatever the speed, as the paper describes",
    },
  },
  policy({ machines }, { options, random }) {
    const loads = new DominantLoads(machines, options.balance === "work");

    function evolve(batch: Batch): Choice {
      const { jobs, choices } = batch;
      const generations = Math.min(options.generations, GENERATIONS_A_JOB * jobs.length);
      if (jobs.length === 1 || countWays(batch) <= options.population * generations) {
        return bestOfAll(batch, (choice) => loads.imbalance(jobs, choice));
      }
      const born = (genes: Choice): Individual => ({ genes, imbalance: loads.imbalance(jobs, genes) });
      const fitter = (a: Individual, b: Individual): Individual => (b.imbalance < a.imbalance ? b : a);

      let population = Array.from({ length: options.population }, () => born(choices.map((all) => random.pick(all))));
      const parent = (): Choice => fitter(random.pick(population), random.pick(population)).genes;
      for (let generation = 0; generation < generations; generation++) {
        const next = [population.reduce(fitter)];
        while (next.length < population.length) {
          const cut = random.integer(0, jobs.length);
          const genes = parent().slice();
          const second = parent();
          for (let at = cut; at < genes.length; at++) genes[at] = second[at];
          const mutated = random.integer(0, jobs.length - 1);
          genes[mutated] = random.pick(choices[mutated]);
          next.push(born(genes));
        }
        population = next;
      }
      return population.reduce(fitter).genes;
    }

    return {
      decide(view) {
        loads.follow(view);
        return assignInBatches(view.arrived, machines, (batch) => loads.commit(batch.jobs, evolve(batch)));
      },
      changed: (machine) => loads.changed(machine),
      snapshot: () => loads.save(),
      restore: (state) => loads.restore(validate(savedLoadsSchema, state, ["snapshot", "policy"])),
    };
  },
};
