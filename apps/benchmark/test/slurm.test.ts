import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { cloudsched, printedJson, refusal } from "./cli.js";

const EXAMPLE = fileURLToPath(new URL("../../../examples/batch-slurm.yaml", import.meta.url));

test("slurm runs by default where the scenario has its field, and the answer begins with its fidelity", () => {
  expect(cloudsched(".", "run", EXAMPLE).stdout).toMatch(
    /^slurm [^]*\n\nThe replay is close to the record\. Under slurm,/m,
  );
});

test("a replay that is far off says so, and gives ratios; exclusive nodes are loaded by the node", () => {
  const jobs = [0, 1, 2].map((at) => ({ id: at, arrival: at, duration: 30 - 10 * at, recordedWait: 1000 * at }));
  const folder = folderWith({ "s.json": { problem: "batch", nodes: [{ id: "n", cores: 64, exclusive: true }], jobs } });
  const { stdout } = cloudsched(folder, "run", "s.json", "-a", "fcfs", "-a", "easy:order=sjf");
  expect(stdout).toContain("The replay is far from the record");
  // The waits are 0, 29 and 48 s against 0, 39 and 28 s.
  expect(stdout).toMatch(/^as a ratio to fcfs[^]*^easy:order=sjf +[\d.]+ +0\.87 +0\.81 +0\.81$/m);
  expect(stdout).toContain("3000.0% of the cluster's node-hours");
  expect(stdout).toContain("Each node runs one job at a time.");
});

test("a replay's fidelity is in the result, and check works it out again", () => {
  const jobs = [0, 1, 2].map((at) => ({ id: at, arrival: 0, duration: 10, recordedWait: 20 * at }));
  const folder = folderWith({ "s.json": { problem: "batch", nodes: [{ id: "n", cores: 1 }], jobs } });
  // The waits are 0, 10 and 20 s, against 0, 20 and 40 s.
  const fidelity = { meanWait: 0.5, perJob: 0.5, rankCorrelation: expect.closeTo(1) };
  expect(printedJson(folder, "run", "s.json", "-a", "fcfs", "--json", "--out", "out").results).toMatchObject([
    { fidelity },
  ]);
  expect(printedJson(folder, "check", "s.json", "out/result.json", "--json").results).toMatchObject([{ fidelity }]);
});

test("tune gives the same advice on any number of threads, and writes it", () => {
  const folder = folderWith({ "dag.json": { problem: "dag", generate: {} } });
  const tuning = printedJson(folder, "tune", EXAMPLE, "--trials", "24", "-j", "2", "--json", "--out", "out");
  expect(tuning).toMatchObject({ formatVersion: 1, searchedJobs: 120, judgedJobs: 80 });
  expect(printedJson(folder, "tune", EXAMPLE, "--trials", "24", "-j", "1", "--json")).toEqual(tuning);
  expect(
    readFileSync(join(folder, "out", "tuned.conf"), "utf8")
      .split("\n")
      .slice(1, -1),
  ).toEqual(tuning.lines);
  expect(refusal(2, folder, "tune", "dag.json")).toContain("batch scenario");
});
