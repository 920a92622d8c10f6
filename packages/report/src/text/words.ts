// Names from code and scenario files, as an axis or a table's heading shows them.
import type { MetricInfo } from "@cloudsched/core";
import { formatIn, shownUnit } from "./numbers.js";

const ABBREVIATIONS = /\b(ccr|slr|slav|sla|cpu|gpu|vm|pue|ram|rtt|co2)(?=s?\b)/g;
/** Metrics whose names say too little. */
const METRIC_WORDS = new Map([
  ["jain", "Jain's index"],
  ["met", "limit met"],
]);

/** `meanWait` gives `mean wait`, and `ccr` gives `CCR`. */
export function inWords(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[a-z]{2})(?=\d{2})|_/g, " ")
    .toLowerCase()
    .replace(ABBREVIATIONS, (letters) => letters.toUpperCase());
}

/** A metric's name without its unit: `energyKwh` gives `energy`. */
export function metricName(name: string, unit: string | undefined): string {
  const words = METRIC_WORDS.get(name) ?? inWords(name);
  return unit && words.endsWith(` ${unit.toLowerCase()}`) ? words.slice(0, -unit.length - 1) : words;
}

export function withUnit(name: string, unit: string | undefined): string {
  return unit ? `${name} (${unit})` : name;
}

/** How some values of one metric are shown, in a column or on an axis. */
export interface Display {
  /** Such as `mean wait (h)`. */
  readonly title: string;
  /** What a value is divided by to be in the title's unit. */
  readonly size: number;
  /** Takes a value in the metric's own unit. */
  format(value: number): string;
}

export function display(name: string, own: string | undefined, values: readonly number[], digits?: number): Display {
  const { unit, size } = shownUnit(own, values);
  return { title: withUnit(name, unit), size, format: formatIn(size, values, digits) };
}

export function metricDisplay(
  { metrics }: { readonly metrics: Readonly<Record<string, MetricInfo | undefined>> },
  name: string,
  values: readonly number[],
  digits?: number,
): Display {
  const unit = metrics[name]?.unit;
  return display(metricName(name, unit), unit, values, digits);
}

/** Text on one line, with the characters that XML forbids or that show nothing written as escapes, such as `\x07`. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\uFFFE\uFFFF]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** What stands for a character that cannot be printed, such as `[U+1F680]`. */
export function codePointName(character: string): string {
  return `[U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0")}]`;
}

type Parts = (string | false | undefined)[];

/** These join the parts that there are. */
export const sentences = (...parts: Parts): string => parts.filter(Boolean).join(" ");
export const paragraphs = (...parts: Parts): string => parts.filter(Boolean).join("\n\n");

/** A command line that a POSIX shell splits into these words. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w./:=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
