import { temperatureAt } from "@cloudsched/core/internal";
import { Mutations } from "./mutations.js";
import { Decoder } from "./decoder.js";
import { FREE, Encoding } from "./encoding.js";
import type { Search, Stage } from "../../planning/search.js";
import { sequenceOf } from "../../model/sequence.js";

/** Perturbation reaches half strength after this many samples: a large workflow gets few, and does best near plain ranks. */
const HALF_STRENGTH_SAMPLES = 10;
const REVERSAL_CHANCE = 0.05;
const FURTHER_MUTATION_CHANCE = 0.3;

/** Searches over priority lists and pinned machines. Each trial is decoded by list scheduling, so one move can change it all. */
export class PriorityListSearch {
  private readonly decoder: Decoder;
  private readonly mutations: Mutations;
  private current: Encoding;
  private trial: Encoding;

  constructor(private readonly search: Search) {
    const { instance, bounds, budget } = search;
    this.decoder = new Decoder(instance, bounds, budget);
    this.mutations = new Mutations(search);
    this.current = new Encoding(instance.taskCount, bounds.directions[0]);
    this.trial = new Encoding(instance.taskCount, bounds.directions[0]);
  }

  /** Samples independent encodings, and keeps the best as the current one. */
  sample(until: number): void {
    for (let drawn = 0; this.search.progress < until; drawn++) {
      this.attempt(this.mutations.randomize(this.trial, drawn / (drawn + HALF_STRENGTH_SAMPLES)), this.current.score);
    }
  }

  /** Anneals the current encoding. Free tasks choose their machines again after each mutation. */
  annealFree(stage: Stage): void {
    if (this.current.score < Infinity) this.anneal(stage, false);
  }

  /** Anneals the search's best schedule with every task pinned, so that a change moves nothing else. */
  annealPinned(stage: Stage): void {
    const { search, trial } = this;
    if (search.progress >= stage.until) return;
    trial.direction = search.bounds.directions[0];
    trial.list.set(search.best.list);
    trial.pins.set(search.best.machine);
    this.attempt(0, Infinity);
    this.anneal(stage, true);
  }

  private anneal(stage: Stage, pinned: boolean): void {
    const { search, mutations } = this;
    const { random } = search;
    const scale = search.makespan / search.instance.taskCount;
    for (let begin = search.progress, now = begin; now < stage.until; now = search.progress) {
      const { current, trial } = this;
      trial.copy(current);
      if (pinned) trial.pins.set(trial.machine);
      let unchanged: number;
      if (random.chance(REVERSAL_CHANCE)) {
        unchanged = mutations.reverse(trial);
        if (!pinned && random.chance(0.5)) trial.pins.fill(FREE);
      } else {
        unchanged = mutations.mutate(trial, pinned);
        while (random.chance(FURTHER_MUTATION_CHANCE)) unchanged = Math.min(unchanged, mutations.mutate(trial, pinned));
      }
      // Drawing the Metropolis threshold before decoding lets the decoder stop as soon as it is passed.
      this.attempt(
        unchanged,
        current.score + random.exponential(scale * temperatureAt(stage, (now - begin) / (stage.until - begin))),
      );
    }
  }

  private attempt(unchanged: number, limit: number): void {
    const { search, trial } = this;
    if (!this.decoder.decode(trial, unchanged, limit)) return;
    this.trial = this.current;
    this.current = trial;
    if (!search.improves(trial.makespan)) return;
    search.keep(sequenceOf(trial, trial.list), trial.direction, trial.makespan);
    search.budget.effort += 10 * trial.list.length;
  }
}
