import { compare, parseScenario } from "@cloudsched/experiments";
import { expect, test } from "vitest";
import { factsOf, formatTime, scheduleTimeline } from "../src/internal.js";

async function laidOut(data: object, algorithm: string) {
  const { problem, scenario, runs } = await compare(await parseScenario(data), [algorithm]);
  return { problem, scenario, timeline: scheduleTimeline(problem, scenario, runs[0].schedule) };
}

const CLUSTER = {
  problem: "batch",
  nodes: [{ id: "n", count: 2, cores: 4 }],
  jobs: [
    { id: "wide", cores: 8, duration: 60, user: "ann" },
    { id: "one", cores: 1, duration: 10, arrival: 5, user: "bo" },
    { id: "three", cores: 3, duration: 20, arrival: 5, user: "bo" },
  ],
};

test("a batch job's bar is as tall as its cores, and its wait runs from its arrival", async () => {
  const { timeline } = await laidOut(CLUSTER, "fcfs");
  const { labels, row, rows, start, wait, colourings } = timeline;
  expect(labels.map((label, bar) => [label, row[bar], rows[bar], start[bar], wait[bar]])).toEqual([
    ["wide", 0, 8, 0, 0],
    ["one", 0, 1, 60, 55],
    ["three", 1, 3, 60, 55],
  ]);
  const legends = colourings.map(({ name, colours, index }) => [name, ...[...index].map((at) => colours[at].text)]);
  expect(legends).toContainEqual(["user", "ann", "bo", "bo"]);
  expect(legends).toContainEqual(["waiting time", "no wait", "over 30 s", "over 30 s"]);
});

test("a task waits from the end of its last parent", async () => {
  const tasks = ["a", "b", "c"].map((id, at) => ({ id, work: 30 - 10 * at }));
  const edges = ["b", "c"].map((to) => ({ from: "a", to }));
  const { timeline } = await laidOut({ problem: "dag", machines: [{ id: "m" }], tasks, edges }, "heft");
  expect([...timeline.wait]).toEqual([0, 0, 20]);
});

test("an item's fields have their units", async () => {
  const { problem, scenario } = await laidOut(CLUSTER, "fcfs");
  expect(Object.fromEntries(factsOf(problem, scenario, "wide"))).toMatchObject({
    duration: "1 min",
    cores: "8",
    user: "ann",
  });
  expect([7500, 86_400, 8 * 86_400 + 3725].map((time) => formatTime(time))).toEqual([
    "2 h 5 min",
    "1 d",
    "8 d 1 h 2 min",
  ]);
});
