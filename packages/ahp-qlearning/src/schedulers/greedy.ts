// The paper's baseline GA, known elsewhere as minimum completion time or earliest finish time.
// O(m + log k) a job, with k running on a machine.
import type { JobNumbers } from "../model/job-columns.js";
import { FinishTimes } from "../planning/finish-times.js";
import type { DispatchScheduler } from "../policy.js";
import { assignEach, onColumns } from "../simulation/column-view.js";

export const greedy: DispatchScheduler = {
  problem: "dispatch",
  name: "greedy",
  description: "Each job queues at the machine with its earliest finish time",
  policy({ machines }) {
    const finishTimes = new FinishTimes(machines);

    function choose(job: JobNumbers): number {
      const machine = finishTimes.earliestFinish(job);
      finishTimes.place(job, machine);
      return machine;
    }

    return {
      changed: (machine) => finishTimes.changed(machine),
      decide: onColumns((view) => {
        finishTimes.follow(view);
        return assignEach(view, choose);
      }),
    };
  },
};
