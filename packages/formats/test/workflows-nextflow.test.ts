import { join } from "node:path";
import { dag } from "@cloudsched/dag-signal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { forAll } from "../../../testing/laws.js";
import { hasReferenceData, referenceData } from "../../../testing/reference-data.js";
import { loadScenario, readWorkflow } from "../src/index.js";
import {
  parseNextflowTrace,
  parseProcessGraph,
  parseTaskAttempts,
  type RecordedWorkflow,
} from "../src/workflows/browser.js";

const TRACE = `task_id|name|status|submit|duration|realtime|%cpu|peak_rss
1|TRIM (s1)|COMPLETED|2025-03-01 09:00:00.000|46s|45s|101.5%|1 GB
2|TRIM (s2)|CACHED|2025-03-01 09:00:00.000|11s|10s|99.0%|512 KB
3|INDEX (genome.fa)|COMPLETED|2025-03-01 09:00:00.000|30.5s|30s|-|-
4|ALIGN (s1)|COMPLETED|2025-03-01 09:01:00.000|21s|20s|390.5%|2.5 GB
5|ALIGN (s2)|FAILED|2025-03-01 09:01:00.000|5s|4s|-|-
6|ALIGN (s2)|COMPLETED|2025-03-01 09:01:10.000|2m 6s|2m 5s|380%|2.5 GB
7|REPORT|COMPLETED|2025-03-01 09:03:15.700|1.2s|250ms|20%|0
`.replaceAll("|", "\t");

const GRAPH = `digraph "dag" {
p0 [shape=point,label=""]; p1 [label="TRIM"]; p2 [label="ALIGN"]; p5 [label="INDEX"]; p4 [label="REPORT"];
p3 [shape=circle,label="",xlabel="collect"];
p0 -> p1; p1 -> p2 [label="reads"]; p5 -> p2; p2 -> p3; p3 -> p4;
}`;

const edgesOf = ({ edges }: RecordedWorkflow) => edges.map(({ from, to }) => `${from}>${to}`).sort();
function criticalPath({ tasks, edges }: RecordedWorkflow) {
  const ends = new Map<string, number>();
  const endOf = (id: string): number => {
    const parents = ends.has(id) ? [] : edges.filter(({ to }) => to === id).map(({ from }) => endOf(from));
    if (!ends.has(id)) ends.set(id, Math.max(0, ...parents) + Number(tasks.find((task) => task.id === id)?.work));
    return Number(ends.get(id));
  };
  return Math.max(...tasks.map(({ id }) => endOf(id)));
}
/** A raw trace from rows of a name, a submission and a run time, in seconds. */
const raw = (...rows: [string, number, number][]) =>
  [
    "name,status,submit,duration,realtime",
    ...rows.map(([name, at, work]) => `${name},COMPLETED,${1.7e12 + 1000 * at},${1000 * work},${1000 * work}`),
  ].join("\n");

test("a task has its realtime and what it used, in powers of 1,024; a failed attempt is no task", () => {
  const warnings: string[] = [];
  expect(parseNextflowTrace(TRACE, { warn: (text) => warnings.push(text) }).tasks).toEqual([
    { id: "TRIM (s1)", work: 45, cores: 1, memory: 1073.741824 },
    { id: "TRIM (s2)", work: 10, cores: 1, memory: 0.524288 },
    { id: "INDEX (genome.fa)", work: 30 },
    { id: "ALIGN (s1)", work: 20, cores: 4, memory: 2684.35456 },
    { id: "ALIGN (s2)", work: 125, cores: 4, memory: 2684.35456 },
    { id: "REPORT", work: 0.25, cores: 1 },
  ]);
  expect(warnings).toEqual([expect.stringContaining("1 FAILED"), expect.stringContaining("inferred")]);
});

test("a raw trace has milliseconds and bytes, and the cores that were requested come before those used", () => {
  const text =
    "process;tag;status;cpus;memory;submit;complete;realtime;%cpu;peak_rss\nA;x;COMPLETED;6;2000000;1000;9000;1500;1.7;5";
  expect(parseNextflowTrace(text).tasks).toEqual([{ id: "A (x)", work: 1.5, cores: 6, memory: 2 }]);
});

