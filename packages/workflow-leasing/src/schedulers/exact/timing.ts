// Linear programs over difference constraints, which is what the times of a fixed assignment are.

/** The time `to` lies at least `length` after the time `from`. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** The time from which all others count. */
export const ORIGIN = 0;

/**
 * Raises `times` to the least that keep all arcs, by Bellman and Ford's method, and notes in `via` the arc that raised
 * each last. False if a cycle has a positive length.
 */
function relax(arcs: readonly Arc[], times: Float64Array, tolerance: number, via?: (Arc | undefined)[]): boolean {
  for (let round = 0; round <= times.length; round++) {
    let raised = false;
    for (const arc of arcs) {
      const time = times[arc.from] + arc.length;
      if (!(time > times[arc.to] + tolerance)) continue;
      times[arc.to] = time;
      if (via) via[arc.to] = arc;
      raised = true;
    }
    if (!raised) return true;
  }
  return false;
}

/** Undefined if the arcs contradict each other. Every time must be reachable from the origin. */
export function earliestTimes(arcs: readonly Arc[], count: number, tolerance: number): Float64Array | undefined {
  const times = new Float64Array(count).fill(-Infinity);
  times[ORIGIN] = 0;
  return relax(arcs, times, tolerance) ? times : undefined;
}

/**
 * The earliest of the times that keep the arcs and minimize the sum of weight times time. The weights add up to 0.
 * The dual program is a flow from the negative weights to the positive ones, found by successive longest paths; the
 * arcs that carry it are then the ones that must hold with equality.
 */
export function cheapestTimes(arcs: Arc[], weights: Float64Array, tolerance: number): Float64Array | undefined {
  const count = weights.length;
  if (!earliestTimes(arcs, count, tolerance)) return undefined;
  const demand = weights.slice();
  const negligible = 1e-12 * Math.max(...weights);
  /** For each arc with a flow, its reverse, along which that flow can be taken back. */
  const reverses = new Map<Arc, Arc>();
  const flows = new Map<Arc, number>();
  const residual = (): Arc[] => [...arcs, ...[...flows].flatMap(([arc, flow]) => (flow > negligible ? [arc] : []))];

  for (let source = 0; source < count; source++) {
    while (demand[source] < -negligible) {
      const lengths = new Float64Array(count).fill(-Infinity);
      const via: (Arc | undefined)[] = [];
      lengths[source] = 0;
      relax(residual(), lengths, tolerance, via);
      let sink = -1;
      for (let node = 0; node < count; node++) {
        if (demand[node] > negligible && lengths[node] > (lengths[sink] ?? -Infinity)) sink = node;
      }
      if (sink < 0) break;
      const path: Arc[] = [];
      for (let node = sink; node !== source && path.length < count; node = path[path.length - 1].from)
        path.push(via[node] as Arc);
      const amount = Math.min(-demand[source], demand[sink], ...path.map((arc) => flows.get(arc) ?? Infinity));
      for (const arc of path) {
        if (flows.has(arc)) {
          flows.set(arc, (flows.get(arc) as number) - amount);
          continue;
        }
        const reverse = reverses.get(arc) ?? { from: arc.to, to: arc.from, length: -arc.length };
        reverses.set(arc, reverse);
        flows.set(reverse, (flows.get(reverse) ?? 0) + amount);
      }
      demand[source] += amount;
      demand[sink] -= amount;
    }
  }
  return earliestTimes(residual(), count, tolerance);
}
