import { type Chart, columnChart } from "./blocks.js";
import { category, DASHED_RULE, quantity } from "./channels.js";
import { ONE_SERIES } from "./colours.js";

interface Settings {
  /** Tells its files from those of the figure's other images. */
  readonly name: string;
  /** The title of the axis of values, and its number format in D3's notation. */
  readonly axis: string;
  readonly format?: string;
  /** Drawn as a dashed line. */
  readonly bound?: number;
}

/** A level bar for each label, with `text` at its end. */
export function barChart(
  bars: readonly { readonly label: string; readonly value: number; readonly text: string }[],
  { name, axis: title, format, bound }: Settings,
): Chart {
  // A text clears the bound's line, and stands to the right of 0.
  const rows = new Map(bars.map((bar) => [bar.label, { ...bar, end: Math.max(bar.value, bound ?? 0) }]));
  const isTiny = bars.every(({ value }) => Math.abs(value) < 1e-4);
  const axis = {
    tickCount: 4,
    format: format ?? (isTiny ? ".1~e" : undefined),
    labelExpr: "datum.value ? datum.label : '0'",
  };
  const [x, y] = [quantity("value", title, { axis }), category("label")];
  const text = { type: "text", align: "left", dx: 4 } as const;
  const layer = [
    { mark: { type: "bar" as const, color: ONE_SERIES }, encoding: { x, y } },
    { mark: text, encoding: { x: { ...x, field: "end" }, y, text: { field: "text" } } },
    ...(bound ? [{ data: { values: [{ value: bound }] }, mark: DASHED_RULE, encoding: { x } }] : []),
  ];
  return columnChart({ height: { step: 17 }, data: { values: [...rows.values()] }, layer }, name);
}
