import { Budget, type Cooling } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import type { LowerBounds } from "../bounds.js";
import type { Instance } from "../instance.js";
import type { Direction } from "../model/direction.js";
import type { Convergence } from "./convergence.js";
import { mirrored, type Sequence } from "../model/sequence.js";

/** The effort in a step. One unit is about that of following an edge, or of trying a task on a machine. */
export const STEP = 5000;
/** A makespan this close to the bound counts as meeting it. */
const ROUNDING = 2e-9;

export function budgetOf(steps: number, seconds: number | null = null): Budget {
  return new Budget(steps, seconds, STEP);
}

export function meetsBound(makespan: number, bound: number): boolean {
  return makespan <= bound * (1 + ROUNDING);
}

/** What the stages of a search share, and the best schedule so far. */
export class Search {
  constructor(
    readonly instance: Instance,
    readonly bounds: LowerBounds,
    readonly random: Random,
    readonly budget: Budget,
    public best: Sequence,
    public makespan: number,
    private readonly convergence?: Convergence<"steps">,
  ) {}

  /** From 0 to 1 or more, when the budget is spent or the bound is met. */
  get progress(): number {
    return meetsBound(this.makespan, this.bounds.makespan) ? 1 : this.budget.spent;
  }

  /** Whether a makespan is shorter than the best by more than rounding. */
  improves(makespan: number): boolean {
    return makespan < this.makespan * (1 - 1e-12);
  }

  keep(sequence: Sequence, direction: Direction, makespan: number): void {
    this.best = direction.backward ? mirrored(sequence) : sequence;
    this.makespan = makespan;
    this.convergence?.record(this.budget.stepsTaken, makespan);
  }
}

/** A stage of annealing. Its temperatures are in typical task times. */
export interface Stage extends Cooling {
  /** The search's progress at which it ends. */
  readonly until: number;
}
