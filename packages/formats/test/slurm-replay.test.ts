// What a Slurm log shows is true, and a replay must agree with it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { batch } from "@cloudsched/batch-backfill";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { forAll } from "../../../testing/laws.js";
import { hasReferenceData, referenceData } from "../../../testing/reference-data.js";
import { expandScenario, loadScenario, parseSacctJson, parseSacctLog, parseSwfLog } from "../src/index.js";
import { requireFewItems } from "../src/text/limits.js";

/** A bare time of day is on 3 February 2025. */
const dated = (log: string) => log.replace(/@(\d\d:\d\d)/g, "2025-02-03T$1:00");

/** `nodes` is a list, the text of a slurm.conf, or nothing. */
async function load(log: string | object, nodes?: string | object[], settings = {}) {
  const file = typeof log === "string" ? "jobs.txt" : "jobs.json";
  const folder = folderWith({
    [file]: typeof log === "string" ? dated(log) : log,
    "slurm.conf": typeof nodes === "string" ? nodes : "",
    "s.json": {
      problem: "batch",
      nodes: typeof nodes === "string" ? { file: "slurm.conf" } : nodes,
      jobs: { file, ...settings },
    },
  });
  const { scenario, warnings } = await loadScenario(join(folder, "s.json"), batch);
  return { ...scenario, warnings: warnings.join("\n") };
}
const jobsOf = (log: string, settings = {}) => parseSacctLog(dated(log), settings).jobs;

describe("a job's times", () => {
  test.each([
    ["a held job arrives when eligible", "@09:00|@09:10|@09:40|00:30:00|COMPLETED", [3600, 600, 1800, 3600]],
    ["one with no Eligible arrives when submitted", "Unknown|@08:10|@08:40|00:30:00|FAILED", [0, 600, 1800, 3600]],
    ["a running job counts so far", "@08:00|@08:00|Unknown|00:20:00|RUNNING", [0, 0, 1200, 3600]],
    ["an overrunning job keeps its run time", "@08:00|@08:00|@10:00|02:00:00|TIMEOUT", [0, 0, 7200, 7200]],
  ])("%s", (_, cells, [arrival, recordedWait, duration, walltime]) =>
    expect(
      jobsOf(`JobID|NCPUS|Timelimit|Submit|Eligible|Start|End|Elapsed|State\n1|1|01:00:00|@08:00|${cells}`),
    ).toMatchObject([{ arrival, recordedWait, duration, walltime }]),
  );

  test("with no Elapsed, a suspension is taken off, and a running job has run until the log's last time", () =>
    expect(
      jobsOf(
        "JobID|NCPUS|Submit|Start|End|Suspended\n1|1|@08:00|@08:00|@11:00|01:00:00\n2|1|@08:00|@10:30|Unknown|00:00:00",
      ),
    ).toMatchObject([{ duration: 7200 }, { duration: 1800 }]));

  test.each(["@08:00", "@09:00"])("each run of a requeued job counts, with the second submitted %s", (submit) => {
    const rows = `7|1|@08:00|@08:00|01:00:00|REQUEUED\n7|1|${submit}|@09:00|02:00:00|COMPLETED`;
    expect(jobsOf(`JobID|NCPUS|Submit|Start|Elapsed|State\n${rows}\n${rows}`)).toMatchObject([
      { id: "7", arrival: 0, duration: 3600 },
      { id: "7#2", arrival: 3600, duration: 7200, recordedWait: 0 },
    ]);
  });

  test("the JSON has the same fields", () => {
    const job = (cluster: string) => ({
      job_id: 1,
      cluster,
      account: "bio",
      qos: "high",
      nodes: "n1",
      required: { CPUs: 2 },
      time: { submission: 1000, eligible: 1500, start: 1600, end: 0, elapsed: 90, limit: 1 },
    });
    expect(parseSacctJson({ jobs: [job("a"), job("b")] }, undefined, { cluster: "b" }).jobs).toEqual([
      { id: "1", arrival: 500, recordedWait: 100, duration: 90, walltime: 90, cores: 2, account: "bio", qos: "high" },
    ]);
  });
});

