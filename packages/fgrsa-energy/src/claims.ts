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
  savings,
  type Variant,
  verdictOf,
} from "@cloudsched/core";
import { makeHost } from "./generate.js";

const BASELINES = ["greedy", "round-robin"];
const SIZES = [250, 500, 1000, 2000];
/** Seconds. Some VM of a thousand outlives each of them, so a run cut off there is counted up to there. */
const TIMES = [700, 1400, 2100, 2800];
const [FEWEST, MOST] = [SIZES[0], SIZES[SIZES.length - 1]];
const [EARLY, LATE] = [TIMES[0], TIMES[TIMES.length - 1]];

/** The mean of G between one of TIMES and the one before, from its means since time 0. */
function fairnessIn(evidence: Evidence, algorithm: string, period: number): number[] {
  const area = (time: number): number[] =>
    evidence.values("time", algorithm, "fairness", until(time)).map((mean) => mean * time);
  const [start, end] = [TIMES[period - 1] ?? 0, TIMES[period]];
  return (start === 0 ? area(end) : differences(area(end), area(start))).map((value) => value / (end - start));
}

type Finding = { readonly holds: readonly boolean[]; readonly text: string };

/** The paper makes each claim once, of both baselines. It is reproduced if every test of it holds, and partly if some do. */
function againstBoth(find: (baseline: string) => Finding): Judgment {
  const findings = BASELINES.map(find);
  const holds = findings.flatMap((finding) => finding.holds);
  return {
    measured: findings.map(({ text }, at) => `against ${BASELINES[at]}, ${text}`).join("; "),
    verdict: verdictOf(holds.every(Boolean), holds.some(Boolean)),
  };
}

const aboveZero = ({ low }: Estimate): boolean => low > 0;
const withVms = (vms: number): Point => ({ "generate.vms": vms });
const until = (time: number): Point => ({ "generate.until": time });

const savesEnergy: Claim = {
  claim: "FGRSA uses less energy than greedy and round-robin",
  paper: "much less, on all four workloads; the figures are lost",
  rule: "Reproduced if, against both, the saving's interval lies above 0 at all four sizes; partly if in some of the eight",
  judge: (evidence) =>
    againstBoth((baseline) => {
      const saved = SIZES.map((size) => {
        const [ours, theirs] = ["fgrsa", baseline].map((name) =>
          evidence.values("size", name, "energyKwh", withVms(size)),
        );
        return evidence.estimate(savings(ours, theirs));
      });
      const shown = saved.map((saving, at) => `${formatEstimate(saving, "percent")} with ${SIZES[at]} VMs`);
      return { holds: saved.map(aboveZero), text: `it saves ${shown.join(", ")}` };
    }),
};

/** A claim that FGRSA's lead in a metric is larger at one point of an experiment than at another. */
function leadGrows(
  metric: "energyKwh" | "fairness",
  experiment: string,
  [from, to]: readonly [Point, Point],
  span: string,
): Pick<Claim, "rule" | "judge"> {
  const unit = metric === "energyKwh" ? "kWh" : "G";
  return {
    rule: `Reproduced if, against both baselines, the intervals of the lead in ${unit} at the end and of its growth ${span} lie above 0; partly if against one`,
    judge: (evidence) =>
      againstBoth((baseline) => {
        const [before, after] = [from, to].map((at) => {
          const [ours, theirs] = ["fgrsa", baseline].map((name) => evidence.values(experiment, name, metric, at));
          return metric === "energyKwh" ? differences(theirs, ours) : differences(ours, theirs);
        });
        const [end, growth] = [after, differences(after, before)].map((values) => evidence.estimate(values));
        const text = `the lead in ${unit} changes by ${formatEstimate(growth)}, to ${formatEstimate(end)}`;
        return { holds: [aboveZero(end) && aboveZero(growth)], text };
      }),
  };
}

