// The machines of a table or a scenario, as `cluster` needs them: an id, and numbers.
import { amount, type Fields, id, InputError, list, validate, z } from "@cloudsched/core";
import { indexIds, quote, shapeOf } from "@cloudsched/core/internal";
import type { ScenarioDocument } from "@cloudsched/formats";
import { basename } from "pathe";
import { rewording } from "../errors.js";
import type { Files } from "../files.js";
import { openScenario } from "../scenario.js";

export interface MachineList {
  readonly machines: readonly (Fields & { readonly id: string })[];
  readonly warnings: readonly string[];
}

export interface ListSettings {
  /** Each is `field=heading`. */
  readonly column?: readonly string[];
  readonly ignore?: readonly string[];
  readonly decimal?: string;
  readonly seed?: number;
  readonly files: Files;
}

const KNOWN = new Map([
  ["speed", amount()],
  ["storage", amount("MB")],
  ["bandwidth", amount("MB/s")],
]);

export async function readMachines(
  file: string,
  features: readonly string[],
  settings: ListSettings,
): Promise<MachineList> {
  if (!/\.(ya?ml|json)(\.gz)?$/i.test(file)) return readTable(file, features, settings);
  if (settings.column || settings.ignore || settings.decimal) {
    throw new InputError("--column, --ignore and --decimal are for a table; a scenario has them beside file:");
  }
  const document = await settings.files.readDocument(file);
  const fields = (Array.isArray(document.data) ? { machines: document.data } : (document.data ?? {})) as Fields;
  // A list with nothing to run on it is read alone, so that a price list needs no cloud column.
  const tasks = (fields.tasks ?? []) as unknown[];
  if (fields.machines && fields.generate === undefined && tasks.length === 0) {
    return readList({ ...document, data: { machines: fields.machines } }, features, settings.files);
  }
  const { scenario, warnings } = await openScenario(file, settings.files, { seed: settings.seed });
  const { machines } = scenario as Partial<MachineList>;
  if (machines === undefined) throw new InputError("this scenario has no list of machines", { file });
  return { machines, warnings };
}

async function readTable(
  file: string,
  features: readonly string[],
  { column = [], ignore, decimal, files }: ListSettings,
): Promise<MachineList> {
  const columns = column.map((mapping) => {
    const [, field, heading] = /^([^=]+)=(.+)$/s.exec(mapping) ?? [];
    if (field === undefined) throw new InputError(`--column: expected field=heading, found ${quote(mapping)}`);
    return [field.trim(), heading.trim()];
  });
  const machines = { file: basename(file), columns: Object.fromEntries(columns), ignore, ...(decimal && { decimal }) };
  return rewording(() => readList({ file, data: { machines } }, features, files), withFlags);
}

/** The table reader's advice is for a scenario file. */
function withFlags({ reason, place }: InputError): InputError {
  const advice = reason
    .replace(/write columns: \{(.+?): (.+?)\}/, "add --column $1=$2")
    .replace(/write ignore: \[(.+?)\] beside file/, "add --ignore $1")
    .replace(/write decimal: .*$/, "add --decimal . or --decimal ,")
    .replace(/^in columns or units:/, "in --column:");
  return new InputError(advice, place);
}

async function readList(document: ScenarioDocument, features: readonly string[], files: Files): Promise<MachineList> {
  const numbers = features.map((name) => [name, (KNOWN.get(name) ?? z.number()).optional()]);
  const entry = z.object({ id }).extend(Object.fromEntries(numbers) as Record<never, never>);
  const schema = z.object({ machines: list(entry).min(1) });
  function parse(fields: Fields): MachineList["machines"] {
    const { machines } = validate(schema, fields);
    indexIds(machines, "machines");
    return machines.map((machine, at) => ({ ...(fields.machines as Fields[])[at], ...machine }));
  }
  const expanded = await files.expandScenario(document, { name: "hybrid", shape: () => shapeOf(schema), parse });
  const { scenario: machines, warnings } = await expanded.parse();
  return { machines, warnings };
}

/** A machine's number of this name, which is dotted if it is nested, as `price.hour` is. */
export function featureOf(machine: Fields, name: string): number | undefined {
  const value =
    machine[name] ?? name.split(".").reduce<unknown>((parent, key) => (parent as Fields | undefined)?.[key], machine);
  return typeof value === "number" ? value : undefined;
}
