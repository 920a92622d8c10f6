// What a file holds, for files that come with no scenario to say so.
import type { FileSystem } from "../file-system.js";
import { type Input, openFile } from "../files.js";
import { looksLikeSlurmNodes } from "../jobs/slurm-nodes.js";
import { logFormatOf } from "../jobs/source.js";
import { looksLikeTopologyConf } from "../network/topology-conf.js";
import { isTopologyYaml } from "../network/topology-yaml.js";
import { isPriceList } from "../prices/columns.js";
import { hasEtcName, numbersFormatOf } from "../tasks/numbers.js";
import { isRecord } from "../text/document.js";
import { endingOf, isDocumentName } from "../text/place.js";
import { isBitbrains } from "../usage/bitbrains.js";
import { holdsMembers } from "../usage/read.js";
import { isWfFormat, textFormatOf } from "../workflows/detect.js";
import { FLOWCHART } from "../workflows/nextflow/mermaid.js";

export type FileKind =
  | "scenario"
  | "experiment"
  | "fleet snapshot"
  | "results"
  | "workflow"
  /** A workflow by itself, or the graph of a Nextflow trace. */
  | "DOT graph"
  | "Mermaid graph"
  | "Nextflow trace"
  | "price list"
  | "job log"
  | "slurm.conf"
  | "Slurm nodes"
  | "Slurm associations"
  | "Slurm QOS"
  | "Slurm topology"
  | "carbon intensities"
  | "PlanetLab trace"
  | "Bitbrains trace"
  | "trace archive"
  | "ETC matrix"
  | "matrix"
  | "table";

/** Undefined for a file of no known kind. One in a format that is known and not supported is refused. */
export async function recognise(fileSystem: FileSystem, file: string): Promise<FileKind | undefined> {
  if (await holdsMembers(fileSystem, file)) return "trace archive";
  // Prose with a table in it would pass for the output of sacct.
  if (endingOf(file) === "md") return undefined;
  const input = openFile(fileSystem, file);
  const opening = (await input.text()).slice(0, 1 << 16);
  if (/^problem *:/m.test(opening)) return "scenario";
  // What cloudsched wrote itself, such as a result or a Q table, states its format's version. A scenario does not.
  if (/^\s*\{\s*"formatVersion"/.test(opening)) return /"results"\s*:/.test(opening) ? "results" : undefined;
  return isDocumentName(file) || /^\s*(\{|\[\s*[[{])/.test(opening) ? documentKind(input) : textKind(input, opening);
}

async function documentKind(input: Input): Promise<FileKind> {
  const data = await input.data();
  if (isWfFormat(data)) return "workflow";
  if (await logFormatOf(input)) return "job log";
  if (isTopologyYaml(data)) return "Slurm topology";
  if (Array.isArray(data)) return Array.isArray(data[0]) ? "matrix" : "table";
  if (isRecord(data) && Array.isArray(data.results)) return "results";
  if (!isRecord(data) || "problem" in data) return "scenario";
  if ("scenario" in data) return "experiment";
  return "hosts" in data && "vms" in data ? "fleet snapshot" : "scenario";
}

async function textKind(input: Input, opening: string): Promise<FileKind | undefined> {
  const lines = opening.split("\n", 20).filter((line) => !/^\s*(#|$)/.test(line));
  const headings = (lines[0] ?? "").toLowerCase().split(/\s*[,;|\t]\s*/);
  const has = (...names: RegExp[]): boolean => names.every((name) => headings.some((one) => name.test(one)));

  if (looksLikeTopologyConf(opening)) return "Slurm topology";
  if (looksLikeSlurmNodes(opening)) return /\bCPU(Alloc|Tot)=\d/.test(opening) ? "Slurm nodes" : "slurm.conf";
  if (has(/^account$/, /^(fair)?share$/)) return "Slurm associations";
  if (has(/^name$/, /^(usagefactor|maxjobspu|maxtrespu|gracetime)$/)) return "Slurm QOS";
  if (isBitbrains(opening)) return "Bitbrains trace";
  const numbers = endingOf(input.file) === "stg" ? undefined : numbersFormatOf(opening);
  if (numbers === "etc" || (numbers && hasEtcName(input.file))) return "ETC matrix";
  // A column of percentages is a VM's load. Any other may be a list of task lengths.
  if (numbers === "lengths") return lines.every((line) => Number(line) <= 100) ? "PlanetLab trace" : "table";
  if (FLOWCHART.test(opening)) return "Mermaid graph";
  const format = textFormatOf(opening, input.file);
  if (format) return format === "nextflow" ? "Nextflow trace" : format === "dot" ? "DOT graph" : "workflow";
  if (isSquare(await input.text())) return "matrix";
  if (await logFormatOf(input)) return "job log";
  if (isPriceList(opening) || has(/^price/, /^(v?cpus?|cores)$/)) return "price list";
  if (has(/intensity|co2|carbon|moer/)) return "carbon intensities";
  if (has(/latency|(\b|_)rtt/)) return "matrix";
  return ["csv", "tsv"].includes(endingOf(input.file)) ? "table" : undefined;
}

/** Whether there are as many rows as columns, of numbers alone or with the same labels on both sides. */
function isSquare(text: string): boolean {
  const rows = text.trim().split("\n");
  const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => row.trim().split(/[\s,;]+/));
  const isBare = [...first, ...last].every((cell) => Number(cell) >= 0);
  return rows.length > 1 && rows.length === last.length && (isBare || first.at(-1) === last[0]);
}