test("with the graph, a task follows its own sample and the shared index, even where rounding puts a parent's end later", () => {
  expect(edgesOf(parseNextflowTrace(TRACE, { graph: parseProcessGraph(GRAPH) }))).toEqual([
    "ALIGN (s1)>REPORT",
    "ALIGN (s2)>REPORT",
    "INDEX (genome.fa)>ALIGN (s1)",
    "INDEX (genome.fa)>ALIGN (s2)",
    "TRIM (s1)>ALIGN (s1)",
    "TRIM (s2)>ALIGN (s2)",
  ]);
});

test("without it, a task follows its tag, or else all that had ended, less the edges that others imply", () => {
  expect(edgesOf(parseNextflowTrace(TRACE))).toEqual([
    "ALIGN (s1)>REPORT",
    "ALIGN (s2)>REPORT",
    "INDEX (genome.fa)>REPORT",
    "TRIM (s1)>ALIGN (s1)",
    "TRIM (s2)>ALIGN (s2)",
  ]);
});

test.each([
  TRACE.replaceAll("2025-03-01", "13/03/2025").replace("peak_rss", "Peak RSS"),
  TRACE.replaceAll("2025-03-01", "1 Mar 2025").replace(/(?<=:\d\d)\.\d+/g, ""),
  `My run\n\n${TRACE.replaceAll("\t", ";").replace(/(?<=\d)\./g, ",")}`,
])("a trace that went through a spreadsheet is the same (%#)", (text) => {
  expect(parseNextflowTrace(text)).toEqual(parseNextflowTrace(TRACE));
});

test("timeZone puts a change of the clocks right", () => {
  const text =
    "name,status,submit,realtime\nA,COMPLETED,2025-03-30 01:50:00.000,30m\nB,COMPLETED,2025-03-30 03:05:00.000,1s";
  expect(edgesOf(parseNextflowTrace(text))).toEqual(["A>B"]);
  expect(edgesOf(parseNextflowTrace(text, { timeZone: "Europe/Berlin" }))).toEqual([]);
});

test("a sample that waited for a free slot does not follow the samples before it", () => {
  const text = raw(["A (x)", 0, 1], ["B (x)", 1, 1], ["A (y)", 2, 1], ["B (y)", 3, 1]);
  expect(edgesOf(parseNextflowTrace(text))).toEqual(["A (x)>B (x)", "A (y)>B (y)"]);
});

