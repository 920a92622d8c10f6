// What the reader of a `{file: PATH}` is given, and what it gives back.
import type { Fields, Path, Shape, Warn, z } from "@cloudsched/core";
import { type Columns, entriesOf, quote } from "@cloudsched/core/internal";
import type { Input } from "../files.js";
import type { Dates } from "../table-dates.js";
import { isRecord } from "../text/document.js";
import type { RecordedTrace } from "../workflows/nextflow/attempts.js";

interface Request<Settings> {
  /** The file or folder, ready to open. */
  readonly file: string;
  /** Its contents, if it is a file. */
  readonly input: Input;
  /** Whether it was given in place of a scenario. */
  readonly isBare: boolean;
  /** Makes a path that the scenario gives ready to open. */
  readonly locate: (written: string) => string;
  /** What is written beside `file`, validated. */
  readonly settings: Settings;
  /** The shape of the value that the file stands for. */
  readonly shape: Shape;
  /** Where that value goes in the scenario. */
  readonly path: Path;
  /** The scenario's other fields. Files come last, in the schema's order, so all that is written in place is expanded. */
  readonly scenario: Fields;
  /** The date of the scenario's time 0, in seconds since 1970, if an earlier file had dates. */
  readonly epoch: number | undefined;
  /** Refuses to line this file's dates up with the earlier files', if only one side has a zone. */
  readonly requireSameClock: (zoneless: boolean) => void;
  /** Puts the file's name before the warning. */
  readonly warn: Warn;
}

export interface Reading {
  /** The value that the file stands for; for an include such as `workflow`, nothing. */
  readonly value?: unknown;
  /** In place of `value`, for a list. */
  readonly columns?: Columns;
  /** Fields that the file gives the scenario, such as `machines` from a matrix's labels. None may be there already. */
  readonly fields?: Fields;
  /** Values for the scenario's fields, and for those within them, where it gives none. */
  readonly assumptions?: Fields;
  /** The unit that the file states for a field of its entries. */
  readonly units?: Readonly<Record<string, string>>;
  /** Which of the entries' times come from dates. */
  readonly dates?: Dates;
  /** The line of each entry of `value`, for errors that validation finds later. */
  readonly lines?: readonly number[] | Int32Array;
  readonly trace?: RecordedTrace;
}

export interface Source<Settings extends z.ZodObject = z.ZodObject> {
  /** The keys that may stand beside `file`. */
  readonly settings: Settings;
  read(request: Request<z.output<Settings>>): Promise<Reading>;
}

export function valueOf({ value, columns }: Reading): unknown {
  return columns ? entriesOf(columns) : value;
}

/** The ids of a list that is not yet validated. */
export function idsOf(list: unknown): string[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list
    .map((one) => (isRecord(one) ? one.id : one))
    .map((id) => (typeof id === "object" ? quote(id) : String(id)));
}
