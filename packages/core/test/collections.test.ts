import { firstWhere, groupBy, largestOver, sumOver } from "@cloudsched/core/internal";
import { expect, test } from "vitest";

const WORDS = ["one", "three", "two"];
const lengthOf = (word: string) => word.length;

test("sums and maxima are 0 for an empty list", () => {
  expect([WORDS, []].map((words) => sumOver(words, lengthOf))).toEqual([11, 0]);
  expect([WORDS, []].map((words) => largestOver(words, lengthOf))).toEqual([5, 0]);
});

test("groups keep the order of the list", () => {
  expect([...groupBy(WORDS, lengthOf).values()]).toEqual([["one", "two"], ["three"]]);
});

test("bisection finds the first position that holds, within its range", () => {
  expect([0, 2, 3, 6, 7, 9].map((first) => firstWhere(2, 7, (at) => at >= first))).toEqual([2, 2, 3, 6, 7, 7]);
});
