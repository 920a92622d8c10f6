// A search's `details.convergence`: the best value so far, step by step.
import { z } from "@cloudsched/core";
import { thinned } from "./lists.js";

export const curveSchema = z.object({
  /** The name of what the steps count, such as `generation`. */
  steps: z.string(),
  points: z.array(z.tuple([z.number(), z.number()])),
});

export type Curve = z.output<typeof curveSchema>;

/** Reads a list of values, of `[step, value]` pairs, or of objects whose first field is the step. Keeps about `most` points. */
export function curveOf(convergence: unknown, metric: string, most: number): Curve | undefined {
  if (!Array.isArray(convergence)) return undefined;
  let steps = "iteration";
  const points = convergence.flatMap((entry: unknown, at): Curve["points"] => {
    let [step, value]: unknown[] = Array.isArray(entry) ? entry : [at + 1, entry];
    if (typeof entry === "object" && entry !== null && !Array.isArray(entry)) {
      const fields = entry as Record<string, unknown>;
      const names = Object.keys(fields);
      const valueName = [metric, "best", "value"].find((name) => name in fields) ?? names[1] ?? names[0];
      const stepName = names.find((name) => name !== valueName);
      [step, value] = [stepName === undefined ? at + 1 : fields[stepName], fields[valueName]];
      steps = stepName ?? steps;
    }
    return Number.isFinite(step) && Number.isFinite(value) ? [[step as number, value as number]] : [];
  });
  if (points.length === 0) return undefined;
  const changes = points.filter(([, value], at) => value !== points[at - 1]?.[1] || at === points.length - 1);
  return { steps, points: thinned(changes, most) };
}
