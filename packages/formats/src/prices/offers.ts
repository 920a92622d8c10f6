// The rows of a published price list.
import { InputError } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import { requireFewLines } from "../table.js";
import { columnKey } from "../text/header.js";
import { columnUnit } from "../text/heading-unit.js";
import { type DecimalMark, type MarkOracle, parseQuantity } from "../text/numbers.js";
import { within } from "../text/place.js";
import { forEachRow, markOracle } from "../text/rows.js";
import { scale, unitFactor } from "../text/units.js";
import { type Columns, columnsOf, type Field, type NamedColumns } from "./columns.js";
import { isBurstable, isPricedInPart, type Platform, platformOf, wholeGpus, workingCores } from "./names.js";

export interface PricedType {
  readonly id: string;
  readonly cores: number;
  /** In MB. */
  readonly memory: number;
  readonly gpus?: number;
  readonly price: { readonly hour: number };
  readonly speed?: number;
  readonly limit?: number;
}

/** One type in one zone. */
export interface Offer {
  readonly id: string;
  /** Empty if the list names none. */
  readonly region: string;
  readonly isBurstable: boolean;
  readonly platform: Platform;
  /** With all of its memory. Absent if the row lacks a price or a size. */
  readonly type?: PricedType;
}

export interface OfferSettings {
  /** The heading of each field whose column is not the usual one. */
  readonly columns?: NamedColumns;
  /** The unit of `memory`'s bare numbers, where the heading states none. By default GiB. */
  readonly units?: Readonly<Record<string, string>>;
  /** Needed only where no number in the list shows it. */
  readonly decimal?: DecimalMark;
}

const MISSING = /^(?:|-|n\/?a|nan|none|unavailable|unknown)$/i;
/** No type has so many GiB for each vCPU, and all have more MB. */
const MOST_GIB_PER_VCPU = 200;
/** Each period's words, and its hours. The comparison site's month has 730. */
const PERIODS = Object.entries({
  "secondly|seconds?|sec|s": 1 / 3600,
  "minutely|minutes?|min": 1 / 60,
  "hourly|hours?|hrs?|h": 1,
  "daily|days?": 24,
  "weekly|weeks?": 168,
  "monthly|months?|mo": 730,
  "annually|annual|yearly|years?|yr": 8760,
}).map(([words, hours]) => [new RegExp(`(?:\\bper |/ ?)?(?<![a-z])(?:${words})(?![a-z])`, "i"), hours] as const);
/** As in `$`, `CA$` and `USD`. */
const CURRENCY = /^[a-z]{0,2}\p{Sc}|\p{Sc}$|^[A-Z]{3}(?![a-z])|(?<![a-z])[A-Z]{3}$/giu;
const PER_RESOURCE = /(?:\/|per) ?(?:vCPU|GiB|ECU|ACU)/i;

