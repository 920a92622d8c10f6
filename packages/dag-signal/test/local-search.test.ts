import { atMost } from "@cloudsched/core";
import { Random, Timeline } from "@cloudsched/sim-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { lowerBoundsOf } from "../src/bounds.js";
import { dag } from "../src/index.js";
import { instanceOf, rowsOf } from "../src/instance.js";
import { placeByHeft } from "../src/schedulers/heft/heft.js";
import { RecentGaps } from "../src/schedulers/local-search/recent-gaps.js";
import { PriorityListSearch } from "../src/schedulers/local-search/priority-list-search.js";
import { budgetOf, Search } from "../src/planning/search.js";
import { placementOf, sequenceOf } from "../src/model/sequence.js";
import { positionsByKey } from "../src/model/sort.js";
import { windowSearch } from "../src/schedulers/local-search/window-search.js";
import { bruteForce } from "./brute-force.js";
import { TEN_TASKS, workflows } from "./scenarios.js";

const LIST_SCHEDULERS = ["heft", "cpop", "peft", "min-min", "pch", "hh", "heft-lookahead"];
const run = (input: Record<string, unknown>, options = {}, seed = 1) =>
  dag.run(dag.parse(input), "local-search", { options, seed });
const makespanBy = async (name: string, input: Record<string, unknown>) =>
  (await dag.run(dag.parse(input), name)).metrics.makespan;

describe("local-search", () => {
  test.each([1, 2, 3, 4, 5])("finds the ten-task example's optimum with seed %d", async (seed) => {
    expect((await run(TEN_TASKS, {}, seed)).metrics.makespan).toBe(73);
  });

  test("starts from the best list schedule, and never ends behind it", () =>
    forAll(workflows(), async (input) => {
      const best = Math.min(...(await Promise.all(LIST_SCHEDULERS.map((name) => makespanBy(name, input)))));
      expect((await run(input, { steps: 0 })).metrics.makespan).toBeCloseTo(best, 6);
      const { makespan } = (await run(input, { steps: 10 })).metrics;
      expect(makespan).toBeLessThanOrEqual(await makespanBy("heft", input));
      expect(makespan).toBeLessThanOrEqual(best + 1e-6);
    }));

  test("finds the optimum of nearly every tiny workflow", async () => {
    let missed = 0;
    await forAll(workflows(6, 3), async (input) => {
      if (!atMost((await run(input)).metrics.makespan, bruteForce(dag.parse(input)))) missed++;
    });
    expect(missed).toBeLessThanOrEqual(1);
  });

  test.each([
    ["small", { tasks: 66 }, 0.96],
    ["deep", { tasks: 3000 }, 0.98],
    ["wide", { tasks: 3000, layers: 12, machines: 16 }, 0.92],
  ])("regression guard: is well ahead of heft on a %s random graph", async (_, generate, share) => {
    const { metrics, details } = await run({ generate }, { steps: 2000 });
    expect(metrics.makespan).toBeLessThan(share * (await makespanBy("heft", { generate })));
    expect(details).toMatchObject({ steps: 2000, optimal: false });
  });

  test("stops when it meets the bound", async () => {
    // Longest first gives 3 + 2 + 2 on one machine; the optimum is 3 + 3 beside 2 + 2 + 2.
    const input = { machines: [{ id: "a" }, { id: "b" }], tasks: [3, 3, 2, 2, 2].map((work, id) => ({ id, work })) };
    const { metrics, details } = await run(input, { steps: 10_000 });
    expect(metrics.makespan).toBe(6);
    expect(details).toMatchObject({ optimal: true, bound: 6, gap: 0 });
    expect(details?.steps).toBeLessThan(2000);
  });

  test("stops at a wall-clock limit, however many steps are left", async () => {
    const { details } = await run({ generate: {} }, { steps: 1e12, seconds: 0.05 });
    expect(details?.steps).toBeLessThan(1e9);
  });

  test("gives the same schedule for the same seed and steps, and another for another seed", async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => run({ generate: {} }, { steps: 200 }, seed)),
    );
    expect(again.schedule).toEqual(first.schedule);
    expect(other.schedule).not.toEqual(first.schedule);
  });
});

describe("the parts of the search", () => {
  const cooling = { until: 1, hot: 1, cold: 0.1 };

  test.each<[string, (search: Search) => void]>([
    ["sampling", (search) => new PriorityListSearch(search).sample(1)],
    ["annealing pinned lists", (search) => new PriorityListSearch(search).annealPinned(cooling)],
    ["annealing windows", (search) => windowSearch(search, cooling)],
  ])("%s keeps a valid schedule that is no longer than it claims", (_, stage) =>
    forAll(
      workflows(30, 4).filter(({ tasks }) => tasks.length > 0),
      (input) => {
        const scenario = dag.parse(input);
        const instance = instanceOf(scenario);
        const bounds = { ...lowerBoundsOf(instance), makespan: -1 };
        const first = sequenceOf(placeByHeft(instance), instance.order);
        const search = new Search(instance, bounds, new Random(1), budgetOf(10), first, 1e9);
        stage(search);
        const schedule = rowsOf(scenario, placementOf(instance, bounds.directions[0], search.best));
        expect(dag.check(scenario, { schedule }).makespan).toBeCloseTo(search.makespan, 6);
      },
    ),
  );

  test("a few gaps give the starts that a Timeline gives", () =>
    forAll(fc.array(fc.tuple(fc.nat(150), fc.nat(6)), { maxLength: 60, size: "max" }), (requests) => {
      const gaps = new RecentGaps(Math.min(...requests.map(([, duration]) => duration)));
      const timeline = new Timeline();
      for (const [ready, duration] of requests) {
        const start = gaps.earliestStart(ready, duration);
        expect(start).toBe(timeline.earliestStart(ready, duration));
        gaps.reserve(start, start + duration);
        timeline.reserve(start, start + duration);
      }
    }));

  test("sorting agrees with the built-in stable sort", () =>
    forAll(fc.array(fc.nat(20), { maxLength: 150, size: "max" }), (keys) => {
      expect([...positionsByKey(Float64Array.from(keys))]).toEqual([...keys.keys()].sort((a, b) => keys[a] - keys[b]));
    }));
});
