import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { nodePowers } from "../build/node-powers.js";

test.skipIf(!process.version.startsWith("v20."))("the workers' powers and cosines have Node 20's bits", async () => {
  const entry = fileURLToPath(new URL("../src/worker/math.ts", import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    plugins: nodePowers,
    build: { write: false, lib: { entry, formats: ["iife"], name: "math" } },
  })) as Rolldown.RolldownOutput[];
  const { pow, cos } = runInNewContext(`${output[0].code}; Math`);
  expect(String(pow)).not.toContain("native code");

  const ends = [0, 1, -1, 2, 0.5, -0.5, 3, 4, 10, -5, 1e-310, 1e9];
  const pairs = [
    ...ends.flatMap((x) => ends.map((y) => [x, y])),
    ...Array.from({ length: 20_000 }, (_, at) => [Math.exp(20 * Math.sin(at)), 8 * Math.sin(0.7 * at)]),
    ...Array.from({ length: 2000 }, (_, at) => [Math.exp(Math.sin(at)), ends[at % ends.length]]),
  ];
  expect(pairs.filter(([x, y]) => !Object.is(pow(x, y), x ** y) || !Object.is(cos(y), Math.cos(y)))).toEqual([]);
});
