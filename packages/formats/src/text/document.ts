// YAML and JSON as plain data.
import { InputError, LIMITS, type Path, requireWithin } from "@cloudsched/core";
import { endingOf } from "./place.js";

/** Past this size, finding a value's line would take longer than reading the file. */
const LARGEST_TO_SEARCH = 500_000;

export interface Document {
  readonly data: unknown;
  /** Errors name this file, and paths in the data are relative to it. */
  readonly file: string;
  /** The line of the value at `path`, or of the nearest value around it. */
  lineOf?(path: Path): Promise<number | undefined>;
}

export async function parseDocument(text: string, file: string): Promise<Document> {
  const data = await dataOf(text, endingOf(file) === "json").catch((error: unknown) => {
    throw error instanceof InputError ? error.within({ file }) : error;
  });
  if (text.length > LARGEST_TO_SEARCH) return { data, file };
  return { data, file, lineOf: async (path) => (await import("./lines.js")).lineOf(text, path) };
}

async function dataOf(text: string, json: boolean): Promise<unknown> {
  if (text.trim() === "") throw new InputError("the file is empty");
  // JSON is YAML too, and is read many times faster as what it is.
  if (json || /^\s*\{\s*"/.test(text)) {
    try {
      return requireShallow(JSON.parse(text));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      if (json) throw await jsonError(text, error);
    }
  }
  return (await import("./yaml.js")).parseYaml(text);
}

async function jsonError(text: string, { message }: SyntaxError): Promise<InputError> {
  const position = /end of JSON/.test(message) ? text.trimEnd().length : /at position (\d+)/.exec(message)?.[1];
  let line = position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length;
  if (line === undefined && text.length <= LARGEST_TO_SEARCH)
    line = (await import("./lines.js")).firstLineNotJson(text);
  return new InputError(
    `this is not valid JSON: ${message.replace(/ in JSON at position.*| is not valid JSON/, "").replace(/\s+/g, " ")}`,
    { line },
  );
}

function requireShallow(value: unknown, depth: number = 1): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > LIMITS.nesting) requireWithin(depth, LIMITS.nesting, "or more levels of nesting");
  if (Array.isArray(value)) {
    if (!areNumbers(value)) value.forEach((item) => requireShallow(item, depth + 1));
  } else {
    for (const key in value) {
      const inner = (value as Record<string, unknown>)[key];
      if (typeof inner === "object") requireShallow(inner, depth + 1);
    }
  }
  return value;
}

/** Most values of a large document are in such lists. A loop that also saw other lists would make V8 box each number. */
export function areNumbers(list: readonly unknown[]): boolean {
  return list.every(Number.isFinite);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
