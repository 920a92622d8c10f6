import {
  type Claim,
  differences,
  type Evidence,
  type Experiment,
  formatEstimate,
  type Paper,
  savings,
  verdictOf,
} from "@cloudsched/core";

const ALGORITHMS = ["l-aco", "prolis", "ic-pcp", "pso"];
const SHAPES = ["montage", "cybershake", "epigenomics", "ligo"];
const FACTORS = [0.02, 0.1, 0.3];

function experiments(quick: boolean, period: number = 3600, shapes: string[] = SHAPES): Record<string, Experiment> {
  const scenario = {
    problem: "lease",
    generate: { shape: shapes[0], tasks: quick ? 30 : 100 },
    billing: { period },
    deadline: { factor: FACTORS[0] },
  };
  const vary = { "generate.shape": shapes, "deadline.factor": FACTORS };
  return { deadlines: { scenario, vary, algorithms: ALGORITHMS, seeds: (quick ? 4 : 24) / shapes.length } };
}

export const paper: Paper = {
  citation:
    "Wu, Ishikawa, Zhu, Xia and Wen, Deadline-constrained cost optimization approaches for workflow scheduling in clouds, IEEE TPDS 28(12), 2017",
  assumptions: [
    "The claims are the ranking by cost that the authors' own code gives: l-aco, then prolis, then ic-pcp and pso. The figures beside them are that code's, on nine Pegasus workflows with three deadlines and two billing periods each.",
    "The nine types, the bandwidth of 20 MB/s and the billing by the hour are the authors'. Their Pegasus workflows are not bundled, so workflows of 100 tasks are drawn with the stages, mean run times and data of Montage, CyberShake, Epigenomics and LIGO.",
    "The ranking depends on the workflows' shapes. Random layers were the first stand-in that was tried, and are kept as a variant.",
    "Deadlines lie 0.02, 0.1 and 0.3 of the way from the fastest plan to the cheapest.",
    "Costs are compared on the instances where both algorithms meet the deadline.",
  ],
  experiments,
  claims: [cheaper("l-aco", "prolis", "8.7%"), cheaper("prolis", "ic-pcp", "20.7%"), cheaper("prolis", "pso", "35.0%")],
  variants: [
    { assumption: "billing by the minute", experiments: (quick) => experiments(quick, 60) },
    { assumption: "random layered workflows", experiments: (quick) => experiments(quick, 3600, ["layered"]) },
  ],
};

function cheaper(algorithm: string, rival: string, figure: string): Claim {
  const valuesOf = (evidence: Evidence, metric: string): number[][] =>
    [algorithm, rival].map((name) => evidence.values("deadlines", name, metric));
  return {
    claim: `${algorithm} is cheaper than ${rival}`,
    paper: `it saves ${figure}, with the authors' code`,
    rule: "Reproduced if the interval of its saving lies above 0, and it does not meet significantly fewer deadlines; partly if its mean saving is above 0",
    judge(evidence) {
      const [met, rivalMet] = valuesOf(evidence, "met");
      const [costs, rivalCosts] = valuesOf(evidence, "cost");
      const saved = savings(costs, rivalCosts).filter((_, run) => met[run] && rivalMet[run]);
      const [count, rivalCount] = [met, rivalMet].map((values) => values.filter(Boolean).length);
      const deadlines = `it meets ${count} of ${met.length} deadlines, and ${rival} ${rivalCount}`;
      if (saved.length < 2) return { measured: deadlines, verdict: verdictOf(false, count > rivalCount) };
      const saving = evidence.estimate(saved);
      return {
        measured: `it saves ${formatEstimate(saving, "percent")}; ${deadlines}`,
        verdict: verdictOf(saving.low > 0 && evidence.estimate(differences(met, rivalMet)).high >= 0, saving.mean > 0),
      };
    },
  };
}