describe("a change of the clocks", () => {
  afterEach(() => void vi.useRealTimers());
  const log = (day: string, ...times: string[]) =>
    `JobID|NCPUS|Submit|Start|End|Elapsed\n1|1|${times.map((time, at) => (at < 3 ? `${day}T${time}:00` : time)).join("|")}`;

  describe.each(["2025-01-15", "2025-07-15"])("is read alike on %s", (today) => {
    // In Berlin on that day, 02:00 summer time was 00:00 UTC, and 02:00 winter time was 01:00 UTC.
    test.each([
      [["02:10", "02:20", "02:30", "00:10:00"], "00:10", 600],
      [["02:50", "02:10", "02:40", "00:30:00"], "00:50", 1200],
      [["02:10", "02:50", "02:20", "00:30:00"], "00:10", 2400],
      [["02:10", "02:40", "03:10", "00:30:00"], "00:10", 5400],
    ])("%j", async (times, utc, recordedWait) => {
      vi.useFakeTimers({ now: new Date(today), toFake: ["Date"] });
      // Luxon keeps the offset that it found first.
      (await import("luxon")).Settings.resetCaches();
      expect(parseSacctLog(log("2024-10-27", ...times), { timeZone: "Europe/Berlin" })).toMatchObject({
        epoch: Date.parse(`2024-10-27T${utc}Z`) / 1000,
        jobs: [{ recordedWait }],
      });
    });
  });

  test.each([
    log("2024-10-27", "01:00", "01:00", "04:00", "04:00:00"),
    log("2024-10-27", "02:50", "02:10", "02:40", "00:30:00"),
    log("2024-03-31", "01:00", "01:00", "04:00", "02:00:00"),
  ])("is refused with no timeZone: %#", (text) => expect(() => parseSacctLog(text)).toThrow(/line 2: .*timeZone/));

  test.each([
    ["2025-02-03T08:00:00", {}, true],
    ["2025-02-03T08:00:00", { timeZone: "UTC" }, undefined],
    ["2025-02-03T08:00:00Z", {}, undefined],
    ["1738569600", {}, undefined],
  ])("%s with %j has no zone: %s", (submit, settings, zoneless) =>
    expect(parseSacctLog(`JobID|NCPUS|Submit|Elapsed\n1|1|${submit}|00:01:00`, settings).zoneless).toBe(zoneless),
  );
});

describe("a limit that is a word", () => {
  const log = (limit: string) =>
    `JobID|NCPUS|Partition|Submit|Start|Elapsed|Timelimit\n1|1|p|@08:00|@08:00|00:10:00|${limit}\n2|1|p|@08:00|@09:00|00:10:00|05:00:00`;
  const conf = (maxTime: string) => `NodeName=n\nPartitionName=DEFAULT MaxTime=${maxTime}\nPartitionName=p Nodes=n`;
  const YEAR = 365 * 86_400;

  test.each([
    ["90", 5400],
    ["20:30", 1260],
    ["02:30:00", 9000],
    ["2-12", 216_000],
    ["1-01:30", 91_800],
    ["5", 600],
    ["INFINITE", YEAR],
  ])("Partition_Limit under MaxTime=%s is %i s", async (maxTime, walltime) =>
    expect((await load(log("Partition_Limit"), conf(maxTime))).jobs[0].walltime).toBe(walltime),
  );

  test.each([
    [{ set: false, infinite: false, number: 0 }, 5400],
    [0xfffffffe, 5400],
    [{ set: false, infinite: true, number: 0 }, YEAR],
  ])("in JSON, %j is %i s", async (limit, walltime) => {
    const time = { submission: 1000, start: 1000, end: 1060, elapsed: 60, limit };
    const jobs = [{ job_id: 1, partition: "p", nodes: "n", required: { CPUs: 1 }, time }];
    expect((await load({ jobs }, conf("90"))).jobs[0].walltime).toBe(walltime);
  });

  test("comes from the slurm field's file, where the scenario tries other nodes", async () => {
    const nodes = [{ id: "bigger", cores: 8, partitions: ["p"] }];
    const scenario = { problem: "batch", slurm: { file: "slurm.conf" }, nodes, jobs: { file: "jobs.txt" } };
    const folder = folderWith({
      "jobs.txt": dated(log("Partition_Limit")),
      "slurm.conf": conf("90"),
      "s.json": scenario,
    });
    expect((await loadScenario(join(folder, "s.json"), batch)).scenario).toMatchObject({
      nodes,
      jobs: [{ walltime: 5400 }, {}],
    });
  });

  test("with no MaxTime needs a default, unless the cluster is inferred", async () => {
    const [text, nodes] = [log("Partition_Limit"), [{ id: "n" }]];
    await expect(load(text, nodes)).rejects.toThrow(/line 2: .*MaxTime/);
    expect((await load(text, nodes, { defaults: { walltime: "2 h" } })).jobs[0].walltime).toBe(7200);
    expect((await load(text)).jobs[0].walltime).toBe(18_000);
  });
});

