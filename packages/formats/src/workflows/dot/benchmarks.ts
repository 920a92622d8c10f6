// Snakemake's extended benchmarks, as TSV or JSON lines, and which job of its graph each one measured.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { addTo, cached } from "../../collections.js";
import { isRecord } from "../../text/document.js";
import { findHeader } from "../../text/header.js";
import { parseNumber } from "../../text/numbers.js";
import { forEachRow } from "../../text/rows.js";
import { BYTES_IN_MB, type Resources } from "../recorded.js";
import { plainSpaces } from "../../text/wording.js";

export interface Benchmark extends Resources {
  readonly work: number;
  readonly rule: string;
  readonly wildcards: ReadonlyMap<string, string>;
}

const MIB = 2 ** 20 / BYTES_IN_MB;
const HEADINGS = ["s", "h:m:s", "max_rss", "rule_name", "wildcards"];
/** An entry of a dictionary as Python prints it, if its value is text or a number. */
const ENTRY = /'(\w+)': (?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|([\d.]+))/g;

export const isBenchmarks = (text: string): boolean => /\bh:m:s\b/.test(text.slice(0, 10_000));

/** By rule and wildcards. A job that was measured repeatedly has its mean time and its largest memory. */
export function parseBenchmarks(text: string): Map<string, Benchmark> {
  const jobs = new Map<string, Benchmark>();
  const repeats = new Map<string, number>();
  forEachRecord(text, (record, line) => {
    const job = benchmarkOf(record, line);
    const id = [job.rule, ...[...job.wildcards].map((entry) => entry.join(": ")).sort()].join(", ");
    const [count, { work, memory = 0 }] = [repeats.get(id) ?? 0, jobs.get(id) ?? job];
    repeats.set(id, count + 1);
    jobs.set(id, { ...job, work: (count * work + job.work) / (count + 1), memory: Math.max(memory, job.memory ?? 0) });
  });
  return jobs;
}

function forEachRecord(text: string, visit: (record: Record<string, unknown>, line: number) => void): void {
  if (text.trimStart().startsWith("{")) {
    text.split("\n").forEach((line, at) => line.trim() && visit(parseLine(line, at + 1), at + 1));
    return;
  }
  const header = findHeader(text, (heading) => HEADINGS.includes(heading));
  let headings = header.cells;
  forEachRow(text, header.separator, (cells, line) => {
    // Each of the files that were joined has its header.
    if (cells.includes("h:m:s")) headings = cells;
    else if (line > header.line) visit(Object.fromEntries(headings.map((name, at) => [name, cells[at]])), line);
    return true;
  });
}

function parseLine(text: string, line: number): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new InputError("expected one benchmark, as JSON, on each line", { line });
  }
}

function dictionaryOf(value: unknown): Map<string, string> {
  const entries = isRecord(value)
    ? Object.entries(value)
    : [...String(value).matchAll(ENTRY)].map(([, key, ...texts]) => [key, texts.join("").replace(/\\(['\\])/g, "$1")]);
  return new Map(entries.map(([key, text]) => [String(key), plainSpaces(String(text))]));
}

function benchmarkOf(record: Record<string, unknown>, line: number): Benchmark {
  if (!record.rule_name || !record.wildcards) {
    const advice = "run snakemake with --benchmark-extended, or write a table with id and work";
    throw new InputError(`this benchmark has no rule_name and wildcards to tell its job by; ${advice}`, { line });
  }
  // What was not measured is NA or a dash.
  const number = (value: unknown): number => parseNumber(String(value)) || 0;
  const work = parseNumber(String(record.s));
  if (!(work >= 0)) throw new InputError(`expected seconds, found ${quote(record.s)}`, { line, path: ["s"] });
  const resources = dictionaryOf(record.resources);
  return {
    rule: String(record.rule_name),
    wildcards: dictionaryOf(record.wildcards),
    work,
    cores: number(record.threads),
    memory: Math.max(number(resources.get("mem_mb")), MIB * number(record.max_rss)),
    gpus: number(resources.get("gpu") ?? resources.get("nvidia_gpu")),
  };
}

type Values = Map<string, Set<string>>;

/**
 * The benchmarks that each job may have: one, unless the graph leaves it open. A job's label has its rule, and only
 * those of its wildcards that none of its parents has. `order` puts parents first.
 */
export function matchBenchmarks(
  benchmarks: readonly Benchmark[],
  labels: readonly (readonly string[])[],
  parents: readonly (readonly number[])[],
  order: readonly number[],
): Benchmark[][] {
  const index = new Map<string, Benchmark[]>();
  for (const one of benchmarks) {
    for (const key of [one.rule, ...[...one.wildcards].map((entry) => `${one.rule}\n${entry.join(": ")}`)])
      addTo(index, key, one);
  }
  const matches = labels.map((): Benchmark[] => []);
  const known = labels.map((): Values => new Map());
  const taken = new Set<Benchmark>();
  const include = (values: Values, name: string, value: string): unknown =>
    cached(values, name, () => new Set()).add(value);

  function match(job: number): void {
    const [rule, ...lines] = labels[job];
    const own = lines.map((line) => /^([^:]*):? ?(.*)$/.exec(line)?.slice(1) ?? []);
    const values: Values = new Map();
    for (const parent of parents[job]) {
      for (const [name, all] of known[parent]) for (const value of all) include(values, name, value);
    }
    for (const [name, value] of own) values.set(name, new Set([value]));
    const [name] = index.get(rule)?.[0].wildcards.keys() ?? [];
    const keys = name === undefined ? [rule] : [...(values.get(name) ?? [])].map((one) => `${rule}\n${name}: ${one}`);
    const fitting = keys
      .flatMap((key) => index.get(key) ?? [])
      .filter(({ wildcards }) => [...wildcards].every(([key, value]) => values.get(key)?.has(value)))
      .filter(({ wildcards }) => own.every(([key]) => wildcards.has(key)));
    matches[job] = fitting.filter((one) => !taken.has(one));
    if (matches[job].length === 1) taken.add(matches[job][0]);
    known[job] = matches[job].length > 0 ? new Map() : values;
    for (const { wildcards } of matches[job]) for (const [key, value] of wildcards) include(known[job], key, value);
  }

  // A job with parents of several samples, such as a tumour and its control, is settled once the others have theirs.
  for (let open = order, before = -1; taken.size > before; open = open.filter((job) => matches[job].length > 1)) {
    before = taken.size;
    open.forEach(match);
  }
  return matches;
}
