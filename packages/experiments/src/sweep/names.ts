// What figures and tables call algorithms and the values of varied fields.
import { InputError, type Problem } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import { basename } from "pathe";
import { type Axis, type Design, showValue } from "./design.js";
import { measuresOf } from "./focus.js";
import { isObject } from "./vary.js";

/** An experiment's `names`. A key is an algorithm, a metric, a varied path, a value, or `path=value`. */
export type Names = Readonly<Record<string, string>>;

export function givenName(names: Names = {}, ...keys: string[]): string | undefined {
  return keys.flatMap((key) => (Object.hasOwn(names, key) ? names[key] : []))[0];
}

export function algorithmNames({ algorithms }: Design, names?: Names): string[] {
  return algorithms.map(({ label }) => givenName(names, label) ?? label);
}

function fileIn(value: unknown): string | undefined {
  const file = isObject(value) ? value.file : value;
  return typeof file === "string" && (isObject(value) || /\.[a-z][a-z\d]{1,4}$/i.test(file)) ? file : undefined;
}

function keysOf(path: string, value: unknown): string[] {
  const file = fileIn(value);
  const texts = [showValue(value), ...(file === undefined ? [] : [file, basename(file)])];
  return [...texts.map((text) => `${path}=${text}`), ...texts];
}

/** A file goes by its name without folder and extension, unless two values would then read the same. */
export function valueNames({ path, values }: Axis, names?: Names): string[] {
  const short = (value: unknown): string => {
    const file = fileIn(value);
    if (file !== undefined) return basename(file).replace(/(?<=.)\.[^.]+(\.gz)?$/, "");
    if (!isObject(value)) return value === null ? "left out" : showValue(value);
    return JSON.stringify(value)
      .replace(/^\{(.+)\}$/s, "$1")
      .replace(/"(\w+)":/g, "$1 ")
      .replaceAll(",", ", ")
      .replaceAll('"', "");
  };
  const styles: (typeof short)[] = [short, (value) => fileIn(value) ?? short(value), JSON.stringify];
  const all = styles.map((style) => values.map((value) => givenName(names, ...keysOf(path, value)) ?? style(value)));
  return all.find((texts) => new Set(texts).size === texts.length) ?? all[0];
}

export function requireKnownNames(names: Names, problem: Problem, design: Design): void {
  const known = new Set([
    ...design.algorithms.map(({ label }) => label),
    ...design.axes.flatMap(({ path, values }) => [path, ...values.flatMap((value) => keysOf(path, value))]),
    ...Object.keys(measuresOf(problem)),
  ]);
  const stray = Object.keys(names).find((key) => !known.has(key));
  const place = { path: ["names"] };
  const kinds = "algorithm, metric, varied field or value";
  if (stray !== undefined) throw new InputError(unknownName(kinds, stray, [...known]), place);
  for (const shown of [algorithmNames(design, names), ...design.axes.map((axis) => valueNames(axis, names))]) {
    const last = new Map(shown.map((name, at) => [name, at]));
    const twice = shown.find((name, at) => last.get(name) !== at);
    if (twice !== undefined) throw new InputError(`two things would both be called ${quote(twice)}`, place);
  }
}
