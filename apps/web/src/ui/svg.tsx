// A figure that arrives as finished SVG, in the page's colours and with its titles as tooltips.
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { useThemed } from "./theme.js";
import { hideTooltip, showTooltip } from "./tooltip.js";

export function Svg({ svg, label }: { svg: string; label: string }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const themed = useThemed();
  useLayoutEffect(() => {
    const image = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    image.ariaHidden = "true";
    image.removeAttribute("font-family");
    if (!image.hasAttribute("fill")) image.setAttribute("fill", "#000000");
    // A shape with no title of its own, such as a heat map's cell, gets what the legend says of its colour.
    for (const key of image.querySelectorAll(":scope > rect:has(+ text)")) {
      for (const shape of image.querySelectorAll<SVGElement>(`path[fill^="#"][fill="${key.getAttribute("fill")}"]`))
        shape.dataset.tip = key.nextElementSibling?.textContent ?? "";
    }
    for (const title of image.querySelectorAll("title")) {
      title.parentElement?.setAttribute("data-tip", title.textContent ?? "");
      title.remove();
    }
    for (const name of ["fill", "stroke"]) {
      for (const shape of [image, ...image.querySelectorAll(`[${name}]`)]) {
        const colour = shape.getAttribute(name);
        if (colour?.startsWith("#")) shape.setAttribute(name, themed(colour));
      }
    }
    frame.current?.replaceChildren(image);
  }, [svg, themed]);

  function point(event: PointerEvent): void {
    const [title, ...lines] =
      (event.target as Element).closest<SVGElement>("[data-tip]")?.dataset.tip?.split("\n") ?? [];
    if (title === undefined) hideTooltip();
    else
      showTooltip(
        event,
        title,
        lines.map((line) => [line, ""]),
      );
  }
  return (
    <div
      ref={frame}
      className="drawn"
      tabIndex={0}
      role="img"
      aria-label={label}
      onPointerMove={point}
      onPointerUp={point}
      onMouseLeave={hideTooltip}
    />
  );
}
