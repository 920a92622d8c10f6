import { Random } from "@cloudsched/sim-core";
import type * as z from "zod";
import { andThen, type Awaitable } from "./awaitable.js";
import { shallowCopy, shareList } from "./columns.js";
import { InputError, quote } from "./errors.js";
import type { Explain } from "./explain.js";
import { explainerFor } from "./explainer.js";
import { simulateWith } from "./online/environment.js";
import type { OptionValues } from "./options.js";
import { ownMetrics } from "./own-metrics.js";
import type { Fields, OnlineProblem, Problem, ProblemDefinition, Result, Toolkit } from "./problem.js";
import type { Context, OnlineScheduler, Plan, Scheduler } from "./scheduler.js";
import { type Shape, shapeOf } from "./shape.js";
import { contextFor, DEFAULT_SEED, findScheduler, requireProblem, type RunSettings } from "./start.js";
import { unknownName } from "./suggest.js";
import { validate } from "./validate.js";
import type { Warn } from "./warnings.js";

/** Every JavaScript host has this clock, though the language's own types do not. */
declare const performance: { now(): number };

function namesIn({ properties = {}, includes = [] }: Shape): string[] {
  return [...Object.keys(properties), ...includes];
}

/** With an `environment`, the problem is online, and its policies are typed by it. */
export function defineProblem<Scenario, Row, Schema extends z.ZodType, Setting, Policy, Metric extends string, Tools>(
  definition: ProblemDefinition<Scenario, Row, Schema, Setting, Policy, Metric, Tools> & {
    readonly environment: object;
  },
): OnlineProblem<Scenario, Row, z.input<Schema>, Setting, Policy, Metric, Tools>;
/** With neither an `environment` nor `simulate`, it is offline, and takes no policy. */
export function defineProblem<Scenario, Row, Schema extends z.ZodType, Metric extends string, Tools>(
  definition: ProblemDefinition<Scenario, Row, Schema, unknown, never, Metric, Tools> & {
    readonly simulate?: undefined;
  },
): Problem<Scenario, Row, z.input<Schema>, unknown, never, Metric, Tools>;
export function defineProblem<Scenario, Row>(definition: ProblemDefinition<Scenario, Row>): Problem<Scenario, Row> {
  const { complete, generator, ...shared } = definition;
  const { name, schema, schedulers, environment, toolkit, check } = definition;
  const simulate: typeof definition.simulate =
    definition.simulate ??
    (environment && ((scenario, createPolicy, seed) => simulateWith(environment(scenario, seed), createPolicy)));

  let fieldNames: string[] | undefined;

  function shape(): Shape {
    const fields = shapeOf(schema);
    const generate = { ...shapeOf(generator.schema), description: "Draws the scenario from the seed" };
    return { ...fields, properties: { problem: { enum: [name] }, ...fields.properties, generate } };
  }

  function parse(
    input: unknown,
    { seed = DEFAULT_SEED, warn = (): void => {} }: { seed?: number; warn?: Warn } = {},
  ): Scenario {
    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      throw new InputError(`a scenario is an object with named fields, found ${quote(input)}`);
    }
    const names = (fieldNames ??= namesIn(shape()));
    const stray = Object.keys(input).find((key) => !names.includes(key));
    if (stray !== undefined) throw new InputError(unknownName("field", stray, names), { path: [stray] });

    const { problem = name, generate } = input as Fields;
    const given = shallowCopy(input as Fields, ["problem", "generate"]);
    if (problem !== name) throw new InputError(`expected "${name}", found ${quote(problem)}`, { path: ["problem"] });
    if (generate === undefined) return complete(validate(schema, given), warn);
    const settings = validate(generator.schema, generate ?? {}, ["generate"]);
    const drawn = generator.draw(settings, new Random(seed).stream("generate"), given);
    const all = shallowCopy(drawn);
    for (const key of Object.keys(given)) shareList(given, key, all, key);
    return complete(validate(schema, all), warn);
  }

  function playPolicy(
    scenario: Scenario,
    online: OnlineScheduler,
    settings: RunSettings<OptionValues>,
    explain: Explain | undefined,
  ): Awaitable<Plan<Row>> {
    if (!simulate) throw new InputError(`${online.name}: a ${name} scheduler needs a schedule method, not a policy`);
    // A problem may play its scenario again under other conditions. The steps are those of the first play, the plan.
    let plays = 0;
    const createPolicy = (setting: unknown): never =>
      online.policy(setting, {
        ...contextFor(online, settings),
        ...(explain && plays++ === 0 && { explain }),
      }) as never;
    return simulate(scenario, createPolicy, settings.seed ?? DEFAULT_SEED);
  }

  function withTools(scenario: Scenario, context: Context): Context & Toolkit<Row> {
    const run: Toolkit<Row>["run"] = (builtIn, options) =>
      runChecked(scenario, findScheduler(schedulers, builtIn), { options, seed: context.seed });
    return Object.assign(toolkit?.(scenario) ?? {}, context, { run });
  }

  function runChecked(
    scenario: Scenario,
    scheduler: Scheduler<Scenario, Row>,
    settings: RunSettings<OptionValues>,
  ): Awaitable<Result<Row>> {
    requireProblem(scheduler, [name, ...schedulers.map(({ problem }) => problem)]);
    const explain = settings.explain && explainerFor(settings.explain);
    const context = { ...contextFor(scheduler, settings), ...(explain && { explain }) };
    const { options, seed } = context;
    const given = "policy" in scheduler || schedulers.includes(scheduler) ? context : withTools(scenario, context);

    const started = performance.now();
    const planned =
      "policy" in scheduler ? playPolicy(scenario, scheduler, settings, explain) : scheduler.schedule(scenario, given);
    return andThen(planned, (plan) => {
      const seconds = plan.seconds ?? (performance.now() - started) / 1000;
      const { rejected = [], details } = plan;
      const metrics = check(scenario, plan, seed);
      // This comes first, since it is quicker on a schedule that is still columns.
      const fidelity = definition.fidelity?.(scenario, plan);
      const schedule = settings.keepSchedule === false ? [] : plan.schedule;
      const own = ownMetrics(plan, metrics);
      const warnings = [...(plan.warnings ?? []), ...own.warnings];
      const extras = {
        ...(fidelity && { fidelity }),
        ...(own.kept && { uncheckedMetrics: own.kept }),
        ...(details && { details }),
        ...(warnings.length > 0 && { warnings }),
      };
      return { algorithm: scheduler.name, options, seconds, metrics, schedule, rejected, ...extras };
    });
  }

  /** A simulator may keep its schedule as columns. */
  const withRows: typeof simulate = simulate && ((...given) => andThen(simulate(...given), (plan) => ({ ...plan })));

  async function run(
    scenario: Scenario,
    choice: Scheduler<Scenario, Row> | string,
    settings: RunSettings<OptionValues> = {},
  ): Promise<Result<Row>> {
    return runChecked(scenario, typeof choice === "string" ? findScheduler(schedulers, choice) : choice, settings);
  }

  return { ...shared, ...(simulate && { simulate: withRows }), shape, parse, run } as Problem<Scenario, Row>;
}
