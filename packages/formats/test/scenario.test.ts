import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dag } from "@cloudsched/dag-signal";
import { create, unitDependencies } from "mathjs";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { loadScenario, readText } from "../src/index.js";
import { COMMONEST } from "../src/text/units.js";

const HEAD = "problem: dag\nmachines: [{id: m}]\n";
const load = (text: string | Uint8Array, files = {}, name = "s.yaml") =>
  loadScenario(join(folderWith({ [name]: text, ...files }), name), dag);

test.each(Object.entries(COMMONEST))("the tabled factors to %s are those of mathjs", (to, factors) => {
  const { unit } = create({ unitDependencies });
  for (const [written, factor] of factors) {
    const spelt = written.replace("bit", "b").replace(/^d$/, "day");
    expect(factor / unit(1, spelt).toNumber(to), written).toBeCloseTo(1, 14);
  }
});

test.each([
  ["bandwidth", "10 Gbit/s", 1250],
  ["bandwidth", "100Mbps", 12.5],
  ["bandwidth", "1 GiB/s", 1073.741824],
  ["bandwidth", "500 KB/s", 0.5],
  ["bandwidth", "2,5", 2.5],
  ["latency", "250 us", 0.00025],
  ["latency", "250 µs", 0.00025],
  ["latency", "1.5 hours", 5400],
  ["latency", "5 min", 300],
] as const)("a %s of %s is %d", async (field, written, value) => {
  expect((await load(`${HEAD}tasks: []\n${field}: ${written}`)).scenario[field]).toBe(value);
});

test("count repeats an entry, and an id keeps its zeros", async () => {
  const { scenario } = await load(
    `${HEAD}tasks: [{id: 007, work: 1}, {id: t, work: 2, count: 2}, {id: none, work: 1, count: 0}]\nedges:`,
  );
  expect(scenario.tasks).toEqual([
    { id: "007", work: 1 },
    { id: "t-0", work: 2 },
    { id: "t-1", work: 2 },
  ]);
});

test.each(["\r", "\r\n"])("lines may end in %j", async (ending) => {
  const { scenario } = await load(`${HEAD}tasks:\n  - id: a\n    work: 2\n`.replaceAll("\n", ending));
  expect(scenario.tasks).toEqual([{ id: "a", work: 2 }]);
});

test("an anchor may be used hundreds of times, and merged", async () => {
  const copies = Array.from({ length: 300 }, (_, at) => `  - {<<: *first, id: t${at}}\n`).join("");
  const { scenario } = await load(`${HEAD}tasks:\n  - &first {id: a, work: 3}\n${copies}`);
  expect(scenario.tasks[300]).toEqual({ id: "t299", work: 3 });
});

test("lists come from tables and documents beside the scenario, packed or in UTF-16", async () => {
  const files = {
    "in/tasks.csv.gz": gzipSync(Buffer.from("\uFEFFid;work;owner\né;1,5;x\nb;2;y\n", "utf16le")),
    "in/edges.json": [{ from: "é", to: "b", data: "1 GB" }],
  };
  const { scenario, warnings } = await load(
    `\uFEFF${HEAD}tasks: {file: tasks.csv.gz}\nedges: {file: edges.json}`,
    files,
    "in/s.yaml",
  );
  expect(scenario).toMatchObject({
    tasks: [
      { id: "é", work: 1.5 },
      { id: "b", work: 2 },
    ],
    edges: [{ data: 1000 }],
  });
  expect(warnings).toEqual([expect.stringMatching(/tasks\.csv\.gz: .*"owner"/)]);
});

