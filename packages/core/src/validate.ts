import * as z from "zod";
import { type Columns, columnsAt, type Entry, shallowCopy, valueAt } from "./columns.js";
import { safeParse } from "./compiled.js";
import { entriesOf, setColumns } from "./entries.js";
import { InputError, type Path, quote } from "./errors.js";
import { parseList } from "./parse-list.js";
import { childShape, type Shape, shapeOf } from "./shape.js";
import { unknownName } from "./suggest.js";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object with named fields",
  record: "an object with named fields",
  string: "text",
};

/** A list of this many entries, like one that came as columns, stays columns until it is read. */
const FEWEST_AS_COLUMNS = 1000;

/** Returns a checked copy of `input` with its defaults filled in, or throws an InputError for its first fault. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown, at: Path = []): z.output<Schema> {
  const lists = listsIn(schema, input);
  if (lists.length === 0) return parsedBy(schema, input, (path) => [...at, ...path]);

  // zod describes every fault, which for a million bad entries takes many seconds and a gigabyte. So of each list it
  // sees one entry: the first bad one, if there is any.
  const fields = shallowCopy(input as Entry);
  const parsed = new Map<unknown, ReturnType<typeof parseList>>();
  for (const { name, entry, list } of lists) {
    const result = parseList(entry, list);
    parsed.set(name, result);
    fields[name] = [entryAt(list, typeof result === "number" ? result : 0)];
  }
  const output = parsedBy(schema, fields, (path) => {
    const bad = parsed.get(path[0]);
    return [...at, ...(typeof bad === "number" && path.length > 1 ? path.with(1, bad) : path)];
  });
  for (const { name, list } of lists) {
    const result = parsed.get(name) ?? 0;
    if (typeof result === "number") throw new Error(`zod takes an entry of ${name} that one of its fields refuses`);
    if (Array.isArray(result)) (output as Entry)[name] = result;
    else if (Array.isArray(list) && list.length < FEWEST_AS_COLUMNS) (output as Entry)[name] = entriesOf(result);
    else setColumns(output as Entry, name, result);
  }
  return output;
}

interface List {
  readonly name: string;
  readonly entry: z.ZodType;
  readonly list: readonly unknown[] | Columns;
}

/** The lists of several entries among an object's fields, for which one entry can stand: nothing else depends on them. */
function listsIn(schema: z.ZodType, input: unknown): List[] {
  if (!(schema instanceof z.ZodObject) || schema.def.checks?.length) return [];
  if (typeof input !== "object" || input === null || Object.getPrototypeOf(input) !== Object.prototype) return [];
  const lists: List[] = [];
  for (const name in schema.shape) {
    const list = columnsAt(input, name) ?? asArray((input as Entry)[name]);
    if (list === undefined || list.length < 2) continue;
    let field: unknown = schema.shape[name];
    while (field instanceof z.ZodOptional || field instanceof z.ZodDefault) field = field.unwrap();
    if (!(field instanceof z.ZodArray)) continue;
    const passes = ({ _zod: { def } }: z.core.$ZodCheck<never>): boolean => {
      const { check, minimum = 0, maximum = Infinity } = def as { check: string; minimum?: number; maximum?: number };
      return ["min_length", "max_length"].includes(check) && minimum <= 1 && list.length <= maximum;
    };
    if ((field.def.checks ?? []).every(passes)) lists.push({ name, entry: field.element as z.ZodType, list });
  }
  return lists;
}

const asArray = (value: unknown): unknown[] | undefined => (Array.isArray(value) ? value : undefined);

function entryAt(list: List["list"], at: number): unknown {
  if (!("fields" in list)) return list[at];
  const fields = Object.fromEntries(Object.entries(list.fields).map(([name, values]) => [name, [valueAt(values, at)]]));
  return entriesOf({ length: 1, fields })[0];
}

/** `placeOf` gives the path that an error names for a path in `input`. */
function parsedBy<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  placeOf: (path: Path) => Path,
): z.output<Schema> {
  const result = safeParse(schema, input);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped name explains a missing field, so it goes first.
  const issue = innermost(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]);
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const fields = path.reduce<Shape | undefined>(childShape, shapeOf(schema))?.properties ?? {};
    const [name] = issue.keys;
    throw new InputError(unknownName("field", name, Object.keys(fields)), { path: [...placeOf(path), name] });
  }
  const value = path.reduce((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], input);
  throw new InputError(explain(issue, value), { path: placeOf(path) });
}

/** Of a union's alternatives, follows the one whose type the value has. */
function innermost(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const meant = issue.errors.find(([first]) => first.path.length > 0 || first.code !== "invalid_type")?.[0];
  return meant ? innermost({ ...meant, path: [...issue.path, ...meant.path] }) : issue;
}

function explain(issue: Issue, value: unknown): string {
  if (issue.code === "custom") return issue.message;
  if (value === undefined) return "this is required, but missing";
  switch (issue.code) {
    case "invalid_type":
    case "invalid_union": {
      const alternatives = issue.code === "invalid_union" ? issue.errors.flat() : [issue];
      const types = alternatives.flatMap((one) => (one.code === "invalid_type" ? [one.expected] : []));
      return `expected ${types.map((type) => TYPE_NAMES[type] ?? type).join(" or ")}, found ${quote(value)}`;
    }
    case "invalid_value":
      if (typeof value !== "string") return `expected ${issue.values.map(String).join(" or ")}, found ${quote(value)}`;
      return unknownName("value", value, issue.values.map(String));
    case "too_small":
      return outOfRange(issue.inclusive ? "at least" : "above", issue.minimum, value);
    case "too_big":
      return outOfRange(issue.inclusive ? "at most" : "below", issue.maximum, value);
    default:
      return issue.message;
  }
}

function outOfRange(side: string, limit: number | bigint, value: unknown): string {
  const bound = `${side} ${limit.toLocaleString("en-US", { maximumSignificantDigits: 15 })}`;
  if (Array.isArray(value)) return `must list ${bound}, but lists ${value.length}`;
  return value === "" ? "must not be empty" : `must be ${bound}, found ${quote(value)}`;
}
