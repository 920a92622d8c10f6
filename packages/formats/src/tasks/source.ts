import { InputError, z } from "@cloudsched/core";
import type { Input } from "../files.js";
import { jobSettings, logFormatOf, readLog } from "../jobs/source.js";
import type { Source } from "../scenario/source.js";
import { tableSource } from "../scenario/table-source.js";
import { isDocumentName } from "../text/place.js";
import { parseEtc } from "./etc.js";
import { hasEtcName, numbersFormatOf, parseLengths } from "./numbers.js";

const taskSettings = jobSettings.omit({ overruns: true }).extend({
  format: z
    .enum(["lengths", "etc", "swf", "sacct", "batsim", "table"])
    .optional()
    .describe("By default the file's name and first lines say"),
});

type Settings = z.output<typeof taskSettings>;

async function formatOf(input: Input, { format, fields, columns }: Settings): Promise<Settings["format"]> {
  const stated = format ?? (fields ? "sacct" : columns && "table");
  if (stated) return stated;
  const numbers = isDocumentName(input.file) ? undefined : numbersFormatOf(await input.text());
  if (numbers && hasEtcName(input.file)) return "etc";
  const log = await logFormatOf(input);
  if (log || numbers !== "rows") return log ?? (numbers as Settings["format"]);
  throw new InputError(
    "this file has several numbers a line and no header; add one, such as id,length, or for a time on each machine write format: etc beside file:",
  );
}

/** A workflow's tasks from a table, or independent ones from a list of lengths, an ETC matrix or a job log. */
const taskSource: Source<typeof taskSettings> = {
  settings: taskSettings,
  async read(request) {
    const { file, input, settings, scenario, warn } = request;
    const format = await formatOf(input, settings);
    if (format === "lengths") return parseLengths(await input.text(), settings.decimal);
    if (format === "etc") {
      const machines = Array.isArray(scenario.machines) ? scenario.machines.length : undefined;
      return parseEtc(await input.text(), { machines, hasEtcName: hasEtcName(file), decimal: settings.decimal, warn });
    }
    const log = await readLog({ ...request, settings: { ...settings, format } }, format, "run times");
    if (!log) return tableSource.read(request);
    warn("only the run times of this log are read: here every job is there at time 0, and takes one whole machine");
    return { value: log.jobs.map(({ id, duration }) => ({ id, work: duration })), lines: log.lines };
  },
};

export const taskSources: Readonly<Record<string, Source>> = { tasks: taskSource };
