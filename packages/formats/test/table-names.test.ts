import { join } from "node:path";
import { dispatch } from "@cloudsched/ahp-qlearning";
import { batch } from "@cloudsched/batch-backfill";
import type { Problem } from "@cloudsched/core";
import { energy, snapshots } from "@cloudsched/fgrsa-energy";
import { hybrid } from "@cloudsched/fuzzy-clustering";
import { lease } from "@cloudsched/workflow-leasing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { expandScenario } from "../src/index.js";

const PROBLEMS = { batch, dispatch, energy, hybrid, lease, snapshots };

/** Reads a table as one list of a problem, such as `batch.jobs`, without validating the entries. */
async function open(list: string, text: string, settings: object = {}, lenient = false) {
  const [problem, key] = list.split(".");
  const file = join(folderWith({ "t.csv": text }), "s.json");
  const data = { [key]: { file: "t.csv", ...settings } };
  const { fields, warnings } = await expandScenario({ file, data }, PROBLEMS[problem as "batch"] as Problem, {
    lenient,
  });
  return { entries: fields[key], fields, warnings };
}

describe("a field's other names", () => {
  test.each([
    [
      "batch.jobs",
      "Name,Submitted,Run time (min),Time limit,# CPUs,RAM,GPU,Owner,Queue,Num nodes\na,5,2,01:00:00,4,4G,1,u,q,2",
      {
        id: "a",
        arrival: 5,
        duration: 120,
        walltime: 3600,
        cores: 4,
        memory: 4294.967296,
        gpus: 1,
        user: "u",
        nodes: 2,
      },
    ],
    ["batch.jobs", "name,task_id,duration,submit,start,mem_gb\nx,7,1,5,9,2", { id: "7", arrival: 5, memory: 2000 }],
    ["batch.jobs", "id,duration,cpus,cores\na,1,8,4", { cores: 4 }],
    [
      "batch.nodes",
      "Hostname,vCPUs,Memory (Gb),Queue,Idle W,Max power (W)\nn,8,16,a b,90,400",
      { id: "n", cores: 8, memory: 16_000, partitions: ["a", "b"], power: [90, 400] },
    ],
    ["batch.outages", "host,from,until\nn,1,2", { node: "n", start: 1, end: 2 }],
    ["dispatch.machines", "machine,MIPS,PEs,mem_g\nm,500,2,1", { id: "m", speed: 500, cores: 2, memory: 1073.741824 }],
    [
      "dispatch.jobs",
      "job,length,release time,max wait\nj,40,3,9",
      { id: "j", work: 40, arrival: 3, tolerableWait: 9 },
    ],
    [
      "hybrid.tasks",
      "task,runtime_ms,due,input size\nt,1500,60,2 GB",
      { id: "t", work: 1.5, deadline: 60, input: 2000 },
    ],
    ["lease.edges", "source,target,size_gb\na,b,2", { from: "a", to: "b", data: 2000 }],
    ["lease.types", "type,vcpus,price,quota\nt,2,0.1,5", { id: "t", cores: 2, price: { hour: 0.1 }, limit: 5 }],
    ["energy.hosts", "server,MHz,disk,power\nh,2000,1 TB,90 140", { id: "h", cpu: 2000, storage: 1e6 }],
    ["energy.vms", "vm,start,lifetime,mips,type\nv,5,60,500,cpu", { id: "v", arrival: 5, duration: 60, cpu: 500 }],
    [
      "snapshots.placements",
      "VM name,Server,pin,anti-affinity group\nv,h,x,db",
      { vm: "v", host: "h", pinned: true, antiAffinity: "db" },
    ],
  ])("are read in %s: %j", async (list, text, entry) =>
    expect((await open(list, text)).entries).toMatchObject([entry]),
  );

  test("whose cells are faulty are refused, but the scenario still opens", async () => {
    const text = "id,duration,time limit\na,1,02:30";
    await expect(open("batch.jobs", text)).rejects.toThrow("line 2, walltime");
    expect((await open("batch.jobs", text, {}, true)).entries).toEqual([{ id: "a", duration: 1 }]);
  });

  test("count repeats a row", async () =>
    expect((await open("batch.nodes", "id,quantity,cores\na,2,4\nb,,8")).entries).toEqual([
      { id: "a-0", cores: 4 },
      { id: "a-1", cores: 4 },
      { id: "b", cores: 8 },
    ]));

  test("a column of parents gives the edges", async () =>
    expect((await open("lease.tasks", "id,work,depends on\na,1,-\nb,1,a\nc,1,a;b")).fields.edges).toEqual([
      { from: "a", to: "b" },
      { from: "a", to: "c" },
      { from: "b", to: "c" },
    ]));
});

