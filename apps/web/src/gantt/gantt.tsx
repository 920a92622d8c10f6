// A Gantt chart to zoom, pan, search and colour.
import { grouped } from "@cloudsched/core/internal";
import { formatTime, lanesOf, shortened, type Timeline, visible } from "@cloudsched/report/internal";
import { ChevronsDownUp, ChevronsUpDown, Maximize2, Search, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Field } from "../ui/controls.js";
import { useWidth } from "../ui/hooks.js";
import { useThemed } from "../ui/theme.js";
import { hideTooltip, showTooltip } from "../ui/tooltip.js";
import { barAt, frameOf, lengthOf, panned, type Range, reaching, type View, within, zoomed } from "./frame.js";
import { useGestures } from "./gestures.js";
import { LOOK, paint, type Scene } from "./paint.js";

interface GanttProps extends Pick<Scene, "timeline" | "markedLanes" | "now"> {
  readonly label: string;
  /** By default, every bar is plain. It must keep its identity while it gives the same looks. */
  readonly lookOf?: (bar: number) => number;
  readonly selected?: number;
  readonly isCompact?: boolean;
  onSelect?(bar: number | undefined): void;
  /** What is shown before the user zooms. By default, all. */
  readonly usualRange?: Range;
  /** Controls that go before the chart's own. */
  readonly children?: ReactNode;
}

const KEYS = "W and S zoom, A and D pan, N and P go to the next and the previous bar, and 0 shows all.";
const ROW_KEYS = "E and Q zoom the rows, and the up and down arrows pan them.";

export function barFacts(timeline: Timeline, bar: number): [string, string][] {
  const { start, end, wait, from } = timeline;
  const since = (time: number): string => formatTime(time - Math.max(0, from));
  const lanes = lanesOf(timeline, bar);
  const facts: [string, string][] = [
    ["on", visible(lanes.length > 4 ? `${lanes[0]} and ${grouped(lanes.length - 1)} more` : lanes.join(", "))],
    ["start", since(start[bar])],
    ["end", since(end[bar])],
    ["runs for", formatTime(end[bar] - start[bar])],
  ];
  return wait[bar] > 1e-9 ? [...facts, ["waited", formatTime(wait[bar])]] : facts;
}

