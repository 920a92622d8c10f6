import type { Random } from "@cloudsched/sim-core";
import type { Instance } from "../../model/instance.js";
import type { Candidate, Incumbent } from "./state.js";

/** While the plan is late, how often a task with slack is drawn again. */
const REDRAWS = 3;

/** The random choices and small edits that moves are made of. They act on `plan`, a copy of the incumbent's encoding. */
export class Choices {
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(
    protected readonly instance: Instance,
    protected readonly incumbent: Incumbent,
    protected readonly plan: Candidate,
    protected readonly random: Random,
  ) {
    this.marks = new Int32Array(instance.taskCount);
  }

  protected below(count: number): number {
    return Math.floor(this.random.next() * count);
  }

  protected anyMachine(): number {
    return this.below(this.plan.machineCount);
  }

  /** A position in the order. While the plan is late, that of a task with no slack is preferred. */
  protected pickPosition(): number {
    const { order } = this.plan;
    const { starts, latest, lateness } = this.incumbent;
    let at = this.below(order.length);
    for (let left = lateness > 0 ? REDRAWS : 0; left > 0 && latest[order[at]] > starts[order[at]]; left--) {
      at = this.below(order.length);
    }
    return at;
  }

  /** The position of a task that runs at about the same time, since the order is kept sorted by time. */
  protected near(at: number): number {
    const { order, machineCount } = this.plan;
    const distance = 1 + Math.floor(this.random.exponential(1 + Math.min(machineCount, 30) / 2));
    const other = this.random.chance(0.5) ? at + distance : at - distance;
    return other >= 0 && other < order.length ? other : this.below(order.length);
  }

  /** For the task at a position: the machine of a relative, of a task at about the same time, any, or a new one. */
  protected pickMachine(at: number): number {
    const { plan, instance, random } = this;
    const task = plan.order[at];
    const draw = random.next();
    if (draw < 0.35) {
      const side = random.chance(0.5) ? instance.parents : instance.children;
      const count = side.first[task + 1] - side.first[task];
      if (count > 0) return plan.machineOf[side.task[side.first[task] + this.below(count)]];
    }
    if (draw < 0.6) return plan.machineOf[plan.order[this.near(at)]];
    if (draw < 0.92) return this.anyMachine();
    const machine = plan.addMachine(random.chance(0.4) ? 0 : plan.typeOf[plan.machineOf[task]]);
    if (random.chance(0.4)) this.changeType(machine, this.typeStep());
    return machine;
  }

  /** A number of places in the list of types, which is sorted by price. */
  protected typeStep(): number {
    const size = 1 + Math.floor(this.random.exponential(0.5 + this.instance.types.length / 15));
    return this.random.chance(0.5) ? size : -size;
  }

  /** Goes through the list of types, past those that the machine's tasks do not fit. Whether the type changed. */
  protected changeType(machine: number, step: number): boolean {
    const { typeOf } = this.plan;
    const before = typeOf[machine];
    const direction = Math.sign(step);
    let left = Math.abs(step);
    for (let type = before + direction; left > 0 && this.instance.types[type]; type += direction) {
      if (!this.holds(type, machine)) continue;
      typeOf[machine] = type;
      left--;
    }
    return typeOf[machine] !== before;
  }

  /** If the task does not fit its machine, takes the cheapest type that all tasks there fit. */
  protected makeRoom(task: number): void {
    const { times } = this.instance;
    const { typeOf, machineOf } = this.plan;
    const machine = machineOf[task];
    if (times[typeOf[machine]][task] < Infinity) return;
    const type = times.findIndex((onType, type) => onType[task] < Infinity && this.holds(type, machine));
    if (type >= 0) typeOf[machine] = type;
  }

  /** Moves a task in the order, towards a random position, and gives the one that it reached. */
  protected shift(at: number): number {
    const { order } = this.plan;
    const task = order[at];
    const to = this.reach(at, this.random.chance(0.7) ? this.near(at) : this.below(order.length));
    for (let position = at; position < to; position++) order[position] = order[position + 1];
    for (let position = at; position > to; position--) order[position] = order[position - 1];
    order[to] = task;
    return to;
  }

  /** How far the task at `from` can go towards `to` without passing a parent or a child. */
  protected reach(from: number, to: number): number {
    const { order } = this.plan;
    const step = to > from ? 1 : -1;
    const { first, task: relative } = to > from ? this.instance.children : this.instance.parents;
    const mark = ++this.mark;
    for (let edge = first[order[from]]; edge < first[order[from] + 1]; edge++) this.marks[relative[edge]] = mark;
    let reached = from;
    while (reached !== to && this.marks[order[reached + step]] !== mark) reached += step;
    return reached;
  }

  private holds(type: number, machine: number): boolean {
    const { machineOf } = this.plan;
    const times = this.instance.times[type];
    for (let task = 0; task < machineOf.length; task++) {
      if (machineOf[task] === machine && times[task] === Infinity) return false;
    }
    return true;
  }
}
