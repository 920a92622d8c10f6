// What any plug-in says about itself, and the form of the plan that it returns.
import { InputError, type Plan, type Problem, ScheduleError, type Scheduler, validate, z } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { planSchema } from "../document.js";
import { loadProblem } from "../problems.js";

export const pluginSchema = z.object({
  problem: z.string(),
  // It also names the algorithm's files.
  name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}._+-]{0,63}$/u, "a name has letters, digits and . _ + - only"),
  description: z.string().optional(),
  optIn: z.boolean().optional(),
  options: z
    .record(
      z.string(),
      z.strictObject({
        type: z.enum(["number", "integer", "boolean", "text", "numbers", "document"]),
        description: z.string().default(""),
        default: z.unknown().default(null),
        min: z.number().optional(),
        max: z.number().optional(),
        choices: z.array(z.string()).optional(),
      }),
    )
    .optional(),
});

/** The plug-in's problem, in which its name must still be free. */
export async function problemFor(
  { problem: problemName, name }: z.output<typeof pluginSchema>,
  earlier: readonly Scheduler[],
): Promise<Problem> {
  const problem = await loadProblem(problemName);
  if ([...problem.schedulers, ...earlier].some((other) => other.name === name && other.problem === problem.name)) {
    throw new InputError(`${problem.name} has an algorithm named ${quote(name)} already`);
  }
  return problem;
}

/** A plug-in sees the whole scenario only where a built-in algorithm does. */
export function methodsFor({ schedulers, simulate }: Problem): ("schedule" | "policy")[] {
  if (!simulate) return ["schedule"];
  return schedulers.every((scheduler) => "policy" in scheduler) ? ["policy"] : ["schedule", "policy"];
}

const forms = new WeakMap<Problem, z.ZodType<Plan>>();

export function wellFormed(plan: unknown, problem: Problem): Plan {
  const form = forms.get(problem) ?? planSchema(problem);
  forms.set(problem, form);
  try {
    const valid = validate(form, plan, ["plan"]);
    return valid.details ? Object.assign(valid, { details: asJson(valid.details) }) : valid;
  } catch (error) {
    throw error instanceof InputError ? new ScheduleError("form", error.message) : error;
  }
}

function asJson(details: Plan["details"]): Plan["details"] {
  try {
    return JSON.parse(JSON.stringify(details)) as Plan["details"];
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new InputError(`this cannot be written as JSON: ${cause}`, { path: ["plan", "details"] });
  }
}
