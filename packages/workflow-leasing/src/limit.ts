// The scenario's deadline or budget: what a factor stands for, and whether any plan can meet it.
import { atMost, InputError, type Warn } from "@cloudsched/core";
import { graphOf } from "@cloudsched/core/internal";
import { boundsOf } from "./bounds.js";
import { makespanBound } from "./bounds/makespan.js";
import { type Instance, instanceOf } from "./model/instance.js";
import { cheapestOnOneMachine } from "./planning/one-machine.js";
import { type LeaseScenario, type ScenarioFields, scenarioWithoutLimit } from "./scenario.js";
import { planByHeft } from "./schedulers/heft.js";

export function completeScenario(fields: ScenarioFields, warn: Warn): LeaseScenario {
  const unlimited = scenarioWithoutLimit(fields, warn);
  const field = fields.deadline === undefined ? "budget" : "deadline";
  const given = fields[field];
  if (given === undefined) return unlimited;

  const instance = instanceOf(unlimited);
  const limit = typeof given === "number" ? given : limitAt(instance, field, given.factor);
  const least = field === "deadline" ? makespanBound(instance) : boundsOf(instance).cost;
  if (!atMost(least, limit)) {
    const [asked, bound] = [limit, least].map((value) => Number(value.toPrecision(7)));
    warn(
      field === "deadline"
        ? `no plan can meet the deadline of ${asked} s: none ends before ${bound} s`
        : `no plan can meet the budget of ${asked}: none costs less than ${bound}`,
    );
  }
  const scenario = Object.freeze({ ...unlimited, [field]: limit });
  graphOf(scenario);
  return scenario;
}

function limitAt(instance: Instance, field: "deadline" | "budget", factor: number): number {
  const alone = cheapestOnOneMachine(instance);
  if (!alone) {
    const reason = `a factor is measured against a plan on one machine, but no type fits all tasks; give the ${field} as a number`;
    throw new InputError(reason, { path: [field] });
  }
  const plans = [planByHeft(instance), alone];
  const values = plans.map((plan) => (field === "deadline" ? plan.makespan : plan.cost));
  return Math.min(...values) + factor * (Math.max(...values) - Math.min(...values));
}
