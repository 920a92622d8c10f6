// What the benchmarks share. Each benchmark is a script that prints Markdown tables.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../apps/benchmark/dist/cli.js", import.meta.url));

/** A path in the public data sets (see docs/performance.md), or undefined if they are absent. */
export function referenceData(path) {
  const folder = process.env.CLOUDSCHED_DATA ?? fileURLToPath(new URL("../../shared/data", import.meta.url));
  return existsSync(join(folder, path)) ? join(folder, path) : undefined;
}

/** A folder that is removed when the benchmark ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cloudsched-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The median of what `measure` gives in `tries` calls. */
export async function median(tries, measure) {
  const values = [];
  while (values.length < tries) values.push(await measure());
  return values.sort((a, b) => a - b)[tries >> 1];
}

export async function secondsOf(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const REPORT_MEMORY = fileURLToPath(new URL("report-memory.cjs", import.meta.url));

/** Runs Node in a fresh process, which must exit with `status`. Gives its output, its wall-clock time and its peak memory in MB. */
export function node(args, status = 0) {
  const started = performance.now();
  const done = spawnSync(process.execPath, ["--require", REPORT_MEMORY, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  if (done.status !== status) throw new Error(`node ${args.join(" ")} failed:\n${done.stderr}`);
  const kibibytes = Number([...done.stderr.matchAll(/^peak (\d+)$/gm)].at(-1)[1]);
  return { stdout: done.stdout, seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

export const cloudsched = (...args) => node([CLI, ...args.map(String)]);

/** Prints rows, each an object by column name. Numbers that are not whole get three significant digits. */
export function printTable(title, rows) {
  const show = (value) =>
    typeof value === "number"
      ? value.toLocaleString("en-US", Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 })
      : value;
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => show(row[column])))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
