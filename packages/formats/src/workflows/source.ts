import { z } from "@cloudsched/core";
import { childShape } from "@cloudsched/core/internal";
import type { Source } from "../scenario/source.js";
import { tableSettings } from "../scenario/table-source.js";
import { attemptsIn } from "./nextflow/attempts.js";
import { workflowOf } from "./read.js";

const path = z.string().min(1);

const workflowSettings = z.strictObject({
  graph: path.optional().describe("For a Nextflow trace, the graph of its processes: DOT, Mermaid or HTML"),
  partial: z.boolean().optional().describe("Takes the tasks that succeeded, even if the Nextflow run was aborted"),
  times: z
    .union([path, tableSettings.pick({ columns: true, units: true, decimal: true }).extend({ file: path })])
    .optional()
    .describe("For DOT without run times, a table with id and work, or Snakemake's extended benchmarks"),
  dataEdges: z.boolean().optional().describe("Whether a task follows the one whose output it reads"),
  sizeUnit: z.enum(["B", "KB", "KiB"]).optional().describe("The unit of a WfFormat file's sizes"),
  ...tableSettings.pick({ timeZone: true, dayFirst: true }).shape,
});

const workflowSource: Source<typeof workflowSettings> = {
  settings: workflowSettings,
  async read({ file, input, settings, shape, locate, warn }) {
    const { graph, times } = settings;
    const task = childShape(childShape(shape, "tasks"), 0);
    const located = {
      ...settings,
      graph: graph && locate(graph),
      times: typeof times === "object" ? { ...times, file: locate(times.file) } : times && locate(times),
      resources: ["cores", "memory"].every((field) => childShape(task, field)),
    };
    const { workflow, trace } = await workflowOf(input, located, warn);
    return { fields: { ...workflow }, units: { data: "MB" }, trace: trace && { file, attempts: attemptsIn(trace) } };
  },
};

export const workflowSources: Readonly<Record<string, Source>> = { workflow: workflowSource };
