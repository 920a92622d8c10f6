// Tooltips on a Vega chart. Vega gives a whole line the tooltip of its first point, so the nearest point is found here.
import { formatNumber, formatTime, inWords, timeHeading } from "@cloudsched/report/internal";
import type { View } from "vega";
import { hideTooltip, showTooltip } from "./tooltip.js";

/** A mark of Vega's scene graph, or one of a mark's items. */
interface Part {
  readonly marktype?: string;
  readonly items?: readonly Part[];
  readonly mark?: Part;
  readonly x?: number;
  readonly y?: number;
  readonly tooltip?: Readonly<Record<string, unknown>>;
}

const POINTS = ["line", "symbol"];
/** In pixels. */
const REACH = 60;
/** Fields that name a series, and fields that serve only to draw. */
const [NAMES, HELPERS] = [/^(label|name|algorithm|curve|series|id)$/, /^(text|end|order|line)$|_sort_index$/];

/** Every point with a tooltip, at its place in the outermost group. */
function pointsIn(
  { marktype = "", items = [] }: Part,
  left: number,
  top: number,
): Required<Pick<Part, "x" | "y" | "tooltip">>[] {
  return items.flatMap(({ x = 0, y = 0, tooltip, items: marks = [] }) =>
    tooltip && POINTS.includes(marktype)
      ? [{ x: left + x, y: top + y, tooltip }]
      : marks.flatMap((mark) => pointsIn(mark, left + x, top + y)),
  );
}

function factOf([name, text]: [string, string]): [string, string] {
  const heading = timeHeading(name);
  const words = (heading?.words ?? name).replace(/, (log scale|\w+ is better)/g, "");
  const [, digits, percent] = /^([-−+]?[\d,.]+(?:e[-−+]\d+)?)(%?)$/.exec(text) ?? [];
  const value = Number(digits?.replaceAll(",", "").replaceAll("−", "-"));
  const shown = Number.isNaN(value)
    ? text
    : heading
      ? formatTime(value * heading.size)
      : formatNumber(value, 4) + percent;
  return [/^\w+$/.test(words) ? inWords(words) : words, shown];
}

/** `holder` has the view, which has been drawn. */
export function addTooltips(view: View, holder: HTMLElement): void {
  const [left, top] = view.origin();
  const padding = view.padding() as { left: number; top: number };
  const points = pointsIn(
    (view.scenegraph() as unknown as { root: Part }).root,
    left + padding.left,
    top + padding.top,
  );
  const ring = Object.assign(document.createElement("i"), { className: "ring", hidden: true });
  holder.append(ring);

  function point(event: PointerEvent, item?: Part | null): void {
    const corner = holder.getBoundingClientRect();
    const away = ({ x, y }: (typeof points)[number]): number =>
      Math.hypot(corner.left + x - event.clientX, corner.top + y - event.clientY);
    const hit = ["line", "area", "symbol"].includes(item?.mark?.marktype ?? "") ? undefined : item?.tooltip;
    const [nearest] = hit ? [] : points.filter((one) => away(one) < REACH).sort((a, b) => away(a) - away(b));
    ring.hidden = !nearest;
    if (nearest) ring.style.translate = `${nearest.x}px ${nearest.y}px`;
    const fields = Object.entries(hit ?? nearest?.tooltip ?? {}).flatMap(([name, value]): [string, string][] =>
      HELPERS.test(name) ? [] : [[name, String(value)]],
    );
    if (fields.length === 0) return hideTooltip();
    const title = fields.find(([name]) => NAMES.test(name));
    showTooltip(event, title?.[1], fields.filter((field) => field !== title).map(factOf));
  }
  for (const name of ["pointermove", "pointerup"]) view.addEventListener(name, point as never);
  holder.addEventListener("mouseleave", () => {
    ring.hidden = true;
    hideTooltip();
  });
}
