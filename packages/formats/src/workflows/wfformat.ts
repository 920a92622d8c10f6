// WfCommons' WfFormat, versions 1.0 to 1.5.
import { id, InputError, LIMITS, requireWithin, validate, type Warn, z } from "@cloudsched/core";
import { quote, sumOver } from "@cloudsched/core/internal";
import { nested } from "../collections.js";
import { BYTES_IN_MB, type RecordedWorkflow, Recording, type RecordingSettings } from "./recorded.js";

export interface WfFormatSettings extends RecordingSettings {
  /** The unit of the files' sizes. By default bytes, unless the measurements show KB in an old file or in Makeflow's. */
  readonly sizeUnit?: "B" | "KB" | "KiB";
}

const BYTES = { B: 1, KB: 1000, KiB: 1024 };
/** A measurement counts logs and scratch files too, so one within this factor of the sizes agrees with them. */
const AGREEMENT = 10;

const names = z.array(id).default([]);
/** A measurement that a task may lack. */
const figure = z.number().optional().catch(undefined);

const splitSchema = z.object({
  specification: z.object({
    tasks: z.array(z.object({ id, parents: names, children: names, inputFiles: names, outputFiles: names })),
    files: z.array(z.object({ id, sizeInBytes: z.number() })).default([]),
  }),
  execution: z
    .object({
      tasks: z.array(
        z.object({
          id,
          runtimeInSeconds: z.number(),
          coreCount: z.number().nullish(),
          memoryInBytes: z.number().nullish(),
          writtenBytes: figure,
        }),
      ),
    })
    .optional(),
});
type Split = z.output<typeof splitSchema>;

const joinedSchema = z.array(
  z.object({
    name: id,
    id: id.optional(),
    runtime: z.number().optional(),
    runtimeInSeconds: z.number().optional(),
    cores: z.number().nullish(),
    /** In KB, as is `bytesWritten`. */
    memory: z.number().nullish(),
    memoryInBytes: z.number().nullish(),
    bytesWritten: figure,
    writtenBytes: figure,
    parents: names,
    children: names,
    files: z
      .array(
        z.object({
          name: id,
          path: z.string().nullish(),
          link: z.enum(["input", "output"]),
          size: z.number().optional(),
          sizeInBytes: z.number().optional(),
        }),
      )
      .default([]),
  }),
);

/** What one task wrote. */
interface Output {
  /** The sum of its output files' sizes, as the file gives them. */
  readonly sizes: number;
  /** The bytes that it was measured to write. */
  readonly measured?: number;
}

/** Takes the parsed JSON. The layout, not `schemaVersion`, tells the version. */
export function parseWfFormat(data: unknown, { sizeUnit, ...settings }: WfFormatSettings = {}): RecordedWorkflow {
  const key = ["specification", "tasks", "jobs"].find((name) => nested(data, "workflow", name) !== undefined);
  if (key === undefined) {
    throw new InputError(
      "this is not WfFormat, which has workflow.specification, workflow.tasks or workflow.jobs; nor is it DAX, STG, DOT or a Nextflow trace",
    );
  }
  const part = nested(data, "workflow", key);
  requireWithin(Number(nested(part, "length") ?? nested(part, "tasks", "length")) || 0, LIMITS.items, "tasks");
  const recording = new Recording();
  const unit = BYTES[sizeUnit ?? "B"];
  const joined = key === "specification" ? undefined : validate(joinedSchema, part, ["workflow", key]);
  const outputs = joined
    ? recordJoined(joined, unit, recording)
    : recordSplit(validate(splitSchema, nested(data, "workflow"), ["workflow"]), unit, recording);
  const workflow = recording.finish(settings);
  if (sizeUnit !== undefined || !workflow.edges.some((edge) => edge.data > 0)) return workflow;
  const schemaSaysKb = joined?.some(({ files }) => files.some((file) => file.sizeInBytes === undefined)) ?? false;
  const system = nested(data, "wms", "name") ?? nested(data, "runtimeSystem", "name");
  const bytes = unitOfSizes(outputs, schemaSaysKb, system, settings.warn);
  return { ...workflow, edges: workflow.edges.map((edge) => ({ ...edge, data: bytes * edge.data })) };
}

