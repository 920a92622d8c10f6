// A step's picture, other than a graph.
import type { StepPicture } from "@cloudsched/core";
import { formatNumber, stepChart, visible } from "@cloudsched/report/internal";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { Chart } from "../ui/chart.js";
import { token, useIsDark } from "../ui/theme.js";
import { hideTooltip, showTooltip } from "../ui/tooltip.js";

type Of<Kind> = Extract<StepPicture, { kind: Kind }>;

export function Picture({
  picture,
  marked,
}: {
  picture: Of<"matrix" | "bars" | "curve">;
  marked: readonly string[];
}): ReactNode {
  const chart = useMemo(
    () => picture.kind !== "matrix" && stepChart(picture, marked),
    [picture, picture.kind === "bars" && marked.join()],
  );
  return chart ? (
    <Chart chart={chart} label={picture.name} />
  ) : (
    <Matrix picture={picture as Of<"matrix">} marked={marked} />
  );
}

const SIDE = 720;

/** On a canvas, since it may have 40,000 cells and changes with every step. */
function Matrix({
  picture: { name, ids, values, groups },
  marked,
}: {
  picture: Of<"matrix">;
  marked: readonly string[];
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = useIsDark();
  const [least, most] = useMemo(() => {
    const known = Float64Array.from(
      values.flatMap((row, y) => row.flatMap((value, x) => (x === y ? [] : (value ?? [])))),
    ).sort();
    return [known[0] ?? 0, known.at(-1) ?? 0];
  }, [values]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    const edge = (position: number): number => Math.round((position * SIDE) / ids.length);
    const fill = (x: number, y: number): void =>
      pen.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    pen.reset();
    pen.fillStyle = token("accent");
    values.forEach((row, y) =>
      row.forEach((value, x) => {
        pen.globalAlpha = value === null ? 0 : 0.9 - (0.84 * Math.max(0, value - least)) / (most - least || 1);
        fill(x, y);
      }),
    );
    Object.assign(pen, { globalAlpha: 1, strokeStyle: token("ink"), lineWidth: 1.5, fillStyle: token("amber") });
    let first = 0;
    for (const size of groups) {
      pen.strokeRect(edge(first), edge(first), edge(first + size) - edge(first), edge(first + size) - edge(first));
      first += size;
    }
    const chosen = marked.map((id) => ids.indexOf(id)).filter((position) => position >= 0);
    for (const x of chosen) for (const y of chosen) fill(x, y);
  }, [ids, values, groups, marked, least, most, isDark]);

  return (
    <>
      <canvas
        ref={canvas}
        className="matrix"
        width={SIDE}
        height={SIDE}
        role="img"
        aria-label={name}
        onPointerLeave={hideTooltip}
        onPointerMove={(event) => {
          const { nativeEvent, currentTarget } = event;
          const [x, y] = [nativeEvent.offsetX, nativeEvent.offsetY].map((offset) =>
            Math.max(0, Math.min(ids.length - 1, Math.floor((offset * ids.length) / currentTarget.clientWidth))),
          );
          const value = values[y]?.[x] ?? null;
          showTooltip(event, visible(`${ids[y]} to ${ids[x]}`), [
            [name, value === null ? "none" : formatNumber(value, 3)],
          ]);
        }}
      />
      <div className="legend">
        <span>
          {formatNumber(least, 3)} <i className="ramp" /> {formatNumber(most, 3)}
        </span>
        <span>
          <i className="critical" /> a group
        </span>
        <span>
          <i style={{ background: "var(--amber)" }} /> this step's machines
        </span>
      </div>
    </>
  );
}
