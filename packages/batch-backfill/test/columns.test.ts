import { Random } from "@cloudsched/sim-core";
import { expect, test } from "vitest";
import { batch, type BatchScheduler, type BatchView } from "../src/index.js";
import { jobColumns } from "../src/model/job-columns.js";
import { positionsBy } from "../src/model/positions.js";
import { ScheduleColumns } from "../src/model/schedule-columns.js";

const twoJobs = () =>
  batch.parse({ nodes: [{ id: "n" }], jobs: [{ id: "a", duration: 10 }, { id: "b", duration: 20 }] }); // prettier-ignore

test.each([3, 1000])("positions are in the order of a stable sort, with keys up to %i out of place", (spread) => {
  const random = new Random(spread);
  const keys = Array.from({ length: 500 }, (_, at) => Math.floor(at / 4 + random.uniform(0, spread)));
  const ties = keys.map(() => Math.floor(random.uniform(0, 2)));
  const sorted = [...keys.keys()].sort((a, b) => keys[a] - keys[b] || ties[a] - ties[b]);
  expect([...positionsBy(keys.length, keys, ties)]).toEqual(sorted);
});

test("jobs of like cores and nodes keep their own GPUs, partitions and splits", () => {
  const others = [{}, { gpus: 2 }, { partition: "p" }, { uneven: true }, {}];
  const jobs = others.map((other, id) => ({ id, duration: 1, nodes: 2, cores: 3, ...other }));
  const nodes = ["a", "b"].map((id) => ({ id, cores: 2 }));
  const { shareAt } = jobColumns(batch.parse({ nodes, jobs }));
  expect(jobs.map((_, at) => [shareAt(at).totalCores, shareAt(at).gpus, shareAt(at).partition])).toEqual([
    [4, 0, undefined],
    [4, 1, undefined],
    [4, 0, "p"],
    [3, 0, undefined],
    [4, 0, undefined],
  ]);
});

test("each job has its own share where there are more sizes than are remembered", () => {
  const jobs = Array.from({ length: 12_000 }, (_, id) => ({ id, duration: 1, memory: id % 9000 }));
  const { shareAt } = jobColumns(batch.parse({ nodes: [{ id: "n" }], jobs }));
  expect(jobs.map((_, at) => shareAt(at).memory)).toEqual(jobs.map(({ memory }) => memory));
});

test.each(batch.schedulers)("copies of the starts of $name give the same schedule as the starts", async (builtIn) => {
  const copying = {
    ...builtIn,
    policy(...given: Parameters<BatchScheduler["policy"]>) {
      const policy = (builtIn as BatchScheduler).policy(...given);
      return {
        decide: (view: BatchView) => policy.decide(view).map((start) => ({ ...start })),
        wakeAt: (now: number) => policy.wakeAt?.(now),
      };
    },
  };
  const scenario = batch.parse({ generate: { jobs: 150, nodes: 16, load: 1.2 } });
  expect((await batch.run(scenario, copying)).schedule).toEqual((await batch.run(scenario, builtIn)).schedule);
});

test("a job that is changed after a run counts in the next", async () => {
  const scenario = twoJobs();
  expect((await batch.run(scenario, "fcfs")).metrics.makespan).toBe(30);
  scenario.jobs[0].duration = 4;
  expect((await batch.run(scenario, "fcfs")).metrics.makespan).toBe(24);
});

test.each([
  [[0, 1], 5, /gives 2 cores/],
  [[1, 2], 10, /runs on "1"/],
])("a schedule that is still columns is checked like any other: %j from %i", (ranges, start, fault) => {
  const scenario = twoJobs();
  const rows = new ScheduleColumns(jobColumns(scenario).id);
  rows.add(0, [0, 1], undefined, 0, 10);
  rows.add(1, ranges, undefined, start, start + 20);
  expect(() => batch.check(scenario, rows.plan({}))).toThrow(fault);
});