/** From 1.5 on, measurements and file sizes stand apart from the tasks, and ids join them. */
function recordSplit({ specification, execution }: Split, unit: number, recording: Recording): Output[] {
  const runs = new Map(execution?.tasks.map((run) => [run.id, run]));
  const sizes = new Map(specification.files.map(({ id, sizeInBytes }) => [id, unit * recording.size(sizeInBytes)]));
  const read = new Set(specification.tasks.flatMap(({ inputFiles }) => inputFiles));
  const outputs = specification.tasks.map(({ id, inputFiles, outputFiles }): Output => {
    const run = runs.get(id) ?? lacks(`the task ${quote(id)}`, "run time in workflow.execution.tasks");
    const resources = { cores: run.coreCount ?? 0, memory: (run.memoryInBytes ?? 0) / BYTES_IN_MB };
    recording.addTask(id, run.runtimeInSeconds, undefined, resources);
    for (const file of inputFiles) recording.addInput(id, file);
    for (const file of outputFiles.filter((name) => read.has(name))) {
      const bytes = sizes.get(file) ?? lacks(`the file ${quote(file)}`, "size in workflow.specification.files");
      recording.addOutput(id, file, bytes);
    }
    return { sizes: sumOver(outputFiles, (file) => sizes.get(file) ?? 0), measured: run.writtenBytes };
  });
  for (const { id, parents } of specification.tasks) for (const parent of parents) recording.addEdge(parent, id);
  for (const { id, children } of specification.tasks) for (const child of children) recording.addEdge(id, child);
  return outputs;
}

/** Up to 1.4 each task holds its own figures and is known by its name, and a file by its path and name. */
function recordJoined(tasks: z.output<typeof joinedSchema>, unit: number, recording: Recording): Output[] {
  const outputs = tasks.map((task): Output => {
    const { name, cores, memory, memoryInBytes, bytesWritten = 0 } = task;
    const work = task.runtimeInSeconds ?? task.runtime ?? lacks(`the task ${quote(name)}`, "run time");
    const bytes = memoryInBytes ?? BYTES.KB * (memory ?? 0);
    recording.addTask(name, work, undefined, { cores: cores ?? 0, memory: bytes / BYTES_IN_MB });
    let sizes = 0;
    for (const file of task.files) {
      const size = recording.size(file.sizeInBytes ?? file.size ?? lacks(`the file ${quote(file.name)}`, "size"));
      const whole = file.path ? `${file.path}/${file.name}`.replace(/\/+/g, "/") : file.name;
      if (file.link === "input") recording.addInput(name, whole);
      else {
        recording.addOutput(name, whole, unit * size);
        sizes += size;
      }
    }
    return { sizes, measured: task.writtenBytes ?? BYTES.KB * bytesWritten };
  });
  const nameById = new Map(tasks.map(({ id, name }) => [id, name]));
  const named = (task: string): string => (recording.has(task) ? task : (nameById.get(task) ?? task));
  for (const { name, parents } of tasks) for (const parent of parents) recording.addEdge(named(parent), name);
  for (const { name, children } of tasks) for (const child of children) recording.addEdge(name, named(child));
  return outputs;
}

/**
 * The bytes in one unit of the sizes, with a warning unless the file shows that they are bytes. Up to 1.3 the schema says
 * KB, yet Pegasus's instances hold bytes; Makeflow's appear to hold KB, and kept their numbers in `sizeInBytes`.
 */
function unitOfSizes(outputs: readonly Output[], schemaSaysKb: boolean, system: unknown, warn?: Warn): number {
  if (/pegasus/i.test(String(system))) return 1;
  const ratios = outputs.flatMap(({ sizes, measured = 0 }) => (sizes > 0 && measured > 0 ? [measured / sizes] : []));
  const median = ratios.sort((a, b) => a - b)[ratios.length >> 1];
  const isNear = (bytes: number): boolean => median > bytes / AGREEMENT && median < bytes * AGREEMENT;
  const advice = "write sizeUnit: KB or sizeUnit: B beside file:";
  const evidence = `a typical task wrote ${Math.round(median)} times the size of its outputs`;
  if (isNear(1000) && (schemaSaysKb || /makeflow/i.test(String(system)))) {
    const source = schemaSaysKb ? "the schema says up to WfFormat 1.3" : "Makeflow's instances give them";
    warn?.(`file sizes are read as KB, as ${source}: ${evidence}`);
    return 1000;
  }
  if (isNear(1000))
    warn?.(`file sizes are read as bytes, as sizeInBytes says, but look like KB: ${evidence}; ${advice}`);
  else if (schemaSaysKb && !isNear(1)) {
    warn?.(
      `file sizes are read as bytes, as Pegasus's instances give them, though up to WfFormat 1.3 the schema says KB; ${advice}`,
    );
  }
  return 1;
}

function lacks(subject: string, what: string): never {
  throw new InputError(`${subject} has no ${what}`);
}
