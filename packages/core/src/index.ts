// The builders of zod that all schemas of the problems are made with.
export { z } from "./zod.js";

export type { Awaitable } from "./awaitable.js";
export { defineProblem } from "./define-problem.js";
export { InputError, type Path, type Place, ScheduleError } from "./errors.js";
export type { Explain, Step, StepCell, StepPicture, StepTable } from "./explain.js";
export { amount, howMany, id, list, positive } from "./fields.js";
export { LIMITS, requireWithin } from "./limits.js";
export { type Host, hostSchema, type Vm, vmSchema } from "./models/host.js";
export { type Job, jobSchema } from "./models/job.js";
export { type Machine, machineSchema, type Price, priceSchema } from "./models/machine.js";
export { type Pairwise, pairwise, requireSquare } from "./models/network.js";
export { powerCurveSchema } from "./models/power-schema.js";
export { type PowerCurve, SERVERS, wattsAt } from "./models/power.js";
export { type Edge, edgeSchema, type Task, taskSchema, type Workflow } from "./models/workflow.js";
export { type Option, type Options, type OptionValues, resolveOptions } from "./options.js";
export { Environment, play, type SimulatedEnvironment } from "./online/environment.js";
export type { MachineStatus } from "./online/failures.js";
export type { Snapshot } from "./online/snapshot.js";
export {
  type Claim,
  differences,
  type Estimate,
  type Evidence,
  excesses,
  type Experiment,
  formatEstimate,
  type Judgment,
  type Paper,
  type Point,
  savings,
  type Variant,
  type Verdict,
  verdictOf,
} from "./paper.js";
export {
  type BareFile,
  type Fidelity,
  type Fields,
  type Generator,
  type MetricInfo,
  type Metrics,
  type OnlineProblem,
  type Problem,
  type ProblemDefinition,
  type Result,
  type Span,
  type Toolkit,
} from "./problem.js";
export type {
  Async,
  Context,
  OfflineScheduler,
  OnlineScheduler,
  Plan,
  PolicyHooks,
  Rejection,
  Scheduler,
} from "./scheduler.js";
export type { Shape, Unit } from "./shape.js";
export { DEFAULT_SEED, type LiveSettings, type RunSettings } from "./start.js";
export { atMost, nearlyEqual } from "./tolerance.js";
export { validate } from "./validate.js";
export type { Warn } from "./warnings.js";
