import { PROBLEMS } from "@cloudsched/experiments";
import { expect, test } from "vitest";
import { PALETTE, runColours, withFixedColours } from "../src/colours.js";

const coloursOf = (problem, labels: string[]) =>
  runColours(
    problem,
    labels.map((label) => ({ label })),
  ).range;

test.each(PROBLEMS)("with fixed colours, each label of $name has its own, whatever stands beside it", async (entry) => {
  const problem = withFixedColours(await entry.load());
  const names = problem.schedulers.map(({ name }) => name);
  const labels = [...names, "mine", "theirs", ...[1, 2, 3].map((depth) => `${names[0]}:depth=${depth}`)];
  const together = coloursOf(problem, labels);
  expect(new Set(together).size).toBe(labels.length);
  expect(together.join(" ")).toMatch(/^(#[\da-f]{6} ?)+$/);
  expect(labels.flatMap((label) => coloursOf(problem, [label]))).toEqual(together);
});

test("for a paper, any few algorithms get the colours that differ in greyscale", async () => {
  expect(coloursOf(await PROBLEMS[0].load(), ["mine", "peft", "heft"])).toEqual(PALETTE.slice(0, 3).toReversed());
});
