import { expect, test } from "vitest";
import { cos, pow } from "../src/worker/fdlibm.js";

test.skipIf(!process.version.startsWith("v20."))("powers and cosines have Node 20's bits", () => {
  const ends = [0, -0, 1, -1, 2, 0.5, -0.5, 3, 10, -5, 1e-310, 1e308, Infinity, -Infinity, NaN];
  const pairs = [
    ...ends.flatMap((x) => ends.map((y) => [x, y])),
    ...Array.from({ length: 20_000 }, (_, at) => [Math.exp(20 * Math.sin(at)), 8 * Math.sin(0.7 * at)]),
  ];
  expect(pairs.filter(([x, y]) => !Object.is(pow(x, y), x ** y) || !Object.is(cos(y), Math.cos(y)))).toEqual([]);
});
