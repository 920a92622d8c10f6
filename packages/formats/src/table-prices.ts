// How the prices in a table are headed.
import type { SpareColumn } from "./table-fields.js";
import { wordsOf } from "./text/header.js";

const MONEY = /^(prices?|costs?|usd|eur|euros?|gbp|chf|cny|inr|jpy|dollars?)$/;
const NEARLY_MONEY =
  /^(pric\w+|prcie|pirce|prce|prize|preis|prix|tariff|fees?|charges?|rent|rental|cents?|spot|hourly)$/;
const FILLER = /^(per|an?|in|on|demand|ondemand|unit|rate|list)$/;
/** The hours in each period. Providers count 730 to a month. */
const PERIODS: readonly (readonly [RegExp, number])[] = [
  [/^(h|hrs?|hours?|hourly)$/, 1],
  [/^(s|secs?|seconds?)$/, 1 / 3600],
  [/^(mins?|minutes?)$/, 1 / 60],
  [/^(d|day|daily)$/, 24],
  [/^(week|weekly)$/, 168],
  [/^(mo|month|monthly)$/, 730],
  [/^(yr|year|yearly|annual|annually)$/, 8760],
];
const MB_IN = new Map(Object.entries({ gb: 1000, gib: 1073.741824, tb: 1e6 }));

const hoursIn = (word: string): number | undefined => PERIODS.find(([names]) => names.test(word))?.[1];
const priceWords = (heading: string): string[] =>
  wordsOf(heading.replace(/\p{Sc}/gu, " price ").replace(/(price|cost|hourly)(per)?(?!s\b)/gi, " $1 $2 "));

/** Whether a heading says no more than that it is the price of a machine's time, as `Cost ($/h)` does. */
function isHourlyPrice(heading: string): boolean {
  const words = priceWords(heading);
  const isMoney = words.some((word) => MONEY.test(word) || word === "hourly") || words.join("") === "ondemand";
  return isMoney && words.every((word) => MONEY.test(word) || FILLER.test(word) || hoursIn(word) !== undefined);
}

/** 0 for the price of an hour, 1 for that of another period, and Infinity for a heading that is no machine's price. */
export function priceRank(heading: string): number {
  return isHourlyPrice(heading) ? Number(priceFactor("price.hour", heading) !== 1) : Infinity;
}

/** Whether a column names the period of each row's price, and some are not an hour. */
export function isOtherPeriod({ heading, cells }: SpareColumn): boolean {
  return /unit|^per(iod)?$/i.test(heading) && cells.some((cell) => priceFactor("price.hour", cell) !== 1);
}

/** The price that a column may hold, if it looks like money at all. */
export function priceFieldOf(heading: string, cells: readonly string[]): string | undefined {
  const words = priceWords(heading);
  const has = (names: RegExp): boolean => words.some((word) => names.test(word));
  if (has(/^cent(er|re)$/)) return undefined;
  const isRate = /^(rate|per(hour|hr))/.test(words.join("")) || has(/^egress$/);
  if (!has(MONEY) && !has(NEARLY_MONEY) && !isRate && !cells.some((cell) => /\p{Sc}/u.test(cell))) return undefined;
  if (has(/^(transfer|egress|traffic|network|bandwidth|data)$/)) return "price.transfer";
  return has(/^(storage|disk)$/) ? "price.storage" : "price.hour";
}

/** What turns a price for the period or the size that `written` names into one for an hour or an MB. */
export function priceFactor(field: string, written: string): number {
  const words = priceWords(written);
  const amounts = words.map((word) => (field === "price.hour" ? hoursIn(word) : MB_IN.get(word)));
  // One that follows a number may be a contract's term, as in `Hourly price (1 year)`.
  const uncounted = amounts.filter((_, at) => !/^(\d+|one|three)$/.test(words[at - 1] ?? ""));
  return 1 / (uncounted.findLast(Boolean) ?? amounts.findLast(Boolean) ?? 1);
}

/** Splits `0.10 USD` or `$73/month` into the number and, if the cell names a period, its factor. */
export function splitPrice(cell: string): { number: string; factor?: number } {
  const [, number, words] = /^(.{0,40}\d)(\D{1,40})$/.exec(cell) ?? [];
  if (words === undefined || !/\p{L}/u.test(words) || !isHourlyPrice(`price ${words}`)) return { number: cell };
  return { number, factor: priceWords(words).some(hoursIn) ? priceFactor("price.hour", words) : undefined };
}
