// What a sweep runs, as plain data that can go to a thread, another machine or a file.
import { type Fields, LIMITS, type Point, z } from "@cloudsched/core";

const axisSchema = z.object({
  path: z.string(),
  /** As they were written. */
  values: z.array(z.unknown()).min(1).readonly(),
  /** The values in the field's own unit, if all are numbers. */
  numbers: z.array(z.number()).optional(),
  unit: z.string().optional(),
  /** If it varies an option of algorithms: the option, and for each value what it is set to, by the algorithms' labels. */
  option: z.object({ name: z.string(), settings: z.array(z.record(z.string(), z.unknown())) }).optional(),
});

const pointSchema = z.object({
  /** The digests of its scenario's fields, with the content of their files. */
  content: z.string(),
  /** The first point that resolves to the same scenarios, which may be itself. */
  sameAs: z.int(),
  /** Whether each seed draws another scenario. */
  drawn: z.boolean(),
});

const algorithmSchema = z.object({
  /** As it was written. */
  label: z.string(),
  name: z.string(),
  options: z.record(z.string(), z.unknown()),
  /** The digest of the file that a plug-in came from. */
  plugin: z.string().optional(),
  /** The digest of the files that the plug-in imports. Folders of version 0.1 lack it. */
  imports: z.string().optional(),
});

/** A draw is a point with a seed, and a run is a draw with an algorithm. Both are numbered from 0, in that order. */
export const designSchema = z
  .object({
    problem: z.string(),
    axes: z.array(axisSchema),
    algorithms: z.array(algorithmSchema).min(1),
    seeds: z.int().min(1),
    /** Whether any point's scenario has `generate`. */
    generated: z.boolean(),
    /** The digest of every point's scenario, with the content of its files. */
    scenarios: z.string(),
    /** Folders of version 0.1 lack them. */
    points: z.array(pointSchema).optional(),
    /** The metrics by which the problem ranks on these scenarios, if its objective is not all. */
    ranking: z.array(z.string()).optional(),
  })
  .refine((design): boolean => runCount(design) <= LIMITS.sweepRuns, "this has more runs than a sweep may");

export const sweepSchema = z.object({
  design: designSchema,
  /** The values of the scenarios' fields. One that points share, such as a large table, is here once. */
  parts: z.array(z.unknown()),
  /** For each point, where each of its fields is in `parts`. */
  points: z.array(z.record(z.string(), z.int())),
});

export type Axis = z.output<typeof axisSchema>;
export type Algorithm = z.output<typeof algorithmSchema>;
export type PointFacts = z.output<typeof pointSchema>;
export type Design = z.output<typeof designSchema>;
export type Sweep = z.output<typeof sweepSchema>;

export function pointCount(axes: readonly Axis[]): number {
  return axes.reduce((count, { values }) => count * values.length, 1);
}

export function runCount({ axes, seeds, algorithms }: { axes: Axis[]; seeds: number; algorithms: unknown[] }): number {
  return pointCount(axes) * seeds * algorithms.length;
}

/** Which value of each axis a point has. The last axis changes fastest. */
export function coordinates(axes: readonly Axis[], point: number): number[] {
  return axes.map(({ values }, at) => Math.floor(point / pointCount(axes.slice(at + 1))) % values.length);
}

export function allPoints(axes: readonly Axis[]): number[] {
  return Array.from({ length: pointCount(axes) }, (_, point) => point);
}

export function pointAt(axes: readonly Axis[], point: number): Point {
  return Object.fromEntries(coordinates(axes, point).map((value, at) => [axes[at].path, axes[at].values[value]]));
}

/** Finds a point by its values, in whatever order they are written. */
export function pointFinder(axes: readonly Axis[]): (point: Point) => number | undefined {
  const positions = axes.map(({ values }) => new Map(values.map((value, at) => [JSON.stringify(value), at])));
  return (point) => {
    const found = axes.reduce(
      (before, { path, values }, at) =>
        before * values.length + (positions[at].get(JSON.stringify(point[path])) ?? NaN),
      0,
    );
    return Number.isNaN(found) || Object.keys(point).length !== axes.length ? undefined : found;
  };
}

export function factsAt({ points, generated }: Design, point: number): Omit<PointFacts, "content"> {
  return points?.[point] ?? { sameAs: point, drawn: generated };
}

/** The algorithm's options, with those that the point sets. */
export function optionsAt({ axes }: Design, point: number, { label, options }: Algorithm): Algorithm["options"] {
  return coordinates(axes, point).reduce((set, value, at) => {
    const { name = "", settings } = axes[at].option ?? {};
    return settings && Object.hasOwn(settings[value], label) ? { ...set, [name]: settings[value][label] } : set;
  }, options);
}

export function runNumber({ seeds, algorithms }: Design, point: number, seed: number, algorithm: number): number {
  return (point * seeds + seed - 1) * algorithms.length + algorithm;
}

export function locate(
  { seeds, algorithms }: Design,
  run: number,
): { draw: number; point: number; seed: number; algorithm: Algorithm } {
  const draw = Math.floor(run / algorithms.length);
  const algorithm = algorithms[run % algorithms.length];
  return { draw, point: Math.floor(draw / seeds), seed: (draw % seeds) + 1, algorithm };
}

export function fieldsAt({ parts, points }: Sweep, point: number): Fields {
  return Object.fromEntries(Object.entries(points[point]).map(([field, part]) => [field, parts[part]]));
}

export function showValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function showPoint(point: Point): string {
  return Object.entries(point)
    .map(([path, value]) => `${path} = ${showValue(value)}`)
    .join(", ");
}
