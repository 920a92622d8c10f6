import {
  amount,
  type Edge,
  edgeSchema,
  id,
  InputError,
  LIMITS,
  list,
  machineSchema,
  type OfflineScheduler,
  type OptionValues,
  positive,
  requireWithin,
  taskSchema,
  type Warn,
  z,
} from "@cloudsched/core";
import { graphOf, indexIds, largestOver, quote, refuseToGuess } from "@cloudsched/core/internal";
import { UNLIMITED } from "./model/bandwidth.js";

const cores = z.number().int().min(1).max(1e9).default(1);
const gpus = z.number().int().min(0).max(1e9).optional().describe("None if left out");

const typeSchema = machineSchema.extend({
  cores,
  memory: amount("MB").optional().describe("Unlimited if left out"),
  gpus,
  price: z
    .strictObject({ hour: amount().optional().describe("For an hour of a lease; 0 where no type has a price") })
    .optional(),
  limit: z.number().int().min(0).optional().describe("The most machines of this type that are leased at once"),
});

const leaseTaskSchema = taskSchema.extend({
  work: amount().optional().describe("The task takes work / speed, however many cores it holds"),
  times: taskSchema.shape.times.describe("In place of work: a time for each type, or null where the task cannot run"),
  cores,
  memory: amount("MB").default(0),
  gpus,
});

const billingSchema = z.strictObject({
  period: amount("s").default(0).describe("A lease is billed in whole periods"),
  minimum: amount("s").default(0).describe("The least time that a lease is billed for"),
});

const factorSchema = z.strictObject({
  factor: amount().describe("From 0, the better of heft's plan and the cheapest on one machine, to 1, the worse"),
});

export const scenarioSchema = z
  .strictObject({
    types: list(typeSchema, "prices").min(1),
    billing: billingSchema.default({ period: 0, minimum: 0 }),
    boot: amount("s").default(0).describe("Billed time before a machine can do anything"),
    bandwidth: z
      // A shape that admits any text would switch off units such as `20 MB/s`.
      .union([
        positive("MB/s"),
        z
          .string()
          .pipe(z.literal("unlimited"))
          .meta({ type: undefined, enum: ["unlimited"] }),
      ])
      .optional()
      .describe("Between any two machines, or unlimited. Needed where edges carry data"),
    latency: amount("s").default(0),
    tasks: list(leaseTaskSchema),
    edges: list(edgeSchema).default([]),
    deadline: z
      .union([amount("s"), factorSchema])
      .optional()
      .describe("Asks for the cheapest plan that ends by then"),
    budget: z.union([amount(), factorSchema]).optional().describe("Asks for the fastest plan that costs no more"),
  })
  .meta({ includes: ["workflow"] });

export type ScenarioFields = z.output<typeof scenarioSchema>;
type StatedType = z.output<typeof typeSchema>;
export type InstanceType = StatedType & { price: { hour: number } };
export type LeaseTask = z.output<typeof leaseTaskSchema>;

/** What the tasks on a machine share. */
export type Resource = "cores" | "memory" | "gpus";

export interface LeaseScenario {
  readonly problem: "lease";
  readonly types: readonly InstanceType[];
  readonly billing: Readonly<z.output<typeof billingSchema>>;
  readonly boot: number;
  readonly bandwidth?: number;
  readonly latency: number;
  readonly tasks: readonly LeaseTask[];
  readonly edges: readonly Edge[];
  readonly deadline?: number;
  readonly budget?: number;
}

export const rowSchema = z.object({ task: id, machine: id, type: id, start: z.number(), end: z.number() });

export type LeaseRow = z.output<typeof rowSchema>;
export type LeaseScheduler<Values = OptionValues, Tools = unknown> = OfflineScheduler<
  LeaseScenario,
  LeaseRow,
  Values,
  Tools
>;

