import type { Awaitable } from "@cloudsched/core";
import type { DrawSettings, ReportFile } from "@cloudsched/report/figures";
import { writeReport } from "./files.js";
import { printJson } from "./json.js";
import { note, print } from "./terminal.js";

/** A command's result in each form. The text and the files are made only if they are asked for. */
interface Forms {
  readonly document: unknown;
  text(): Awaitable<string>;
  files?(fonts?: DrawSettings): Awaitable<AsyncIterable<ReportFile>>;
  /** Said of the files, before the path of the report. */
  readonly written?: string;
}

export interface OutputFlags {
  readonly json?: boolean;
  readonly out?: string;
}

export async function present({ json, out }: OutputFlags, { document, text, files, written }: Forms): Promise<void> {
  // Files go first: a closed pipe ends the program.
  const report = out !== undefined && files && (await writeReport(out, files));
  if (json) await printJson(document);
  else print(await text());
  if (report) note(`\n${written ? `${written}\n` : ""}The report is ${report}`);
}
