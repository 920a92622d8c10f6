import { defineProblem, type SimulatedEnvironment } from "@cloudsched/core";
import { inOrder } from "@cloudsched/core/internal";
import { energyBound } from "./bounds.js";
import { paper } from "./claims.js";
import { generator } from "./generate.js";
import { lifetimeDemands, measure, METRICS } from "./metrics.js";
import type { EnergyPolicy } from "./policy.js";
import { completeScenario, type EnergyRow, type EnergySetting, rowSchema, scenarioSchema } from "./scenario.js";
import * as schedulers from "./schedulers/index.js";
import { SimulatedFleet } from "./simulate.js";

export const energy = defineProblem({
  name: "energy",
  description: "VMs on hosts, for the least energy without overload",
  schema: scenarioSchema,
  complete: completeScenario,
  generator,
  row: rowSchema,
  metrics: METRICS,
  objective: "energyKwh",
  schedulers: inOrder(schedulers, ["mtaa", "fgrsa", "greedy", "roundRobin", "pabfd", "adaptive"]),
  rejectable: "vms",
  demand: { name: "CPU demand", of: lifetimeDemands },
  environment: (scenario): SimulatedEnvironment<EnergyRow, EnergySetting, EnergyPolicy> => new SimulatedFleet(scenario),
  check: measure,
  bounds: (scenario) => ({ energyKwh: energyBound(scenario) }),
  spans: (schedule) => schedule.map(({ vm, host, start, end }) => ({ lane: host, label: vm, start, end })),
  paper,
});
