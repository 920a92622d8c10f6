import { downwardRanks, graphOf, priorityOrder, upwardRanks } from "@cloudsched/core/internal";
import { expect, test } from "vitest";

const workflow = (...edges: [string, string, number][]) => ({
  tasks: [..."abcd"].map((id) => ({ id })),
  edges: edges.map(([from, to, data]) => ({ from, to, data })),
});
const diamond = graphOf(workflow(["a", "b", 2], ["a", "c", 4], ["b", "d", 2], ["c", "d", 6]));
const costs = { times: Float64Array.of(1, 2, 3, 4), transfer: (data: number) => data / 2 };

test("ranks of a diamond, by hand", () => {
  expect([...upwardRanks(diamond, costs)]).toEqual([13, 7, 10, 4]);
  expect([...downwardRanks(diamond, costs)]).toEqual([0, 2, 3, 9]);
});

test("the order follows priorities as far as precedence allows", () => {
  expect([...priorityOrder(diamond, Float64Array.of(13, 7, 10, 4))]).toEqual([0, 2, 1, 3]);
  expect([...priorityOrder(diamond, Float64Array.of(0, 2, 1, 9))]).toEqual([0, 1, 2, 3]);
});

test("a cycle is named", () => {
  expect(() => graphOf(workflow(["a", "b", 0], ["b", "c", 0], ["c", "b", 0]))).toThrow('"b" -> "c" -> "b"');
});

test("an edge that is listed twice is named at its second place", () => {
  const twice = workflow(["a", "b", 0], ["b", "c", 1], ["a", "c", 0], ["b", "c", 2]);
  expect(() => graphOf(twice)).toThrow('edges[3]: the edge from "b" to "c" is listed twice');
});
