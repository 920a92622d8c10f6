// Replaces each `{file: PATH}` of a scenario with what the file holds.
import {
  type Fields,
  InputError,
  LIMITS,
  type Path,
  type Place,
  requireWithin,
  type Shape,
  validate,
  type Warn,
  z,
} from "@cloudsched/core";
import {
  alternatives,
  childShape,
  type Columns,
  shareList,
  prefixed,
  refuseToGuess,
  setColumns,
} from "@cloudsched/core/internal";
import { basename, dirname, isAbsolute, join } from "pathe";
import type { FileSystem } from "../file-system.js";
import { inFile, type Input, openFile } from "../files.js";
import { beginsAtUnixTime } from "../table-dates.js";
import { secondsBetween } from "../text/dates.js";
import { isUnixTime } from "../text/numeric-dates.js";
import { isRecord } from "../text/document.js";
import { defaultEntry, filled, filledColumns, orDefault } from "./defaults.js";
import { expand } from "./expand.js";
import type { Reading } from "./source.js";
import { hasDataSizes, RateScales } from "./stated-units.js";

/** Gives the place of the value at `path` within a field. A place with no file is in the scenario itself. */
type Origin = (path: Path) => Place;

interface Context {
  readonly fileSystem: FileSystem;
  /** The scenario's own file. */
  readonly file: string;
  /** A file that is read already. */
  readonly opened?: Input;
  readonly warn: Warn;
}

type FileReading = Reading & { readonly file: string };

const sourceOf = (shape: Shape): string | undefined => alternatives(shape).find(({ source }) => source)?.source;
const takesFiles = (entry: Shape | undefined): boolean => Object.values(entry?.properties ?? {}).some(sourceOf);
const isReference = (entry: unknown): boolean => isRecord(entry) && "file" in entry;

export class Includer {
  /** Where each top-level field came from, if any of it is from another file. */
  readonly origins = new Map<string | number, Origin>();
  /** A file whose edges carry data in real units, if there is one. */
  sizedEdges: string | undefined;
  trace: Reading["trace"];
  private readonly scales = new RateScales();
  private readonly dated: FileReading[] = [];
  /** The earliest date of any file so far, which is the scenario's time 0. */
  private epoch: number | undefined;
  /** The first file with dates, and whether they lack a zone. */
  private clock: { file: string; zoneless: boolean } | undefined;

  /** `scenario` is changed in place; nothing below its top level is. */
  constructor(
    private readonly scenario: Record<string, unknown>,
    private readonly context: Context,
  ) {}

  async includeAll(shape: Shape): Promise<void> {
    const { scenario } = this;
    for (const list of Object.values(scenario)) this.noteUnixTimes({ value: list }, this.context.file);
    for (const [key, field] of Object.entries(shape.properties ?? {})) {
      const source = sourceOf(field);
      const written = scenario[key];
      // A field that is an object itself may be written in place.
      const namesFile = field.properties ? isReference(written) : isRecord(written);
      if (source && namesFile) await this.includeField(source, key, written, field);
      else if (source && Array.isArray(written) && written.some(isReference)) await this.splice(source, key, field);
      const entry = childShape(field, 0);
      if (takesFiles(entry) && Array.isArray(scenario[key])) await this.includeInEntries(key, scenario[key], entry);
    }
    for (const key of shape.includes ?? []) {
      const reference = typeof scenario[key] === "string" ? { file: scenario[key] } : scenario[key];
      if (reference !== undefined) await this.includeField(key, key, reference, shape);
      Reflect.deleteProperty(scenario, key);
    }
    this.alignDates();
  }

  private async includeField(source: string, key: string, reference: unknown, shape: Shape): Promise<void> {
    const { scenario } = this;
    const reading = await this.read(source, reference, shape, [key], [key]);
    shareList(reading, "value", scenario, key);
    this.origins.set(key, originIn(key, reading));
    this.add(reading.fields ?? {}, reading.file, [key]);
  }

  /** Files among a list's entries, each of which stands for all the entries that it holds. */
  private async splice(source: string, key: string, shape: Shape): Promise<void> {
    const entries: unknown[] = [];
    const parts: { first: number; origin: Origin }[] = [];
    for (const [at, entry] of (this.scenario[key] as unknown[]).entries()) {
      const reading = isReference(entry) ? await this.read(source, entry, shape, [key], [key, at]) : undefined;
      const items = reading ? reading.value : [entry];
      if (!Array.isArray(items)) throw new InputError("expected a list of entries", { file: reading?.file });
      requireWithin(entries.length + items.length, LIMITS.items, "or more items", { path: [key, at] });
      const origin: Origin = reading ? originIn(key, reading) : ([, ...rest]): Place => ({ path: [key, at, ...rest] });
      parts.push({ first: entries.length, origin });
      for (const item of items) entries.push(item);
    }
    this.scenario[key] = entries;
    this.origins.set(key, ([index, ...rest]) => {
      const part = parts.findLast(({ first }) => first <= Number(index));
      return part ? part.origin([Number(index) - part.first, ...rest]) : { path: [key] };
    });
  }

  /** Files for a field of each entry, such as a VM's `usage`. */
  private async includeInEntries(key: string, entries: readonly unknown[], entry: Shape | undefined): Promise<void> {
    let included: unknown[] | undefined;
    for (const [name, field] of Object.entries(entry?.properties ?? {})) {
      const source = sourceOf(field);
      // Entries repeated by `count` share their reference, which is read once.
      const values = new Map<unknown, unknown>();
      for (let at = 0; source && at < entries.length; at++) {
        const fields = (included ?? entries)[at];
        if (!isRecord(fields) || !isRecord(fields[name])) continue;
        const [reference, path] = [fields[name], [key, at, name]];
        if (!values.has(reference))
          values.set(reference, (await this.read(source, reference, field, path, path)).value);
        included ??= [...entries];
        included[at] = { ...fields, [name]: values.get(reference) };
      }
    }
    if (included) this.scenario[key] = included;
  }

