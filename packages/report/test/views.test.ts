import { join } from "node:path";
import { dispatch } from "@cloudsched/ahp-qlearning";
import { dag } from "@cloudsched/dag-signal";
import { compare, openScenario, PROBLEMS } from "@cloudsched/experiments";
import { expandScenario, readDocument, readScenario } from "@cloudsched/formats";
import { expect, test } from "vitest";
import { ROOT } from "../../../testing/workspace.js";
import { comparisonFigures } from "../src/comparison/figures.js";
import { toSvg } from "../src/draw/gallery.js";
import { barsOf } from "../src/views/dag/bars.js";
import { timeSeriesOf } from "../src/views/dispatch/series.js";
import type { Series } from "../src/views/series.js";
import { graphFigures } from "../src/views/workflow/graph.js";
import { kindOf } from "../src/views/workflow/kinds.js";

test("a task's kind is its id without its number", () => {
  const ids = ["align_3", "update_2_5", "decode-a", "mDiffFit_ID0000007", "TRIM (sample 1)", "bwa_index", "t12", "7"];
  expect(ids.map(kindOf)).toEqual(["align", "update", "decode", "mDiffFit", "TRIM", "bwa_index", "t", "7"]);
});

test("the critical path follows what each task waited for, be it data or its machine", () => {
  const scenario = dag.parse({
    machines: [{ id: "x" }, { id: "y" }],
    tasks: ["a", "b", "c", "d", "e"].map((id) => ({ id, work: 2 })),
    edges: [
      { from: "a", to: "d", data: 3 },
      { from: "b", to: "d" },
      { from: "c", to: "e" },
    ],
  });
  const rows = [
    ["a", "x", 0],
    ["c", "x", 2],
    ["b", "y", 0],
    ["d", "y", 5],
    ["e", "y", 7],
  ] as const;
  const bars = barsOf(
    scenario,
    rows.map(([task, machine, start]) => ({ task, machine, start, end: start + 2 })),
  );
  expect(bars.filter(({ critical }) => critical).map(({ label }) => label)).toEqual(["a", "d", "e"]);
  expect(bars.map(({ kind }) => kind)).toEqual(["level 1", "level 1", "level 1", "level 2", "level 2"]);
  expect(bars[3].details).toBe("last input from a at 5 s");
});

test("a workflow's graph outlines its longest path, and a wide level shares a box", () => {
  const middle = ["slow", ...Array.from({ length: 90 }, (_, at) => `map_${at}`)];
  const tasks = ["split", ...middle, "join"].map((id) => ({ id }));
  const edges = middle.flatMap((id) => [
    { from: "split", to: id, data: 0 },
    { from: id, to: "join", data: 0 },
  ]);
  const [{ caption, body }] = graphFigures({ tasks, edges }, (task) => (tasks[task].id === "slow" ? 7 : 2));
  expect(caption).toContain("3 tasks and takes 11 s");
  const outlined = [...body.svg.matchAll(/stroke-width="1.6"><title>(\w+)/g)].map(([, name]) => name);
  expect(outlined).toEqual(["split", "slow", "join"]);
  expect(body.svg).toContain(">90 × map<");
});

test("the areas under the report's curves are the checker's waiting time and energy", async () => {
  const machines = [{ id: "m", cores: 3, speed: 900, power: "hp-ml110-g5" }];
  const scenario = dispatch.parse({ machines, generate: { jobs: 150, meanGap: 900 } });
  const { schedule, metrics } = await dispatch.run(scenario, "fcfs");
  const [{ waiting, watts }] = timeSeriesOf(scenario, [schedule]);
  const area = (series: Series) =>
    series.points().reduce((sum, { value }, _, all) => sum + (value * metrics.makespan) / all.length, 0);
  expect(area(waiting) / 150).toBeCloseTo(metrics.meanWait, 6);
  expect(area(watts) / 3.6e6).toBeCloseTo(metrics.energyKwh, 9);
});

test.each(PROBLEMS)("the figures of $name are data that can be drawn without fonts", async ({ name }) => {
  const opened = await openScenario(join(ROOT, `examples/${name}.yaml`), {
    readDocument,
    readScenario,
    expandScenario,
  });
  const names = opened.problem.schedulers.slice(0, 2).map(({ name }) => name);
  const figures = await comparisonFigures(await compare(opened, names));
  const [bars] = figures[0].body.blocks;
  expect(
    structuredClone(bars)
      .spec.data.values.map(({ label }) => label)
      .sort(),
  ).toEqual(names.sort());
  for (const drawing of [bars, ...figures.map(({ body }) => body).filter(({ kind }) => kind === "gantt")]) {
    expect(await toSvg(drawing)).toMatch(/^<svg /);
  }
});
