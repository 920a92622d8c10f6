// The KEY=VALUE lines of slurm.conf, and the like output of `scontrol show nodes`.
import { InputError } from "@cloudsched/core";
import { statementsOf } from "../text/statements.js";
import { unexpected } from "../text/wording.js";

/** A line's values, by their keys in lower case. */
export type Values = ReadonlyMap<string, string>;

export interface Definition {
  /** With those of DEFAULT lines. */
  readonly values: Values;
  /** Without them. */
  readonly own: Values;
  readonly line: number;
}

const SYNONYMS = new Map([
  ["procs", "cpus"],
  ["cputot", "cpus"],
  ["feature", "features"],
]);

/** Where a key comes twice, the first counts: later text, such as a Reason, is free. */
function valuesOf(statement: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const [, written, quoted, plain] of statement.matchAll(
    /(?<!\S)(\w+)\s*=(?:\s*"([^"]*)"|(?:\s+(?!\w+\s*=))?(\S*))/g,
  )) {
    const name = written.toLowerCase();
    const key = values.has("nodeset") ? name : (SYNONYMS.get(name) ?? name);
    if (!values.has(key)) values.set(key, quoted ?? plain);
  }
  return values;
}

/** Empty where the key is absent or scontrol shows no value. */
export const given = (values: Values, key: string): string =>
  values.get(key.toLowerCase())?.replace(/^(\(null\)|N\/A)$/, "") ?? "";

export const isYes = (values: Values, key: string): boolean => /^yes$/i.test(given(values, key));

export function listOf(values: Values, key: string): string[] {
  return (values.get(key)?.split(",") ?? []).filter((name) => name && name !== "(null)");
}

const KINDS = ["nodename", "partitionname", "nodeset", "downnodes"] as const;

export interface Definitions extends Record<(typeof KINDS)[number], Definition[]> {
  /** The other lines' last value of each key, and its line. */
  readonly settings: Map<string, string>;
  readonly lines: Map<string, number>;
}

function noDefinitions(): Definitions {
  return { nodename: [], partitionname: [], nodeset: [], downnodes: [], settings: new Map(), lines: new Map() };
}

/** By each line's first key. A line named DEFAULT gives values to the later lines of its kind. */
export function configuredDefinitions(text: string): Definitions {
  const definitions = noDefinitions();
  const defaults = new Map<string, Values>();
  for (const { statement, line } of statementsOf(text)) {
    if (/^\s*include\s/i.test(statement)) throw new InputError("Include is read only from a file", { line });
    const own = valuesOf(statement);
    const [[first, name] = ["", ""]] = own;
    const kind = KINDS.find((known) => known === first);
    if (!kind) {
      for (const [key, value] of own) definitions.settings.set(key, value);
      for (const key of own.keys()) definitions.lines.set(key, line);
      continue;
    }
    if (!/^[^=]+$/.test(name)) throw unexpected(name, "a name", { line });
    const values = new Map([...(defaults.get(kind) ?? []), ...own]);
    if (/^default$/i.test(name)) defaults.set(kind, values);
    else definitions[kind].push({ values, own, line });
  }
  return definitions;
}

export function shownDefinitions(text: string): Definitions {
  const definitions = noDefinitions();
  let line = 1;
  for (const part of text.split(/^(?=[ \t]*NodeName=)/m)) {
    const values = valuesOf(part);
    if (/^\s*NodeName=/.test(part)) definitions.nodename.push({ values, own: values, line });
    line += part.split("\n").length - 1;
  }
  return definitions;
}
