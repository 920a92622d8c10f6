// Another reading of the paper's baseline FCFS. O(1) a job, and one more step for each machine that is too small.
import { validate, z } from "@cloudsched/core";
import { holds, type Size } from "../model/sizes.js";
import type { DispatchScheduler } from "../policy.js";
import { assignEach, onColumns } from "../simulation/column-view.js";

const savedSchema = z.strictObject({ last: z.string().optional() });

export const roundRobin: DispatchScheduler = {
  problem: "dispatch",
  name: "round-robin",
  description: "Each job queues at the next machine in turn that is large enough",
  policy({ machines }) {
    let turn = -1;

    function choose(job: Size): number {
      do turn = turn + 1 < machines.length ? turn + 1 : 0;
      while (!holds(machines[turn], job));
      return turn;
    }

    return {
      decide: onColumns((view) => assignEach(view, choose)),
      snapshot: () => ({ last: machines[turn]?.id }),
      restore(state) {
        const { last } = validate(savedSchema, state, ["snapshot", "policy"]);
        turn = machines.findIndex(({ id }) => id === last);
      },
    };
  },
};
