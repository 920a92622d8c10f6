import { type Fields, InputError, z } from "@cloudsched/core";
import { type Source, valueOf } from "../scenario/source.js";
import { tableSettings, tableSource } from "../scenario/table-source.js";
import { isRecord } from "../text/document.js";
import { isDocumentName } from "../text/place.js";
import { isPriceList } from "./columns.js";
import { ARCHITECTURES, parsePriceList, requireMatches, USABLE_MEMORY } from "./price-list.js";

/** In seconds, for both the boot and the least bill. */
const CLOUD_MINUTE = 60;

const priceSettings = tableSettings.extend({
  only: z
    .union([z.string(), z.array(z.string()).min(1)])
    .optional()
    .describe("The names to keep, with * for any text and ? for one character"),
  region: z.string().optional().describe("The region whose prices count, in a published list with several"),
  architecture: z
    .enum(ARCHITECTURES)
    .optional()
    .describe("The types of a published list that count; by default x86_64"),
  usableMemory: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe(`The share of a published type's memory that tasks can use; by default ${USABLE_MEMORY}`),
});

/** Instance types from a published price list, or else from any file that a list can come from. */
const priceSource: Source<typeof priceSettings> = {
  settings: priceSettings,
  async read(request) {
    const { file, input, settings, scenario, warn } = request;
    const { only, region, architecture, usableMemory, ...table } = settings;
    const text = isDocumentName(file) ? undefined : await input.text();
    if (text !== undefined && isPriceList(text, settings.columns)) {
      refuseGiven({ timeZone: table.timeZone, dayFirst: table.dayFirst }, "does not apply to a published price list");
      const types = parsePriceList(text, { ...settings, warn });
      const { boot, billing = {} } = scenario;
      const assumed: string[] = [];
      if (boot === undefined) assumed.push(`boot: ${CLOUD_MINUTE} s`);
      if (isRecord(billing) && billing.minimum === undefined) assumed.push(`billing.minimum: ${CLOUD_MINUTE} s`);
      if (usableMemory === undefined) assumed.push(`usableMemory: ${USABLE_MEMORY} of each type's memory for tasks`);
      if (types.length > 1 && types.every(({ speed }) => speed === undefined))
        assumed.push("the same speed on all types");
      if (assumed.length > 0) warn(`assumed for a published list: ${assumed.join("; ")}`);
      return { value: types, assumptions: { boot: CLOUD_MINUTE, billing: { minimum: CLOUD_MINUTE } } };
    }
    refuseGiven(
      { region, architecture, usableMemory },
      "applies only to a published price list, and this is a plain table",
    );
    const reading = await tableSource.read({ ...request, settings: table });
    const types = valueOf(reading);
    if (only === undefined || !Array.isArray(types)) return reading;
    const names = types.map((type) => String(type?.id));
    const kept = names.map(requireMatches(only, names, warn));
    return { value: types.filter((_, at) => kept[at]), lines: reading.lines?.filter((_, at) => kept[at]) };
  },
};

function refuseGiven(settings: Fields, fault: string): void {
  const given = Object.keys(settings).find((name) => settings[name] !== undefined);
  if (given) throw new InputError(`${given} ${fault}`);
}

export const priceSources: Readonly<Record<string, Source>> = { prices: priceSource };
