// Trade-offs between cost and makespan.
import { largestOver } from "@cloudsched/core/internal";

export interface TradeOff {
  readonly cost: number;
  readonly makespan: number;
}

/** The points that no other dominates, by rising makespan. Of points that differ only by rounding, the first is kept. */
export function nonDominated<Point extends TradeOff>(points: readonly Point[]): Point[] {
  const front: Point[] = [];
  for (const point of points.toSorted((a, b) => a.makespan - b.makespan || a.cost - b.cost)) {
    const last = front.at(-1);
    if (last && point.cost >= last.cost * (1 - 1e-12)) continue;
    if (last && point.makespan <= last.makespan * (1 + 1e-12)) front.pop();
    front.push(point);
  }
  return front;
}

/** How far the reference point lies beyond the worst points, as a share of the range of all. */
const MARGIN = 0.1;

/**
 * Each front's hypervolume, from 0 to 1, in one box for all. The box runs from the least cost and makespan of any front
 * to a little past the largest, so that every point counts.
 */
export function hypervolumes(fronts: readonly (readonly TradeOff[])[]): {
  ideal: TradeOff;
  reference: TradeOff;
  volumes: number[];
} {
  const points = fronts.flatMap((front) => nonDominated(front));
  const [cost, makespan] = (["cost", "makespan"] as const).map((axis) => {
    const most = largestOver(points, (point) => point[axis]);
    const least = points.reduce((smallest, point) => Math.min(smallest, point[axis]), most);
    return { least, beyond: most + MARGIN * (most - least > 1e-9 * most ? most - least : most) };
  });
  const ideal = { cost: cost.least, makespan: makespan.least };
  const reference = { cost: cost.beyond, makespan: makespan.beyond };
  return { ideal, reference, volumes: fronts.map((front) => hypervolume(front, ideal, reference)) };
}

/** The area that the points dominate, up to the reference point, as a share of the rectangle from `ideal` to that point. */
function hypervolume(points: readonly TradeOff[], ideal: TradeOff, reference: TradeOff): number {
  const scaled = (point: TradeOff, axis: keyof TradeOff): number =>
    point[axis] <= ideal[axis] ? 0 : Math.min(1, (point[axis] - ideal[axis]) / (reference[axis] - ideal[axis]));
  let [area, ceiling] = [0, 1];
  for (const point of nonDominated(points)) {
    area += (1 - scaled(point, "makespan")) * (ceiling - scaled(point, "cost"));
    ceiling = scaled(point, "cost");
  }
  return area;
}
