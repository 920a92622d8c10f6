// Matches a table's headings to the fields of an entry.
import { InputError, type Shape, type Warn } from "@cloudsched/core";
import { childShape, quote, unknownName } from "@cloudsched/core/internal";
import { NO_VALUE } from "./table-cells.js";
import { type Column, type Field, fieldsOf, type SpareColumn, unitIn, unitOf } from "./table-fields.js";
import { OtherNames } from "./table-headings.js";
import { priceFactor } from "./table-prices.js";
import { columnKey, findHeader, type Header, splitUnit } from "./text/header.js";
import { sharedUnit } from "./text/heading-unit.js";
import { within } from "./text/place.js";
import { firstRows } from "./text/rows.js";
import { asBytes, isUnit, unitFactor } from "./text/units.js";

/** How many rows are looked at, with any title, to see what kind of values a column holds. */
const SAMPLE_ROWS = 200;
/** In a heading's brackets, these say how a time is written, and are no unit. */
const CLOCK_NOTE =
  /\b((utc|gmt)([-+][\d:]+)?|unix( ?time(stamp)?)?|epoch|local( time)?|iso( ?8601)?|[dhm]+(:[ms]+)+)\b|,/gi;

/** A unit that is all of a heading, or its end, as in `cpu_mhz`. */
const RATE = /[kmgt](hz|ips|flops)$/i;

export interface ColumnSettings {
  /** The heading of each field whose column has another name. */
  readonly columns?: Readonly<Record<string, string>>;
  /** The unit of each field whose bare numbers are not in the usual one. */
  readonly units?: Readonly<Record<string, string>>;
  /** Headings of columns that are no field, whatever they look like. */
  readonly ignore?: readonly string[];
  /** Fields that need no column, because the caller has a value for them. */
  readonly defaults?: Readonly<Record<string, unknown>>;
  readonly warn?: Warn;
}

export interface Layout {
  readonly header: Header;
  readonly columns: readonly Column[];
  /** The headings that were taken for another name of a field. */
  readonly inferred: readonly string[];
  /** Whether a column that no field took holds numbers. */
  readonly hasUnreadNumbers: boolean;
}

/** A table has no column for a required field. */
export class MissingColumn extends InputError {}

/** For a name such as `times.2`, its position in that list. */
function positionIn(name: string, { name: list, shape }: Field): number | undefined {
  const position = name.startsWith(`${list}.`) && childShape(shape, 0) ? name.slice(list.length + 1) : "";
  return /^\d+$/.test(position) ? Number(position) : undefined;
}

const isNamed = (heading: string, name: string): boolean =>
  [heading, splitUnit(heading).name].some((one) => columnKey(one) === columnKey(name));

/** Whether a heading is `name`, perhaps with a unit of the field. */
const holds = (heading: string, field: Field, name: string): boolean =>
  columnKey(heading).startsWith(columnKey(name)) &&
  (isNamed(heading, name) || columnKey(unitIn(heading, field).name) === columnKey(name));

export function matchColumns(text: string, entry: Shape, settings: ColumnSettings): Layout {
  const { columns: renamed = {}, units = {}, defaults = {}, ignore = [], warn } = settings;
  const fields = fieldsOf(entry);
  const names = fields.map(({ name }) => name);
  for (const name of [...Object.keys(renamed), ...Object.keys(units)]) {
    const list = fields.find((field) => positionIn(name, field) !== undefined);
    if (!names.includes(name) && !(list && name in renamed))
      throw new InputError(`in columns or units: ${unknownName("field", name, names)}`);
  }
  const otherNames = new OtherNames(fields);
  const isKnown = (heading: string): boolean =>
    Object.values(renamed).some((name) => isNamed(heading, name)) ||
    (/^\D.{0,80}$/.test(heading) &&
      fields.some(
        (field) =>
          holds(heading, field, renamed[field.name] ?? field.name) ||
          (!(field.name in renamed) && otherNames.rank(heading, field) < Infinity),
      ));
  const header = findHeader(text, (heading) => heading !== "" && isKnown(heading));
  const cells = header.cells.map((heading) => (ignore.some((name) => isNamed(heading, name)) ? "" : heading));
  const columnsUnder = (headings: Readonly<Record<string, string>>): Column[] =>
    fields.flatMap((field) => columnsOf(field, { ...header, cells }, headings, units));
  const unusedBeside = (used: readonly Column[]): number[] => {
    const taken = new Set(used.map(({ at }) => at));
    return cells.flatMap((heading, at) => (heading === "" || taken.has(at) ? [] : [at]));
  };

  const named = columnsUnder(renamed);
  const found = named.map(({ name }) => name);
  const spare = new Set(found).size < names.length ? unusedBeside(named) : [];
  const samples = samplesOf(text, header, spare);
  const matched = otherNames.match(found, samples, header.line, warn);
  const columns = columnsUnder({ ...matched, ...renamed });

  const missing = fields.find(
    ({ name, required }) => required && !(name in defaults) && !columns.some((column) => column.name === name),
  );
  if (missing) throw noColumn(missing.name, header, `; if one of them is it, write columns: {${missing.name}: NAME}`);
  const unused = unusedBeside(columns).map((at) => quote(cells[at]));
  if (unused.length > 0) warn?.(`these columns are not used: ${unused.slice(0, 30).join(", ")}`);
  const inferred = Object.values(matched);
  const hasUnreadNumbers = samples.some(
    ({ heading, cells }) => !inferred.includes(heading) && cells.some((cell) => /^[.,]?\d/.test(cell)),
  );
  return { header, columns, inferred, hasUnreadNumbers };
}

