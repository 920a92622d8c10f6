// How fast the schedulers of `lease` are, and how their time grows. Each figure comes from a fresh process.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { lease } from "../packages/workflow-leasing/dist/index.js";
import { cloudsched, printTable, referenceData, scratchFolder, secondsOf } from "./harness.js";
import { pipeline } from "./lease-pipeline.js";

const file = join(scratchFolder(), "scenario.json");
const use = (scenario) => writeFileSync(file, JSON.stringify({ problem: "lease", ...scenario }));
const secondsFor = (name) =>
  JSON.parse(cloudsched("run", file, "--json", "--no-schedule", "-a", name).stdout).results[0].seconds;

const generated = { generate: { tasks: 100 } };
const workflows = ["CyberShake_100.xml", "MONTAGE.n.100.0.dax"].flatMap((name) => {
  const path = referenceData(`workflows/dax/${name}`);
  return path ? [[name, { types: lease.parse(generated).types, bandwidth: 20, workflow: { file: path } }]] : [];
});
printTable(
  "100 tasks on nine types, billed by the minute, with a deadline factor of 0.02: seconds",
  [["generated", generated], ...workflows].map(([workflow, fields]) => {
    use({ ...fields, billing: { period: 60 }, deadline: { factor: 0.02 } });
    const names = ["ic-pcp", "prolis", "l-aco", "pso", "moheft", "heft", "anneal"];
    return { workflow, ...Object.fromEntries(names.map((name) => [name, secondsFor(name)])) };
  }),
);

printTable(
  "Ten times the tasks, in ten layers, with a deadline of 3 h",
  ["prolis", "heft"].map((algorithm) => {
    const [few, many] = [5000, 50_000].map((tasks) => {
      use({ generate: { tasks, width: tasks / 10 }, billing: { period: 3600 }, deadline: "3 h" });
      return secondsFor(algorithm);
    });
    return { algorithm, "5,000 tasks (s)": few, "50,000 tasks (s)": many, growth: many / few };
  }),
);

const { evaluate, order } = lease.toolkit(lease.parse({ ...generated, billing: { period: 60 } }));
const [assignment, types] = [order.map((_, task) => task % 9), [0, 1, 2, 3, 4, 5, 6, 7, 8]];
const CALLS = 200_000;
const seconds = await secondsOf(() => {
  for (let call = 0; call < CALLS; call++) evaluate(assignment.with(call % 100, call % 9), types, order);
});
printTable("A plug-in's evaluate, on 100 tasks", [{ "calls a second": Math.round(CALLS / seconds) }]);

const prices = referenceData("prices/ec2-2025.csv");
if (prices) {
  use({
    ...pipeline(3000),
    types: { file: prices, architecture: "any", usableMemory: 1 },
    boot: 90,
    billing: { minimum: 60 },
    deadline: "16 h",
  });
  const whole = cloudsched("run", file, "--json", "--no-schedule");
  printTable(
    `A default run of a 3,000-task pipeline on the whole EC2 list, with a deadline of 16 h: ${whole.seconds.toFixed(1)} s and ${whole.megabytes.toFixed(0)} MB in all`,
    JSON.parse(whole.stdout).results.map(({ algorithm, metrics: { met, cost }, seconds }) => ({
      algorithm,
      met,
      cost: cost.toFixed(2),
      seconds,
    })),
  );
}
