import * as z from "zod";

/** The units of bare numbers. */
export type Unit = "s" | "MB" | "MB/s" | "W";

/**
 * A schema as plain JSON Schema. Three keywords of ours, set with zod's `.meta()`, tell a file reader what else may
 * be written for a value.
 */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly enum?: readonly unknown[];
  /** This number may be written as text with a unit of the same kind. */
  readonly unit?: Unit;
  /** `{file: PATH}` may stand for this value, and is read by the reader of this name. */
  readonly source?: string;
  /** Keys such as `workflow` that may stand for several of this object's fields. */
  readonly includes?: readonly string[];
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

/** The shape and, if it is a union, all of its alternatives. */
export function alternatives(shape: Shape): Shape[] {
  return [shape, ...(shape.anyOf ?? []).flatMap(alternatives)];
}

/** The shape of a list's item or an object's field. */
export function childShape(shape: Shape | undefined, step: string | number): Shape | undefined {
  for (const { items, properties = {}, additionalProperties } of shape ? alternatives(shape) : []) {
    if (typeof step === "number") {
      if (items) return items;
    } else if (Object.hasOwn(properties, step)) {
      return properties[step];
    } else if (typeof additionalProperties === "object") {
      return additionalProperties;
    }
  }
  return undefined;
}
