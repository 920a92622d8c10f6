// Where a table's values are kept while it is read: one column for each field.
import type { Column as Values } from "@cloudsched/core/internal";
import { isText } from "./table-cells.js";
import type { Column } from "./table-fields.js";
import { PackedTexts } from "./text/packed-texts.js";

export interface Store {
  /** Rows come in order, and an empty cell as undefined. `path` begins at the store's field. */
  set(row: number, value: unknown, path: Column["path"]): void;
  /** The values of the first rows. */
  column(length: number): Values;
}

export function storeFor({ name, shape, path }: Column, most: number): Store {
  if (name === "id" && isText(shape)) {
    const ids = new PackedTexts(most);
    return { set: (_, id = "") => ids.push(id as string), column: (length) => ids.column(length) };
  }
  return path.length === 1 && shape.type === "number" ? numberStore(most) : valueStore(most);
}

/** In a plain array, V8 may give each number an object of its own. */
function numberStore(most: number): Store {
  const numbers = new Float64Array(most);
  return {
    set: (row, value = NaN) => void (numbers[row] = value as number),
    column(length) {
      const kept = numbers.subarray(0, length);
      return kept.includes(NaN) ? Array.from(kept, (value) => (Number.isNaN(value) ? undefined : value)) : kept;
    },
  };
}

function valueStore(most: number): Store {
  const values = new Array<unknown>(most);
  return {
    set(row, value, path) {
      // A list that is spread over columns keeps the place of an empty cell.
      if (value === undefined && typeof path.at(-1) !== "number") return;
      let parent = values as unknown as Record<string | number, unknown>;
      let key: string | number = row;
      for (let step = 1; step < path.length; key = path[step++])
        parent = (parent[key] ??= typeof path[step] === "number" ? [] : {}) as typeof parent;
      parent[key] = value ?? null;
    },
    column: (length) => values.slice(0, length),
  };
}