function samplesOf(text: string, header: Header, positions: readonly number[]): SpareColumn[] {
  const rows = positions.length === 0 ? [] : firstRows(text, header.separator, SAMPLE_ROWS);
  const below = rows.filter(({ cells, line }) => line > header.line && !cells[0].startsWith("#"));
  return positions.map((at) => {
    const heading = header.cells[at];
    return {
      heading,
      cells: below.map(({ cells }) => cells[at]).filter((cell) => cell && cell !== heading && !NO_VALUE.test(cell)),
    };
  });
}

function noColumn(name: string, { cells, line }: Header, advice: string = ""): InputError {
  const listed = cells.filter(Boolean).slice(0, 30).map(quote).join(", ");
  return new MissingColumn(`there is no column ${quote(name)} among ${listed}${advice}`, { line });
}

/** The field's column, under its own name or the one in `renamed`. A list may have several. */
function columnsOf(
  field: Field,
  header: Header,
  renamed: Readonly<Record<string, string>>,
  units: Readonly<Record<string, string>>,
): Column[] {
  const { cells, line } = header;
  const [name, unit] = [renamed[field.name] ?? field.name, unitOf(field.shape)];
  const where = (test: (heading: string) => boolean): number[] =>
    cells.flatMap((heading, at) => (heading !== "" && test(heading) ? [at] : []));
  const column = (at: number, path: Column["path"], written: string | undefined): Column => {
    const heading = cells[at];
    const factor = field.name.startsWith("price.")
      ? priceFactor(field.name, units[field.name] ?? heading)
      : within({ line, path: [heading] }, () => factorOf(units[field.name] ?? written, field));
    const statedUnit = units[field.name] ?? written ?? RATE.exec(heading)?.[0];
    return { ...field, path, at, heading, unit, statedUnit, factor };
  };

  const items = Object.keys(renamed).filter((item) => positionIn(item, field) !== undefined);
  if (items.length > 0) {
    const positions = items.map((_, item) => {
      const wanted = renamed[`${field.name}.${item}`];
      if (wanted === undefined)
        throw new InputError(`in columns: ${field.name}.${item} is missing; a list counts from 0`);
      const [at] = where((heading) => isNamed(heading, wanted));
      if (at === undefined) throw new InputError(unknownName("column", wanted, cells.filter(Boolean)), { line });
      return at;
    });
    const shared = sharedUnit(
      positions.map((at) => cells[at]),
      unit,
    );
    return positions.map((at, item) => column(at, [...field.path, item], splitUnit(cells[at]).unit ?? shared));
  }

  const numberAt = (at: number): number => numberIn(cells[at], name);
  const spread = childShape(field.shape, 0) ? where((heading) => numberIn(heading, name) >= 0) : [];
  const numbers = spread.sort((a, b) => numberAt(a) - numberAt(b)).map(numberAt);
  if (numbers.some((number, item) => item > 1 && number - numbers[item - 1] !== numbers[1] - numbers[0])) {
    const reason = `the columns of ${field.name} must be evenly numbered, found ${numbers.slice(0, 30).join(", ")}`;
    throw new InputError(reason, { line });
  }
  if (spread.length > 0)
    return spread.map((at, item) =>
      column(at, [...field.path, item], cells[at].endsWith(")") ? splitUnit(cells[at]).unit : undefined),
    );

  // Beside `memory`, a column `memory_gb` is another one.
  const exact = where((heading) => isNamed(heading, name));
  const found = exact.length > 0 ? exact : where((heading) => holds(heading, field, name));
  if (found.length > 1) throw new InputError(`${found.length} columns are named ${field.name}`, { line });
  if (found.length === 0 && field.name in renamed) throw noColumn(name, header);
  return found.map((at) => column(at, field.path, unitIn(cells[at], field).unit));
}

/** For a list spread over columns, as `times.0` and `times.1`, the heading's number; otherwise NaN. */
function numberIn(heading: string, list: string): number {
  const [, name = "", number] =
    /^(.{1,80}?)[.[_ ](\d+)\]?$/.exec(splitUnit(heading).name.trim()) ?? /^(.{1,80}?)\[(\d+)\]$/.exec(heading) ?? [];
  return columnKey(name) === columnKey(list) ? Number(number) : NaN;
}

function factorOf(note: string | undefined, { name, shape }: Field): number | undefined {
  const [written, unit] = [note?.replace(CLOCK_NOTE, "").trim(), unitOf(shape)];
  if (!written) return undefined;
  if (unit !== undefined) return unitFactor(name === "memory" ? asBytes(written) : written, unit);
  // Work may be given as the time that it takes at speed 1.
  if (name === "work" && isUnit(written, "s")) return unitFactor(written, "s");
  return written === "%" ? 0.01 : undefined;
}
