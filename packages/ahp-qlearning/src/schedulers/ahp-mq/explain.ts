import type { Explain, Step } from "@cloudsched/core";
import { figure } from "@cloudsched/core/internal";
import type { Batch, Choice } from "../../planning/batch.js";
import type { DispatchView } from "../../policy.js";
import type { DispatchSetting } from "../../scenario.js";
import type { QTable } from "./q-table.js";

/** Is told of a batch's episodes, and then of the choice that is carried out. */
export class Report {
  /** Of the episode under way, by place in the batch. The scheduler fills it in. */
  readonly rewards: number[] = [];
  private kept = { episode: 0, rewards: [] as number[] };
  private scores: number[] = [];
  private best: number[] = [];

  constructor(
    private readonly explain: Explain,
    { weights }: DispatchSetting,
    private readonly table: QTable,
  ) {
    const { makespan, delayCost, cost, energyKwh } = weights;
    const rows = Object.entries({ makespan, "delay cost": delayCost, cost, energy: energyKwh });
    explain({
      text: "An assignment's score is the weighted mean of four objectives, each divided by greedy's, so below 1 is better than greedy.",
      tables: [{ name: "Weights", columns: ["objective", "weight"], rows }],
    });
  }

  episode(score: number, best: number, isKept: boolean): void {
    this.best.push(best);
    const episode = this.scores.push(score);
    if (isKept) this.kept = { episode, rewards: [...this.rewards] };
  }

  decided(view: DispatchView, batch: Batch, choice: Choice): void {
    if (this.scores.length > 0) this.explain(() => this.learningStep(view, batch));
    choice.forEach((_, place) => this.explain(() => this.jobStep(view, batch, choice, place)));
    [this.scores, this.best] = [[], []];
  }

  private learningStep({ now }: DispatchView, { jobs }: Batch): Step {
    const { scores, best, kept } = this;
    const subject = jobs.length === 1 ? `Job ${jobs[0].id}` : `A batch of ${jobs.length} jobs`;
    const series = [
      { id: "this episode", values: scores },
      { id: "best so far", values: best },
    ];
    return {
      time: now,
      text: `${subject} arrives, and episode ${kept.episode} of ${scores.length} is carried out: it scores ${figure(scores[kept.episode - 1])}, and the first scored ${figure(scores[0])}.`,
      highlight: { items: jobs.map(({ id }) => id) },
      picture: { kind: "curve", name: "score", over: "episode", series },
    };
  }

  private jobStep({ now, machines }: DispatchView, { jobs, choices }: Batch, choice: Choice, place: number): Step {
    const [job, machine] = [jobs[place].id, machines[choice[place]].id];
    const step = { time: now, highlight: { items: [job], machines: [machine] }, placed: [job] };
    if (this.scores.length === 0)
      return { ...step, text: `Job ${job} goes to ${machine}, the only machine that can hold it.` };
    const values = this.table.row(place);
    const earlier = choice.slice(0, place);
    const candidates = choices[place].toSorted((a, b) => values[b] - values[a]);
    const rows = candidates.map((at) => [
      machines[at].id,
      machines[at].assigned + earlier.filter((one) => one === at).length,
      values[at],
    ]);
    const name = `Q values of state ${place + 1}, after the last episode`;
    return {
      ...step,
      text: `Job ${job}, in state ${place + 1} (its place in the batch), goes to ${machine} as in episode ${this.kept.episode}, for a reward of ${figure(this.kept.rewards[place])}.`,
      tables: [
        { name, columns: ["machine", "jobs there", "Q value"], rows, chosen: candidates.indexOf(choice[place]) },
      ],
    };
  }
}
