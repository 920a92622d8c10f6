import { readFileSync } from "node:fs";
import { inMemory, readersOn } from "@cloudsched/formats";
import { expect, test } from "vitest";
import { compare, openScenario } from "../src/index.js";
import { besideCount, poolOf, totalOf, withTotal } from "../src/join/machines.js";

test("machines from a file are written out by kind, in their order, and each kind keeps its share", () => {
  const nodes = ["c01", "c02", "c03", "c04", "g1", "c05"].map((id) => ({ id, gpus: id === "g1" ? 4 : 0 }));
  const pool = poolOf({ nodes })!;
  expect(totalOf({ nodes: { file: "n.csv" } }, pool)).toBe(6);
  const doubled = [
    { id: "c", count: 8, gpus: 0 },
    { id: "g", count: 2, gpus: 4 },
    { id: "c.2", count: 2, gpus: 0 },
  ];
  expect(withTotal({}, pool, 12)).toEqual([[["nodes"], doubled]]);
  // 8, 2 and 2 of 12 are 8.67, 2.17 and 2.17 of 13.
  expect(withTotal({ nodes: doubled }, pool, 13)).toEqual([[["nodes", 0, "count"], 9]]);
  expect(withTotal({ nodes: [{ id: "n", count: 0 }] }, pool, 3)).toEqual([[["nodes", 0, "count"], 3]]);
});

test("a log is replayed alike on its slurm.conf's nodes and on those written out", async () => {
  const read = (name) => [name, readFileSync(new URL(`../../../examples/slurm/${name}`, import.meta.url), "utf8")];
  const files = Object.fromEntries(["jobs.txt", "slurm.conf"].map(read));
  const open = (data) => openScenario("s.json", readersOn(inMemory({ ...files, "s.json": JSON.stringify(data) })));
  const metricsOf = async (opened) => (await compare(opened, ["easy", "slurm"])).runs.map(({ metrics }) => metrics);
  const data = { problem: "batch", jobs: { file: "jobs.txt" }, slurm: { file: "slurm.conf" } };
  const opened = await open(data);
  const [[, nodes]] = withTotal(data, poolOf(opened.scenario)!, 8);
  expect(await metricsOf(await open({ ...data, nodes }))).toEqual(await metricsOf(opened));
});

test("a machine that is added takes the times of its kind, unless those differ", () => {
  const machines = [{ id: "cpu", count: 2 }, { id: "gpu" }];
  const data = {
    machines,
    tasks: [
      { id: "a", work: 1 },
      { id: "b", times: [8, 9, 2] },
    ],
  };
  const pool = poolOf(data)!;
  expect(besideCount(data, pool, 1, 3)).toEqual([
    [
      ["tasks", 1, "times"],
      [8, 9, 2, 2, 2],
    ],
  ]);
  expect(besideCount(data, pool, 0, 1)).toBeUndefined();
  expect(besideCount({ ...data, bandwidth: { file: "b.csv" } }, pool, 1, 3)).toBeUndefined();
});
