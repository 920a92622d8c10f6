import { expect, test } from "vitest";
import { compare, defaultAlgorithms, parseScenario, resultDocument } from "../src/index.js";

test("a default run leaves out what does not suit the scenario, and names what is too slow for it", () => {
  const schedulers = [
    { name: "any" },
    { name: "named", optIn: true },
    { name: "unsuited", runsByDefault: () => false },
    { name: "slow", runsByDefault: () => "too slow" },
  ];
  const warnings = [];
  expect(defaultAlgorithms(schedulers, {}, (warning) => warnings.push(warning))).toEqual(["any"]);
  expect(warnings).toEqual([expect.stringMatching(/^slow is left out/)]);
});

test("the result names what was too slow, and the caller is told before the first run", async () => {
  const opened = await parseScenario({ problem: "dag", machines: [{ id: "m" }], tasks: [{ id: "t", work: 1 }] });
  const heft = opened.problem.schedulers.find(({ name }) => name === "heft");
  const schedulers = [
    { ...heft, name: "mine" },
    { ...heft, name: "slow", runsByDefault: () => "too slow" },
  ];
  const events = [];
  const comparison = await compare({ ...opened, problem: { ...opened.problem, schedulers: [heft] } }, undefined, {
    schedulers,
    warn: (warning) => events.push(warning),
    onStart: (choices) => events.push(choices.map(({ label }) => label)),
  });
  expect(events).toEqual([expect.stringMatching(/^slow is left out/), ["heft", "mine"]]);
  expect(resultDocument(comparison).warnings).toEqual([events[0]]);
});