export function Gantt({
  timeline,
  label,
  lookOf,
  selected,
  onSelect,
  usualRange,
  markedLanes,
  now,
  isCompact = false,
  children,
}: GanttProps): ReactNode {
  const { labels, start, end, row, colourings } = timeline;
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const width = useWidth(holder);
  const themed = useThemed();
  const frame = useMemo(() => frameOf(timeline, width, isCompact), [timeline, width, isCompact]);
  const [zoom, setZoom] = useState<Partial<View>>({});
  const [query, setQuery] = useState("");
  const [isNewQuery, setNewQuery] = useState(false);
  const [colourBy, setColourBy] = useState("");
  const colouring = colourings.find(({ name }) => name === colourBy) ?? colourings[0];
  const viewOf = (own: Partial<View>): View =>
    within(frame, { time: own.time ?? usualRange ?? frame.whole.time, rows: own.rows ?? frame.whole.rows });
  const view = viewOf(zoom);
  const move = (change: (view: View) => Partial<View>): void => setZoom((old) => ({ ...old, ...change(viewOf(old)) }));
  /** The selected bar stays where it is, if it is in view. */
  const zoomBy = (axis: keyof View, factor: number) => (): void =>
    move(({ [axis]: range }) => {
      const bar = looks.indexOf(LOOK.marked);
      const share = ((axis === "time" ? start[bar] : row[bar] + 0.5) - range[0]) / lengthOf(range);
      return { [axis]: zoomed(range, factor, share >= 0 && share <= 1 ? share : 0.5) };
    });
  const panBy = (axis: keyof View, share: number) => (): void => move((old) => ({ [axis]: panned(old[axis], share) }));
  const hasThinRows = frame.fewestRows < lengthOf(frame.whole.rows);
  const hidesRows = lengthOf(view.rows) < lengthOf(frame.whole.rows) - 1e-6;
  useEffect(() => {
    if (now !== undefined && zoom.time) move(({ time }) => ({ time: reaching(time, now) }));
  }, [now]);

  const wanted = query.trim().toLowerCase();
  const matches = (label: string): boolean => wanted === "" || label.toLowerCase().includes(wanted);
  const found = useMemo(() => (wanted === "" ? "" : grouped(new Set(labels.filter(matches)).size)), [labels, wanted]);
  const looks = useMemo(
    () =>
      new Uint8Array(labels.length).map((_, bar) => {
        const look =
          selected !== undefined && labels[bar] === labels[selected] ? LOOK.marked : (lookOf?.(bar) ?? LOOK.plain);
        return look === LOOK.hidden || matches(labels[bar]) ? look : LOOK.faint;
      }),
    [labels, wanted, selected, lookOf],
  );

  useLayoutEffect(() => {
    const colours = colouring.colours.map(({ colour }) => themed(colour));
    const scene = { timeline, frame, view, colours, index: colouring.index, looks, markedLanes, now };
    if (width > 0) paint(canvas.current as HTMLCanvasElement, scene);
  }, [frame, ...view.time, ...view.rows, colouring, themed, looks, markedLanes, now]);

  /** Selects the next bar that the search finds. One with that very name comes first. */
  function goTo(direction: 1 | -1): void {
    const marked = selected ?? looks.indexOf(LOOK.marked);
    const named = isNewQuery ? labels.findIndex((label) => label.toLowerCase() === wanted) : -1;
    const first = named >= 0 ? named - direction : Math.max(marked, direction > 0 ? -1 : 0);
    setNewQuery(false);
    for (let step = 1; step <= labels.length; step++) {
      const bar = (first + direction * step + labels.length) % labels.length;
      if (!matches(labels[bar]) || (bar !== named && labels[bar] === labels[marked])) continue;
      onSelect?.(bar);
      const length = end[bar] - start[bar];
      const isSeen = end[bar] > view.time[0] && start[bar] < view.time[1] && length > lengthOf(view.time) / 200;
      const around: Range = [start[bar] - 4 * length, end[bar] + 4 * length];
      return move(({ rows }) => ({
        rows: reaching(rows, row[bar] + 0.5),
        ...(!isSeen && !usualRange && { time: around }),
      }));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const actions: Record<string, (() => void) | undefined> = {
      w: zoomBy("time", 1.5),
      s: zoomBy("time", 1 / 1.5),
      a: panBy("time", -0.15),
      d: panBy("time", 0.15),
      e: zoomBy("rows", 1.5),
      q: zoomBy("rows", 1 / 1.5),
      ...(hidesRows && { arrowup: panBy("rows", -0.15), arrowdown: panBy("rows", 0.15) }),
      n: () => goTo(1),
      p: () => goTo(-1),
      0: () => setZoom({}),
      escape: () => onSelect?.(undefined),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  function hit({ offsetX, offsetY }: PointerEvent): number | undefined {
    const bar = barAt(timeline, frame, view, offsetX, offsetY);
    return bar >= 0 && looks[bar] !== LOOK.hidden ? bar : undefined;
  }
  useGestures(canvas, frame, {
    move,
    tap: (event) => onSelect?.(hit(event)),
    hover(event) {
      const bar = hit(event);
      if (bar === undefined) hideTooltip();
      else showTooltip(event, visible(labels[bar]), barFacts(timeline, bar));
    },
  });

  const tool = (name: string, icon: ReactNode, act: () => void): ReactNode => (
    <button className="button small quiet icon" aria-label={name} title={name} onClick={act}>
      {icon}
    </button>
  );
  return (
    <div className="gantt">
      <div className="toolbar">
        {children}
        <Field
          isInline
          label="Colour"
          value={colouring.name}
          choices={colourings.map(({ name }) => name)}
          onChange={setColourBy}
        />
        {onSelect && (
          <div className="search">
            <Search />
            <input
              aria-label="Find by name"
              placeholder="Find"
              value={query}
              onChange={({ target }) => {
                setQuery(target.value);
                setNewQuery(true);
              }}
              onKeyDown={({ key }) => key === "Enter" && goTo(1)}
            />
            <small role="status">{found}</small>
          </div>
        )}
        <div className="zoom">
          {hasThinRows && tool("Thinner rows", <ChevronsDownUp />, zoomBy("rows", 0.5))}
          {hasThinRows && tool("Taller rows", <ChevronsUpDown />, zoomBy("rows", 2))}
          {tool("Zoom out", <ZoomOut />, zoomBy("time", 0.5))}
          {tool("Zoom in", <ZoomIn />, zoomBy("time", 2))}
          {tool("Show all", <Maximize2 />, () => setZoom({}))}
        </div>
      </div>
      <div ref={holder}>
        <canvas
          ref={canvas}
          role="img"
          tabIndex={0}
          aria-label={`${label}. ${KEYS}${hasThinRows ? ` ${ROW_KEYS}` : ""}`}
          style={{ height: frame.height, touchAction: hidesRows ? "none" : "pan-y" }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div className="legend">
        {colouring.colours.map(
          ({ colour, text }, at) =>
            text !== undefined && (
              <span key={at} title={visible(text)}>
                <i style={{ background: themed(colour) }} /> {shortened(text)}
              </span>
            ),
        )}
        {timeline.critical.includes(1) && (
          <span>
            <i className="critical" /> critical path
          </span>
        )}
        <span className="keys">Drag to pan · Ctrl + scroll to zoom{hasThinRows && " · Alt + scroll for rows"}</span>
      </div>
    </div>
  );
}
