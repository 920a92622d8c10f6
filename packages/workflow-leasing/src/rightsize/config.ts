// Sizes as a Nextflow config, in the strict syntax: only blocks and assignments, with `task` inside closures.
import { InputError } from "@cloudsched/core";
import { MB_IN_GIB } from "@cloudsched/core/internal";
import type { Sizes } from "./score.js";
import type { ProcessSize } from "./sizes.js";

/** What a trace must record for a config to be made from it. */
export const TRACE_FIELDS =
  "trace.fields = 'task_id,hash,name,process,tag,status,exit,attempt,error_action,submit,duration,realtime,cpus,memory,time,%cpu,peak_rss'";

/** One for the small attempt, and the two that nf-core allows at most. */
const LEAST_RETRIES = 3;

const HEADER = `// Written by cloudsched rightsize. Use it with: nextflow run ... -c rightsize.config
//
// Only a task's first attempt is small. If that fails for any reason, the second gets the largest request in the trace.
// Later ones follow only the exit statuses listed, and get twice and three times its memory and time.
// Set process.resourceLimits to what your largest machine has.
`;

const hasRequests = ({ requested }: Sizes): boolean => (requested.cpus ?? requested.memory) !== undefined;

/** The text of a file for `nextflow run -c`. It sets only what the trace has a request for, to fall back to. */
export function nextflowConfig(processes: readonly ProcessSize[]): string {
  const selectors = processes.filter(hasRequests).map(selectorOf);
  if (selectors.length === 0) {
    throw new InputError(
      `a config needs the tasks' requests to fall back to, and this trace has no cpus or memory; record a run with this in nextflow.config:\n${TRACE_FIELDS}`,
    );
  }
  return `${HEADER}process {\n${selectors.join("\n")}}\n`;
}

function selectorOf({ name, cpus, memory, time, requested, failures }: ProcessSize): string {
  const retries = Math.max(LEAST_RETRIES, failures.mostAttempts);
  const others = failures.retriedExits.filter((exit) => exit !== 104 && (exit < 130 || exit > 145));
  const isWorthRetrying = `task.exitStatus in ((130..145) + [${[104, ...others].join(", ")}])`;
  // Past maxRetries Nextflow terminates the run, so the last attempt must choose for itself.
  const retry = `task.attempt == 1 || (task.attempt <= ${retries} && ${isWorthRetrying})`;
  const dynamic = (first: string, later: string): string => `{ task.attempt == 1 ? ${first} : ${later} }`;
  const growing = (first: string, old: string): string => dynamic(first, `${old} * (task.attempt - 1)`);
  const directives = {
    cpus: cpus && requested.cpus && dynamic(String(Math.ceil(cpus)), String(Math.ceil(requested.cpus))),
    memory: memory && requested.memory && growing(memoryLiteral(memory), memoryLiteral(requested.memory)),
    time: time && requested.time && growing(timeLiteral(time), timeLiteral(requested.time)),
    errorStrategy: `{ ${retry} ? 'retry' : '${failures.ignored > 0 ? "ignore" : "finish"}' }`,
    maxRetries: retries,
    // A pipeline's own limit would count the small attempts that fail.
    maxErrors: -1,
  };
  const lines = Object.entries(directives).flatMap(([key, value]) => (value ? `        ${key} = ${value}\n` : []));
  return `    withName: '${patternLiteral(name)}' {\n${lines.join("")}    }\n`;
}

/**
 * A Java regular expression for just this name, inside a Groovy string. Code points leave nothing for either language to
 * interpret, nor for Nextflow, which trims a pattern and negates one that starts with `!`.
 */
function patternLiteral(name: string): string {
  return name.replace(/[^\w:]/gu, (character) => `\\\\x{${character.codePointAt(0)?.toString(16)}}`);
}

/** Nextflow's MB and GB are powers of 1,024. */
function memoryLiteral(megabytes: number): string {
  const mebibytes = Math.max(1, Math.ceil((1024 * megabytes) / MB_IN_GIB - 1e-6));
  return mebibytes % 1024 === 0 ? `${mebibytes / 1024}.GB` : `${mebibytes}.MB`;
}

function timeLiteral(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes % 60 === 0 ? `${minutes / 60}.h` : `${minutes}.m`;
}
