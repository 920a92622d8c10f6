// Every file that the app writes is written here.
import {
  appendFileSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { type Awaitable, InputError } from "@cloudsched/core";
import type { DrawSettings, ReportFile } from "@cloudsched/report/figures";
import { inFile } from "../disk.js";
import { RECORD, recordedIn, requireReplaceable } from "./ownership.js";

interface NewFile {
  /** Its path within the folder. */
  readonly name: string;
  readonly content: string | Uint8Array | Iterable<string>;
}

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** So many files wait for the disk together. */
const WRITTEN_AT_ONCE = 32;

/** Also makes sure, before any work is spent, that the folder can take `names`. A name that ends in `/` is a folder's. */
export function makeFolder(folder: string, names: readonly string[] = []): Promise<void> {
  return inFile(folder, async () => {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    for (const file of names.filter((name) => name.endsWith("/")).map((name) => join(folder, name.slice(0, -1)))) {
      if (statSync(file, { throwIfNoEntry: false })?.isDirectory() === false) {
        throw new InputError("this is a file, but a folder is to be written here", { file });
      }
    }
    const files = names.filter((name) => !name.endsWith("/"));
    requireReplaceable(folder, files);
  });
}

/** The files are put in place only once all are whole, so a refusal or an interruption leaves the folder as it was. */
export function writeFiles(folder: string, files: Iterable<NewFile> | AsyncIterable<NewFile>): Promise<void> {
  return inFile(folder, () =>
    withStagingFolder(folder, async (staged) => {
      const names: string[] = [];
      const waiting: NewFile[] = [];
      const write = ({ name, content }: NewFile): Promise<void> =>
        inFile(join(folder, name), () => writeFile(join(staged, name), content, { flush: true }));
      for await (const file of files) {
        mkdirSync(dirname(join(staged, file.name)), { recursive: true });
        names.push(file.name);
        if (waiting.push(file) === WRITTEN_AT_ONCE) await Promise.all(waiting.splice(0).map(write));
      }
      await Promise.all(waiting.map(write));

      requireReplaceable(folder, names, staged);
      for (const inner of new Set(names.map(dirname))) mkdirSync(join(folder, inner), { recursive: true });
      const recorded = recordedIn(folder);
      appendFileSync(join(folder, RECORD), names.map((name) => (recorded.has(name) ? "" : `${name}\n`)).join(""));
      for (const name of names) renameSync(join(staged, name), join(folder, name));
    }),
  );
}

/** The staging folder is removed however the work ends, by a signal too. */
async function withStagingFolder(folder: string, work: (staged: string) => Promise<void>): Promise<void> {
  let staged: string | undefined;
  function remove(): void {
    if (staged !== undefined) rmSync(staged, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of STOPS) process.off(signal, stop);
    process.off("exit", remove);
  }
  function stop(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  for (const signal of STOPS) process.on(signal, stop);
  process.on("exit", remove);
  try {
    await work((staged = mkdtempSync(join(folder, ".partial-"))));
  } finally {
    remove();
  }
}

/** Writes a report's files, and returns the path of its page. With `figures`, each image gets a PDF beside it. */
export async function writeReport(
  folder: string,
  filesOf: (fonts?: DrawSettings) => Awaitable<AsyncIterable<ReportFile>>,
  figures: boolean = true,
): Promise<string> {
  // Only a PDF needs the fonts, which are slow to load.
  const fonts = figures ? { textWidth: (await import("./fonts.js")).textWidth } : undefined;
  const files = await filesOf(fonts);
  await writeFiles(folder, figures ? withPdfs(files) : files);
  return resolve(folder, "report.html");
}

async function* withPdfs(files: AsyncIterable<ReportFile>): AsyncGenerator<NewFile> {
  for await (const { name, content, size } of files) {
    yield { name, content };
    if (!size) continue;
    const { pdfOf } = await import("./pdf.js");
    yield { name: name.replace(/svg$/, "pdf"), content: await pdfOf(content as string, size) };
  }
}

/** For a sweep's own files, while its folder is locked. A reader finds the old file or the whole new one. */
export function replaceSync(file: string, text: string): void {
  writeFileSync(`${file}.partial`, text, { flush: true });
  renameSync(`${file}.partial`, file);
}

/** Appends to an open file, after cutting off all that follows its first `length` bytes. */
export function appendAfter(descriptor: number, length: number, text: string): void {
  if (fstatSync(descriptor).size > length) ftruncateSync(descriptor, length);
  appendFileSync(descriptor, text);
}
