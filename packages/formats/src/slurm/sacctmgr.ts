// The tables of `sacctmgr -P show assoc` and `sacctmgr -P show qos`.
import { type Fields, InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { parseCount } from "../jobs/sacct-values.js";
import { findHeader } from "../text/header.js";
import { parseNumber } from "../text/numbers.js";
import { within } from "../text/place.js";
import { forEachRow } from "../text/rows.js";
import { listed } from "../text/wording.js";
import { knownTres, limitsOf, type Unmodelled } from "./tres.js";

const UNMODELLED = [
  ...["GrpTRESMins", "GrpTRESRunMins", "GrpWall", "MaxTRESRunMinsPU", "MaxTRESRunMinsPA", "UsageThres"],
  ...["GrpJobsAccrue", "MaxJobsAccrue", "MaxJobsAccruePU", "MaxJobsAccruePA"],
];

interface Row {
  /** The cell under a heading; empty if there is no such column. */
  cell(heading: string): string;
  /** The blanks before its account. */
  readonly indent: number;
  readonly line: number;
}

function rowsOf(text: string, table: "assoc" | "qos", required: readonly string[]): Row[] {
  const keyOf = (heading: string): string => {
    const key = heading.toLowerCase().replaceAll(" ", "");
    // Some headings have a second spelling.
    const short = key.replace(/^(maxjobs|maxtres)per(?:(u)ser|(a)ccount)$/, "$1p$2$3");
    return short.replace(/^(fairshare|shares)$/, "share").replace(/^parname$/, "parentname");
  };
  const keys = required.map(keyOf);
  const header = text.trim() ? findHeader(text, (heading) => keys.includes(keyOf(heading))) : undefined;
  const columns = new Map(header?.cells.map((heading, at) => [keyOf(heading), at]));
  // Between blanks, empty cells leave no trace.
  if (!header || header.separator === " " || !keys.every((key) => columns.has(key)))
    throw new InputError(`expected a header with ${required.join(" and ")}, as sacctmgr -P show ${table} prints it`);
  const at = (heading: string): number => columns.get(heading.toLowerCase()) ?? -1;
  const width = header.cells.findLastIndex(Boolean) + 1;
  const lines = text.split(/\r\n?|\n/);
  const rows: Row[] = [];
  forEachRow(text, header.separator, (cells, line) => {
    if (line <= header.line) return true;
    if (cells.length < width || cells.slice(width).some(Boolean))
      throw new InputError(`expected ${width} cells, found ${cells.length}`, { line });
    const cell = (heading: string): string => cells[at(heading)]?.normalize() ?? "";
    const indent = lines[line - 1].split(header.separator)[at("Account")]?.search(/\S/) ?? 0;
    requireWithin(rows.push({ cell, indent, line }), LIMITS.items, "or more rows", { line });
    return true;
  });
  return rows;
}

const withoutEmpty = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== "" && !Number.isNaN(value)),
  );

function limitIn(row: Row, jobs: string, tres: string, unmodelled: Unmodelled): Fields | undefined {
  const limit = withoutEmpty({
    jobs: parseCount(row.cell(jobs)),
    ...limitsOf(knownTres(tres, row.cell(tres), unmodelled)),
  });
  return Object.keys(limit).length > 0 ? limit : undefined;
}

function readRow(row: Row, unmodelled: Unmodelled, read: () => Fields): Fields {
  for (const heading of UNMODELLED) if (row.cell(heading)) unmodelled(heading);
  for (const [flag] of row.cell("Flags").matchAll(/NoReserve|NoDecay|Relative/gi)) unmodelled(`the QOS flag ${flag}`);
  return withoutEmpty(within({ line: row.line }, read));
}

/** An account's parent is its ParentName or, as `show assoc tree` prints it, the last account that is indented less. */
export function parseAssociations(text: string, cluster: string | undefined, unmodelled: Unmodelled): Fields[] {
  const above: { account: string; indent: number }[] = [];
  return ofCluster(rowsOf(text, "assoc", ["Account", "User"]), cluster).map((row) =>
    readRow(row, unmodelled, () => {
      const [account, user, shares] = [row.cell("Account"), row.cell("User"), row.cell("Share")];
      if (!account) throw new InputError("this association has no Account");
      let parent: string | undefined;
      if (!user) {
        while (above.length > 0 && above[above.length - 1].indent >= row.indent) above.pop();
        parent = row.cell("ParentName") || above.at(-1)?.account;
        above.push({ account, indent: row.indent });
      }
      return {
        account,
        user,
        partition: row.cell("Partition"),
        parent,
        // Slurm keeps `parent` as the largest 32-bit number, and some versions print that.
        shares: /^(parent|2147483647)$/i.test(shares) ? "parent" : parseCount(shares),
        priority: parseCount(row.cell("Priority")),
        maxJobs: parseCount(row.cell("MaxJobs")),
        group: limitIn(row, "GrpJobs", "GrpTRES", unmodelled),
      };
    }),
  );
}

function ofCluster(rows: Row[], cluster: string | undefined): Row[] {
  const nameOf = (row: Row): string => row.cell("Cluster").toLowerCase();
  const names = new Set(rows.map(nameOf));
  if (names.size < 2) return rows;
  if (cluster && names.has(cluster.toLowerCase())) return rows.filter((row) => nameOf(row) === cluster.toLowerCase());
  const advice = "export one with sacctmgr -P show assoc cluster=NAME";
  throw new InputError(`this table has the clusters ${listed([...names])}, and ClusterName is none of them; ${advice}`);
}

export function parseQos(text: string, unmodelled: Unmodelled): Fields[] {
  return rowsOf(text, "qos", ["Name", "Priority"]).map((row) =>
    readRow(row, unmodelled, () => ({
      name: row.cell("Name"),
      priority: parseCount(row.cell("Priority")),
      usageFactor: row.cell("UsageFactor") && parseNumber(row.cell("UsageFactor"), (mark) => mark),
      overPartition: /OverPartQOS/i.test(row.cell("Flags")) || undefined,
      group: limitIn(row, "GrpJobs", "GrpTRES", unmodelled),
      perUser: limitIn(row, "MaxJobsPU", "MaxTRESPU", unmodelled),
      perAccount: limitIn(row, "MaxJobsPA", "MaxTRESPA", unmodelled),
    })),
  );
}
