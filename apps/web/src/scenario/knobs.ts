// The fields of a scenario that get a control, found from its schema and its text.
import type { Fields } from "@cloudsched/core";
import { besideCount, isWritten, type Pool, totalOf } from "@cloudsched/experiments/internal";
import { inWords } from "@cloudsched/report/internal";
import { parse } from "yaml";
import type { InUse } from "../worker/run.js";
import { isJson } from "./rewrite.js";
import { fieldsAt, type Path, type Schema, schemasAt } from "./schema.js";

export interface Knob {
  readonly path: Path;
  readonly label: string;
  /** As it is written. Empty if the field is left out. */
  readonly value: string;
  readonly schema: Schema;
  /** Of a bare number. */
  readonly unit?: string;
  /** Shown without being asked for. */
  readonly isUsual?: boolean;
  /** A setting of a file's reader, such as its time zone. */
  readonly isOfFile?: boolean;
  /** The number of machines of all kinds, which no field holds. */
  readonly isTotal?: boolean;
}

export interface Controls {
  readonly knobs: readonly Knob[];
  /** What a control does besides, or why one is missing. */
  readonly remarks: readonly string[];
}

const MOST_ENTRIES = 8;
/** These get a control even where the scenario leaves them out. */
const USUAL = ["deadline", "budget", "tolerableWait", "walltimes"];
const TOTAL = { type: "integer", minimum: 1, description: "In all. Each kind keeps its share." };

const isRecord = (value: unknown): value is Fields => value instanceof Object && !Array.isArray(value);
const isPlain = ({ type, enum: choices }: Schema): boolean =>
  choices !== undefined || [type].flat().some((one) => one && !["object", "array", "null"].includes(one));

/** Undefined while the text is not valid YAML. */
export function controlsOf(
  text: string,
  root: Schema,
  { numbers, pool }: InUse = { numbers: {} },
): Controls | undefined {
  let data: Fields;
  try {
    data = parse(text, { logLevel: "error" }) as Fields;
  } catch {
    return undefined;
  }
  if (!isRecord(data)) return undefined;
  const [knobs, remarks]: [Knob[], string[]] = [[], []];
  // What a control replaces stays as a comment, and JSON has none.
  const canReplace = !isJson(text);

  function add(path: Path, label: string, kind: Pick<Knob, "isUsual" | "isOfFile">): void {
    const value = path.reduce((parent: unknown, step) => (Object(parent) as Fields)[step], data);
    const schema = schemasAt(root, path).find(isPlain);
    if (!schema || value instanceof Object) return;
    const unit = /In (\S+), or text with a unit/.exec(schema.description ?? "")?.[1];
    const used = path[2] === "count" ? 1 : numbers[path.join(".")];
    const shown = used === undefined ? schema : { ...schema, default: Number(used.toPrecision(3)) };
    knobs.push({
      path,
      label,
      value: String(value ?? ""),
      schema: value === undefined ? shown : schema,
      unit,
      ...kind,
    });
  }

  function addMachines(pool: Pool): void {
    const { field, kinds } = pool;
    const list = data[field];
    const entries = isWritten(list) && list.length <= MOST_ENTRIES ? list : [];
    const isListed = isWritten(list) || (canReplace && (list !== undefined || !("generate" in data)));
    const hasTotal = kinds && isListed && (entries.length <= 1 || entries.every(({ count }) => count !== undefined));
    if (hasTotal) {
      const value = String(totalOf(data, pool));
      knobs.push({ path: [field], label: field, value, schema: TOTAL, isUsual: true, isTotal: true });
    }
    entries.forEach(({ id, count }, at) => {
      const canCount = besideCount(data, pool, at, 1) !== undefined;
      const isUsual = hasTotal
        ? entries.length > 1 && entries.length <= 4
        : entries.length <= 4 || count !== undefined || at === entries.length - 1;
      if (canCount) add([field, at, "count"], `${id} ${field}`, { isUsual });
      add([field, at, "speed"], `${id} speed`, { isUsual: !canCount });
    });
    if (!("generate" in data) && !knobs.some(({ path }) => path[2] === "count") && !kinds)
      remarks.push(`The number of ${field} is fixed, since each has times or links of its own.`);
  }

  function addGroup(name: string, isOfFile: boolean): void {
    for (const field of fieldsAt(root, [name]).filter((one) => one !== "file")) {
      const isSet = (Object(data[name]) as Fields)[field] !== undefined;
      if (name === "weights") add([name, field], `${inWords(field.replace(/Kwh$/, ""))} weight`, { isUsual: true });
      else if (name === "generate") add([name, field], inWords(field), { isUsual: isSet });
      else add([name, field], `${inWords(name)} ${inWords(field)}`, { isUsual: isSet && !isOfFile, isOfFile });
      for (const part of isOfFile && field === "columns" ? fieldsAt(root, [name, field]) : [])
        add([name, field, part], `the column "${part}"`, { isOfFile });
    }
  }

  if (pool) addMachines(pool);
  for (const [name, { type }] of Object.entries(root.properties ?? {})) {
    if (name === "problem" || name === "ahp" || (name === "weights" && data.ahp && !canReplace)) continue;
    const value = data[name];
    if (name !== pool?.field) add([name], inWords(name), { isUsual: value !== undefined || USUAL.includes(name) });
    const isOfFile = isRecord(value) && "file" in value;
    if (isOfFile || (name === "generate" ? name in data : type === "object")) addGroup(name, isOfFile);
  }
  if (data.ahp && canReplace)
    remarks.push("The judgments under ahp give these weights. Editing a weight keeps them as a comment.");
  return { knobs, remarks };
}

const ROUND = [1, 1.5, 2, 3, 5, 7.5];

/** The next round value above or below, in the same unit. Undefined if there is no number to start from, or none in range. */
export function stepped({ value, schema }: Pick<Knob, "value" | "schema">, direction: 1 | -1): string | undefined {
  const [, digits, unit] = /^(\d*\.?\d+(?:e-?\d+)?)(\s*\D*)$/.exec(value || String(schema.default)) ?? [];
  if (digits === undefined) return undefined;
  const number = Number(digits);
  const power = Math.floor(Math.log10(number || 1));
  const round = [power - 1, power, power + 1].flatMap((exponent) =>
    ROUND.map((factor) => Number(`${factor}e${exponent}`)),
  );
  const isCounted = schema.type === "integer" && number + direction <= 30;
  const next = isCounted
    ? number + direction
    : direction > 0
      ? round.find((one) => one > number)
      : round.findLast((one) => one < number);
  const { minimum = 0, maximum = Infinity } = schema;
  return next === undefined || next < minimum || next > maximum ? undefined : `${next}${unit}`;
}
