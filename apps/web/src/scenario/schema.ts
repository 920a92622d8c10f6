// The JSON Schema of a scenario file, as the controls and the editor's completion read it.
export interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
}

export type Path = readonly (string | number)[];

/** All that may stand at `path`. Each alternative has the description of its field. */
export function schemasAt(root: Schema, path: Path): Schema[] {
  function alternatives(schema: Schema | undefined): Schema[] {
    if (!schema) return [];
    const inner = schema.$ref ? [root.$defs?.[schema.$ref.replace("#/$defs/", "")]] : schema.anyOf;
    if (!inner) return [schema];
    return inner.flatMap(alternatives).map((one) => ({
      ...one,
      default: one.default ?? schema.default,
      description: [schema.description, one.description].filter(Boolean).join(". ") || undefined,
    }));
  }
  const childOf = ({ items, properties = {} }: Schema, step: Path[number]): Schema | undefined =>
    typeof step === "number" ? items : Object.hasOwn(properties, step) ? properties[step] : undefined;
  return path.reduce((found, step) => found.flatMap((one) => alternatives(childOf(one, step))), [root]);
}

/** The names that an object at `path` may have. */
export function fieldsAt(root: Schema, path: Path): string[] {
  return [...new Set(schemasAt(root, path).flatMap(({ properties = {} }) => Object.keys(properties)))];
}
