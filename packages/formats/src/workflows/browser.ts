// The workflow parsers, which take text and need no Node.
export { parseDax } from "./dax.js";
export { parseTaskTimes, type TaskTimes } from "./dot/times.js";
export { type DotSettings, parseDot } from "./dot/workflow.js";
export { parseProcessGraph, type ProcessGraph } from "./nextflow/processes.js";
export { parseTaskAttempts, type RecordedAttempt, type RecordedTrace } from "./nextflow/attempts.js";
export { type NextflowSettings, parseNextflowTrace } from "./nextflow/workflow.js";
export type { RecordedWorkflow, RecordingSettings } from "./recorded.js";
export { parseStg } from "./stg.js";
export { parseWfFormat, type WfFormatSettings } from "./wfformat.js";
