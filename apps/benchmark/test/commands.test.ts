import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { CLI, cloudsched, printedJson, refusal } from "./cli.js";

// Together on one machine the two tasks end at 10; apart, the transfer makes it 11.
const PAIR = {
  problem: "dag",
  machines: [{ id: "m0" }, { id: "m1" }],
  tasks: [
    { id: "=fetch()", work: 4 },
    { id: "</script><b>", work: 6 },
  ],
  edges: [{ from: "=fetch()", to: "</script><b>", data: 1 }],
  bandwidth: 1,
};
const apart = (start: number) => [
  { task: "=fetch()", machine: "m0", start: 0, end: 4 },
  { task: "</script><b>", machine: "m1", start, end: start + 6 },
];

describe("run", () => {
  test("prints a table of metrics, gaps and times", () => {
    const { stdout, stderr } = cloudsched(folderWith({ "s.json": PAIR }), "run", "s.json", "-a", "heft");
    expect(stdout).toMatch(
      /^algorithm +makespan \(s\) +gap +busy time \(s\) .* +time\n[- ]+\nheft +10 +0\.0% +10 [ \d.]+ m?s\nlower bound +10\n$/,
    );
    expect(stderr).toBe("");
  });

  test("gives results in the order of -a, with every option used", () => {
    const args = [
      "run",
      "s.json",
      "-a",
      "heft:insertion=false",
      "-a",
      "heft",
      "--json",
      "--no-schedule",
      "--seed",
      "7",
    ];
    const result = {
      algorithm: "heft",
      seconds: expect.any(Number),
      metrics: expect.objectContaining({ makespan: 10, busyTime: 10 }),
      rejected: [],
    };
    expect(printedJson(folderWith({ "s.json": PAIR }), ...args)).toEqual({
      formatVersion: 1,
      problem: "dag",
      seed: 7,
      warnings: [],
      bounds: { makespan: 10 },
      results: [
        { ...result, options: { insertion: false } },
        { ...result, options: { insertion: true } },
      ],
    });
  });

  test("runs all but exact and the baselines for independent tasks by default", () => {
    const folder = folderWith({ "s.json": PAIR });
    const listed = printedJson(folder, "list", "--json").problems[0].algorithms.map(({ name }) => name);
    const ran = printedJson(folder, "run", "s.json", "--json").results.map(({ algorithm }) => algorithm);
    const unasked = ["exact", "sufferage", "olb", "met", "mct", "round-robin", "sjf", "ga", "pso"];
    expect(ran).toEqual(listed.filter((name) => !unasked.includes(name)));
    const marked = cloudsched(folder, "list").stdout.match(/(?<=^ {2})\S+(?=.*only on tasks without edges)/gm);
    expect(marked).toEqual(listed.filter((name) => name !== "exact" && unasked.includes(name)));
  });

  test("--out writes files in which ids stay text, and which check accepts", () => {
    const folder = folderWith({ "s.json": PAIR });
    expect(cloudsched(folder, "run", "s.json", "-a", "heft", "-a", "heft:insertion=false", "--out", "out").status).toBe(
      0,
    );
    const read = (name: string) => readFileSync(join(folder, "out", name), "utf8");
    expect(readdirSync(join(folder, "out")).sort()).toEqual([
      ".cloudsched-files",
      "heft-2.csv",
      "heft.csv",
      "report.html",
      "result.json",
      "trace.json",
    ]);
    expect(read("heft.csv")).toBe(`task,machine,start,end\n"'=fetch()",m0,0,4\n</script><b>,m0,4,10\n`);
    expect(JSON.parse(read("trace.json")).traceEvents).toContainEqual(
      expect.objectContaining({ ph: "X", name: "</script><b>", ts: 4e6, dur: 6e6 }),
    );
    expect(read("report.html")).not.toContain("</script>");
    expect(cloudsched(folder, "check", "s.json", "out/result.json").stdout).toContain("All 2 schedules are valid");
  });

  test.each([
    [["run", "s.json", "-a", "heff"], 'unknown algorithm "heff"; did you mean "heft"?'],
    [["run", "s.json", "-a", "heft:insertoin=false"], 'unknown option "insertoin"'],
    [["run", "s.json", "-a", "heft:insertion"], "expected key=value"],
    [["run", "s.json", "--seed", "1.5"], "whole number"],
    [["run", "s.json", "--out", "s.json"], "s.json: file already exists"],
    [["run", "gone.yaml"], "gone.yaml: no such file"],
    [["run", "other.json"], 'other.json, problem: unknown problem "dog"; did you mean "dag"?'],
    [["rn"], "Did you mean run?"],
    [[], "Usage:"],
  ])("%j exits with 2", (args, message) => {
    expect(refusal(2, folderWith({ "s.json": PAIR, "other.json": { problem: "dog" } }), ...args)).toContain(message);
  });

  test("a closed pipe ends quietly", () => {
    const cwd = folderWith({ "s.json": { problem: "dag", generate: { tasks: 5000 } } });
    const done = spawnSync(
      "bash",
      ["-o", "pipefail", "-c", '"$0" "$1" resolve s.json | head -c 1', process.execPath, CLI],
      { cwd, encoding: "utf8" },
    );
    expect([done.status, done.stdout, done.stderr]).toEqual([0, "{", ""]);
  });
});

test("what resolve prints gives the same results as what it read", () => {
  const folder = folderWith({
    "s.yaml": "problem: dag\ngenerate: {tasks: 30}\nlatency: 500 ms\nmachines: [{id: m, count: 3}]",
  });
  writeFileSync(join(folder, "resolved.json"), cloudsched(folder, "resolve", "s.yaml", "--seed", "4").stdout);
  const schedule = (file: string, seed: string) =>
    printedJson(folder, "run", file, "-a", "heft", "--json", "--seed", seed).results[0].schedule;
  expect(schedule("resolved.json", "4")).toEqual(schedule("s.yaml", "4"));
  expect(schedule("s.yaml", "5")).not.toEqual(schedule("s.yaml", "4"));
});

describe("check", () => {
  const withResult = (result: object) => folderWith({ "s.json": PAIR, "r.json": result });
  const mine = (schedule: object[]) => ({ results: [{ algorithm: "mine", schedule, metrics: { makespan: 1 } }] });

  test("scores a schedule from elsewhere, whatever it claims", () => {
    expect(
      printedJson(withResult(mine(apart(5))), "check", "s.json", "r.json", "--json").results[0].metrics,
    ).toMatchObject({
      makespan: 11,
      busyTime: 10,
    });
  });

  test("exits with 3, and names the rule and the items", () => {
    expect(refusal(3, withResult(mine(apart(4))), "check", "s.json", "r.json")).toMatch(
      /"precedence".*<\/script><b>.*=fetch.*mine/,
    );
  });

  test.each([
    [mine([{ task: "a", machine: "m0", start: 0 }]), "r.json, results[0].schedule[0].end: this is required"],
    [{ ...mine([]), formatVersion: 2 }, "a newer cloudsched"],
    [{ ...mine([]), problem: "energy" }, 'these results are for "energy"'],
  ])("a malformed result exits with 2 (%#)", (result, message) => {
    expect(refusal(2, withResult(result), "check", "s.json", "r.json")).toContain(message);
  });
});
