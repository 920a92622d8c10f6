import { expect, test } from "vitest";
import { compare } from "../src/compare.js";
import { resultDocument } from "../src/document.js";
import { sweep } from "../src/on-demand.js";
import { PROBLEMS } from "../src/problems.js";
import { parseScenario } from "../src/scenario.js";
import { digest } from "../src/sweep/digest.js";
import { outcomeSchema } from "../src/sweep/outcome.js";
import { openSweep } from "../src/sweep/runner.js";

// Four tasks of 60 s with no edges take 240 s on one machine, and 120 s on two.
const SCENARIO = {
  problem: "dag",
  machines: [{ id: "m", count: 2 }],
  tasks: [{ id: "t", count: 4, work: 60 }],
  latency: "2 ms",
};

const serial = {
  problem: "dag",
  name: "serial",
  schedule: ({ tasks, machines }) => ({
    schedule: tasks.map(({ id }, at) => ({ task: id, machine: machines[0].id, start: 60 * at, end: 60 * (at + 1) })),
  }),
};

test("plain data may have counts and units", async () => {
  const opened = await parseScenario(SCENARIO);
  expect(opened.scenario.latency).toBe(0.002);
  const { results } = resultDocument(await compare(opened, ["heft"]));
  expect(results).toMatchObject([{ algorithm: "heft", metrics: { makespan: 120 } }]);
});

test("a file is refused if no way to read it is given", async () => {
  await expect(sweep({ scenario: "s.yaml" })).rejects.toThrow("s.yaml: this file cannot be read");
});

test("a sweep ranks alike, wherever and in whatever order its runs are done", async () => {
  const experiment = { scenario: SCENARIO, vary: { "machines.0.count": [2, 4] }, algorithms: ["serial", "heft"] };
  const backwards = async ([{ sweep, runs, sink }]) => {
    const outcomeOf = await openSweep(structuredClone(sweep), [serial]);
    for (const run of runs.toReversed()) sink(run, await outcomeOf(run));
  };
  for (const run of [undefined, backwards]) {
    const { ranking } = await sweep(experiment, { schedulers: [serial], run });
    expect(ranking.standings).toMatchObject([
      { label: "heft", mean: (120 + 60) / 2, contrast: { wins: 2, losses: 0 } },
      { label: "serial", mean: 240 },
    ]);
  }
});

test("a replay's outcome has its fidelity, and keeps it when it is read back", async () => {
  // On one core the second job waits 10 s, where 20 s were recorded.
  const jobs = [0, 20].map((recordedWait, at) => ({ id: `j${at}`, arrival: 0, duration: 10, recordedWait }));
  const outcomes = [];
  const run = async ([{ sweep, sink }]) => {
    outcomes.push(await (await openSweep(sweep))(0));
    sink(0, outcomes[0]);
  };
  await sweep({ scenario: { problem: "batch", nodes: [{ id: "n", cores: 1 }], jobs }, algorithms: ["fcfs"] }, { run });
  expect(outcomeSchema.parse(JSON.parse(JSON.stringify(outcomes[0]))).fidelity).toEqual({
    meanWait: 0.5,
    perJob: 0.5,
    rankCorrelation: expect.closeTo(1),
  });
});

test("the study so far is that of an experiment with the first seeds alone", async () => {
  const scenario = { problem: "dag", generate: { tasks: 12 } };
  const experiment = { scenario, vary: { "generate.machines": [2, 3] }, algorithms: ["heft", "sd"], seeds: 4 };
  // A seed has 4 runs. The first and the third are whole when the second still lacks its last.
  const order = [0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 12, 7, 13, 14, 15];
  const run = async ([{ sweep, runs, sink }]) => {
    const outcomeOf = await openSweep(sweep);
    for (const place of order) sink(runs[place], await outcomeOf(runs[place]));
  };
  const studies = [];
  await sweep(experiment, { run, onSeed: (soFar) => studies.push(soFar()) });
  expect(studies.map(({ results }) => [results.design.seeds, results.complete])).toEqual(
    [1, 3, 4].map((n) => [n, true]),
  );
  const makespans = ({ results }) => [0, 1].map((at) => results.series("makespan", at, [0, 1]));
  expect(makespans(studies[1])).toEqual(makespans(await sweep({ ...experiment, seeds: 3 })));
});

test("a digest is the first half of SHA-256", () => {
  // The example "abc" of FIPS 180-2.
  expect(digest(["a", "bc"])).toBe("ba7816bf8f01cfea414140de5dae2223");
});

test.each(PROBLEMS)("the registry's entry for $name agrees with its problem", async (entry) => {
  const { name, bareFiles } = await entry.load();
  expect([entry.name, entry.bareFiles]).toEqual([name, bareFiles]);
});
