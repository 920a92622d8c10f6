// The page's only use of Vega. Its expressions are interpreted, since the content security policy forbids compiling them.
import { type Chart, vegaLiteOf } from "@cloudsched/report/figures";
import { formatTick, formatTime, ROUND_TIMES, timeHeading, timeTicks } from "@cloudsched/report/internal";
import { Error as ERRORS, expressionFunction, logger, parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type TopLevelSpec } from "vega-lite";
import { token } from "./theme.js";
import { addTooltips } from "./vega-tooltip.js";

interface DrawSettings {
  readonly width: number;
  themed(colour: string): string;
  readonly signal: AbortSignal;
}

interface Channel {
  readonly field?: string;
  readonly title?: unknown;
  readonly scale?: { readonly type?: string };
  readonly axis?: object | null;
}

const NARROWEST = 300;

// An axis counts in a unit of `size` seconds.
expressionFunction("timeLabel", (value: number, size: number) => formatTick(Number((value * size).toPrecision(12))));
expressionFunction("timeTicks", (domain: number[], size: number, most: number, isLinear: boolean) => {
  const [from, until] = domain.map((value) => value * size);
  const round = isLinear
    ? []
    : [0, ...ROUND_TIMES].filter((time) => time >= from && time <= until && !(time > 0 && time < 1 && from <= 0));
  return (round.length > 1 ? round : timeTicks(from, until, most)).map((time) => time / size);
});
expressionFunction("timeText", (text: string, seconds: number) =>
  text.replace(/-?\d[\d,.e+-]*/, formatTime(seconds, 2)),
);

/** An axis of times gets round ticks such as `2 h 30 min`. Its channel keeps the unit, which the tooltips read. */
function withTimes(encoding: Readonly<Record<string, Channel | undefined>>): object {
  const changes = Object.entries({ x: "max(4, width / 75)", y: "max(3, height / 35)" }).map(([name, most]) => {
    const channel = encoding[name];
    const heading = typeof channel?.title === "string" && channel.axis !== null && timeHeading(channel.title);
    if (!heading) return {};
    const axis = {
      title: heading.words,
      values: { expr: `timeTicks(domain('${name}'), ${heading.size}, ${most}, ${!channel.scale?.type})` },
      labelExpr: `timeLabel(datum.value, ${heading.size})`,
      labelOverlap: "greedy",
    };
    // The number at the end of a `barChart`'s bar is in the axis's unit too.
    const text = encoding.text &&
      channel.field === "end" && { value: { expr: `timeText(datum.text, datum.value * ${heading.size})` } };
    return { [name]: { ...channel, axis }, ...(text && { text }) };
  });
  return Object.assign({}, encoding, ...changes) as object;
}

function onPage(chart: Chart, { width, themed }: DrawSettings): TopLevelSpec {
  const fits = "mark" in chart.spec || "layer" in chart.spec;
  // Users' ids are in `values` and in domains, and stay as they are even if they look like colours.
  const adapted = (value: unknown, key?: string): unknown => {
    if (typeof value === "string") return value.replace(key === "expr" ? /#[\da-f]{6}/gi : /^#[\da-f]{6}$/i, themed);
    if (typeof value !== "object" || value === null || key === "values" || key === "domain") return value;
    if (Array.isArray(value)) return value.map((item) => adapted(item));
    const copy = Object.fromEntries(Object.entries(value).map(([name, item]) => [name, adapted(item, name)]));
    // Under this title, the field that orders the marks stays out of the tooltips.
    if (key === "order") return { ...copy, title: "order" };
    return fits && key === "encoding" ? withTimes(copy as Record<string, Channel>) : copy;
  };
  const { config = {}, ...spec } = adapted(vegaLiteOf(chart)) as TopLevelSpec;
  const [ink, muted] = [token("ink"), token("muted")];
  const text = { labelColor: muted, titleColor: muted };
  return {
    ...spec,
    ...(fits && { width: Math.max(NARROWEST, width), autosize: { type: "fit-x", contains: "padding" } }),
    background: "transparent",
    // Room for the number beside the longest bar.
    padding: { left: 2, top: 4, bottom: 4, right: 16 },
    config: {
      ...config,
      font: token("sans"),
      mark: { tooltip: true },
      axis: {
        ...config.axis,
        ...text,
        gridColor: token("line"),
        domainColor: token("line-strong"),
        tickColor: token("line-strong"),
      },
      legend: { ...config.legend, ...text, ...(width < 560 && { orient: "bottom", columns: 2 }) },
      header: text,
      text: { ...config.text, color: ink },
      rule: { color: ink },
      title: { ...config.title, color: ink, subtitleColor: muted, limit: width - 10 },
    },
  } as TopLevelSpec;
}

export async function drawChart(frame: HTMLElement, chart: Chart, settings: DrawSettings): Promise<void> {
  // The frame is one image with a label, so its marks are not read out one by one.
  const holder = Object.assign(document.createElement("div"), { ariaHidden: "true" });
  const view = new View(
    parse(compile(onPage(chart, settings), { logger: logger(ERRORS) }).spec, undefined, { ast: true }),
    {
      expr: expressionInterpreter,
      renderer: "svg",
      container: holder,
      tooltip: () => {},
    },
  );
  settings.signal.addEventListener("abort", () => view.finalize());
  await view.runAsync();
  if (settings.signal.aborted) return;
  addTooltips(view, holder);
  frame.replaceChildren(holder);
}