describe("a run on one core, with no graph", () => {
  /** The tasks in the order of their numbers, each submitted as the one before it ends. */
  function serial(...tasks: [name: string, work: number][]) {
    let now = 1.7e12;
    const rows = tasks.map(([name, work], at) => [
      at + 1,
      name,
      "COMPLETED",
      (now += 1000 * work) - 1000 * work,
      1000 * work,
    ]);
    return ["task_id|name|status|submit|realtime", ...rows.map((row) => row.join("|"))].join("\n");
  }
  const pair = (process: string, work: number) =>
    ["a", "b"].map((tag): [string, number] => [`${process} (${tag})`, work]);

  test("steps that samples take in different orders do not follow each other", () => {
    const text = serial(...pair("MAP", 60), ["QC (a)", 60], ["SUM (a)", 60], ["SUM (b)", 60], ["QC (b)", 60]);
    expect(edgesOf(parseNextflowTrace(text)).join()).toBe(
      "MAP (a)>QC (a),MAP (a)>SUM (a),MAP (b)>QC (b),MAP (b)>SUM (b)",
    );
  });

  test("a task does not follow what ended after a later number was ready", () => {
    const text = serial(...pair("MAP", 60), ["SUM (a)", 900], ["QC (a_vs_b)", 60], ["SUM (b)", 60]);
    expect(edgesOf(parseNextflowTrace(text)).filter((edge) => edge.endsWith("(a_vs_b)"))).toEqual([
      "MAP (a)>QC (a_vs_b)",
      "MAP (b)>QC (a_vs_b)",
    ]);
    expect(parseNextflowTrace(text.replace(/^\d+/gm, "$&.0"))).toEqual(parseNextflowTrace(text));
  });

  test("a tag that names samples follows only those", () => {
    const text = serial(
      ...pair("MAP", 60),
      ["MAP (c)", 900],
      ["SUM (c)", 60],
      ["CALL ([a, b])", 60],
      ["SUM (a)", 60],
      ["SUM (b)", 60],
    );
    expect(edgesOf(parseNextflowTrace(text)).filter((edge) => edge.endsWith("])"))).toEqual([
      "MAP (a)>CALL ([a, b])",
      "MAP (b)>CALL ([a, b])",
    ]);
  });

  test("a task follows only earlier ones, and steps that every sample takes in one order stay a chain", async () => {
    const name = fc.tuple(fc.constantFrom("A", "B", "C"), fc.constantFrom("", " (a)", " (b)", " (a_vs_b)"));
    await forAll(fc.array(fc.tuple(name, fc.nat(30)), { maxLength: 12 }), (drawn) => {
      const later = drawn.map(([parts, work]): [string, number] => [parts.join(""), work]);
      const { tasks, edges } = parseNextflowTrace(serial(...pair("CUT", 60), ...pair("MAP", 60), ...later));
      const ids = tasks.map(({ id }) => id);
      for (const { from, to } of edges) expect(ids.indexOf(from)).toBeLessThan(ids.indexOf(to));
      expect(edgesOf({ tasks, edges })).toEqual(expect.arrayContaining(["CUT (a)>MAP (a)", "CUT (b)>MAP (b)"]));
    });
  });

  test("samples that may have waited for a merge of all still follow it, and the warning gives the range", () => {
    const warnings: string[] = [];
    const text = serial(...pair("MAP", 60), ["MERGE", 300], ...pair("COUNT", 20));
    expect(criticalPath(parseNextflowTrace(text, { warn: (one) => warnings.push(one) }))).toBe(60 + 300 + 20);
    expect(warnings).toEqual([
      expect.stringMatching(/critical path of 380 s.*down to the longest task's 300 s.*-with-dag/),
    ]);
  });
});

test("running numbers are no tags, but numbers of samples are", () => {
  const edges = (a: number, b: number) =>
    edgesOf(parseNextflowTrace(raw([`A (${a})`, 0, 1], [`A (${b})`, 0, 1], [`B (${a})`, 1, 1])));
  expect(edges(1, 2)).toEqual(["A (1)>B (1)", "A (2)>B (1)"]);
  expect(edges(701, 702)).toEqual(["A (701)>B (701)"]);
});

test("names may repeat, and a tag may hold the separator", () => {
  const { tasks } = parseNextflowTrace(raw(["A ([x,y])", 0, 1], ["A ([x,y])", 0, 2]));
  expect(tasks).toEqual([
    { id: "A ([x,y])", work: 1 },
    { id: "A ([x,y]) #2", work: 2 },
  ]);
});

test("the recorded run keeps to every inferred edge, and no edges form a cycle", async () => {
  const row = fc.tuple(
    fc.constantFrom("TRIM", "ALIGN", "REPORT", "OTHER"),
    fc.constantFrom("", " (a)", " (b)"),
    fc.nat(5),
    fc.nat(2),
  );
  await forAll(fc.tuple(fc.array(row, { minLength: 1, maxLength: 12 }), fc.boolean()), ([drawn, withGraph]) => {
    const rows: [string, number, number][] = [
      ["INDEX", 0, 0],
      ...drawn.map(([process, tag, at, work]): [string, number, number] => [process + tag, at, work]),
    ];
    const { tasks, edges } = parseNextflowTrace(raw(...rows), {
      graph: withGraph ? parseProcessGraph(GRAPH) : undefined,
    });
    const rowOf = (id: string) => rows[tasks.findIndex((task) => task.id === id)];
    for (const { from, to } of edges) expect(rowOf(from)[1] + rowOf(from)[2]).toBeLessThanOrEqual(rowOf(to)[1]);
    dag.parse({ problem: "dag", machines: [{ id: "m" }], bandwidth: 1, tasks, edges });
  });
});

test("dag reads a trace with its graph, and a bare one", async () => {
  const folder = folderWith({
    "trace.txt": TRACE,
    "dag.dot": GRAPH,
    "s.yaml": "problem: dag\nmachines: [{id: m, count: 3}]\nworkflow: {file: trace.txt, graph: dag.dot}",
  });
  const { scenario } = await loadScenario(join(folder, "s.yaml"), dag);
  expect((await dag.run(scenario, "heft")).metrics.makespan).toBe(30 + 125 + 0.25);
  const bare = await loadScenario(join(folder, "trace.txt"), dag);
  expect(bare.scenario.tasks).toHaveLength(6);
  expect(bare.trace).toEqual({ file: join(folder, "trace.txt"), attempts: parseTaskAttempts(TRACE) });
});

test.each([
  [TRACE.replace("realtime", "other"), GRAPH, "no column realtime"],
  [TRACE.replace("45s", "soon"), GRAPH, "line 2"],
  [TRACE.replace("2025-03-01 09:00:00.000", "00:00.0"), GRAPH, "a spreadsheet"],
  [TRACE.replace("2025-03-01 09:00:00.000", "45717.375"), GRAPH, "a spreadsheet"],
  [TRACE.replace("CACHED", "DONE"), GRAPH, "expected a status"],
  [TRACE.slice(0, -12), GRAPH, "cut short"],
  [TRACE.replace(/COMPLETED|CACHED/g, "ABORTED"), GRAPH, "no COMPLETED or CACHED task"],
  [TRACE, 'digraph { p [label="X"] }', "none of this trace's processes"],
  [TRACE, "<svg></svg>", "-with-dag dag.dot"],
])("a broken pair is refused (%#)", async (trace, graph, message) => {
  const folder = folderWith({ trace, graph });
  await expect(readWorkflow(join(folder, "trace"), undefined, { graph: join(folder, "graph") })).rejects.toThrow(
    message,
  );
});

describe.skipIf(!hasReferenceData)("public traces", () => {
  const read = (trace: string, graph?: string) =>
    readWorkflow(referenceData(`pipelines/nextflow/${trace}`), undefined, {
      graph: graph && referenceData(`pipelines/nextflow/${graph}`),
      resources: true,
    });
  const parentsOf = ({ edges }: RecordedWorkflow, id: string) =>
    edges
      .filter(({ to }) => to === id)
      .map(({ from }) => from)
      .sort();

  test("chipseq aligns a sample after its trimming and the index", async () => {
    const workflow = await read("chipseq-trace.txt", "chipseq-dag.dot");
    expect(workflow.tasks).toHaveLength(272 - 15);
    expect(parentsOf(workflow, "MAP_BWA_MEM:BWA_MEM (SPT5_T0_R1_T1)")).toEqual([
      "BWA_INDEX (genome.fa)",
      "FASTQC_TRIMGALORE:TRIMGALORE (SPT5_T0_R1_T1)",
    ]);
  });

  test("chipseq ran on one core, and without its graph has no less order, and at most 1.6 times (a regression guard)", async () => {
    const ratio =
      criticalPath(await read("chipseq-trace.txt")) / criticalPath(await read("chipseq-trace.txt", "chipseq-dag.dot"));
    expect(ratio).toBeGreaterThanOrEqual(1);
    expect(ratio).toBeLessThan(1.6);
  });

  test("iscm is one build, 48 runs and a chain of two, with or without its graph", async () => {
    const workflow = await read("iscm-trace.txt", "iscm-dag.dot");
    expect(workflow.edges).toHaveLength(48 + 48 + 1);
    expect(edgesOf(await read("iscm-trace.txt"))).toEqual(edgesOf(workflow));
  });

  test("sarek's raw trace has requests", async () => {
    const { tasks } = await read("sarek-raw-trace.csv");
    expect([tasks.length, tasks[0]]).toMatchObject([114, { work: 2, cores: 6, memory: 53687.0912 }]);
  });
});
