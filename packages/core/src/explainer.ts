// Between a scheduler that explains and whoever listens: each step is copied, checked and cut to size.
import * as z from "zod";
import { type Explain, MOST_ROWS, type Step, type StepTable } from "./explain.js";
import { id } from "./fields.js";
import { validate } from "./validate.js";

const count = z.int().min(0);
const ids = z.array(id);
const numbers = z.array(z.number().nullable());
const figures = z.array(z.strictObject({ id, value: z.number() }));
const name = z.string();

const tableSchema = z
  .strictObject({
    name,
    columns: z.array(z.string()).min(1),
    rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
    chosen: count.optional(),
    omitted: count.optional(),
  })
  .refine(
    ({ columns, rows }) => rows.every((row) => row.length === columns.length),
    "a row needs a cell for each column",
  )
  .refine(({ rows, chosen = -1 }) => chosen < rows.length, "chosen must be the position of a row");

const stepSchema = z.strictObject({
  time: z.number().optional(),
  text: z.string(),
  tables: z.array(tableSchema).optional(),
  highlight: z.strictObject({ items: ids.optional(), machines: ids.optional() }).optional(),
  placed: ids.optional(),
  picture: z
    .discriminatedUnion("kind", [
      z.strictObject({
        kind: z.literal("graph"),
        name,
        nodes: figures,
        edges: z.array(z.object({ from: id, to: id })),
      }),
      z.strictObject({ kind: z.literal("matrix"), name, ids, values: z.array(numbers), groups: z.array(count) }),
      z.strictObject({ kind: z.literal("bars"), name, bars: figures, thresholds: figures }),
      z.strictObject({
        kind: z.literal("curve"),
        name,
        over: name,
        series: z.array(z.object({ id, values: numbers })),
      }),
    ])
    .optional(),
});

interface StepListener {
  (step: Step): unknown;
  /** Sees each step first, unchecked. One that it does not want is passed over, which saves copying and checking it. */
  wants?(step: Partial<Step>): boolean;
}

/** Hands `listener` each step until it returns false. */
export function explainerFor(listener: StepListener): Explain {
  let wanted = true;
  return (given) => {
    if (!wanted) return;
    const made = (typeof given === "function" ? given() : given) ?? null;
    if (listener.wants?.(made ?? {}) === false) return;
    const copy: unknown = JSON.parse(JSON.stringify(made));
    const step = validate(stepSchema, copy, ["explain"]);
    wanted = listener({ ...step, ...(step.tables && { tables: step.tables.map(shortened) }) }) !== false;
  };
}

function shortened(table: StepTable): StepTable {
  const { rows, chosen = 0, omitted = 0 } = table;
  if (rows.length <= MOST_ROWS) return table;
  const kept = { ...table, rows: rows.slice(0, MOST_ROWS), omitted: omitted + rows.length - MOST_ROWS };
  return chosen < MOST_ROWS ? kept : { ...kept, rows: kept.rows.with(-1, rows[chosen]), chosen: MOST_ROWS - 1 };
}
