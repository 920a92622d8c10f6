// A price that a table leaves out is not taken for 0.
import type { Shape } from "@cloudsched/core";
import { type Columns, refuseToGuess, valueAt } from "@cloudsched/core/internal";
import type { ColumnSettings, Layout } from "./table-columns.js";
import { isRecord } from "./text/document.js";

/**
 * Refuses an empty cell among prices, and types to rent with no prices. Nobody charges for a private machine, nor for
 * types that all have a limit, unless a column of numbers that was not read may be their price.
 */
export function requirePrices(
  fields: Columns["fields"],
  lines: Int32Array,
  { properties = {} }: Shape,
  { columns, hasUnreadNumbers }: Layout,
  { defaults = {}, warn }: ColumnSettings,
): void {
  for (const key of Object.keys(properties.price?.properties ?? {})) {
    const name = `price.${key}`;
    const isPriced = (price: unknown): boolean => isRecord(price) && key in price;
    if (name in defaults || isPriced(defaults.price)) continue;
    const advice = `write defaults: {${name}: PRICE} beside file`;
    if (columns.some((column) => column.name === name)) {
      const row = lines.findIndex(
        (_, at) => !isPriced(valueAt(fields.price, at)) && (valueAt(fields.cloud, at) ?? defaults.cloud) !== "private",
      );
      const reason = `this price is missing; fill it in, with 0 if it is free, or ${advice}`;
      if (row >= 0) refuseToGuess(reason, warn, { line: lines[row], path: [name] });
    } else if (
      "limit" in properties &&
      (hasUnreadNumbers || lines.some((_, at) => valueAt(fields.limit, at) === undefined))
    ) {
      refuseToGuess(`there is no column of prices; name it with columns: {${name}: NAME}, or ${advice}`, warn);
    }
  }
}
