// The paper's baseline ACO, which it describes only by its aims: an ant colony on each batch's time and energy, with
// the best tour so far laying the pheromone. O(ants x iterations x m) a job.
import { type Job, validate } from "@cloudsched/core";
import { assignInBatches, type Batch, bestOfAll, type Choice, countWays } from "../planning/batch.js";
import type { DispatchScheduler } from "../policy.js";
import { Rollout, savedRolloutSchema } from "../planning/rollout.js";
import type { Objectives } from "../model/weights.js";

type AcoOptions = {
  ants: number;
  iterations: number;
  evaporation: number;
  heuristic?: "finish-time" | "run-time";
};

/** How often an ant that knows finish times takes the most attractive machine, and does not draw one by roulette wheel. */
const EXPLOITATION = 0.9;
/** Trails start at 1, and stay from there to this. */
const STRONGEST_TRAIL = 3;

export const aco: DispatchScheduler<AcoOptions> = {
  problem: "dispatch",
  name: "aco",
  description: "An ant colony for each batch, on time and energy",
  options: {
    ants: { type: "integer", default: 10, min: 1, max: 10_000, description: "Tours in each iteration" },
    iterations: { type: "integer", default: 20, min: 1, max: 100_000, description: "For each batch" },
    evaporation: { type: "number", default: 0.1, min: 0, max: 1, description: "How fast trails fade and form" },
    heuristic: {
      type: "text",
      default: "finish-time",
      choices: ["finish-time", "run-time"],
      description:
        "What guides an ant: the job's finish time on a machine, or only its run time, as in a plain Ant System",
    },
  },
  policy(setting, { options: { ants, iterations, evaporation, heuristic }, random }) {
    const rollout = new Rollout(setting);
    const { finishTimes } = rollout;
    const appeal = new Float64Array(setting.machines.length);

    const plain = heuristic === "run-time";

    /** The heuristic value of a machine for a job. One job's inverse run times are in proportion to the speeds. */
    function visibility(job: Job, machine: number): number {
      if (plain) return setting.machines[machine].speed;
      const nearness = 1 / Math.max(1e-9, finishTimes.finishOn(job, machine) - finishTimes.now);
      return nearness * nearness * (nearness * nearness);
    }

    /** One ant's way through the batch. A machine appeals by its pheromone trail times its heuristic value. */
    function tour({ jobs, choices }: Batch, trails: Float64Array[]): Choice {
      rollout.reset();
      return jobs.map((job, place) => {
        const machines = choices[place];
        const trail = trails[place];
        let total = 0;
        let pick = 0;
        for (let at = 0; at < machines.length; at++) {
          total += appeal[at] = trail[at] * visibility(job, machines[at]);
          if (appeal[at] > appeal[pick]) pick = at;
        }
        if (plain || !random.chance(EXPLOITATION)) {
          let lot = random.uniform(0, total);
          for (pick = 0; pick < machines.length - 1 && lot >= appeal[pick]; pick++) lot -= appeal[pick];
        }
        rollout.place(job, machines[pick]);
        return machines[pick];
      });
    }

    /** One job's trails fade, and that to its machine in the best tour grows. */
    function reinforce(trail: Float64Array, machines: readonly number[], best: number): void {
      for (let at = 0; at < machines.length; at++) {
        trail[at] += evaporation * ((machines[at] === best ? STRONGEST_TRAIL : 1) - trail[at]);
      }
    }

    function search(batch: Batch): Choice {
      const baseline = rollout.playGreedy(batch.jobs);
      const costOf = ({ makespan, energyKwh }: Objectives): number =>
        makespan / (baseline.makespan || 1) + energyKwh / (baseline.energyKwh || 1);
      if (countWays(batch) <= ants * iterations) {
        return bestOfAll(batch, (choice) => costOf(rollout.play(batch.jobs, choice)));
      }

      const trails = batch.choices.map((machines) => new Float64Array(machines.length).fill(1));
      let best: Choice = [];
      let least = Infinity;
      for (let iteration = 0; iteration < iterations; iteration++) {
        for (let ant = 0; ant < ants; ant++) {
          const choice = tour(batch, trails);
          const cost = costOf(rollout.estimate);
          if (best.length === 0 || cost < least) [best, least] = [choice, cost];
        }
        for (let place = 0; place < trails.length; place++) reinforce(trails[place], batch.choices[place], best[place]);
      }
      return best;
    }

    return {
      changed: (machine) => finishTimes.changed(machine),
      snapshot: () => rollout.save(),
      restore: (state) => rollout.restore(validate(savedRolloutSchema, state, ["snapshot", "policy"])),
      decide(view) {
        finishTimes.follow(view);
        return assignInBatches(view.arrived, setting.machines, (batch) => rollout.commit(batch.jobs, search(batch)));
      },
    };
  },
};
