// The fields of an entry, as the columns that they can have.
import type { Shape, Unit } from "@cloudsched/core";
import { alternatives, childShape } from "@cloudsched/core/internal";
import { columnUnit } from "./text/heading-unit.js";

export interface Field {
  /** Dotted if it is nested. */
  readonly name: string;
  /** The way to the field in an entry. A column such as `times.2` ends in its position in the list. */
  readonly path: readonly (string | number)[];
  readonly shape: Shape;
  readonly required: boolean;
}

export interface Column extends Field {
  /** The position in a row. */
  readonly at: number;
  readonly heading: string;
  readonly unit?: Unit;
  /** The unit that the heading or `units` gives, as it is written. */
  readonly statedUnit?: string;
  /** From the unit that the heading or `units` gives, if either does. */
  readonly factor?: number;
}

/** A column that no field has taken by its own name or through `columns`. */
export interface SpareColumn {
  readonly heading: string;
  /** Its first cells that are not empty. */
  readonly cells: readonly string[];
}

export function fieldsOf({ properties = {}, required = [] }: Shape, parent?: Field): Field[] {
  return Object.entries(properties).flatMap(([key, shape]) => {
    const path = [...(parent?.path ?? []), key];
    const field = { name: path.join("."), path, shape, required: !parent && required.includes(key) };
    return shape.properties ? fieldsOf(shape, field) : [field];
  });
}

export function unitOf(shape: Shape): Unit | undefined {
  return alternatives(childShape(shape, 0) ?? shape).find(({ unit }) => unit)?.unit;
}

/** Work may be given as the time that it takes at speed 1. */
export function unitIn(heading: string, { name, shape }: Field): { name: string; unit?: string } {
  return columnUnit(heading, unitOf(shape) ?? (name === "work" ? "s" : undefined));
}
