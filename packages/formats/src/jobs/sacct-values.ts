// Durations, counts and resources as sacct prints them, or as a spreadsheet saves them again. Unknown ones are NaN.
import { parseNumber } from "../text/numbers.js";
import { scale } from "../text/units.js";
import { unexpected } from "../text/wording.js";

const UNKNOWN = /^(|unknown|none|none assigned|n\/a|invalid|-1|unlimited|partition_limit|\(null\))$/i;
/** A spreadsheet takes 00:05:00 for a time of day, and may save it as 12:05:00 AM. */
const DURATION = /^(?:(\d{1,9})-)?(\d{1,9}):([0-5]?\d(?:\.\d+)?)(?::([0-5]\d(?:\.\d+)?))?(\s?[AP]M)?$/i;
/** Slurm's megabytes are 2^20 bytes. */
const MB_PER_SLURM_MB = 1.048576;
/** Old versions mark memory for each CPU with this bit, and some print the bit as part of the number. */
const PER_CPU_FLAG = 2 ** 31;
/** Half of the last of two decimals. */
const HALF_DIGIT = 0.005;

export function isKnown(cell: string): boolean {
  return (cell[0] >= "0" && cell[0] <= "9") || !UNKNOWN.test(cell);
}

/** `[[days-]hours:]minutes:seconds` or `days-hours:minutes`. With `toMinutes`, two parts are hours and minutes. */
export function parseDuration(cell: string, toMinutes: boolean = false): number {
  if (!isKnown(cell)) return NaN;
  const parts = DURATION.exec(cell);
  if (!parts) throw unexpected(cell, "a duration such as 1-02:30:00");
  const { 1: days, 2: first, 3: second, 4: third, 5: half } = parts;
  if (third === undefined && days === undefined && !half && !toMinutes) return 60 * Number(first) + Number(second);
  const hours = half ? (Number(first) % 12) + (/p/i.test(half) ? 12 : 0) : Number(first);
  return 86400 * Number(days ?? 0) + 3600 * hours + 60 * Number(second) + Number(third ?? 0);
}

/**
 * sacct rounds a size to two decimals under --units, and this gives the least that it can have been. Without that option
 * it prints halves, which are exact.
 */
function lowEnd(number: string): number {
  return /\.(?!50)\d\d$/.test(number) ? Math.max(0, Number(number) - HALF_DIGIT) : parseNumber(number, (mark) => mark);
}

/** By how many MB a size that was taken as exact, such as `62.50G`, may have been rounded up. */
export function roundingOf(memory: number): number {
  const megabytes = Math.round(memory / MB_PER_SLURM_MB);
  return HALF_DIGIT * MB_PER_SLURM_MB * ([1024, 1024 ** 2].find((unit) => megabytes % unit === unit / 2) ?? 0);
}

/** A whole number, which sacct may shorten as `2K`. */
export function parseCount(cell: string): number {
  if (!isKnown(cell)) return NaN;
  const count =
    cell.endsWith("K") || cell.endsWith("k")
      ? Math.ceil(1024 * lowEnd(cell.slice(0, -1)))
      : parseNumber(cell, (mark) => (mark === "." ? "," : "."));
  if (!Number.isInteger(count)) throw unexpected(cell, "a whole number");
  return count;
}

/** The MB in `62.50G`. In `ReqMem`, a last `c` or `n` means for each CPU or each node. */
export function parseMemory(cell: string, cores: number = 1, nodes: number = 1): number {
  if (!isKnown(cell) || cell.endsWith("?")) return NaN;
  const [, number, prefix, each] = /^(\d+(?:\.\d+)?)([KMGTP]?)([cn]?)$/i.exec(cell) ?? [];
  if (number === undefined) throw unexpected(cell, "memory such as 4000M");
  const megabytes = lowEnd(number) * 1024 ** ("KMGTP".indexOf(prefix.toUpperCase() || "M") - 1);
  const flagged = each !== "" && megabytes >= PER_CPU_FLAG;
  const times = flagged || /c/i.test(each) ? cores : each ? nodes : 1;
  return scale((flagged ? megabytes - PER_CPU_FLAG : megabytes) * times, MB_PER_SLURM_MB);
}

export interface Resources {
  readonly cores: number;
  readonly nodes: number;
  readonly memory: number;
  readonly gpus: number;
}

/** A list of trackable resources (TRES), such as `cpu=8,gres/gpu:a100=2,gres/gpu=2,mem=24000M,node=1`. */
export function parseTres(cell: string): Resources {
  const pairs = cell.toLowerCase().split(",");
  const values = new Map(pairs.map((pair) => pair.trim().split("=") as [string, string | undefined]));
  // The count for each type of GPU stands beside the total, if the site tracks both.
  const typed = [...values].filter(([name]) => name.startsWith("gres/gpu:"));
  const gpus = values.has("gres/gpu") ? [values.get("gres/gpu")] : typed.map(([, count]) => count);
  return {
    cores: parseCount(values.get("cpu") ?? ""),
    nodes: parseCount(values.get("node") ?? ""),
    memory: parseMemory(values.get("mem") ?? ""),
    gpus: values.has("cpu") || gpus.length > 0 ? gpus.reduce((sum, count = "") => sum + parseCount(count), 0) : NaN,
  };
}

/** The GPUs in a list of generic resources (GRES), such as `gpu:a100:2(S:0-1),gpu:v100:1,mps:200`. */
export function parseGresGpus(cell: string): number {
  let gpus = 0;
  for (const resource of cell.replace(/\([^)]*\)/g, "").split(",")) {
    const [name, ...rest] = resource.trim().split(":");
    // Some versions print the number by which Slurm knows the name `gpu`.
    if (/^(gpu|7696487)$/i.test(name))
      gpus += /^\d+K?$/i.test(rest.at(-1) ?? "") ? parseCount(rest[rest.length - 1]) : 1;
  }
  return gpus;
}
