import { readFileSync } from "node:fs";
import { inMemory, readersOn } from "@cloudsched/formats";
import { expect, test } from "vitest";
import { compare, openScenario } from "../src/index.js";
import { joinFiles } from "../src/join/join.js";

const example = (name: string) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8");
const DOT = "digraph { a [size=8]; b [size=4]; a -> b }";

/** Every scenario that is written must open. */
async function join(files: Record<string, string>, answers?: Record<string, string>) {
  const joined = await joinFiles(inMemory(files), Object.keys(files), answers);
  const written = readersOn(inMemory({ ...files, "joined.json": JSON.stringify(joined.scenario ?? {}) }));
  return { ...joined, opened: joined.scenario && (await openScenario("joined.json", written)) };
}

test("Slurm's files are told apart by what they hold, whatever their names", async () => {
  const [a, b, c, d] = ["qos.txt", "jobs.txt", "assoc.txt", "slurm.conf"].map((name) => example(`slurm/${name}`));
  const { scenario, notes, questions } = await join({ a, b, c, d, "README.md": "JobID|Submit|Elapsed" });
  expect(scenario).toEqual({
    problem: "batch",
    jobs: { file: "b" },
    slurm: { file: "d", associations: "c", qos: "a" },
  });
  expect([notes, questions]).toEqual([["not used: README.md"], []]);
});

test("a trace takes its graph, and a price list makes it a question of what to rent", async () => {
  const files = {
    "p.csv": example("lease-prices.csv"),
    "g.dot": example("lease-dag.dot"),
    t: example("lease-trace.txt"),
  };
  expect((await join(files)).scenario).toEqual({
    problem: "lease",
    workflow: { file: "t", graph: "g.dot" },
    types: { file: "p.csv" },
  });
});

test("a workflow alone runs on the default cluster, whose fastest machine has speed 4", async () => {
  const { opened, notes } = await join({ "deep/w.dot": DOT });
  expect((await compare(opened!, ["heft"])).runs[0].metrics.makespan).toBe(3);
  expect(notes[0]).toContain("default cluster");
});

test("a scenario is run as it is, and of several files the user picks one", async () => {
  const given = await join({ "w.dot": DOT, "s.yaml": "problem: dag" });
  expect([given.main, given.scenario, given.questions]).toEqual(["s.yaml", undefined, []]);
  const picked = await join({ "a.dot": DOT, "b.dot": DOT }, { main: "b.dot" });
  expect(picked.questions).toMatchObject([{ value: "b.dot", choices: ["a.dot", "b.dot"] }]);
  expect(picked.scenario?.workflow).toEqual({ file: "b.dot" });
});

test("a matrix is asked for its unit only if it states none", async () => {
  expect((await join({ "m.csv": example("topology-rtt.csv") })).questions).toEqual([]);
  const { opened, questions } = await join({ m: "0 2\n2 0" }, { "latency unit": "us" });
  expect(questions).toHaveLength(1);
  expect(opened?.scenario).toMatchObject({
    latency: [
      [0, 2e-6],
      [2e-6, 0],
    ],
  });
});

test("the user says what plain tables hold, and their names suggest it", async () => {
  const { scenario, questions } = await join({ "my-tasks.csv": "id,work\na,1", "machines.csv": "id,speed\nm,2" });
  expect(scenario).toEqual({ problem: "dag", tasks: { file: "my-tasks.csv" }, machines: { file: "machines.csv" } });
  expect(questions).toHaveLength(3);
});

test("a table alone is taken for the list that its headings fit, and its machines are asked for", async () => {
  const { scenario } = await join({ "q.csv": "id,arrival,duration,walltime\na,0,5,10" }, { count: "3", cores: "4" });
  expect(scenario).toEqual({ problem: "batch", jobs: { file: "q.csv" }, nodes: [{ id: "n", count: 3, cores: 4 }] });
  const lengths = await join({ "l.txt": "4000\n2000\n2000\n" }, { count: "2", speed: "1000" });
  expect((await compare(lengths.opened!, ["heft"])).runs[0].metrics.makespan).toBe(4);
});

test("tables of measured pairs are a network, whose columns are suggested", async () => {
  const throughput = "src_host,dst_host,throughput_sent,throughput_received\na,b,9e6,8e6\nb,a,9e6,8e6";
  const rtt = "src_host,dst_host,min_rtt,avg_rtt\na,b,1,2\nb,a,1,2";
  const { opened } = await join({ "x.csv": throughput, "y.csv": rtt });
  expect([opened?.scenario.latency[0][1], opened?.scenario.bandwidth[0][1]]).toEqual([0.002, 1]);
  await expect(join({ "x.csv": throughput })).rejects.toThrow("x.csv: this goes with a network's latencies");
});

test("a workflow with a price list is asked for the bandwidth that its edges need", async () => {
  const files = { "w.dot": DOT.replace("-> b", "-> b [size=1000000]"), "p.csv": example("lease-prices.csv") };
  expect((await join(files)).opened?.scenario.bandwidth).toBe(125);
});

test("carbon intensities bring the question of power, for a log's own nodes and for a slurm.conf's", async () => {
  // One job holds one of two processors for an hour: 300 Wh and 100 Wh, at 500 g/kWh.
  const files = {
    "l.swf": "; MaxProcs: 2\n1 0 -1 3600 1 -1 -1 1 3600 -1 1 1 1 1 1 1 -1 -1",
    "c.csv": "time,carbon intensity\n0,500\n3600,500",
  };
  for (const more of [{}, { "slurm.conf": "NodeName=n[1-2] CPUs=1" }]) {
    const { opened } = await join({ ...files, ...more }, { idle: "100", peak: "300" });
    expect((await compare(opened!, ["fcfs"])).runs[0].metrics.carbonKg).toBeCloseTo(0.2);
  }
});

test("of several folders, a log goes with the files of its own", async () => {
  const files = ["one", "two"].flatMap((folder) =>
    ["jobs.txt", "slurm.conf"].map((name) => [`${folder}/${name}`, example(`slurm/${name}`)]),
  );
  const { scenario } = await join(Object.fromEntries(files), { main: "two/jobs.txt" });
  expect(scenario?.slurm).toEqual({ file: "two/slurm.conf" });
});

test("of what a release stored, the scenario is run, its result is checked, and a Q table is neither", async () => {
  const names = ["ahp-mq.table.json", "resolved.json", "result.json", "scenario.yaml"];
  const files = names.map((name) => [name, example(`../test/fixtures/v1/dispatch/${name}`)]);
  const { questions, kinds } = await join(Object.fromEntries(files));
  expect(questions).toMatchObject([{ choices: ["scenario.yaml", "resolved.json"] }]);
  expect(kinds.get("result.json")).toBe("results");
});

test("a file that cannot run by itself is refused, with what it goes with", async () => {
  await expect(join({ "slurm.conf": example("slurm/slurm.conf") })).rejects.toThrow(
    "slurm.conf: this goes with a job log",
  );
  await expect(join({ "notes.txt": "Dear all" })).rejects.toThrow("notes.txt: this is not a scenario");
});
