import type { Async } from "@cloudsched/core";
import type { DagPolicy, DagScenario } from "@cloudsched/dag-signal";
import { position, type Remote } from "./remote.js";

export const remote: Remote<DagScenario> = {
  policy({ tasks, machines }, ask): Async<DagPolicy> {
    /** The machines on which each task has become ready since the last decision. */
    const ready = new Map<number, number[]>();
    let finished: { task: number; machine: number }[] = [];
    const changed = new Set(machines.keys());
    const pair = (task: number, machine: number): [number, number] => [
      position(task, "task", tasks.length),
      position(machine, "machine", machines.length),
    ];
    return {
      signal(signal, task, machine) {
        if (signal === "ready" && !ready.get(task)?.push(machine)) ready.set(task, [machine]);
        if (signal === "finished") finished.push({ task, machine });
        if (signal === "finished" || signal === "assign") changed.add(machine);
      },
      decide(view) {
        const changes = {
          now: view.now,
          finished,
          ready: Array.from(ready, ([task, machines]) => ({ task, machines })),
          machines: Array.from(changed, (machine) => {
            const { running, idleAt } = view.machines[machine];
            return { machine, running, idleAt };
          }),
        };
        finished = [];
        ready.clear();
        changed.clear();
        return ask(changes, {
          ready: () => view.ready,
          inputAt: (task: number, machine: number) => view.inputAt(...pair(task, machine)),
          duration: (task: number, machine: number) => view.duration(...pair(task, machine)),
        });
      },
    };
  },
};
