import { atMost } from "@cloudsched/core";
import { type Budget, temperatureAt } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { billed, type Instance } from "../../model/instance.js";
import type { TradeOff } from "../../model/pareto.js";
import { Decoder } from "../../planning/decoder.js";
import { Encoding } from "../../planning/encoding.js";
import { type Goal, isBetter, type Solution } from "../../planning/solution.js";
import { negativeSlack, scalesOf, shortestBill, smoothedCost } from "./energy.js";
import { MOVE_WEIGHTS, Moves } from "./moves.js";
import { Reinsertion } from "./reinsertion.js";
import { Candidate, Incumbent } from "./state.js";

// Set by trial, on Pegasus workflows of 24 to 100 tasks.
/** Temperatures, as shares of the cost that a typical move changes. */
const HOT = 0.05;
const COLD = 0.01;
/** After each round the penalty is adapted, so that the plan is late for this share of the steps. */
const ROUND = 100;
const LATE_SHARE = 0.4;
const ADAPTATION = 0.25;
/** A search for speed aims this far below the best makespan, and at its end a tenth as far. */
const AHEAD = 0.02;

type Move = keyof typeof MOVE_WEIGHTS;
const WHEEL = Object.entries(MOVE_WEIGHTS).flatMap(([move, weight]) => Array<Move>(weight).fill(move as Move));

/** One cooling, which lasts until a share of the budget is spent. */
interface Phase {
  readonly goal: Goal;
  /** The deadline to find a cheap plan for. Without one, it looks for a fast plan within the goal's budget. */
  readonly deadline?: number;
  readonly until: number;
  /** Scales the temperature. */
  readonly heat?: number;
  /** The phase ends early if the best plan reaches this bound. */
  readonly bound?: TradeOff;
}

/**
 * Simulated annealing of the smoothed cost plus a penalty for lateness. Late plans are allowed on the way, since the
 * way from one set of machines to a cheaper one mostly leads through them. It gives the best plan seen, `best` included.
 */
export function cool(instance: Instance, best: Solution, phase: Phase, budget: Budget, random: Random): Solution {
  const { goal, until, heat = 1, bound } = phase;
  const [decoder, incumbent] = [new Decoder(instance), new Incumbent(instance)];
  const candidate = new Candidate(instance.taskCount);
  const moves = new Moves(instance, incumbent, candidate, random);
  const reinsertion = new Reinsertion(instance, decoder, incumbent, candidate, random);
  const latest = new Float64Array(instance.taskCount);
  const hasLimits = instance.types.some(({ limit }) => limit < instance.taskCount);

  const isForSpeed = phase.deadline === undefined;
  const objective = isForSpeed ? "makespan" : "cost";
  const costWeight = isForSpeed && goal.budget === Infinity ? 0 : 1;
  const scale = scalesOf(instance, best.typeOf);
  const cooling = { hot: heat * HOT * scale.cost, cold: heat * COLD * scale.cost };
  const usualPenalty = scale.cost / scale.time;
  const begun = budget.spent;
  /** The cost of a second of lateness. */
  let penalty = usualPenalty;
  let deadline = NaN;
  /** Whether shifting tasks can change a bill, or the number of machines that are leased at once. */
  let timingMatters = true;
  incumbent.encoding.copyFrom(Encoding.of(instance, best));

  while (budget.spent < until && !(bound && best[objective] <= bound[objective] * (1 + 1e-7))) {
    const progress = (budget.spent - begun) / (until - begun);
    aimAt(phase.deadline ?? best.makespan * (1 - AHEAD * 0.1 ** progress));
    const temperature = temperatureAt(cooling, progress);
    // A search for speed presses on while it has money left, and one for cost while it is late.
    let pressed = 0;
    for (let tried = 0; tried < ROUND; tried++) {
      if (isForSpeed ? atMost(incumbent.cost, goal.budget) : incumbent.lateness > 0) pressed++;
      step(temperature);
    }
    budget.effort += ROUND;
    const adapted = penalty * Math.exp(ADAPTATION * (pressed / ROUND - LATE_SHARE));
    const most = usualPenalty * (isForSpeed ? 10 ** progress : 1000);
    penalty = Math.max(usualPenalty / 100, Math.min(adapted, most));
  }
  return best;

  function aimAt(time: number): void {
    if (time === deadline) return;
    deadline = time;
    const longest = Math.max(deadline, best.makespan);
    timingMatters = hasLimits || (costWeight > 0 && billed(instance, longest) > shortestBill(instance));
    candidate.copyFrom(incumbent.encoding);
    decoder.forwards(candidate);
    consider(Infinity);
  }

  function step(temperature: number): void {
    const move = WHEEL[Math.floor(random.next() * WHEEL.length)];
    if (move === "flipTiming" && !timingMatters) return;
    candidate.copyFrom(incumbent.encoding);
    const next = moves[move]();
    if (next === "skip") return;
    if (!(next === "decode" ? decoder.forwards(candidate) : reinsertion.run(deadline, penalty))) return;
    consider(costWeight * incumbent.smoothedCost + penalty * incumbent.lateness + random.exponential(temperature));
  }

  /** Moves to the candidate, which has been decoded forwards, if its energy is at most `threshold`. Quick tests go first. */
  function consider(threshold: number): void {
    const overrun = atMost(decoder.makespan, deadline) ? 0 : decoder.makespan - deadline;
    const leastCost = costWeight * smoothedCost(instance, decoder, candidate, deadline, true);
    if (leastCost + penalty * overrun > threshold) return;
    const lateness = overrun > 0 ? overrun + negativeSlack(decoder, candidate, deadline, latest) : 0;
    if (leastCost + penalty * lateness > threshold) return;
    if (timingMatters) decoder.tighten(candidate, deadline);
    const smoothed = smoothedCost(instance, decoder, candidate, deadline, false);
    if (costWeight * smoothed + penalty * lateness > threshold) return;
    const isValid = !hasLimits || !decoder.exceedsLimits(candidate);
    if (!isValid && threshold < Infinity) return;

    incumbent.adopt(candidate, decoder, deadline);
    incumbent.smoothedCost = smoothed;
    incumbent.lateness = lateness;
    if (isValid && isBetter(incumbent, best, goal)) best = decoder.solution(candidate);
  }
}
