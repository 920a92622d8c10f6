// Lists of trackable resources (TRES) in limits and in weights, such as `cpu=64,mem=500G,gres/gpu=4`.
import { parseCount, parseMemory } from "../jobs/sacct-values.js";
import { unexpected } from "../text/wording.js";

const FIELDS = new Map(Object.entries({ cpu: "cores", mem: "memory", node: "nodes", "gres/gpu": "gpus" }));

/** Is told of a setting that affects waits, and that a replay leaves out. */
export type Unmodelled = (setting: string) => void;

interface Tres {
  /** A job's field. */
  readonly field: string;
  readonly name: string;
  readonly value: string;
}

/** The resources that jobs have. `key` names the list. */
export function knownTres(key: string, list: string, unmodelled: Unmodelled): Tres[] {
  return list.split(",").flatMap((pair) => {
    if (pair.trim() === "") return [];
    const [name, value] = pair.split("=").map((part) => part.trim());
    if (!value) throw unexpected(list, `${key} such as cpu=64`);
    const field = FIELDS.get(name.toLowerCase());
    if (!field) unmodelled(`${key} of ${name}`);
    return field ? [{ field, name, value }] : [];
  });
}

export function limitsOf(resources: readonly Tres[]): Record<string, number> {
  const amounts = resources.map(
    ({ field, value }) => [field, (field === "memory" ? parseMemory : parseCount)(value)] as const,
  );
  return Object.fromEntries(amounts.filter(([, amount]) => amount >= 0));
}

/** A weight of memory is for each megabyte, or with a suffix, as in `0.25G`, for each such unit. */
export function billingOf(resources: readonly Tres[]): Record<string, number> {
  return Object.fromEntries(
    resources.map(({ field, value }) => {
      const [, number, suffix] = /^(\d*\.?\d+|\d+\.)([KMGTP]?)$/i.exec(value) ?? [];
      if (number === undefined) throw unexpected(value, "a weight such as 1.0 or 0.25G");
      return [field, Number(number) / (field === "memory" ? parseMemory(`1${suffix}`) : 1)];
    }),
  );
}
