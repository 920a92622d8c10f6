import {
  type Claim,
  differences,
  type Estimate,
  type Evidence,
  type Experiment,
  type Fields,
  formatEstimate,
  type Judgment,
  type Paper,
  type Point,
  type Variant,
  verdictOf,
} from "@cloudsched/core";

const OURS = "mqts-tc";
const BASELINES = ["asq", "greedy"];
const LARGEST = { "generate.tasks": 2000 };

function experiments(quick: boolean, changes: Fields = {}): Record<"sizes" | "deadlines", Experiment> {
  const scenario = { problem: "hybrid", generate: { priceSpread: 0, ...changes } };
  const common = { scenario, algorithms: [OURS, ...BASELINES], seeds: quick ? 3 : 10 };
  const sizes = quick ? [200, 1000, 2000] : [200, 400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000];
  const deadlines = quick ? [100, 1000] : [100, 200, 400, 600, 800, 1000];
  return {
    sizes: { ...common, vary: { "generate.tasks": sizes } },
    deadlines: { ...common, vary: { "generate.tasks": [500, 1200], "generate.latestDeadline": deadlines } },
  };
}

/** The deadlines of the other experiment are swept, so only `sizes` changes. */
const withDeadlines =
  (latestDeadline: number): Variant["experiments"] =>
  (quick) => ({ sizes: experiments(quick, { latestDeadline }).sizes });

const variants: readonly Variant[] = [
  { assumption: "deadlines up to 250 s, at which AsQ has to reject tasks", experiments: withDeadlines(250) },
  { assumption: "deadlines up to 500 s", experiments: withDeadlines(500) },
  { assumption: "deadlines up to 2,000 s", experiments: withDeadlines(2000) },
  { assumption: "prices within 20% of proportional", experiments: (quick) => experiments(quick, { priceSpread: 0.2 }) },
  {
    assumption: "private machines as fast as public ones",
    experiments: (quick) => experiments(quick, { topPrivateSpeed: 4000 }),
  },
  {
    assumption: "MQTS-TC tries one public cluster only, as printed",
    algorithms: { "mqts-tc": "mqts-tc:publicFallback=false" },
  },
  { assumption: "AsQ takes tasks in input order", algorithms: { asq: "asq:order=input" } },
  { assumption: "greedy takes the shortest run time", algorithms: { greedy: "greedy:choose=shortest-run" } },
  {
    assumption: "deadlines up to 500 s, AsQ in input order, and greedy by shortest run time",
    experiments: withDeadlines(500),
    algorithms: { asq: "asq:order=input", greedy: "greedy:choose=shortest-run" },
  },
];

/** The paired difference between two algorithms, the first less the second. */
function lead(evidence: Evidence, experiment: string, pair: readonly string[], metric: string, at?: Point): Estimate {
  const [first, second] = pair.map((algorithm) => evidence.values(experiment, algorithm, metric, at));
  return evidence.estimate(differences(first, second));
}

/** What `mqts-tc` costs more than a rival over all sizes, as a share of the rival's mean cost. */
function extraCost(evidence: Evidence, rival: string): Estimate {
  const { mean, low, high } = lead(evidence, "sizes", [OURS, rival], "cost");
  const base = evidence.estimate(evidence.values("sizes", rival, "cost")).mean;
  return { mean: mean / base, low: low / base, high: high / base };
}

/** Counts the points of an experiment at which something holds against every one of the rivals. */
function tally(points: readonly Point[], rivals: string[], holds: (rival: string, at: Point) => boolean): Judgment {
  const held = points.filter((at) => rivals.every((rival) => holds(rival, at))).length;
  const verdict = verdictOf(held === points.length, 2 * held >= points.length);
  return { measured: `at ${held} of ${points.length} points`, verdict };
}

function leadClaim(claim: string, rival: string, metric: string, points: number, at?: Point): Claim {
  return {
    claim,
    paper: `${points} points`,
    rule: `Reproduced if the lead's interval lies above 0 and reaches ${points} points; partly if it only lies above 0; untestable if ${rival} is within ${points} points of 100%`,
    judge(evidence) {
      const ahead = lead(evidence, "sizes", [OURS, rival], metric, at);
      const verdict = verdictOf(ahead.low > 0 && ahead.high >= points / 100, ahead.low > 0);
      const theirs = evidence.estimate(evidence.values("sizes", rival, metric, at)).mean;
      const untestable = theirs + points / 100 > 1 ? `${rival} already has ${(100 * theirs).toFixed(1)}%` : undefined;
      return { measured: `${formatEstimate(ahead, "percent")} of all tasks`, verdict, untestable };
    },
  };
}

