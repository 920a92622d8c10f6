// The program of every worker. Each job's code is loaded when it is first asked for.
import "./math.js";
import { expose } from "comlink";
import { throwFailures } from "../failure.js";

const JOBS = {
  advice: () => import("./advice.js"),
  experiment: () => import("./experiment.js"),
  explain: () => import("./explain.js"),
  join: () => import("./join.js"),
  keep: () => import("./keep.js"),
  keeper: () => import("./keeper.js"),
  run: () => import("./run.js"),
  tune: () => import("./tune.js"),
  viewer: () => import("./viewer.js"),
};

export type Jobs = { [Name in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Name]>> };

/** Calls that wait on one promise begin in their order, which two imports of a module do not promise. */
const loading: Partial<Record<keyof Jobs, Promise<unknown>>> = {};

throwFailures();
expose(async (job: keyof Jobs, name: string, ...given: unknown[]) => {
  const functions = (await (loading[job] ??= JOBS[job]())) as Record<string, (...given: unknown[]) => unknown>;
  return functions[name](...given);
});