/** Checks what the schema cannot, and gives the scenario without its deadline or budget. */
export function scenarioWithoutLimit({ deadline, budget, ...fields }: ScenarioFields, warn: Warn): LeaseScenario {
  const { tasks, edges } = fields;
  const types = withPrices(fields.types, warn);
  if (deadline !== undefined && budget !== undefined) {
    throw new InputError("give either a deadline or a budget, not both", { path: ["budget"] });
  }
  indexIds(types, "types");
  requireWithin(tasks.length * types.length, LIMITS.cells, "pairs of a task and a type", { path: ["types"] });
  tasks.forEach((task, at) => requireRunnable(task, at, types));
  if (fields.bandwidth === undefined && edges.some(({ data }) => data > 0)) {
    const reason =
      "edges carry data, so state the bandwidth between two machines, as in bandwidth: 100 MB/s, or write bandwidth: unlimited";
    refuseToGuess(reason, warn);
  }
  for (const entry of [...types, ...tasks]) if (entry.gpus === 0) delete entry.gpus;
  if (fields.bandwidth === "unlimited") fields.bandwidth = UNLIMITED;

  // The graph is built once and kept, so what it is built from must stay as it is.
  for (const entries of [tasks, edges]) Object.freeze(entries).forEach((entry) => Object.freeze(entry));
  const scenario = Object.freeze({ problem: "lease", ...fields, types }) as LeaseScenario;
  graphOf(scenario);
  return scenario;
}

/** Among types with prices, one with neither a price nor a limit would take all the work for nothing. */
function withPrices(types: readonly StatedType[], warn: Warn): InstanceType[] {
  const at = types.findIndex(({ price, limit }) => price?.hour === undefined && limit === undefined);
  if (at >= 0 && types.some(({ price }) => price?.hour)) {
    const reason = `the type ${quote(types[at].id)} has no price, though others have; give it price.hour, which may be 0, or a limit if you own its machines`;
    refuseToGuess(reason, warn, { path: ["types", at] });
  }
  return types.map(({ price, limit, ...size }) => ({
    ...size,
    price: { hour: price?.hour ?? 0 },
    ...(limit !== undefined && { limit }),
  }));
}

function requireRunnable(task: LeaseTask, at: number, types: readonly InstanceType[]): void {
  const { id, work, times, cores, memory, gpus = 0 } = task;
  const refuse = (fault: string): never => {
    throw new InputError(`the task ${quote(id)} ${fault}`, { path: ["tasks", at] });
  };
  if (times === undefined && work === undefined) refuse("needs either work or times");
  if (times !== undefined && work !== undefined) refuse("has both work and times; give one of them");
  if (times && times.length !== types.length) refuse(`has ${times.length} times, but there are ${types.length} types`);

  const isOffered = ({ limit }: InstanceType, type: number): boolean => limit !== 0 && times?.[type] !== null;
  const hasGpus = (type: InstanceType): boolean => gpus <= (type.gpus ?? 0);
  const isLargeEnough = (type: InstanceType): boolean =>
    cores <= type.cores && memory <= (type.memory ?? Infinity) && hasGpus(type);
  if (types.some((type, position) => isOffered(type, position) && isLargeEnough(type))) return;
  const offered = types.filter(isOffered);
  if (offered.length === 0) refuse("fits no type: each has a limit of 0, or null for its time");
  const most = (among: readonly InstanceType[], resource: Resource): number =>
    largestOver(among, (type) => type[resource] ?? 0);
  const equipped = offered.filter(hasGpus);
  if (equipped.length === 0) {
    const found = most(offered, "gpus") || "none";
    refuse(
      `fits no type: it needs gpus: ${gpus}, and the best type has ${found}; give the types their gpus, or use a price list with a column of GPUs`,
    );
  }
  const [mostCores, kind] = [most(equipped, "cores"), gpus > 0 ? "type with enough GPUs" : "type"];
  if (cores > mostCores) refuse(`fits no type: it needs ${cores} cores, and the largest ${kind} has ${mostCores}`);
  const withCores = equipped.filter((type) => type.cores >= cores);
  const [needed, found] = [memory, most(withCores, "memory")].map((megabytes) => Number(megabytes.toPrecision(10)));
  refuse(
    `fits no type: it needs ${needed} MB of memory, and no type with enough cores${gpus > 0 ? " and GPUs" : ""} has more than ${found} MB`,
  );
}
