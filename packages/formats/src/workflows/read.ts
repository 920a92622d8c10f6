import { InputError, type Warn } from "@cloudsched/core";
import { prefixed } from "@cloudsched/core/internal";
import type { FileSystem } from "../file-system.js";
import { inFile, type Input, openFile, readText } from "../files.js";
import type { TableSettings } from "../table.js";
import type { DateSettings } from "../text/dates.js";
import { type TextFormat, textFormatOf } from "./detect.js";
import { parseTaskTimes, type TaskTimes } from "./dot/times.js";
import { parseDot } from "./dot/workflow.js";
import { parseTaskAttempts, type RecordedAttempt } from "./nextflow/attempts.js";
import { parseProcessGraph } from "./nextflow/processes.js";
import { readTrace, type Trace } from "./nextflow/trace.js";
import { workflowOfTrace } from "./nextflow/workflow.js";
import type { RecordedWorkflow } from "./recorded.js";
import { parseStg } from "./stg.js";
import { parseWfFormat, type WfFormatSettings } from "./wfformat.js";

type TimesFile = Pick<TableSettings, "columns" | "units" | "decimal"> & { readonly file: string };

export interface WorkflowSettings extends Omit<WfFormatSettings, "warn">, DateSettings {
  /** The graph of a Nextflow trace's processes: DOT, Mermaid, or Mermaid in HTML. */
  readonly graph?: string;
  /** Takes the tasks that succeeded, even if the Nextflow run was aborted or is unfinished. */
  readonly partial?: boolean;
  /** The table of run times for a DOT file. */
  readonly times?: string | TimesFile;
  /** Whether tasks keep the cores, memory and GPUs that the file gives them. */
  readonly resources?: boolean;
}

type Format = TextFormat | "wfformat";

/** The settings that only some formats have. */
const SETTINGS: readonly [(keyof WorkflowSettings)[], Format[], string][] = [
  [["graph", "partial", "timeZone", "dayFirst"], ["nextflow"], "a Nextflow trace"],
  [["times"], ["dot"], "DOT"],
  [["sizeUnit"], ["wfformat"], "WfFormat"],
  [["dataEdges"], ["wfformat", "dax"], "WfFormat and DAX"],
];

/** Reads WfFormat, Pegasus DAX, a Standard Task Graph, DOT or a Nextflow trace. */
export function readWorkflow(
  fileSystem: FileSystem,
  file: string,
  warn?: Warn,
  settings: WorkflowSettings = {},
): Promise<RecordedWorkflow> {
  return inFile(file, async () => (await workflowOf(openFile(fileSystem, file), settings, warn)).workflow);
}

/** Reads a Nextflow trace's attempts at tasks. */
export function readTaskAttempts(fileSystem: FileSystem, file: string): Promise<RecordedAttempt[]> {
  return inFile(file, async () => parseTaskAttempts(await openFile(fileSystem, file).text()));
}

/** Gives the rows too, if the file is a Nextflow trace. */
export async function workflowOf(
  input: Input,
  settings: WorkflowSettings,
  warn?: Warn,
): Promise<{ workflow: RecordedWorkflow; trace?: Trace }> {
  const { fileSystem } = input;
  const text = await input.text();
  const format = textFormatOf(text, input.file) ?? "wfformat";
  for (const [names, formats, kind] of SETTINGS) {
    const given = names.find((name) => settings[name] !== undefined);
    if (given && !formats.includes(format))
      throw new InputError(`${given} applies only to ${kind}, which this file is not`);
  }
  const { graph, times } = settings;
  const reading = {
    ...settings,
    graph: graph ? await inFile(graph, async () => parseProcessGraph(await readText(fileSystem, graph))) : undefined,
    times: times ? await readTimes(fileSystem, typeof times === "string" ? { file: times } : times, warn) : undefined,
    warn,
  };
  const trace = format === "nextflow" ? readTrace(text, settings) : undefined;
  async function parse(): Promise<RecordedWorkflow> {
    if (trace) return workflowOfTrace(trace, reading);
    if (format === "dax") return (await import("./dax.js")).parseDax(text, reading);
    if (format === "wfformat") return parseWfFormat(await input.data(), reading);
    return (format === "dot" ? parseDot : parseStg)(text, reading);
  }
  const { tasks, edges } = await parse();
  return {
    workflow: { tasks: settings.resources ? tasks : tasks.map(({ id, work }) => ({ id, work })), edges },
    trace,
  };
}

function readTimes(fileSystem: FileSystem, { file, ...settings }: TimesFile, warn?: Warn): Promise<TaskTimes> {
  const reading = { ...settings, warn: prefixed(warn, "in its table of times, ") };
  return inFile(file, async () => parseTaskTimes(await openFile(fileSystem, file).text(), reading));
}
