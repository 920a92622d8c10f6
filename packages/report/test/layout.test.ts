import { expect, test } from "vitest";
import { layOutGraph, layOutNeighbours } from "../src/views/workflow/layout.js";

const workflowOf = (pairs: string[][]) => ({
  tasks: [...new Set(pairs.flat())].map((id) => ({ id })),
  edges: pairs.map(([from, to]) => ({ from, to, data: 0 })),
});

test("an edge that skips a level passes beside its boxes", () => {
  const { levels, links } = layOutGraph(workflowOf(["ab", "bc", "ac"].map((pair) => [...pair])))!;
  const [{ via }] = links.filter(({ from, to }) => from.name + to.name === "ac");
  const [{ boxes, room }] = levels.slice(1);
  expect(via.map(({ level }) => level)).toEqual([1]);
  expect(Math.abs(via[0].place - boxes[0].place) * room).toBeGreaterThan(0.5);
});

test("a task's neighbours are laid out in a graph that is too deep to draw, with the many in one box", () => {
  const chain = Array.from({ length: 500 }, (_, at) => [`t${at}`, `t${at + 1}`]);
  const workflow = workflowOf([...chain, ...Array.from({ length: 30 }, (_, at) => ["t7", `leaf${at}`])]);
  expect(layOutGraph(workflow)).toBeUndefined();
  const names = layOutNeighbours(workflow, "t7")!.levels.map(({ boxes }) => boxes.map(({ name }) => name));
  expect(names.slice(0, 2)).toEqual([["t6"], ["t7"]]);
  expect([names[2].length, names[2].at(-1)]).toEqual([8, "24 more"]);
});
