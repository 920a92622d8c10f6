// Weights from a matrix of judgments, a hierarchy, or a scenario that has one.
import {
  ahp,
  ahpHierarchy,
  type AhpResult,
  type Hierarchy,
  type HierarchyResult,
  type Judgments,
} from "@cloudsched/ahp-qlearning";
import { InputError, validate, z } from "@cloudsched/core";
import type { Document } from "@cloudsched/formats";
import { rewording } from "../errors.js";

const bareMatrixSchema = z.strictObject({
  matrix: z.custom<Judgments>(),
  randomIndex: z.custom<number>().optional(),
  criteria: z.undefined().optional(),
});

export function weigh({ data, file, lineOf }: Document): Promise<AhpResult | HierarchyResult> {
  const inScenario = (data as { ahp?: unknown } | null)?.ahp;
  const placed = async ({ reason, place }: InputError): Promise<Error> => {
    const path = [...(inScenario ? ["ahp"] : []), ...(place.path ?? [])];
    return new InputError(reason, { file, line: await lineOf?.(path), path });
  };
  return rewording(() => resultOf(inScenario ?? data), placed);
}

function resultOf(data: unknown): AhpResult | HierarchyResult {
  if (Array.isArray(data)) return ahp(data);
  if (data && typeof data === "object" && ("criteria" in data || "children" in data)) {
    return ahpHierarchy(data as Hierarchy);
  }
  const { matrix, randomIndex } = validate(bareMatrixSchema, data);
  return ahp(matrix, { randomIndex });
}
