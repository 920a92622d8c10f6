// Checks on what a live system reports. Each throws an InputError.
import * as z from "zod";
import { InputError, quote } from "../errors.js";
import { unknownName } from "../suggest.js";
import type { MachineStatus } from "./failures.js";

export const machineStatusSchema = z.enum(["up", "draining", "lost"]);

/** What `known` holds for the id. `kind` is the problem's word for the thing. */
export function requireKnown<Value>(kind: string, id: string, known: ReadonlyMap<string, Value>): Value {
  const value = known.get(id);
  if (value === undefined) throw new InputError(unknownName(kind, String(id), [...known.keys()]));
  return value;
}

export function requireStatus(
  kind: string,
  id: string,
  status: MachineStatus,
  allowed: readonly MachineStatus[],
): void {
  if (!allowed.includes(status)) throw new InputError(`the ${kind} ${quote(id)} is ${status} already`);
}

export function requireNewIds(arrived: readonly { readonly id: string }[], isInUse: (id: string) => boolean): void {
  const ids = new Set<string>();
  for (const { id } of arrived) {
    if (ids.has(id) || isInUse(id)) throw new InputError(`the id ${quote(id)} is in use`, { path: ["arrived"] });
    ids.add(id);
  }
}
