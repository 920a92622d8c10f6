// The parts that most Vega-Lite specifications here share.
import { type Chart, chart, type ChartSpec } from "./blocks.js";

type Unit = Extract<ChartSpec, { mark: unknown }>;
type Position = Extract<NonNullable<Unit["encoding"]>["x"], { field?: unknown }>;
type Layout = Pick<Position, "scale" | "axis" | "stack">;

/** Of a chart that fills the page's width. */
export const SIZE = { width: 620, height: 220 };
export const DASHED_RULE = { type: "rule" as const, strokeDash: [4, 3] };

/** An axis of numbers. Without a title, it is named after its field. */
export function quantity(field: string, title?: string, layout?: Layout): { field: string; type: "quantitative" } {
  return { field, type: "quantitative", ...(title !== undefined && { title }), ...layout };
}

/** A channel of names, with no title: colours, shapes, or rows. Without a scale, they come in the data's order. */
export function category(field: string, scale?: Layout["scale"]): { field: string; type: "nominal"; title: null } {
  return { field, type: "nominal", title: null, ...(scale ? { scale } : { sort: null }) };
}

/** A chart of one layer. */
export function markChart(
  size: Pick<Unit, "width" | "height">,
  mark: Unit["mark"],
  values: readonly object[],
  encoding: Unit["encoding"],
): Chart {
  return chart({ ...size, data: { values }, mark, encoding } as ChartSpec);
}
