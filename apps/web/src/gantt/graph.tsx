// A workflow's graph, in which the marked tasks and their edges are lit up.
import {
  type Box,
  curveThrough,
  estimatedWidth,
  formatNumber,
  formatTime,
  type GraphLayout,
  shortened,
  timeHeading,
  visible,
} from "@cloudsched/report/internal";
import type { ReactNode } from "react";
import { hideTooltip, showTooltip } from "../ui/tooltip.js";

interface GraphProps {
  readonly marked: readonly string[];
  /** The class of a box that is not marked, from its tasks. */
  classOf(ids: readonly string[]): "critical" | "done" | undefined;
  /** A figure for each task, and what the figures are. */
  readonly values?: { readonly name: string; readonly byId: ReadonlyMap<string, number> };
  onSelect(id: string): void;
}

const [MOST_NAMED, MOST_NAMED_LEVELS] = [40, 10];
const [OVERVIEW_WIDTH, OVERVIEW_HEIGHT, DOT] = [900, 420, 13];

/** A graph that does not name every task comes with the marked task's neighbours. `whole` is missing if it is too large to draw. */
export function Graph({
  whole,
  around,
  ...shared
}: GraphProps & { whole?: GraphLayout; around?: GraphLayout }): ReactNode {
  const boxes = whole?.levels.flatMap((level) => level.boxes) ?? [];
  const leadsRight = whole !== undefined && boxes.length <= MOST_NAMED && whole.levels.length <= MOST_NAMED_LEVELS;
  return (
    <div>
      {whole && <Drawing layout={whole} {...{ leadsRight }} label="The workflow's graph" {...shared} />}
      {!(leadsRight && boxes.every(({ ids }) => ids.length === 1)) && (
        <div className="neighbours">
          <small>
            {around
              ? "The task between its parents and its children"
              : "Select a task to see its parents and its children."}
          </small>
          {around && <Drawing layout={around} leadsRight label="The task's neighbours" {...shared} />}
        </div>
      )}
    </div>
  );
}

/** One that leads right names every box. One that leads downwards names those that have room. */
function Drawing({
  layout: { levels, links },
  leadsRight,
  label,
  marked,
  classOf,
  values,
  onSelect,
}: GraphProps & { layout: GraphLayout; leadsRight: boolean; label: string }): ReactNode {
  const high = leadsRight ? (values ? 36 : 24) : Math.max(4, Math.min(20, (0.6 * OVERVIEW_HEIGHT) / levels.length));
  const gap = leadsRight ? 36 : Math.min(28, OVERVIEW_HEIGHT / levels.length - high);
  const across = leadsRight ? (high + 8) * Math.max(...levels.map(({ room }) => room)) : OVERVIEW_WIDTH;
  let along = 2 - gap;
  const columns = levels.map(({ boxes, room }) => {
    const needed = Math.max(values ? 76 : 48, ...boxes.map(({ name }) => estimatedWidth(shortened(name), 12.5) + 16));
    const isNamed = leadsRight || (high > 15 && room * (needed + 4) <= across);
    const wide = isNamed ? needed : Math.min(DOT, across / room - 2);
    const start = along + gap;
    along = start + (leadsRight ? wide : high);
    return { isNamed, wide, start, end: along };
  });
  const pointAt = (distance: number, place: number): [number, number] =>
    leadsRight ? [distance, place * across] : [place * across, distance];
  const [width, height] = pointAt(along + 2, 1);
  const lit = new Set(levels.flatMap(({ boxes }) => boxes.filter(({ ids }) => marked.some((id) => ids.includes(id)))));

  function curve({ from, to, via }: GraphLayout["links"][number]): string {
    const passed = via.flatMap(({ level, place }) =>
      [columns[level].start, columns[level].end].map((at) => pointAt(at, place)),
    );
    return curveThrough(
      [pointAt(columns[from.level].end, from.place), ...passed, pointAt(columns[to.level].start, to.place)],
      leadsRight,
    );
  }
  function draw(box: Box): ReactNode {
    const { isNamed, wide, start, end } = columns[box.level];
    const heading = values && timeHeading(values.name);
    const number = box.ids.length === 1 ? values?.byId.get(box.name) : undefined;
    const value =
      number === undefined ? undefined : heading ? formatTime(number * heading.size) : formatNumber(number, 4);
    const hasValue = leadsRight && value !== undefined;
    return (
      <g
        key={box.ids[0]}
        className={lit.has(box) ? "marked" : classOf(box.ids)}
        transform={`translate(${pointAt((start + end) / 2, box.place)})`}
        onClick={() => onSelect(box.ids[0])}
        onPointerMove={(event) =>
          showTooltip(event, visible(box.name), values && value ? [[heading?.words ?? values.name, value]] : [])
        }
        onPointerLeave={hideTooltip}
      >
        <rect x={-wide / 2} y={-high / 2} width={wide} height={high} rx={Math.min(6.5, high / 3)} />
        {isNamed && <text y={hasValue ? -7 : 0}>{shortened(box.name)}</text>}
        {hasValue && (
          <text y="8" className="value">
            {value}
          </text>
        )}
      </g>
    );
  }
  return (
    <div className="drawn" tabIndex={0} role="img" aria-label={label}>
      <svg
        className="graph"
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: width, minWidth: leadsRight ? 0.7 * width : 0 }}
      >
        <path d={links.map(curve).join("")} strokeWidth={links.length > 200 ? 0.5 : 1} />
        <path
          className="marked"
          d={links
            .filter(({ from, to }) => lit.has(from) || lit.has(to))
            .map(curve)
            .join("")}
        />
        {levels.flatMap(({ boxes }) => boxes.map(draw))}
      </svg>
    </div>
  );
}
