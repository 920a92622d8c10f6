import {
  differences,
  type Estimate,
  type Evidence,
  type Experiment,
  type Fields,
  formatEstimate,
  type Paper,
  type Point,
  savings,
  type Variant,
  verdictOf,
} from "@cloudsched/core";

const TIGHT = "generate.tight";
const BASELINES = ["round-robin", "random"];

function experiments(quick: boolean, generate: Fields = {}, more = ["clique"]): Record<string, Experiment> {
  const common = { algorithms: ["topology-aware", ...BASELINES, ...(quick ? [] : more)], seeds: quick ? 3 : 5 };
  return {
    "tight-jobs": {
      ...common,
      scenario: { problem: "topology", generate },
      vary: { [TIGHT]: quick ? [10, 50, 90] : [10, 20, 30, 40, 50, 60, 70, 80, 90] },
    },
    deviation: {
      ...common,
      scenario: { problem: "topology", generate: { ...generate, tight: 10 } },
      vary: { "generate.minBandwidth": quick ? [400, 500, 600] : [400, 450, 500, 550, 600] },
    },
  };
}

const variants: readonly Variant[] = [
  ...[3, 12, 24].map((levels) => ({
    assumption: `${levels} thresholds`,
    algorithms: { "topology-aware": `topology-aware:levels=${levels}` },
  })),
  { assumption: "thresholds at equal ratios", algorithms: { "topology-aware": "topology-aware:spacing=log" } },
  {
    assumption: "jobs arrive about 2 s apart, and half fill the cluster",
    experiments: (quick) => experiments(quick, { meanGap: 2 }, []),
  },
];

const slowdowns = (evidence: Evidence, experiment: string, algorithm: string, at?: Point): number[] =>
  evidence.values(experiment, algorithm, "tightSlowdown", at);

const listed = (names: readonly string[], estimates: Estimate[], style?: "percent"): string =>
  estimates.map((estimate, at) => `${names[at]} ${formatEstimate(estimate, style)}`).join("; ");

export const paper: Paper = {
  citation:
    'Zhao Yuyan, Chen Haibao and Zhao Shenghui, "A logic-topology-aware job scheduling algorithm in temporary private cloud", Computer Engineering 41(2), 2015',
  assumptions: [
    "The paper gives no formula for run time: a tight job is slowed by its largest distance over the cluster's smallest.",
    "Its matrix of values from 400 to 650 is read as bandwidth, uniform and the same in both directions, with no latency.",
    "Its pseudocode was not available: the tree has 6 evenly spaced thresholds, and a group joins the first one that it fits.",
    "Its table of ranges was not available: the lower end rises from 400 to 600 in steps of 50.",
    "All jobs arrive at once, in shuffled order.",
  ],
  experiments,
  variants,
  claims: [
    {
      claim: "Round-robin and random slow tight jobs alike",
      paper: "both 1.45 to 1.50",
      rule: "Reproduced if both means, to two decimals, lie from 1.45 to 1.50; partly if from 1.40 to 1.55",
      judge(evidence) {
        const estimates = BASELINES.map((name) => evidence.estimate(slowdowns(evidence, "tight-jobs", name)));
        const within = (low: number, high: number): boolean =>
          estimates.every(({ mean }) => mean >= low - 0.005 && mean < high + 0.005);
        return { measured: listed(BASELINES, estimates), verdict: verdictOf(within(1.45, 1.5), within(1.4, 1.55)) };
      },
    },
    {
      claim: "Topology-aware slows tight jobs far less than either",
      paper: "clearly better, with no figure in the text",
      rule: "Reproduced if the interval of the run time saved lies above 10% against both; partly if above 0",
      judge(evidence) {
        const aware = slowdowns(evidence, "tight-jobs", "topology-aware");
        const saved = BASELINES.map((name) =>
          evidence.estimate(savings(aware, slowdowns(evidence, "tight-jobs", name))),
        );
        const least = Math.min(...saved.map(({ low }) => low));
        const names = BASELINES.map((name) => `saves against ${name}`);
        return { measured: listed(names, saved, "percent"), verdict: verdictOf(least > 0.1, least > 0) };
      },
    },
    {
      claim: "With 10 tight jobs, topology-aware is near the ideal",
      paper: "near 1",
      rule: "Reproduced if the mean slowdown is at most 1.05; partly if at most 1.15",
      judge(evidence) {
        const slowdown = evidence.estimate(slowdowns(evidence, "tight-jobs", "topology-aware", { [TIGHT]: 10 }));
        return { measured: formatEstimate(slowdown), verdict: verdictOf(slowdown.mean <= 1.05, slowdown.mean <= 1.15) };
      },
    },
    {
      claim: "Topology-aware worsens as tight jobs grow in number",
      paper: "gradually, with no figure in the text",
      rule: "Reproduced if the interval of the rise in slowdown from 10 to 90 tight jobs lies above 0; partly if its mean does",
      judge(evidence) {
        const [few, many] = [10, 90].map((tight) =>
          slowdowns(evidence, "tight-jobs", "topology-aware", { [TIGHT]: tight }),
        );
        const rise = evidence.estimate(differences(many, few));
        return { measured: `rises by ${formatEstimate(rise)}`, verdict: verdictOf(rise.low > 0, rise.mean > 0) };
      },
    },
    {
      claim: "All three converge as the deviation of the network falls",
      paper: "close to each other and to the ideal at 2.4%",
      rule: "Reproduced if each baseline's mean gap to topology-aware shrinks at every step and ends at most 0.10; partly if it ends lower than it starts",
      judge(evidence) {
        const gaps = BASELINES.map((name) =>
          evidence.points("deviation").map((point) => {
            const [blind, aware] = [name, "topology-aware"].map((one) => slowdowns(evidence, "deviation", one, point));
            return evidence.estimate(differences(blind, aware));
          }),
        );
        const first = gaps.map((steps) => steps[0]);
        const last = gaps.map((steps) => steps[steps.length - 1]);
        const shrinking = gaps.every((steps) => steps.slice(1).every(({ mean }, before) => mean < steps[before].mean));
        const closes = shrinking && last.every(({ mean }) => mean <= 0.1);
        const narrows = last.every(({ mean }, at) => mean < first[at].mean);
        const measured = `gap at 13.7%: ${listed(BASELINES, first)}; at 2.4%: ${listed(BASELINES, last)}`;
        return { measured, verdict: verdictOf(closes, narrows) };
      },
    },
  ],
};
