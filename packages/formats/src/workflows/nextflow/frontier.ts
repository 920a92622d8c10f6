// "Follows all of these that had ended", in a number of edges that is in proportion to the tasks.
import { type Parent, precedes, type TimedTask } from "./timeline.js";

/** A frontier adds joins only once it has given this many edges, and this many more for each child. */
const FREE_EDGES = 500;
const EDGES_PER_CHILD = 4;

/** The candidates that have ended, less those that another of them follows: an edge from these would add nothing. */
export class Frontier {
  private latest: Parent[] = [];
  private next = 0;
  private allowance = FREE_EDGES;

  constructor(
    /** In the order of their ends. Only those that `accepts` takes are candidates. */
    private readonly tasks: readonly TimedTask[],
    /** By a task's `order`, its child that ends first. */
    private readonly firstChildren: readonly (TimedTask | undefined)[],
    private readonly accepts: (task: TimedTask) => boolean,
  ) {}

  /** Call it in the order of submission. The list holds until the next call. */
  before(child: TimedTask): readonly Parent[] {
    const { tasks, accepts } = this;
    const isImplied = (parent: Parent): boolean => {
      const next = "row" in parent ? this.firstChildren[parent.order] : undefined;
      return next !== undefined && precedes(next, child) && accepts(next);
    };
    this.latest = this.latest.filter((parent) => !isImplied(parent));
    for (; this.next < tasks.length && precedes(tasks[this.next], child); this.next++) {
      const task = tasks[this.next];
      if (accepts(task) && !isImplied(task)) this.latest.push(task);
    }
    const last = this.latest.at(-1);
    if (last && this.allowance < 0 && this.latest.length > 2 * EDGES_PER_CHILD)
      this.latest = [{ parents: this.latest, ended: last.ended }];
    this.allowance += EDGES_PER_CHILD - this.latest.length;
    return this.latest;
  }
}
