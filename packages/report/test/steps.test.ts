import { batch } from "@cloudsched/batch-backfill";
import type { Step } from "@cloudsched/core";
import { dag } from "@cloudsched/dag-signal";
import { loadProblem } from "@cloudsched/experiments";
import { expect, test } from "vitest";
import { playUntilRefused, recordSteps, scheduleTimeline } from "../src/internal.js";

function recorded(problem, scenario, scheduler, window?: number) {
  const counter = { runs: 0 };
  const steps = recordSteps(
    (explain) => (counter.runs++, problem.run(scenario, scheduler, { explain })),
    (schedule) => scheduleTimeline(problem, scenario, schedule),
    window,
  );
  return steps.then((value) => ({ ...value, counter }));
}

test.each([
  ["batch", "easy", { jobs: 40 }],
  ["dag", "heft", { tasks: 30 }],
  ["energy", "fgrsa", { vms: 30 }],
])("in windows, the steps of %s's %s are those of one whole run", async (name, algorithm, generate) => {
  const problem = await loadProblem(name);
  const scenario = problem.parse({ generate });
  const all: Step[] = [];
  await problem.run(scenario, algorithm, { explain: (step) => all.push(step) });
  const { count, at, stepOf, timeline, counter } = await recorded(problem, scenario, algorithm, 7);
  expect(count).toBe(all.length);
  for (let position = count - 1; position >= 0; position--) {
    const since = all.findLastIndex(({ picture }, earlier) => picture && earlier <= position);
    const picture = since < 0 ? undefined : { ...all[since].picture, since };
    expect(await at(position)).toEqual({ ...all[position], picture });
  }
  // Once for each window, and once more for the first, which has been dropped by then.
  expect(counter.runs).toBe(Math.ceil(count / 7) + 1);
  timeline.labels.forEach((id, bar) => expect(all[stepOf[bar]].placed).toContain(id));
});

test("a scheduler that decides differently when it runs again is not passed off as the first run", async () => {
  const scenario = dag.parse({ machines: [{ id: "m" }], tasks: [{ id: "a", work: 1 }] });
  let start = 0;
  const drifting = {
    name: "drifting",
    schedule(_, { explain }) {
      for (const text of ["one", "two"]) explain({ text });
      return { schedule: [{ task: "a", machine: "m", start: ++start, end: start + 1 }] };
    },
  };
  const { at } = await recorded(dag, scenario, drifting, 1);
  await expect(at(1)).rejects.toThrow("decides differently each time");
});

const CLUSTER = batch.parse({
  nodes: ["n-0", "n-1"].map((id) => ({ id, cores: 4 })),
  jobs: [
    { id: "wide", cores: 8, duration: 60 },
    { id: "one", cores: 1, duration: 10, arrival: 5 },
  ],
});

test("a schedule with no steps is played back start by start", async () => {
  const { at, count, isPlayback } = await recorded(batch, CLUSTER, "fcfs");
  expect([count, isPlayback]).toEqual([2, true]);
  expect([await at(0), await at(1)].map(({ time, text }) => [time, text])).toEqual([
    [0, "wide starts on n-0, n-1, and runs for 1 min."],
    [60, "one starts on n-0, and runs for 10 s."],
  ]);
});

test("a batch policy that is refused leaves the jobs that it had started", async () => {
  const playing = (decide) => playUntilRefused(batch, CLUSTER, { name: "mine", policy: () => ({ decide }) }, 1);
  const schedule = [{ job: "wide", nodes: "0-1", start: 0, end: 60 }];
  expect(await playing(({ queue }) => queue.map(({ id }) => ({ job: id })))).toMatchObject({ now: 5, schedule });
  expect(await playing(({ now }) => (now === 0 ? [{ job: "wide" }] : []))).toMatchObject({ now: 60, schedule });
  expect(await playing((view) => view.queue.flatMap((job) => view.claim(job) ?? []))).toBeUndefined();
});

test("a dispatcher that is refused leaves the jobs that have ended and those that run", async () => {
  const problem = await loadProblem("dispatch");
  const jobs = [0, 10, 12].map((arrival, at) => ({ id: `j${at}`, arrival, work: 5 }));
  const scenario = problem.parse({ machines: [{ id: "m", speed: 1 }], jobs });
  const decide = ({ now, arrived }) => arrived.map(({ id }) => ({ job: id, machine: now < 12 ? "m" : "nowhere" }));
  expect(await playUntilRefused(problem, scenario, { name: "mine", policy: () => ({ decide }) }, 1)).toEqual({
    now: 12,
    schedule: [
      { job: "j0", machine: "m", start: 0, end: 5 },
      { job: "j1", machine: "m", start: 10, end: 15 },
    ],
  });
});

test.each([
  ["energy", (_, { hosts }) => hosts[0].id, "nowhere"],
  ["topology", ({ size }, { free }) => free.slice(0, size), []],
])("a policy for %s that is refused leaves what it had placed", async (name, good, bad) => {
  const problem = await loadProblem(name);
  let calls = 0;
  const policy = () => ({ place: (...given) => (calls++ === 0 ? good(...given) : bad) });
  const played = await playUntilRefused(problem, problem.parse({ generate: {} }), { name: "mine", policy }, 1);
  expect(played?.schedule).toHaveLength(1);
});
