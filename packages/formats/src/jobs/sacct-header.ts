// Finds the fields of sacct's output, and what separates them.
import { InputError, type Warn } from "@cloudsched/core";
import { CORES, RUN_TIME } from "../table-names.js";
import { columnKey, findHeader } from "../text/header.js";
import { kindOf, separatedSplitter } from "./sacct-split.js";

const TELLING = /^(jobid|jobidraw|submit|start|end|elapsed|elapsedraw|alloccpus|ncpus|reqcpus|alloctres)$/;
const LONGEST_DELIMITER = 20;
const OPENING = 1 << 16;
/** The fields that Open XDMoD's manual has sites export, with no header. Older versions leave out the QOS. */
const XDMOD =
  "jobid,jobidraw,cluster,partition,qos,account,group,gid,user,uid,submit,eligible,start,end,elapsed,exitcode,state," +
  "nnodes,ncpus,reqcpus,reqmem,reqtres,alloctres,timelimit,nodelist,jobname";

export interface Layout {
  /** The fields' names, as `columnKey` gives them. */
  readonly keys: readonly string[];
  /** Any text. A space stands for any run of blanks. */
  readonly separator: string;
  readonly headerLine?: number;
  /** The row of dashes that marks columns of fixed width. */
  readonly rule?: string;
}

/** As in --format, a field may carry a width: `JobName%30`. */
function keysOf(names: readonly string[]): string[] {
  const keys = names.map((name) => columnKey(name.split("%")[0]));
  return keys.slice(0, keys.findLastIndex(Boolean) + 1);
}

/** `--delimiter` takes any text. It follows a known name, and leaves nothing but names. The usual separators give undefined. */
function ownDelimiter(header: string): string | undefined {
  const after = /(?:JobID(?:Raw)?|Submit|Elapsed(?:Raw)?)(.+)/i.exec(header)?.[1] ?? "";
  let [best, most] = ["", 1];
  for (let length = 1; length <= Math.min(after.length, LONGEST_DELIMITER); length++) {
    const names = header.split(after.slice(0, length));
    const known = names.filter((name) => TELLING.test(name.toLowerCase())).length;
    if (known > most && names.every((name) => /^[a-z]*$/i.test(name))) [best, most] = [after.slice(0, length), known];
  }
  return /^[\s"]*[,;|]?[\s"]*$/.test(best) ? undefined : best;
}

/** The header, if some early row names a job id and another of sacct's fields, or else three of them. */
function headerOf(text: string): Layout | undefined {
  const opening = text.slice(0, OPENING);
  if (!/job[\W_]?id|submit/i.test(opening)) return undefined;
  const isHeader = (keys: readonly string[]): boolean => {
    const known = keys.filter((key) => TELLING.test(key));
    return known.some((key) => key.startsWith("jobid"))
      ? known.length > 1
      : known.some((key) => /cpus|tres/.test(key)) && known.length > 2;
  };
  for (const [at, line] of opening.split(/\r\n?|\n/, 100).entries()) {
    const separator = ownDelimiter(line.trim());
    const keys = separator === undefined ? [] : keysOf(line.split(separator));
    if (separator !== undefined && isHeader(keys)) return { keys, separator, headerLine: at + 1 };
  }
  const { cells, separator, line } = findHeader(opening, (heading) => TELLING.test(columnKey(heading)));
  const keys = keysOf(cells);
  if (!isHeader(keys)) return undefined;
  const rule = separator === " " ? /^ *-+( +-+)+ *$/m.exec(opening)?.[0] : undefined;
  return { keys, separator, headerLine: line, rule: rule?.match(/-+/g)?.length === keys.length ? rule : undefined };
}

export function layoutOf(text: string, fields: readonly string[] | undefined, warn: Warn | undefined): Layout {
  const header = headerOf(text);
  if (header) return header;
  const rows = text.slice(0, OPENING).split(/[\r\n]+/, 20);
  const fitting = (keys: readonly string[], separator: string): number => {
    const split = separatedSplitter(separator, keys.map(kindOf), []);
    return rows.filter((row) => split(row, keys.length).length > 0).length;
  };
  if (fields) {
    const keys = keysOf(fields);
    const between = (rows[0].match(/[^a-z\d]+/gi) ?? []).slice(0, 30).map((gap) => gap.trim() || " ");
    const gaps = new Set(["|", ";", "\t", ",", ...between, " "]);
    const counts = [...gaps].map((separator) => ({ separator, count: fitting(keys, separator) }));
    // Of `|` and `^|^`, only the longer leaves clean cells.
    const [best] = counts.sort((a, b) => b.count - a.count);
    const { separator } = best.count > 0 || text.includes("|") ? best : findHeader(text, () => false);
    return { keys, separator };
  }
  const keys = [XDMOD, XDMOD.replace("qos,", "")]
    .map((list) => list.split(","))
    .find((list) => 2 * fitting(list, "|") >= rows.length);
  if (keys) {
    warn?.(`there is no header, so the fields are taken as those that Open XDMoD exports: ${keys.join(",")}`);
    return { keys, separator: "|" };
  }
  throw new InputError(
    "this sacct output has no header; in a scenario, list its fields beside file, as fields: JobID,Submit,Elapsed,NCPUS",
  );
}

/** Whether the run time or the cores are there only under a name that sacct does not print. */
function isOurTable(keys: readonly string[]): boolean {
  const has = (names: string): boolean => names.split(" ").some((name) => keys.includes(name));
  return (
    keys.some((key) => /^work(?!dir)|^duration/.test(key)) ||
    (!has("elapsed elapsedraw end") && keys.some((key) => RUN_TIME.split(" ").some((name) => key.startsWith(name)))) ||
    (!has("alloccpus ncpus reqcpus alloctres reqtres") && has(`cpu cores ${CORES}`))
  );
}

/** Whether the text has sacct's header and is no table of ours, or begins with a job id between bars and times. */
export function looksLikeSacct(text: string): boolean {
  const header = headerOf(text);
  // sacct writes no `job_id`, and no time as a small number.
  const hasPlainTimes = /job_id/i.test(text.slice(0, 4096)) && !/\d:\d\d|\d{9}/.test(text.slice(0, OPENING));
  if (header) return !isOurTable(header.keys) && !hasPlainTimes;
  return /^\s*\d[\w+[\]-]*\|(.*\|)?\d{4}-\d\d-\d\dT/.test(text.slice(0, 4096));
}
