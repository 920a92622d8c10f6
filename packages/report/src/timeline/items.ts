// What a scenario says of the tasks, jobs or VMs that a schedule's bars stand for.
import type { Problem } from "@cloudsched/core";
import { childShape } from "@cloudsched/core/internal";
import { formatNumber } from "../text/numbers.js";
import { inWords } from "../text/words.js";
import { formatMemory } from "../text/quantities.js";
import { formatTime } from "../text/times.js";

export interface Item {
  readonly id: string;
  readonly user?: string;
  readonly arrival?: number;
}

const NOUNS = { tasks: "task", jobs: "job", vms: "VM" };

export function itemsOf(scenario: unknown): { field: string; noun: string; items: readonly Item[] } {
  const lists = scenario as Readonly<Record<string, readonly Item[] | undefined>>;
  const [field, noun] = Object.entries(NOUNS).find(([name]) => lists[name]) ?? ["tasks", "task"];
  return { field, noun, items: lists[field] ?? [] };
}

/** An item's plain fields, in words and with their units. Those that are 0 are left out. */
export function factsOf(problem: Problem, scenario: unknown, id: string): [name: string, value: string][] {
  const { field, items } = itemsOf(scenario);
  const shape = childShape(childShape(problem.shape(), field), 0);
  return Object.entries(items.find((item) => item.id === id) ?? {}).flatMap(([name, value]) => {
    if (name === "id" || !value || typeof value === "object") return [];
    return [[inWords(name), typeof value === "number" ? inUnit(value, childShape(shape, name)?.unit) : String(value)]];
  });
}

function inUnit(value: number, unit: string | undefined): string {
  if (unit === "s") return formatTime(value);
  return unit === "MB" ? formatMemory(value) : `${formatNumber(value, 4)}${unit ? ` ${unit}` : ""}`;
}
