import { Budget, type Cooling, temperatureAt } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { costOn, durationOn, type Instance, suits, type Task } from "../../instance.js";
import { quantile, typicalTask } from "../../model/typical.js";
import type { Placement } from "../../planning/placement.js";
import { areStaggered, NOWHERE, Queue } from "./queue.js";

const STAGES = 40;
/** As shares of the first temperature. The last stage accepts no rise in cost. */
const COOLING: Cooling = { hot: 1, cold: 0.1 };
/** While tasks are left out, machine time has a price in this share of the stages, so that they pack tightly. */
const PACKING = 0.6;
/** A task pushes out one that is at most this many places from its own in the queue. Each move draws one of the two. */
const [NEAR, FAR] = [4, 24];

/** Simulated annealing over moves of one task, which may push another out. No move lowers the number accepted. */
export class Exchanges {
  private readonly queues: Queue[];
  /** By a task's index; undefined while it is left out. */
  private readonly queueOf: (Queue | undefined)[];
  /** Queues to draw from: each once, and once more for each of its tasks. */
  private targets: Queue[] = [];
  private pricePerWork = 0;
  private readonly budget: Budget;
  private bits: number;

  /** `tasks` are those that could run alone. They are tried in turn, which is fastest in deadline order. */
  constructor(
    instance: Instance,
    private readonly tasks: readonly Task[],
    start: Placement,
    steps: number,
    random: Random,
  ) {
    this.budget = new Budget(steps);
    const staggered = areStaggered(tasks);
    this.queues = instance.machines.map((machine) => new Queue(machine, start[machine.index], staggered));
    this.queueOf = instance.tasks.map(() => undefined);
    for (const queue of this.queues) for (const { index } of queue.tasks) this.queueOf[index] = queue;
    this.bits = random.integer(1, 2 ** 31 - 1);
  }

  /** `firstTemperature` is the rise in cost that is at first accepted one time in e, as a share of a typical task's price. */
  anneal(firstTemperature: number): Placement {
    const { tasks, queues, queueOf, budget } = this;
    for (let stage = 1, turn = 0; stage <= STAGES; stage++) {
      const leftOut = tasks.filter(({ index }) => queueOf[index] === undefined);
      const typicalPrice = this.setPrices(leftOut.length > 0 && stage <= PACKING * STAGES);
      const temperature = stage < STAGES ? typicalPrice * firstTemperature * temperatureAt(COOLING, stage / STAGES) : 0;
      const allowances = Float64Array.from({ length: 256 }, (_, at) => -temperature * Math.log((at + 0.5) / 256));
      this.targets = queues.concat(tasks.map(({ index }) => queueOf[index]).filter((queue) => queue !== undefined));
      while (budget.effort++ < (budget.steps * stage) / STAGES) {
        const urgent = leftOut.length > 0 && this.below(16) === 0;
        const task = urgent ? leftOut[this.below(leftOut.length)] : tasks[turn++ % tasks.length];
        this.tryMove(task, allowances[this.below(allowances.length)]);
      }
    }
    return queues.map((queue) => queue.tasks.slice());
  }

  /** When packing, machine time weighs twice as much as money. Returns the price of a typical task that has one. */
  private setPrices(packing: boolean): number {
    const typicalPrice = (): number => quantile(this.tasks, 0.5, (task) => this.price(task, this.queueOf[task.index]));
    this.pricePerWork = 0;
    if (packing) this.pricePerWork = (2 * typicalPrice() || 1) / (typicalTask(this.tasks).work || 1);
    return typicalPrice();
  }

  private price(task: Task, queue: Queue | undefined): number {
    if (queue === undefined) return 0;
    const { machine } = queue;
    if (this.pricePerWork === 0) return costOn(task, machine);
    return costOn(task, machine) + this.pricePerWork * durationOn(task, machine) * machine.speed;
  }

  /** Moves the task to a random machine, if that accepts one more task or raises the price by at most `allowance`. */
  private tryMove(task: Task, allowance: number): void {
    const source = this.queueOf[task.index];
    const target = this.targets[this.below(this.targets.length)];
    if (target === source || !suits(task, target.machine)) return;
    const rise = this.price(task, target) - this.price(task, source);
    const due = target.positionAt(task.deadline);
    const slot = source === undefined || rise <= allowance ? target.slotFor(task, due, NOWHERE) : NOWHERE;
    if (slot === NOWHERE) {
      if (target.tasks.length > 0) this.tryPush(task, source, target, due, allowance - rise);
      return;
    }
    if (source) this.remove(task, source);
    this.insert(task, target, slot, NOWHERE);
  }

  /** The task takes the place of another, which goes where the first came from, or to a third machine. */
  private tryPush(task: Task, source: Queue | undefined, target: Queue, due: number, allowance: number): void {
    const reach = this.below(2) === 0 ? NEAR : FAR;
    const first = Math.max(0, due - reach);
    const leaving = first + this.below(Math.min(target.tasks.length, due + reach) - first);
    const other = target.tasks[leaving];
    const destination = this.below(4) === 0 ? this.targets[this.below(this.targets.length)] : source;
    // A task with no deadline always has room, so it is never the one to be left out.
    if (destination === target || (destination ? !suits(other, destination.machine) : other.deadline === Infinity))
      return;
    const acceptsMore = source === undefined && destination !== undefined;
    if (!acceptsMore && this.price(other, destination) - this.price(other, target) > allowance) return;

    const slot = target.slotFor(task, due, leaving);
    if (slot === NOWHERE) return;
    if (destination) {
      const vacated = destination === source ? destination.tasks.indexOf(task) : NOWHERE;
      this.budget.effort += destination.tasks.length >> 6;
      const otherSlot = destination.slotFor(other, destination.positionAt(other.deadline), vacated);
      if (otherSlot === NOWHERE) return;
      if (source && source !== destination) this.remove(task, source);
      this.insert(other, destination, otherSlot, vacated);
    } else {
      this.queueOf[other.index] = undefined;
    }
    this.insert(task, target, slot, leaving);
  }

  private insert(task: Task, queue: Queue, slot: number, leaving: number): void {
    queue.insert(task, slot, leaving);
    this.queueOf[task.index] = queue;
    this.charge(queue);
  }

  private remove(task: Task, queue: Queue): void {
    queue.remove(queue.tasks.indexOf(task));
    this.charge(queue);
  }

  /** Changing a long queue counts as many steps, so that a step takes about the same time in every scenario. */
  private charge(queue: Queue): void {
    this.budget.effort += queue.tasks.length >> 3;
  }

  /** A whole number below `count`, by xorshift: a move takes up to six draws, and little else. */
  private below(count: number): number {
    let { bits } = this;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    this.bits = bits ^= bits << 5;
    return ((bits >>> 0) * 2 ** -32 * count) | 0;
  }
}