export function readOffers(text: string, settings: OfferSettings): Offer[] {
  requireFewLines(text);
  const columns = columnsOf(text, settings.columns);
  const { header, at } = columns;
  const digitsOf = (price: string = ""): string => /\d(?:[\d.,'’\s]*\d)?/.exec(price)?.[0] ?? "";
  const shown = markOracle(text, header.separator, (cells) => [
    cells[at.memory] ?? "",
    digitsOf(cells[at["price.hour"]]),
  ]);
  const oracle: MarkOracle = (found) => settings.decimal ?? shown(found);
  const readOffer = offerReader(columns, settings, oracle);
  const width = header.cells.length;
  // Azure's catalogue ends in an unquoted `V1,V2`.
  const mayRunOver = columnKey(header.cells[width - 1]) === "generation";
  const needed = Math.max(at.id, at.cores, at.memory, at["price.hour"], at.region) + 1;
  const offers: Offer[] = [];
  forEachRow(text, header.separator, (cells, line) => {
    if (line <= header.line || /^(#|```)/.test(cells[0]) || cells[at.id] === header.cells[at.id]) return true;
    if (cells.length < needed || cells.slice(width).some((cell) => cell !== "" && !(mayRunOver && /^V\d/i.test(cell))))
      throw new InputError(`this row has ${cells.length} cells, but the header has ${width}`, { line });
    // A row without a name prices an accelerator, a disk or traffic.
    if (cells[at.id] !== "" && columns.hasPlainTerms(cells)) offers.push(readOffer(cells, line));
    return true;
  });
  return offers;
}

type OfferReader = (cells: readonly string[], line: number) => Offer;

function offerReader({ header, at }: Columns, { units = {} }: OfferSettings, oracle: MarkOracle): OfferReader {
  const stray = Object.keys(units).find((field) => field !== "memory");
  if (stray) throw new InputError(`units: ${unknownName("field", stray, ["memory"])}`);
  const memoryUnit: string | undefined = units.memory ?? columnUnit(header.cells[at.memory], "MB").unit;
  const factor = unitFactor(memoryUnit ?? "GiB", "MB");
  const number = (cell: string): number => parseQuantity(cell, { oracle });

  return (cells, line) => {
    const textOf = (field: Field): string => cells[at[field]] ?? "";
    const read = (field: Field, parse: (cell: string) => number): number | undefined =>
      within({ line, path: [header.cells[at[field]]] }, () => {
        const value = MISSING.test(textOf(field)) ? undefined : parse(textOf(field));
        if (value !== undefined && value < 0) throw new InputError(`expected 0 or more, found ${value}`);
        return value;
      });
    const id = textOf("id");
    const vcpus = read("cores", (cell) => number(cell.replace(/vCPU[^]*/i, "").trim())) ?? 0;
    const memory = read("memory", (cell) => {
      const megabytes = parseQuantity(cell.replace(/gib$/i, "GiB"), { unit: "MB", factor, oracle });
      if (!memoryUnit && vcpus > 0 && /\d$/.test(cell) && megabytes / factor > MOST_GIB_PER_VCPU * vcpus)
        throw new InputError(`${cell} is too much for GiB; state the unit, as in units: {memory: MiB} beside file:`);
      return megabytes;
    });
    const hour = read("price.hour", (cell) => hourlyPrice(cell, header.cells[at["price.hour"]], oracle));
    const cores = workingCores(id, vcpus);
    const gpus = wholeGpus(id, at.gpus < 0 ? undefined : (read("gpus", (cell) => gpuCount(cell, oracle)) ?? 0));
    const [speed, limit] = [read("speed", number), read("limit", number)];
    const extras = {
      ...(gpus > 0 && { gpus }),
      ...(speed !== undefined && { speed }),
      ...(limit !== undefined && { limit }),
    };
    return {
      id,
      region: textOf("region"),
      isBurstable: isBurstable(id) || /burst|shared/i.test(textOf("cores")),
      platform: platformOf(id, `${textOf("architecture")} ${textOf("processor")}`),
      type:
        hour && cores && memory && !isPricedInPart(id) ? { id, cores, memory, price: { hour }, ...extras } : undefined,
    };
  };
}

/** The period that a price is for may stand in its cell or else in its heading. With none, it is an hour. */
function hourlyPrice(cell: string, heading: string, oracle: MarkOracle): number {
  if (PER_RESOURCE.test(cell))
    throw new InputError(
      `${quote(cell)} is not a whole machine's price; export the list with the pricing unit Instance`,
    );
  const periodIn = (text: string): readonly [RegExp, number] | undefined => PERIODS.find(([words]) => words.test(text));
  const [words, hours = 1] = periodIn(cell) ?? periodIn(heading) ?? [];
  const amount = (words ? cell.replace(words, "") : cell).trim().replace(CURRENCY, "").trim();
  return scale(parseQuantity(amount, { oracle }), 1 / hours);
}

/** `4`, `0.5`, or with their model as in the Azure export: `8X V100 (NVlink)` and `1/2X A10`. */
function gpuCount(cell: string, oracle: MarkOracle): number {
  const [, count = cell, parts = "1"] = /^([\d.]+)(?:\/([1-9]\d*))?(?: ?[a-z×(]|$)/i.exec(cell) ?? [];
  return parseQuantity(count, { oracle }) / Number(parts);
}
