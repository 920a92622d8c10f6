import { columnAt, type Graph, graphOf, runTimesOf, shallowCopy } from "@cloudsched/core/internal";
import { Network } from "./model/network.js";
import type { DagRow, DagScenario } from "./scenario.js";

/** A scenario on typed arrays, as the schedulers use it. */
export interface Instance extends Graph {
  readonly taskCount: number;
  readonly machineCount: number;
  /** At `task * machineCount + machine`; Infinity where the task cannot run. */
  readonly times: Float64Array;
  readonly network: Network;
}

const built = new WeakMap<DagScenario, Instance>();

/** A copy of the scenario for which `instanceOf` gives this instance again, so that a policy need not build its own. */
export function sharing(scenario: DagScenario, instance: Instance): DagScenario {
  const copy = Object.freeze(shallowCopy(scenario));
  built.set(copy, instance);
  return copy;
}

export function instanceOf(scenario: DagScenario): Instance {
  return built.get(scenario) ?? buildInstance(scenario);
}

function buildInstance(scenario: DagScenario): Instance {
  const { machines } = scenario;
  const given = runTimesOf(scenario);
  const [taskCount, machineCount] = [given.work.length, machines.length];
  const times = new Float64Array(taskCount * machineCount);
  for (let task = 0; task < taskCount; task++) {
    const work = given.work[task] ?? 0;
    const own = given.times[task];
    if (own && !own.includes(null)) {
      times.set(own as number[], task * machineCount);
      continue;
    }
    for (let machine = 0; machine < machineCount; machine++) {
      times[task * machineCount + machine] = own ? (own[machine] ?? Infinity) : work / machines[machine].speed;
    }
  }
  const network = new Network(machineCount, scenario.latency, scenario.bandwidth);
  return { ...graphOf(scenario), taskCount, machineCount, times, network };
}

/** Whether the tasks are independent: the graph has no edges. */
export function isIndependent({ parents }: Graph): boolean {
  return parents.task.length === 0;
}

/** A schedule by task index. */
export interface Placement {
  readonly machine: Int32Array;
  readonly start: Float64Array;
  readonly end: Float64Array;
}

export function rowsOf(scenario: DagScenario, { machine, start, end }: Placement): DagRow[] {
  const { machines } = scenario;
  const ids = columnAt(scenario, "tasks", "id");
  const rows = new Array<DagRow>(ids.length);
  for (let task = 0; task < rows.length; task++) {
    rows[task] = { task: ids[task], machine: machines[machine[task]].id, start: start[task], end: end[task] };
  }
  return rows;
}
