// AHP-MQ: algorithm 1 of the paper on multi-objective job scheduling by Q-learning with AHP weights, with many episodes
// (rollouts on a copy of the present state) for each batch. O(episodes x m) a job.
import { type Job, validate, z } from "@cloudsched/core";
import { assignInBatches, type Batch, type Choice, countWays } from "../../planning/batch.js";
import { Report } from "./explain.js";
import { LearningCurve, sumsSchema } from "./learning-curve.js";
import type { DispatchScheduler, MachineState } from "../../policy.js";
import { QTable, type SavedQTable, savedTableSchema } from "./q-table.js";
import { Rollout, savedRolloutSchema } from "../../planning/rollout.js";
import { scoreOf } from "../../model/score.js";

type AhpMqOptions = {
  episodes: number;
  alpha: number;
  gamma: number;
  epsilon: number;
  table: SavedQTable | null;
  keep?: "best" | "last";
};

/** The paper's k. Its size changes no choice, but a longer queue and a worse value must be punished. */
const REWARD_FACTOR = -1;

const savedSchema = z.strictObject({ table: savedTableSchema, rollout: savedRolloutSchema, curve: sumsSchema });

export const ahpMq: DispatchScheduler<AhpMqOptions> = {
  problem: "dispatch",
  name: "ahp-mq",
  description: "Q-learning, rewarded by queue length and the weighted objectives",
  options: {
    episodes: { type: "integer", default: 200, min: 1, max: 100_000, description: "Rollouts of each batch" },
    alpha: { type: "number", default: 0.5, min: 0, max: 1, description: "The learning rate; 0 switches learning off" },
    gamma: { type: "number", default: 0.5, min: 0, max: 1, description: "The discount on later rewards" },
    epsilon: { type: "number", default: 0.05, min: 0, max: 1, description: "The chance of trying a random machine" },
    table: { type: "document", default: null, description: "A saved Q table to start from" },
    keep: {
      type: "text",
      default: "best",
      choices: ["best", "last"],
      description: "Which episode is carried out. The paper has no choice of the best",
    },
  },
  policy(setting, { options: { episodes, alpha, gamma, epsilon, table: saved, keep }, random, explain }) {
    const ids = setting.machines.map(({ id }) => id);
    const table = new QTable(ids, saved);
    const rollout = new Rollout(setting);
    const curve = new LearningCurve();
    const added = new Int32Array(ids.length);
    const report = explain && new Report(explain, setting, table);

    /** Equation 20: the value of an episode so far, once the job at `place` has gone to `machine`. */
    function valueFunction(jobs: readonly Job[]): (place: number, machine: number) => number {
      const { makespan, delayCost, cost, energyKwh } = rollout.playGreedy(jobs);
      const baseline = { makespan, delayCost, cost, energyKwh };
      function valueAfter(place: number, machine: number): number {
        if (place === 0) rollout.reset();
        rollout.place(jobs[place], machine);
        return scoreOf(setting, jobs.length, rollout.estimate, baseline);
      }
      if (jobs.length > 1) return valueAfter;
      // A job that arrives alone has the same value on a machine in every episode.
      const values = new Map<number, number>();
      return (place, machine) => {
        let value = values.get(machine);
        if (value === undefined) values.set(machine, (value = valueAfter(place, machine)));
        return value;
      };
    }

    function learn({ jobs, choices }: Batch, machines: readonly MachineState[]): Choice {
      const valueAfter = valueFunction(jobs);
      const choice = jobs.map(() => 0);

      /** Fills in `choice`, and gives its value. */
      function episode(): number {
        let value = 0;
        let favourite = table.best(0, choices[0], random);
        for (let place = 0; place < jobs.length; place++) {
          const machine = random.chance(epsilon) ? random.pick(choices[place]) : favourite;
          choice[place] = machine;
          value = valueAfter(place, machine);
          const reward = REWARD_FACTOR * (machines[machine].assigned + ++added[machine]) * value; // Equation 21
          if (report) report.rewards[place] = reward;
          let ahead = 0;
          if (place + 1 < jobs.length) {
            favourite = table.best(place + 1, choices[place + 1], random);
            ahead = table.row(place + 1)[favourite];
          }
          const worth = table.row(place);
          worth[machine] += alpha * (reward + gamma * ahead - worth[machine]); // Equation 22
        }
        for (const machine of choice) added[machine] = 0;
        return value;
      }

      let kept: Choice = [];
      let least = Infinity;
      for (let round = 0; round < episodes; round++) {
        const score = episode();
        report?.episode(score, Math.min(score, least), keep === "last" || score < least);
        if (score < least) [kept, least] = [[...choice], score];
        curve.record(round, score, least);
      }
      return keep === "last" ? choice : kept;
    }

    return {
      changed: (machine) => rollout.finishTimes.changed(machine),
      decide(view) {
        rollout.finishTimes.follow(view);
        return assignInBatches(view.arrived, setting.machines, (batch) => {
          const choice = countWays(batch) === 1 ? batch.choices.flat() : learn(batch, view.machines);
          report?.decided(view, batch, choice);
          return rollout.commit(batch.jobs, choice);
        });
      },
      details: () => ({ learningCurve: curve.points(), qTable: table.save() }),
      snapshot: () => ({ table: table.save(), rollout: rollout.save(), curve: curve.sums }),
      restore(state) {
        const memory = validate(savedSchema, state, ["snapshot", "policy"]);
        table.load(memory.table);
        rollout.restore(memory.rollout);
        curve.sums = memory.curve;
      },
    };
  },
};