describe("clusters", () => {
  const LOG = "JobID|Cluster|NCPUS|Submit|Elapsed\n1|east|1|@08:00|00:01:00\n1|west|2|@08:00|00:01:00";

  test("are chosen by cluster, or else by ClusterName", async () => {
    const conf = "ClusterName=West\nNodeName=n CPUs=2";
    expect((await load(LOG, conf)).jobs).toMatchObject([{ id: "1", cores: 2 }]);
    expect((await load(LOG, conf, { cluster: "east" })).jobs).toMatchObject([{ id: "1", cores: 1 }]);
  });

  test("are never mixed, though such a scenario still opens", async () => {
    await expect(load(LOG, "ClusterName=north\nNodeName=n")).rejects.toThrow('"east", "west"');
    await expect(load(LOG, [{ id: "n" }], { cluster: "est" })).rejects.toThrow("east");
    const data = { problem: "batch", nodes: [{ id: "n" }], jobs: { file: "log.txt" } };
    const file = join(folderWith({ "log.txt": dated(LOG) }), "s.json");
    expect((await expandScenario({ file, data }, batch, { lenient: true })).warnings[0]).toContain("2 clusters");
  });
});

describe("inferred nodes", () => {
  test("have the memory of their peak use", async () => {
    const rows = ["1|@08:00|cpu=1,mem=1000M", "2|@08:30|cpu=1,mem=2000M", "3|@10:00|cpu=4,mem=500M"];
    const log = `JobID|Start|AllocTRES|Submit|Elapsed|NodeList\n${rows.map((row) => `${row}|@08:00|01:00:00|n1`).join("\n")}`;
    expect((await load(log)).nodes).toMatchObject([{ cores: 4, memory: expect.closeTo(3146, -0.5) }]);
  });

  test("are not doubled by a suspended job, or by jobs with no start", async () => {
    const log = `JobID|Submit|Start|End|Elapsed|NCPUS|NodeList\n1|@08:00|@08:00|@11:00|02:00:00|8|n1\n2|@08:00|@09:00|@10:00|01:00:00|8|n1`;
    expect((await load(log)).nodes).toMatchObject([{ cores: 8 }]);
    expect((await load(log.replace("Start|End", "A|B"))).nodes).toMatchObject([{ cores: 8 }]);
  });

  test("need to know when or where jobs ran", () =>
    expect(load("JobID|Submit|Elapsed|NCPUS\n1|@08:00|01:00:00|8")).rejects.toThrow("give nodes"));
});

