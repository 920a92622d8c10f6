// How short the schedules of local-search are, how tight the bound is, and what they and exact cost.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dag } from "../packages/dag-signal/dist/index.js";
import { loadScenario } from "../packages/formats/dist/index.js";
import { cloudsched, printTable, referenceData, scratchFolder, secondsOf } from "./harness.js";

const file = join(scratchFolder(), "scenario.json");
const use = (scenario) => writeFileSync(file, JSON.stringify({ problem: "dag", ...scenario }));
const range = (length, make) => Array.from({ length }, (_, at) => make(at));
const machinesOf = (speeds) => speeds.map((speed, at) => ({ id: `m${at}`, speed }));
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const count = (runs, holds) => runs.filter(holds).length;

function rowsOf(path) {
  const [names, ...rows] = readFileSync(referenceData(path), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

async function recorded(path, fields, settings) {
  use({ ...fields, workflow: { file: referenceData(`workflows/${path}`), ...settings } });
  return (await loadScenario(file, dag)).scenario;
}

/** A default run, with its makespan as a ratio to `reference`, or else to that of heft. */
async function search(scenario, reference) {
  const { metrics, details, seconds } = await dag.run(scenario, "local-search");
  const ratio = metrics.makespan / (reference ?? (await dag.run(scenario, "heft")).metrics.makespan);
  return { ...details, seconds, ratio };
}

const summary = (runs) => ({
  runs: runs.length,
  "geometric mean": geometricMean(runs.map(({ ratio }) => ratio)).toFixed(3),
  worst: Math.max(...runs.map(({ ratio }) => ratio)).toFixed(3),
  "mean gap": percent(runs.reduce((sum, { gap }) => sum + gap, 0) / runs.length),
  "most seconds": Math.max(...runs.map(({ seconds }) => seconds)),
});

if (referenceData("reference/saga-makespans.csv")) {
  const machines = machinesOf([1, 1, 1.5, 1.5, 2, 2, 3, 4]);
  const real = [];
  for (const { workflow, bandwidth, best } of rowsOf("reference/saga-makespans.csv")) {
    // SAGA was given every size as bytes.
    const fields = { machines, bandwidth: Number(bandwidth) };
    const scenario = await recorded(`wfformat/v1.5/${workflow}`, fields, { sizeUnit: "B" });
    real.push(await search(scenario, Number(best)));
  }
  printTable("Recorded workflows: local-search / the best of SAGA's heuristics", [summary(real)]);

  const known = [];
  for (const { file: graph, processors, best_known, status } of rowsOf("workflows/stg/optimal.csv")) {
    if (status !== "optimal") continue;
    const scenario = await recorded(`stg/${graph}`, { machines: machinesOf(range(Number(processors), () => 1)) });
    known.push(await search(scenario, Number(best_known)));
  }
  printTable("Standard Task Graphs: local-search / the known optimum", [
    {
      ...summary(known),
      found: count(known, ({ ratio }) => ratio <= 1),
      proven: count(known, ({ optimal }) => optimal),
    },
  ]);
}

const drawn = [];
for (const [generate, seeds] of [
  [{ tasks: 66, machines: 5, ccr: 0.5 }, 4],
  [{ tasks: 66, machines: 5, ccr: 1 }, 4],
  [{ tasks: 66, machines: 5, ccr: 3 }, 4],
  [{ tasks: 2000, machines: 5 }, 1],
  [{ tasks: 2000, machines: 16, layers: 12 }, 1],
  [{ tasks: 100_000, machines: 5 }, 1],
  [{ tasks: 100_000, machines: 16, layers: 500 }, 1],
]) {
  const runs = [];
  for (let seed = 1; seed <= seeds; seed++) runs.push(await search(dag.parse({ generate }, { seed })));
  drawn.push({ generate: JSON.stringify(generate), ...summary(runs) });
}
printTable("The paper's random graphs: local-search / heft", drawn);

const proofs = [];
for (const tasks of [10, 20, 30]) {
  const runs = [];
  for (let seed = 1; seed <= 5; seed++)
    runs.push(await dag.run(dag.parse({ generate: { tasks, machines: 4 } }, { seed }), "exact"));
  const proven = count(runs, ({ details }) => details.optimal);
  proofs.push({ tasks, runs: runs.length, proven, "most seconds": Math.max(...runs.map(({ seconds }) => seconds)) });
}
printTable("exact on the paper's random graphs, 4 machines", proofs);

const chain = {
  machines: machinesOf([1, 2, 3, 4]),
  tasks: range(1_000_000, (at) => ({ id: `t${at}`, work: 1 + (at % 7) })),
  edges: range(999_999, (at) => ({ from: `t${at}`, to: `t${at + 1}`, data: 1 })),
};
use(chain);
const { stdout, seconds, megabytes } = cloudsched("run", file, "-a", "local-search", "--json", "--no-schedule");
const parsed = dag.parse(chain);
printTable("A chain of a million tasks on 4 machines", [
  {
    "local-search, s": JSON.parse(stdout).results[0].seconds,
    "the bound alone, s": await secondsOf(() => dag.bounds(parsed)),
    "whole command, s": seconds,
    "peak MB": megabytes,
  },
]);
