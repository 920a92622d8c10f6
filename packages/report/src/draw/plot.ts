// Lines and points on two axes whose ticks are given. A page draws these without Vega, which would take a third of a run.
import { type Chart, chart, type ChartSpec } from "../blocks.js";
import type { ColourScale } from "../colours.js";
import { formatNumber } from "../text/numbers.js";

export type Axis = { readonly field: string; readonly title: string } & (
  | { readonly names: readonly string[] }
  | {
      /** It runs from 0 to here. */
      readonly most: number;
      /** If it is given, the axis is logarithmic, but linear up to about this value. */
      readonly constant?: number;
      readonly ticks: readonly (readonly [value: number, label: string])[];
    }
);

export interface Layer {
  /** A line joins them in this order, which must be that of the x axis. */
  readonly values: readonly Readonly<Record<string, string | number>>[];
  /** The line's width. */
  readonly line?: number;
  /** Each point's area, in square pixels. */
  readonly points?: number;
  readonly opacity?: number;
  /** Without it, the values' `label` parts them into the plot's `series`. */
  readonly colour?: string;
}

export interface Plot {
  readonly width: number;
  readonly height: number;
  readonly x: Axis;
  readonly y: Axis;
  readonly series?: ColourScale;
  readonly layers: readonly Layer[];
}

export interface PlotChart extends Chart {
  readonly plot: Plot;
}

/** Its Vega-Lite specification is for apps, and for figures that are a paper's column wide. */
export function plotChart(plot: Plot): PlotChart {
  const { width, height, series } = plot;
  const axes = { x: encodingOf(plot.x, "x"), y: encodingOf(plot.y, "y") };
  const tooltip = [...(series ? [{ field: "label" }] : []), tooltipOf(plot.x), tooltipOf(plot.y)];
  const layer = plot.layers.map(({ values, line, points, opacity, colour }) => ({
    data: { values },
    mark: {
      ...(line ? { type: "line", strokeWidth: line, point: !!points } : { type: "point", filled: true, size: points }),
      ...(opacity && { opacity }),
      ...(colour && { color: colour }),
    },
    encoding: {
      ...axes,
      tooltip,
      ...(!colour && { color: { field: "label", type: "nominal", title: null, scale: series } }),
    },
  }));
  const rows = "names" in plot.y && { height: { step: height / plot.y.names.length } };
  return { ...chart({ width, height, ...rows, ...(layer.length > 1 ? { layer } : layer[0]) } as ChartSpec), plot };
}

/** A value has the unit that the ticks' labels show: a share, or a time in seconds. */
function tooltipOf(axis: Axis): object {
  const { field, title } = axis;
  const label = "ticks" in axis ? (axis.ticks.at(-1)?.[1] ?? "") : "";
  if (label.endsWith("%")) return { field, title, type: "quantitative", format: ".1%" };
  return { field, title: /\d [a-z]/.test(label) ? `${title} (s)` : title };
}

export function encodingOf(axis: Axis, channel: "x" | "y"): object {
  const { field, title } = axis;
  if ("names" in axis) {
    const style = channel === "x" ? { labelAngle: 0, labelOverlap: true } : { grid: true };
    return { field, title, type: "ordinal", scale: { domain: axis.names }, axis: style };
  }
  const { most, constant, ticks } = axis;
  const labelExpr = `${JSON.stringify(Object.fromEntries(ticks))}['' + datum.value]`;
  return {
    field,
    title,
    type: "quantitative",
    scale: { domain: [0, most], nice: false, ...(constant && { type: "symlog", constant }) },
    axis: { values: ticks.map(([value]) => value), labelExpr, labelOverlap: "greedy" },
  };
}

/** From 0 to at most `most`, in about `count` steps of 1, 2 or 5 times a power of ten. */
export function roundTicks(most: number, count: number): [number, string][] {
  const power = 10 ** Math.floor(Math.log10(most / count));
  const step = power * ([1, 2, 5].find((factor) => most / (factor * power) < 1.5 * count) ?? 10);
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 || 0 }, (_, at) => {
    const value = Number((at * step).toPrecision(3));
    return [value, value >= 1e-4 && value < 1000 ? String(value) : formatNumber(value, 3)];
  });
}

/** For shares of a whole, up to the first tick that is not below `largest`. */
export function percentAxis(field: string, title: string, largest: number): Axis {
  const step = [1, 2, 5, 10].find((percent) => 5 * percent >= 100 * largest) ?? 20 * Math.ceil(largest / 2);
  const steps = Math.max(1, Math.ceil((100 * largest) / step - 1e-6));
  const ticks = Array.from({ length: steps + 1 }, (_, at) => [(at * step) / 100, `${at * step}%`] as const);
  return { field, title, most: ticks[steps][0], ticks };
}
