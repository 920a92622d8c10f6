import type { Option } from "@cloudsched/core";

/** The papers' workflows have up to 1,000 tasks. Past that, a search is cut short unless it is told otherwise. */
const FULL_EFFORT_TASKS = 1000;

export function effortOption(what: string, published: number): Option<number | null> {
  const description = `${what}; by default the paper's ${published}, and fewer past 1,000 tasks`;
  return { type: "integer", default: null, min: 1, description };
}

/** The value of an `effortOption`, with a warning if it is less than the paper's. */
export function effortFor(
  name: string,
  given: number | null,
  published: number,
  taskCount: number,
): { effort: number; warnings: string[] } {
  const scaled = Math.max(2, Math.round((published * FULL_EFFORT_TASKS) / taskCount));
  const effort = given ?? Math.min(published, scaled);
  const warning = `on so many tasks it takes ${name}=${effort}, not the paper's ${published}`;
  return { effort, warnings: given === null && effort < published ? [warning] : [] };
}
