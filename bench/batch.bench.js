// Batch: the KTH log, every policy as the log grows, and a million jobs on 100,000 nodes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { batch } from "../packages/batch-backfill/dist/index.js";
import { cloudsched, median, printTable, referenceData, scratchFolder } from "./harness.js";

// slurm.bench.js has the growth of slurm, which on a queue of 50,000 jobs takes many minutes.
const POLICIES = [
  ...batch.schedulers.flatMap(({ name }) => (name === "slurm" ? [] : [[name, {}]])),
  ["easy", { order: "saf" }],
  ["easy", { order: "fairshare" }],
];
const labelOf = (name, options) => [name, ...Object.entries(options).map((option) => option.join("="))].join(":");

function command(file, algorithm) {
  const { stdout, seconds, megabytes } = cloudsched("run", file, "-a", algorithm, "--json", "--no-schedule");
  return { simulation: JSON.parse(stdout).results[0].seconds, whole: seconds, megabytes };
}

const kth = referenceData("jobs/swf/KTH-SP2-1996-2.swf.gz");
if (kth) {
  const rows = [];
  for (const { name } of batch.schedulers) {
    rows.push({ policy: name, "simulation (s)": await median(3, () => command(kth, name).simulation) });
  }
  printTable("KTH-SP2, 28,489 jobs, in a fresh process", rows);
}

/** Generated jobs, dealt to 50 users, half of them with slack. */
function generated({ uneven, ...generate }) {
  const scenario = batch.parse({ generate });
  const jobs = scenario.jobs.map((job, at) => ({ ...job, uneven, user: `u${at % 50}`, slack: (at % 2) * 14_400 }));
  const hours = Math.ceil(jobs.at(-1).arrival / 3600);
  const carbon = Array.from({ length: hours }, (_, hour) => ({
    at: 3600 * hour,
    value: 300 + 100 * Math.sin(hour / 3.8),
  }));
  return { ...scenario, jobs, carbon };
}

const GROWTH = {
  "at load 0.7": { load: 0.7 },
  "at load 2, so that the queue only grows": { load: 2 },
  "at load 0.7 on 32 shared nodes of 16 cores": { load: 0.7, nodes: 32, cores: 16, largest: 128 },
  "on those nodes, with every job uneven": { load: 0.7, nodes: 32, cores: 16, largest: 128, uneven: true },
};
for (const [title, settings] of Object.entries(GROWTH)) {
  const [small, large] = [10_000, 100_000].map((jobs) => generated({ ...settings, jobs }));
  const rows = [];
  for (const [name, given] of POLICIES) {
    // A reservation for each of so many jobs is past the limit of conservative.
    const options = name === "conservative" && settings.load > 1 ? { depth: 300 } : given;
    async function seconds(scenario) {
      const before = process.cpuUsage();
      await batch.run(scenario, name, { options });
      return process.cpuUsage(before).user / 1e6;
    }
    const [few, many] = [await median(3, () => seconds(small)), await seconds(large)];
    rows.push({ policy: labelOf(name, options), "10,000 jobs (s)": few, "100,000 jobs (s)": many, growth: many / few });
  }
  printTable(`CPU time, with checking, for ten times the jobs ${title}`, rows);
}

const overloaded = [];
for (const jobs of [2000, 20_000]) {
  const scenario = batch.parse({ generate: { jobs, load: 2 } });
  const before = process.cpuUsage();
  await batch.run(scenario, "conservative");
  overloaded.push({ jobs, "CPU time (s)": process.cpuUsage(before).user / 1e6 });
}
printTable("conservative without a depth, at load 2", overloaded);

const file = join(scratchFolder(), "million.json");
writeFileSync(file, JSON.stringify({ problem: "batch", generate: { jobs: 1_000_000, nodes: 100_000, load: 0.8 } }));
printTable(
  "A million jobs on 100,000 one-core nodes, with generating and checking",
  ["easy", "predictive"].map((policy) => {
    const { simulation, whole, megabytes } = command(file, policy);
    return { policy, "simulation (s)": simulation, "whole command (s)": whole, "memory (MB)": megabytes };
  }),
);