describe("a job on its own nodes", () => {
  const CONF = "NodeName=a[1-2] CPUs=32 RealMemory=257000\nNodeName=b CPUs=64 RealMemory=63996 Gres=gpu:1";

  test.each([
    ["cpu=64,node=2", "a[1-2]", { uneven: undefined }],
    ["cpu=33,node=2", "a[1-2]", { uneven: true }],
    ["cpu=96", "a1,b", { uneven: true, nodes: 2 }],
    ["cpu=1,mem=250.98G", "a1", { memory: expect.closeTo(250.975 * 1073.741824) }],
    ["cpu=64,mem=62.50G", "b", { memory: expect.closeTo(63_996 * 1.048576) }],
    ["cpu=1,mem=2.50G", "a1", { memory: 2684.35456 }],
  ])("%s on %s", async (resources, list, expected) => {
    const { jobs, warnings } = await load(
      `JobID|Submit|Elapsed|AllocTRES|NodeList\n1|@08:00|01:00:00|${resources}|${list}`,
      CONF,
    );
    expect({ uneven: undefined, ...jobs[0] }).toMatchObject(expected);
    expect(warnings).not.toMatch(/cannot hold|lowered/);
  });

  test("is rejected by nodes that were made too small for it", async () => {
    const log = "JobID|Submit|Elapsed|AllocTRES|NodeList\n1|@08:00|01:00:00|cpu=64,mem=600G,node=2|a[1-2]";
    expect((await load(log, CONF)).warnings).toContain("cannot hold 1 job");
  });

  test("is never rejected, whatever each node gave it", () => {
    const part = fc.constantFrom(0.1, 0.4, 1, 1);
    const node = fc.record({
      cores: fc.constantFrom(4, 12, 32),
      memory: fc.constantFrom(7777, 64_000, 257_000),
      gpus: fc.nat(3),
      given: fc.tuple(part, part, part),
    });
    return forAll(
      fc.tuple(fc.array(node, { minLength: 1, maxLength: 5 }), fc.boolean(), fc.boolean()),
      async ([nodes, inGigabytes, inferred]) => {
        const [cores, memory, gpus] = (["cores", "memory", "gpus"] as const).map((field, at) =>
          nodes.reduce((sum, one) => sum + Math.ceil(one[field] * one.given[at]), 0),
        );
        const size = inGigabytes && memory % 1024 > 0 ? `${(memory / 1024).toFixed(2)}G` : `${memory}M`;
        const conf = nodes.map(
          (one, at) => `NodeName=n${at} CPUs=${one.cores} RealMemory=${one.memory} Gres=gpu:${one.gpus}`,
        );
        const log = `JobID|Submit|Elapsed|AllocTRES|NodeList\n1|@08:00|01:00:00|cpu=${cores},mem=${size},gres/gpu=${gpus}|n[0-${nodes.length - 1}]`;
        const { warnings, ...scenario } = await load(log, inferred ? undefined : conf.join("\n"));
        expect((await batch.run(scenario, "fcfs")).rejected, warnings).toEqual([]);
      },
      60,
    );
  });
});

test("an SWF log has no header, so one row past the limit is refused before it is read", () => {
  const rows = Buffer.from(`; Version: 2.2\n${"1\n".repeat(5_000_001)}`);
  expect(() => requireFewItems(rows, "log.swf")).toThrow("5,000,001 or more rows");
  expect(() => parseSwfLog(rows.toString())).toThrow("5,000,001 or more rows");
});

describe.skipIf(!hasReferenceData)("a real log on its own cluster has no job rejected or cut short", () => {
  const inFolder = (folder: string) =>
    hasReferenceData ? readdirSync(referenceData(`jobs/${folder}`)).map((name) => `jobs/${folder}/${name}`) : [];
  const logs: [string, string?][] = [
    ...["swf", "sacct", "batsim"].flatMap(inFolder).map((log): [string] => [log]),
    ...inFolder("slurm").flatMap((folder): [string, string?][] => [
      [`${folder}/jobs.txt`],
      [`${folder}/jobs.txt`, `${folder}/slurm.conf`],
    ]),
  ];

  test.each(logs)("%s %s", async (log, conf) => {
    const data = {
      problem: "batch",
      ...(conf && { nodes: { file: referenceData(conf) } }),
      jobs: { file: referenceData(log), ...(log.includes("swf") && { overruns: "keep" }) },
    };
    const { scenario } = await (await expandScenario({ file: "s.json", data }, batch)).parse();
    const { schedule, rejected } = await batch.run(scenario, "fcfs");
    const ran = new Map(schedule.map(({ job, start, end }) => [job, end - start]));
    expect([scenario.jobs.length > 0, rejected]).toEqual([true, []]);
    expect(scenario.jobs.filter(({ id, duration }) => !(Number(ran.get(id)) > duration - 1e-6))).toEqual([]);
  });
});