test.each([
  [
    `${HEAD}tasks:\n  - {id: a, work: 1, count: 5}\n  - id: b\n    work: -1`,
    "s.yaml, line 6, tasks[1].work: must be at least 0",
  ],
  [`${HEAD}tasks: []\nbandwidth: 5 s`, "s.yaml, line 4, bandwidth: expected a rate"],
  [`${HEAD}tasks: []\nworkflo: {file: w.json}`, 'line 4, workflo: unknown field "workflo"; did you mean "workflow"?'],
  [`${HEAD}tasks: {file: t.csv}`, "t.csv, line 4, work: must be at least 0"],
  [`${HEAD}tasks: {file: t.csv, column: {}}`, 'tasks.column: unknown field "column"; did you mean "columns"?'],
  [`${HEAD}tasks: {file: gone.csv}`, "gone.csv: no such file"],
  [`${HEAD}tasks: {file: .}`, "this is a folder"],
  [`${HEAD}tasks: {file: t.csv.gz}`, "t.csv.gz: this is not a whole gzip file"],
  [`${HEAD}tasks: {id: a}`, "expected a list or {file: PATH}"],
  [`${HEAD}tasks: []\nworkflow: {file: g.stg}`, "workflow: this gives tasks, so leave out one of the two"],
  [`${HEAD}tasks: []\ntasks: []`, "line 4: this is not valid YAML"],
  ["problem: dag\nmachines:\n  - id: a\n   speed: 2\n", "s.yaml, line 4: this is not valid YAML"],
  ["Problem: dag", 'did you mean "problem"?'],
  ["problem: {toString: 1}", "unknown problem"],
  ["```yaml\nproblem: dag\n```", "line 1: this is not valid YAML: expected a field"],
  ["machines: []", "the field problem is missing"],
  ["- a", "a scenario is an object"],
  ["", "the file is empty"],
])("%j is refused with its place", async (text, message) => {
  const files = { "t.csv": "id,work\na,1\n\nb,-2\n", "t.csv.gz": "plain", "g.stg": "0\n0 0 0\n1 0 1 0\n" };
  await expect(load(text, files)).rejects.toThrow(message);
});

test.each([
  '{\n"problem": "dag"\n"tasks": []}',
  '{\n"problem": "dag",\n"tasks": [1,]}',
  '{\n"problem": "dag",\n"tasks": nope}',
])("broken JSON is refused with its line", async (text) => {
  await expect(load(text, {}, "s.json")).rejects.toThrow("s.json, line 3: this is not valid JSON");
});

test("YAML's merge keys, spellings of numbers and a closing --- are read", async () => {
  const { scenario } = await load(
    `${HEAD}tasks: [&t {id: 1.10, work: 1e3}, {<<: *t, id: 0x1F}, {id: no, work: 010}]\n---\n`,
  );
  expect(scenario.tasks).toEqual([
    { id: "1.10", work: 1000 },
    { id: "0x1F", work: 1000 },
    { id: "no", work: 10 },
  ]);
});

describe("limits", () => {
  const laughs = Array.from({ length: 30 }, (_, at) => `l${at + 1}: &l${at + 1} [*l${at}, *l${at}, *l${at}]`).join(
    "\n",
  );

  test.each([
    [
      "a count",
      `${HEAD}tasks: [{id: a, work: 1, count: 3000000}, {id: b, work: 1, count: 3000000}]`,
      "tasks[1].count: 6,000,000 items",
    ],
    [
      "a count, after a long list that is within the limit",
      "problem: dag\nmachines: [{id: m, count: 5000000}]\ntasks: [{id: t, work: 1, count: 21}]",
      "105,000,000 pairs",
    ],
    [
      "a count beside a matrix",
      "problem: dag\nmachines: [{id: m, count: 4000000}]\nlatency: [[0]]",
      "machines in a matrix",
    ],
    ["a generator", "problem: dag\ngenerate: {tasks: 5000001}", "generate.tasks: must be at most 5,000,000"],
    ["aliases that multiply", `l0: &l0 [a]\n${laughs}`, "copied by aliases"],
    ["an alias inside itself", "a: &a [*a]", "levels of nesting"],
    ["deep YAML brackets", `a: ${"[".repeat(100_000)}`, "levels of nesting"],
    ["deep YAML blocks", "- ".repeat(100_000), "levels of nesting"],
    ["deep JSON", `{"a": ${"[".repeat(100)}${"]".repeat(100)}}`, "levels of nesting"],
  ])("%s", async (_, text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  test("a long table of bad rows is refused at the first", async () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => `t${at},${at < 1234 ? 1 : -1}`);
    await expect(load(`${HEAD}tasks: {file: t.csv}`, { "t.csv": `id,work\n${rows.join("\n")}` })).rejects.toThrow(
      "t.csv, line 1236, work: must be at least 0",
    );
  });

  test("a table's rows", async () => {
    await expect(
      load(`${HEAD}tasks: {file: t.csv}`, { "t.csv": `id,work\n${"a,1\n".repeat(5_000_001)}` }),
    ).rejects.toThrow("5,000,001 or more rows");
  });

  test("a file's size, packed or not", async () => {
    const member = gzipSync(Buffer.alloc(10_000_000));
    const folder = folderWith({ "large.csv": "", "large.csv.gz": Buffer.concat(Array(51).fill(member)) });
    truncateSync(join(folder, "large.csv"), 500_000_001);
    for (const name of ["large.csv", "large.csv.gz"])
      await expect(readText(join(folder, name))).rejects.toThrow("limit of 500,000,000");
  });
});