describe("a heading that is close to a field that the table lacks", () => {
  test.each([
    ["batch.jobs", "id,duration", "arival", "5", "arrival"],
    ["batch.jobs", "id,duration", "submited", "5", "arrival"],
    ["batch.jobs", "id,duration", "start", "2024-03-01", "arrival"],
    ["batch.jobs", "id,duration", "coers", "5", "cores"],
    ["batch.jobs", "id,duration", "cpu", "85%", "cores"],
    ["batch.jobs", "id,duration", "gpu", "A100", "gpus"],
    ["batch.jobs", "id,duration", "mem_per_cpu", "2G", "memory"],
    ["batch.jobs", "id,duration", "peak memory", "2G", "memory"],
    ["batch.nodes", "id,memory", "cores per socket", "8", "cores"],
    ["batch.nodes", "id,memory", "max power", "400", "power"],
    ["hybrid.tasks", "id,work", "dedline", "5", "deadline"],
    ["dispatch.machines", "id,cores", "spot price", "5", "price.hour"],
    ["dispatch.machines", "id,cores", "what we pay", "$5", "price.hour"],
    ["hybrid.machines", "id,cloud", "egress cost", "5", "price.transfer"],
    ["snapshots.placements", "vm,host", "vCPUs", "2", "cpu"],
    ["snapshots.placements", "vm,host", "movable", "no", "pinned"],
    ["snapshots.placements", "vm,host", "pined", "yes", "pinned"],
    ["snapshots.placements", "vm,host", "affinity", "db", "antiAffinity"],
  ])("is refused in %s beside %s: %s", async (list, others, heading, cell, field) => {
    const text = `${others},${heading}\na,1,${cell}`;
    const message = `"${heading}" may be ${field}`;
    await expect(open(list, text)).rejects.toThrow(message);
    expect((await open(list, text, { ignore: [heading] })).warnings).toEqual([]);
    expect((await open(list, text, {}, true)).warnings[0]).toContain(message);
  });

  test("is refused where two columns have an equal claim", () =>
    expect(open("batch.jobs", "id,duration,req_cpus,alloc_cpus\na,1,2,4")).rejects.toThrow("can each be cores"));

  test.each(
    "notes:2 node:3 score:1 code:0 exit_code:0 cpu_time:9 cpu_efficiency:9 gpu_model:A100 core_hours:2 priority:1 end:9 state:ok cost:4 seed:1 stack:2"
      .split(" ")
      .map((column) => column.split(":")),
  )("%s is close to none", async (heading, cell) =>
    expect((await open("batch.jobs", `id,duration,${heading}\na,1,${cell}`)).entries).toEqual([
      { id: "a", duration: 1 },
    ]),
  );
});

describe("a price", () => {
  test.each([
    ["cost per hour", "0.5"],
    ["Price ($/h)", "0.5"],
    ["$/hr", "$0.50"],
    ["hourlyRate", "0.5"],
    ["priceperhour", "0.5"],
    ["USD/day", "12"],
    ["price", "0.50 USD"],
    ["price", "$365/month"],
    ["Monthly cost (EUR)", "365"],
  ])("under %s, %s is 0.5 an hour", async (heading, cell) =>
    expect((await open("lease.types", `id,${heading}\nt,${cell}`)).entries).toEqual([
      { id: "t", price: { hour: 0.5 } },
    ]),
  );

  test.each([
    ["Hourly price (1 year)", 0.5],
    ["1 year reserved per hour", 0.5],
    ["Monthly cost (3 year term)", 365],
    ["Price for 1 day", 12],
  ])("under %s is for the period, and not for the contract's term", async (heading, cell) => {
    const columns = { "price.hour": heading };
    expect((await open("lease.types", `id,${heading}\nt,${cell}`, { columns })).entries).toEqual([
      { id: "t", price: { hour: 0.5 } },
    ]);
  });

  test("for a GB is a thousandth of that for an MB", async () =>
    expect((await open("hybrid.machines", "id,cloud,price.transfer (per GB)\nm,public,0.09")).entries).toMatchObject([
      { price: { transfer: 0.00009 } },
    ]));

  test("that is left out is refused, unless the machine is private or defaults has one", async () => {
    const text = "id,cloud,price\na,private,\nb,public,1\nc,public,";
    await expect(open("hybrid.machines", text)).rejects.toThrow("line 4, price.hour: this price is missing");
    expect((await open("hybrid.machines", text, { defaults: { price: { hour: 2 } } })).entries).toHaveLength(3);
    await expect(open("lease.types", "id,cores\nt,2")).rejects.toThrow("no column of prices");
  });
});