  /** The value goes to `path`, and the reference is written at `writtenAt`. */
  private async read(
    name: string,
    reference: unknown,
    shape: Shape,
    path: Path,
    writtenAt: Path,
  ): Promise<FileReading> {
    const { scenario, context, epoch } = this;
    const source = (await import("./sources.js")).SOURCES[name];
    if (isRecord(reference) && !("file" in reference)) {
      const reason = `expected ${shape.properties ? "" : "a list or "}{file: PATH}, found an object with no file`;
      throw new InputError(reason, { path: writtenAt });
    }
    const { file: written, ...settings } = validate(referenceSchema(source.settings), reference, writtenAt) as {
      file: string;
      defaults?: Fields;
    };
    const defaults =
      settings.defaults && defaultEntry(settings.defaults, childShape(shape, 0) ?? {}, [...writtenAt, "defaults"]);
    const locate = (to: string): string => (isAbsolute(to) ? to : join(dirname(context.file), to));
    const file = locate(written);
    const input =
      context.opened && join(context.opened.file) === file ? context.opened : openFile(context.fileSystem, file);
    const isBare = input === context.opened;
    const warn = prefixed(context.warn, `${file}: `);
    const requireSameClock = (zoneless: boolean): void => this.requireSameClock(file, zoneless, warn);

    const reading = await inFile(file, async () => {
      const request = { file, input, isBare, locate, settings, shape, path, scenario, epoch, requireSameClock, warn };
      const read = await source.read(request);
      if (read.dates) requireSameClock(read.dates.zoneless === true);
      this.scales.add(file, read.units ?? {}, warn);
      if (read.units?.data || (!read.lines && hasDataSizes(read.value))) this.sizedEdges = file;
      // A table's cells are numbers already.
      let value = read.lines ? read.value : expand(read.value, shape);
      if (defaults && Array.isArray(value)) value = value.map((one) => (isRecord(one) ? filled(one, defaults) : one));
      const columns = read.columns && defaults ? filledColumns(read.columns, defaults) : read.columns;
      const whole = { ...read, value, columns, file };
      return columns ? setColumns(whole, "value", columns) : whole;
    });
    for (const [key, value] of Object.entries(reading.assumptions ?? {}))
      scenario[key] = orDefault(scenario[key], value);
    this.trace ??= reading.trace;
    if (reading.dates) {
      this.dated.push(reading);
      this.epoch = Math.min(epoch ?? Infinity, reading.dates.epoch);
    } else if (name !== "carbon") this.noteUnixTimes(reading, file);
    return reading;
  }

  /** Unix times in YAML or JSON stay as they are, so the dates of other files become Unix times too. */
  private noteUnixTimes(reading: Reading, file: string): void {
    const { columns } = reading;
    const found = columns
      ? ["arrival", "start", "at"].some((name) => timesIn(columns, name).some((time = 0) => isUnixTime(time)))
      : Array.isArray(reading.value) && reading.value.some(beginsAtUnixTime);
    if (!found) return;
    this.epoch = 0;
    this.clock ??= { file, zoneless: false };
  }

  private requireSameClock(file: string, zoneless: boolean, warn: Warn): void {
    const clock = (this.clock ??= { file, zoneless });
    if (clock.zoneless === zoneless) return;
    const [without, stated] = (zoneless ? [file, clock.file] : [clock.file, file]).map((one) => basename(one));
    refuseToGuess(
      `the dates of ${without} have no zone, so they cannot be lined up with those of ${stated}; ` +
        `write their timeZone, such as Europe/Berlin or UTC, beside file: ${without}`,
      warn,
    );
  }

  private add(fields: Fields, file: string, path: Path): void {
    for (const [key, value] of Object.entries(fields)) {
      if (this.scenario[key] !== undefined)
        throw new InputError(`this gives ${key}, so leave out one of the two`, { path });
      this.scenario[key] = value;
      this.origins.set(key, originIn(key, { file }));
    }
  }

  /** Each file counts its dates from its own earliest. This moves them all to the scenario's. */
  private alignDates(): void {
    const [first] = this.dated;
    if (first && this.epoch !== 0 && !this.dated.some(({ dates }) => dates?.fields.includes("arrival"))) {
      const reason = "this table has dates, but no arrival has one; date the arrivals too, or write these in seconds";
      refuseToGuess(reason, this.context.warn, { file: first.file });
    }
    for (const reading of this.dated) {
      const { dates } = reading;
      const shift = dates && this.epoch !== undefined ? secondsBetween(this.epoch, dates.epoch) : 0;
      for (const name of dates && shift > 0 ? dates.fields : []) {
        for (const entry of reading.value as Record<string, number>[])
          if (entry[name] !== undefined) entry[name] += shift;
      }
    }
  }
}

function timesIn(columns: Columns | undefined, name: string): (number | undefined)[] {
  return (columns?.fields[name] ?? []) as number[];
}

const referenceSchemas = new WeakMap<z.ZodObject, z.ZodObject>();

export function referenceSchema(settings: z.ZodObject): z.ZodObject {
  const schema = referenceSchemas.get(settings) ?? z.strictObject({ file: z.string().min(1), ...settings.shape });
  referenceSchemas.set(settings, schema);
  return schema;
}

function originIn(key: string | number, { file, lines }: FileReading): Origin {
  return ([index, ...rest]) =>
    lines && typeof index === "number"
      ? { file, line: lines[index], path: rest }
      : { file, path: index === undefined ? [] : [key, index, ...rest] };
}
