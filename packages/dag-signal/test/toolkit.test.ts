import { Random } from "@cloudsched/sim-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { dag, type DagPlugin } from "../src/index.js";
import { toolkitOf } from "../src/toolkit.js";
import { plainDecode } from "./plain.js";
import { TEN_TASKS, workflows } from "./scenarios.js";

test("decode places tasks as a plain reading does, and evaluate gives the checker's makespan", () =>
  forAll(
    fc.tuple(workflows(), fc.nat()),
    ([input, seed]) => {
      const scenario = dag.parse(input);
      const { evaluate, decode, machinesFor, order } = toolkitOf(scenario);
      const random = new Random(seed);
      for (const priorities of [random.shuffle([...order]), undefined, [...order]]) {
        const assignment = scenario.tasks.map((_, task) => random.pick(machinesFor(task)));
        const schedule = decode(assignment, priorities);
        expect(schedule).toEqual(plainDecode(scenario, assignment, priorities ?? [...order]));
        expect(evaluate(assignment, priorities)).toBe(dag.check(scenario, { schedule }).makespan);
      }
    },
    150,
  ));

test.each([100, 1500, 2500])(
  "with %i tasks, heft's machines give heft's schedule, and any order a valid one",
  async (tasks) => {
    const scenario = dag.parse({ generate: { tasks, layers: 6 } });
    const { evaluate, decode, encode, order } = toolkitOf(scenario);
    const { schedule } = await dag.run(scenario, "heft");
    const { assignment } = encode(schedule);
    expect(decode(assignment)).toEqual(schedule);
    const shuffled = new Random(1).shuffle(Int32Array.from(order));
    expect(dag.check(scenario, { schedule: decode(assignment, shuffled) }).makespan).toBe(
      evaluate(assignment, shuffled),
    );
  },
);

test("an encoded schedule decodes to one that is no longer", () =>
  forAll(fc.tuple(workflows(), fc.constantFrom("peft", "hh", "sd")), async ([input, name]) => {
    const scenario = dag.parse(input);
    const { evaluate, encode } = toolkitOf(scenario);
    const { schedule, metrics } = await dag.run(scenario, name);
    const { assignment, order } = encode(schedule);
    expect(evaluate(assignment, order)).toBeLessThanOrEqual(metrics.makespan);
  }));

test("a plug-in finds the ranks, order and times of HEFT's paper in its context, and cannot spoil them", async () => {
  const plugin: DagPlugin = {
    problem: "dag",
    name: "mine",
    async schedule(_, { run, encode, decode, ranks, order, parents, children, runTime, transferTime }) {
      expect(ranks.map(Math.round)).toEqual([108, 77, 80, 80, 69, 63, 43, 36, 44, 15]);
      expect(order.map((task) => task + 1)).toEqual([1, 3, 4, 2, 5, 6, 9, 7, 8, 10]);
      expect([parents(6), children(6)]).toEqual([[{ task: 2, data: 23 }], [{ task: 9, data: 17 }]]);
      expect([runTime(1, 2), transferTime(0, 1, 18), transferTime(1, 1, 18)]).toEqual([18, 18, 0]);
      (order as number[]).reverse();
      return { schedule: decode(encode((await run("heft")).schedule).assignment) };
    },
  };
  expect((await dag.run(dag.parse(TEN_TASKS), plugin)).metrics.makespan).toBe(80);
});

test("a faulty candidate is named, and a barred machine is endlessly slow", () => {
  const tasks = [
    { id: "a", times: [1, null] },
    { id: "b", work: 1 },
  ];
  const { evaluate, decode } = toolkitOf(dag.parse({ machines: [{ id: "x" }, { id: "y" }], tasks }));
  expect(evaluate([1, 0])).toBe(Infinity);
  expect(() => decode([1, 0])).toThrow('assignment[0]: "a" cannot run on "y"');
  expect(() => evaluate([0])).toThrow("assignment: expected one entry for each of the 2 tasks, found 1");
  for (const machine of [0.5, 2, -1, NaN, "x"]) {
    expect(() => evaluate([0, machine as number])).toThrow("assignment[1]: expected a whole number from 0 to 1");
  }
  expect(() => evaluate([0, 0], [1, 1])).toThrow("order[1]: the task 1 is listed twice");
  expect(evaluate([0, 0], [1, 0])).toBe(2);
});

test("a copy of a plug-in's context has the tools too", async () => {
  const copying: DagPlugin = {
    problem: "dag",
    name: "copying",
    schedule(scenario, context) {
      const { decode, order, ranks } = { ...context };
      return { schedule: decode(scenario.tasks.map(() => 0)), details: { first: order[0], rank: ranks[0] } };
    },
  };
  // HEFT's paper gives its entry task a rank of 108.
  expect((await dag.run(dag.parse(TEN_TASKS), copying)).details).toEqual({ first: 0, rank: expect.closeTo(108) });
});
