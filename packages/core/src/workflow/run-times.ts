import { columnAt } from "../columns.js";
import type { Task, Workflow } from "../models/workflow.js";

/** Each task's `work` and `times`, of which it has one. */
export function runTimesOf(workflow: Pick<Workflow, "tasks">): { [Key in "work" | "times"]: ArrayLike<Task[Key]> } {
  return { work: columnAt(workflow, "tasks", "work"), times: columnAt(workflow, "tasks", "times") };
}
