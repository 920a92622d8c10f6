import { InputError, type Place } from "@cloudsched/core";
import { quote, someOf } from "@cloudsched/core/internal";

/** The first few names in quotes, and how many more there are. */
export function listed(names: readonly string[], most: number = 10): string {
  const quoted = names.map((name, at) => (at < most ? quote(name) : name));
  return someOf(quoted, most);
}

export function unexpected(found: unknown, expected: string, place?: Place): InputError {
  return new InputError(`expected ${expected}, found ${quote(found)}`, place);
}

/** A name that was pasted from a page or a spreadsheet may have no-break spaces for its spaces. */
export function plainSpaces(name: string): string {
  return name.replace(/[^\S ]/g, " ");
}
