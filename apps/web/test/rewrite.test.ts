import { expect, test } from "vitest";
import { withValue } from "../src/scenario/rewrite.js";

test("JSON stays valid", () => {
  expect(JSON.parse(withValue('{"bandwidth": 1}', ["bandwidth"], "2 Gbit/s"))).toEqual({ bandwidth: "2 Gbit/s" });
  expect(JSON.parse(withValue('{"boot": 1}', ["latency"], "2"))).toEqual({ boot: 1, latency: 2 });
  expect(JSON.parse(withValue('{"boot": 1}', ["billing", "period"], "60"))).toEqual({
    boot: 1,
    billing: { period: 60 },
  });
});

test("one weight keeps the others that the judgments gave, and the judgments as a comment", () => {
  const numbers = { pue: 1, "weights.cost": 0.25, "weights.makespan": 0.75 };
  expect(
    withValue("pue: 1 # kept\n# mine\nahp:\n  matrix: [[1]] # sure\n", ["weights", "cost"], "2", { numbers }),
  ).toBe("pue: 1 # kept\n# mine\n# ahp:\n#   matrix: [[1]] # sure\nweights: { cost: 2, makespan: 0.75 }\n");
});

test("machines from a file are written out below the file's name", () => {
  const pool = { field: "nodes", kinds: [{ id: "n", count: 5, cores: 8 }] };
  expect(withValue("nodes: { file: n.csv }\n", ["nodes"], "6", { numbers: {}, pool })).toBe(
    "# nodes: { file: n.csv }\nnodes:\n  - { id: n, count: 6, cores: 8 }\n",
  );
});