const claims: Claim[] = [
  {
    claim: "MQTS-TC costs less than AsQ and greedy at every size",
    paper: "the lowest curve from 200 to 2,000 tasks",
    rule: "Reproduced if its mean cost is the lowest, or tied, at every size; partly if at half of them",
    judge(evidence) {
      const isCheaper = (rival: string, at: Point): boolean =>
        lead(evidence, "sizes", [OURS, rival], "cost", at).mean <= 0;
      const { measured, verdict } = tally(evidence.points("sizes"), BASELINES, isCheaper);
      const extras = BASELINES.map(
        (rival) => `against ${rival} ${formatEstimate(extraCost(evidence, rival), "percent")}`,
      );
      return { measured: `lowest ${measured}; its cost ${extras.join(", ")}`, verdict };
    },
  },
  {
    claim: "MQTS-TC accepts 96% of 2,000 tasks",
    paper: "96%",
    rule: "Reproduced if the interval reaches 96%; partly if it reaches 90%",
    judge(evidence) {
      const share = evidence.estimate(evidence.values("sizes", OURS, "satisfaction", LARGEST));
      return { measured: formatEstimate(share, "percent"), verdict: verdictOf(share.high >= 0.96, share.high >= 0.9) };
    },
  },
  leadClaim("MQTS-TC accepts more of 2,000 tasks than AsQ", "asq", "satisfaction", 7, LARGEST),
  leadClaim("MQTS-TC accepts more of 2,000 tasks than greedy", "greedy", "satisfaction", 5, LARGEST),
  {
    claim: "MQTS-TC accepts the most tasks at every deadline, with 500 and with 1,200 tasks",
    paper: "the highest curve",
    rule: "Reproduced if its mean satisfaction is the highest, or tied, at every point; partly if at half of them",
    judge(evidence) {
      const over = (rival: string, at?: Point): Estimate =>
        lead(evidence, "deadlines", [OURS, rival], "satisfaction", at);
      const { measured, verdict } = tally(
        evidence.points("deadlines"),
        BASELINES,
        (rival, at) => over(rival, at).mean >= 0,
      );
      const leads = BASELINES.map((rival) => `over ${rival} ${formatEstimate(over(rival), "percent")}`);
      return { measured: `highest ${measured}; its lead ${leads.join(", ")}`, verdict };
    },
  },
  leadClaim("MQTS-TC runs more tasks privately than AsQ", "asq", "privateShare", 10),
  leadClaim("MQTS-TC runs more tasks privately than greedy", "greedy", "privateShare", 30),
  {
    claim: "Tasks wait longest under greedy",
    paper: "the highest curve",
    rule: "Reproduced if greedy's mean wait is the longest at every size; partly if at half of them",
    judge(evidence) {
      const isLonger = (rival: string, at: Point): boolean =>
        lead(evidence, "sizes", ["greedy", rival], "meanWait", at).mean > 0;
      const { measured, verdict } = tally(evidence.points("sizes"), [OURS, "asq"], isLonger);
      const waits = [OURS, ...BASELINES].map(
        (name) => `${name} ${formatEstimate(evidence.estimate(evidence.values("sizes", name, "meanWait")))}`,
      );
      return { measured: `longest ${measured}; seconds of waiting: ${waits.join(", ")}`, verdict };
    },
  },
];

export const paper: Paper = {
  citation:
    "Li Jian-li, Ding Ding and Li Tao, Multi-objective hybrid cloud task scheduling using twice clustering, Journal of Zhejiang University (Engineering Science) 51(6), 2017",
  assumptions: [
    "Prices are proportional to speed, as its section 4.1 says. Its tables of machines and prices were not available, and it gives no ranges for tasks: the other ranges are the generator's.",
    "Its deadlines are not known. Here they are drawn from 100 to 1,000 seconds, and where it sweeps them, the latest runs from 100 to 1,000.",
    "MQTS-TC goes on to faster public clusters when one has no room, a step that the paper prints only for private ones.",
    "AsQ is a reconstruction from an outline. It takes tasks by deadline, and its knapsacks fill each private machine's time.",
    "Greedy takes the machine with the earliest finish time, which is how we read the paper's shortest completion time.",
    "Leads in percent are read as points of all tasks.",
  ],
  experiments,
  claims,
  variants,
};
