import { z } from "@cloudsched/core";
import { curveSchema } from "../convergence.js";

const failureSchema = z.object({
  /** `error` is a plug-in's exception or an algorithm's refusal of the scenario; `fault` is a fault of ours. */
  kind: z.enum(["invalid", "timeout", "error", "fault"]),
  message: z.string(),
});

/** What came of one run. */
export const outcomeSchema = z.union([
  z.object({
    seconds: z.number(),
    metrics: z.record(z.string(), z.number()),
    uncheckedMetrics: z.record(z.string(), z.number()).optional(),
    convergence: curveSchema.optional(),
    fidelity: z.object({ meanWait: z.number(), perJob: z.number(), rankCorrelation: z.number() }).optional(),
    /** How many items the algorithm rejected. */
    rejected: z.number().default(0),
    warnings: z.array(z.string()).readonly().optional(),
  }),
  z.object({ error: failureSchema }),
]);

export type Failure = z.output<typeof failureSchema>;
export type Outcome = z.output<typeof outcomeSchema>;

/** Takes each outcome as soon as it is known. */
export type Sink = (run: number, outcome: Outcome) => void;
