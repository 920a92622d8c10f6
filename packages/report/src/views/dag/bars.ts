// A workflow's schedule as the bars of a Gantt chart, with the tasks' kinds and the critical path.
import type { DagRow, DagScenario } from "@cloudsched/dag-signal";
import type { Bar } from "../../blocks.js";
import { formatAmount } from "../../text/numbers.js";
import { criticalPath, lastInputs } from "../workflow/critical-path.js";
import { kindsOf } from "../workflow/kinds.js";

/** With `contended` links the inputs' arrival times are not known, so no critical path is marked. */
export function barsOf(scenario: DagScenario, rows: readonly DagRow[], contended: boolean = false): Bar[] {
  const { machines, edges, latency, bandwidth } = scenario;
  const position = new Map(machines.map(({ id }, at) => [id, at]));
  const inputs = lastInputs(edges, rows, (data, ...ends) => {
    const [from, to] = ends.map((machine) => position.get(machine) as number);
    const link = (values: typeof latency): number => (typeof values === "number" ? values : Number(values[from][to]));
    return link(latency) + data / link(bandwidth);
  });
  const critical = contended ? new Set() : criticalPath(rows, inputs);
  const kinds = kindsOf(scenario);
  return rows.map((row) => {
    const { machine: lane, task: label, start, end } = row;
    const input = contended ? undefined : inputs.get(row);
    const details = input && `last input from ${input.parent.task} at ${formatAmount(input.at, "s")}`;
    return { lane, label, start, end, kind: kinds.get(label), critical: critical.has(row), details };
  });
}