const isFairer: Claim = {
  claim: "FGRSA's fairness G is above that of greedy and round-robin throughout",
  paper: "higher at all times; the figures are lost",
  rule: "Reproduced if, against both, the difference's interval lies above 0 in all four periods of the run with 1,000 VMs and over the whole run at all four sizes; partly if in some",
  judge: (evidence) =>
    againstBoth((baseline) => {
      const periods = TIMES.map((_, period) =>
        evidence.estimate(differences(fairnessIn(evidence, "fgrsa", period), fairnessIn(evidence, baseline, period))),
      );
      const sizes = SIZES.map((size) => {
        const whole = (name: string): number[] => evidence.values("size", name, "fairness", withVms(size));
        return evidence.estimate(differences(whole("fgrsa"), whole(baseline)));
      });
      const higher = (estimates: Estimate[]): string => `${estimates.filter(aboveZero).length} of ${estimates.length}`;
      const gap = formatEstimate(sizes[SIZES.indexOf(1000)]);
      return {
        holds: [...periods, ...sizes].map(aboveZero),
        text: `it is higher in ${higher(periods)} periods and at ${higher(sizes)} sizes, by ${gap} with 1,000 VMs`,
      };
    }),
};

/** `given` replaces fields of what is drawn. */
function experiments(quick: boolean, given: Fields = {}): Record<string, Experiment> {
  const shared = {
    scenario: { problem: "energy", generate: {}, ...given },
    algorithms: ["fgrsa", ...BASELINES],
    seeds: quick ? 3 : 24,
  };
  return {
    size: { ...shared, vary: { "generate.vms": SIZES } },
    time: { ...shared, vary: { "generate.until": TIMES } },
  };
}

const thresholds = (upper: number, lower: number): Variant => ({
  assumption: `thresholds of ${upper} and ${lower}`,
  algorithms: { fgrsa: `fgrsa:upperThreshold=${upper},lowerThreshold=${lower}` },
});

/** The four types of host in blocks of 250, as a table of servers would list them. */
const blocks = (types: readonly number[]): Fields[] => types.map((type) => ({ ...makeHost(type), count: 250 }));

const variants: readonly Variant[] = [
  thresholds(0.7, 0.3),
  thresholds(0.9, 0.4),
  thresholds(1, 0.6),
  { assumption: "migrations every 300 s", experiments: (quick) => experiments(quick, { interval: 300 }) },
  {
    assumption: "hosts listed by type, the smallest first",
    experiments: (quick) => experiments(quick, { hosts: blocks([0, 1, 2, 3]) }),
  },
  {
    assumption: "hosts listed by type, the largest first",
    experiments: (quick) => experiments(quick, { hosts: blocks([3, 2, 1, 0]) }),
  },
];

export const paper: Paper = {
  citation:
    "Xue, Qiu and Xu, on energy-aware resource scheduling with improved fairness, Journal of Computer Applications 36(10), 2016, doi:10.11772/j.issn.1001-9081.2016.10.2692",
  assumptions: [
    "Our copy lacks the paper's tables and figures. Its text gives 1,000 hosts of four types with 8, 10, 26 and 40 slots, 7 W and 4 W for a running and an idle VM, and one workload of 1,000 VMs.",
    "The hosts draw 86, 94, 170 and 220 W, and 5 W asleep, and switch in 10 s. Each is three times as rich in its own resource.",
    "The other workloads have 250, 500 and 2,000 VMs. VMs arrive within 600 s, live 100 to 3,000 s and use all of their CPU.",
    "The paper gives no thresholds and no time between migrations. Ours are 0.8 and 0.2, and 60 s.",
    "greedy is first fit, over a list in which the four types take turns. All algorithms have the same power management, so greedy's and round-robin's empty hosts sleep too.",
    "In G, a VM's share is taken of its own host's capacity: under this reading G falls with load, as the paper observes.",
    "Figures over time come from runs that are cut off at that time, which changes no earlier decision.",
  ],
  experiments,
  claims: [
    savesEnergy,
    {
      claim: "FGRSA's lead in energy grows with time",
      paper: "with 1,000 VMs, no clear lead before 700 s and a growing one after",
      ...leadGrows("energyKwh", "time", [until(EARLY), until(LATE)], `from ${EARLY} to ${LATE} s`),
    },
    {
      claim: "FGRSA's lead in energy grows with the number of VMs",
      paper: "the more VMs, the clearer; the figures are lost",
      ...leadGrows("energyKwh", "size", [withVms(FEWEST), withVms(MOST)], `from ${FEWEST} to ${MOST} VMs`),
    },
    isFairer,
    {
      claim: "FGRSA's lead in fairness G grows with the number of VMs",
      paper: "the more VMs, the clearer; the figures are lost",
      ...leadGrows("fairness", "size", [withVms(FEWEST), withVms(MOST)], `from ${FEWEST} to ${MOST} VMs`),
    },
  ],
  variants,
};
