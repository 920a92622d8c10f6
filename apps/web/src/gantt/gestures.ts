// Dragging, pinching and scrolling on a chart's canvas.
import { type RefObject, useEffect, useRef } from "react";
import { hideTooltip } from "../ui/tooltip.js";
import { type Frame, panned, sharesAt, type View, zoomed } from "./frame.js";

interface Handlers {
  move(change: (view: View) => Partial<View>): void;
  hover(event: PointerEvent): void;
  tap(event: PointerEvent): void;
}

type Point = readonly [x: number, y: number];

/** In pixels: a shorter drag is a tap, and fingers that are closer along an axis do not zoom it. */
const [SHORTEST_DRAG, NARROWEST_PINCH] = [4, 40];

/** React's own listeners are passive, and could not keep the page from zooming. */
export function useGestures(canvas: RefObject<HTMLElement | null>, frame: Frame, { move, hover, tap }: Handlers): void {
  const gesture = useRef({ pointers: new Map<number, Point>(), hasMoved: false }).current;
  const { pointers } = gesture;

  /** Makes the chart follow one pointer, or two. */
  function follow(before: readonly Point[], after: readonly Point[]): void {
    const [old, now] = [before, after].map((points) => {
      const [first, last] = [points[0], points[points.length - 1]];
      const middle = sharesAt(frame, (first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
      return { middle, apart: [0, 1].map((axis) => Math.max(NARROWEST_PINCH, Math.abs(first[axis] - last[axis]))) };
    });
    move((view) => {
      const [time, rows] = [view.time, view.rows].map((range, axis) =>
        panned(zoomed(range, now.apart[axis] / old.apart[axis], old.middle[axis]), old.middle[axis] - now.middle[axis]),
      );
      return { time, rows };
    });
  }

  function onPointerMove(event: PointerEvent): void {
    const { pointerId, offsetX, offsetY } = event;
    const held = pointers.get(pointerId);
    if (!held) return hover(event);
    gesture.hasMoved ||= Math.hypot(offsetX - held[0], offsetY - held[1]) >= SHORTEST_DRAG;
    if (!gesture.hasMoved) return;
    hideTooltip();
    follow([...pointers.values()], [...pointers.set(pointerId, [offsetX, offsetY]).values()]);
  }

  function onWheel(event: WheelEvent): void {
    const { ctrlKey, metaKey, altKey, deltaX, deltaY, offsetX, offsetY } = event;
    const [across, down] = sharesAt(frame, offsetX, offsetY);
    const factor = 2 ** (-Math.max(-60, Math.min(60, deltaY)) / 100);
    if (altKey) move((view) => ({ rows: zoomed(view.rows, factor, down) }));
    else if (ctrlKey || metaKey) move((view) => ({ time: zoomed(view.time, factor, across) }));
    else if (Math.abs(deltaX) > Math.abs(deltaY)) move((view) => ({ time: panned(view.time, deltaX / frame.wide) }));
    else return;
    event.preventDefault();
  }

  useEffect(() => {
    const element = canvas.current as HTMLElement;
    const control = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hear: (event: HTMLElementEventMap[Name]) => void,
    ): void => element.addEventListener(name, hear, { passive: false, signal: control.signal });
    on("wheel", onWheel);
    on("pointermove", onPointerMove);
    on("pointerdown", ({ pointerId, offsetX, offsetY }) => {
      gesture.hasMoved = pointers.set(pointerId, [offsetX, offsetY]).size > 1;
      element.setPointerCapture(pointerId);
    });
    on("pointerup", (event) => pointers.delete(event.pointerId) && !gesture.hasMoved && tap(event));
    on("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
    on("pointerleave", hideTooltip);
    // One finger may scroll the page, but two belong to the chart.
    on("touchmove", (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault());
    return () => control.abort();
  });
  useEffect(() => hideTooltip, []);
}
