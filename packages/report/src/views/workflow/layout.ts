// A workflow's graph in levels, by Sugiyama's method. The report and the browser app each draw it in their own way.
import type { Workflow } from "@cloudsched/core";
import { type Adjacency, graphOf, grouped } from "@cloudsched/core/internal";
import { visible } from "../../text/words.js";
import { kindsOf, levelsOf } from "./kinds.js";

/** In a wider level, the tasks of one kind share a box. If it is still wider, all do. */
const WIDEST_LEVEL = 60;
/** Beyond these, the picture would show nothing. */
const [MOST_LEVELS, MOST_LINKS] = [120, 5000];
/** Up to this many, each link gets a place in the levels that it passes, so that it runs through no box. */
const MOST_PASSINGS = 200;
/** The most room for such a place, and for all in one level, so that names still fit. A box has 1. */
const [PASSING_ROOM, ALL_PASSINGS_ROOM] = [0.4, 1.6];
const SWEEPS = 3;
const MOST_NEIGHBOURS = 8;
const LONGEST_NAME = 22;

interface Point {
  readonly level: number;
  /** Across its level, from 0 to 1. */
  place: number;
}

export interface Box extends Point {
  /** A task's id, or a count such as `90 × map`. */
  readonly name: string;
  readonly ids: readonly string[];
  readonly kind?: string;
}

export interface GraphLayout {
  /** Each level's boxes, in order, and the room that the level takes, in boxes. */
  readonly levels: readonly { readonly boxes: readonly Box[]; readonly room: number }[];
  readonly links: readonly { readonly from: Box; readonly to: Box; readonly via: readonly Point[] }[];
}

const linkedTo = ({ first, task }: Adjacency, own: number): number[] => [...task.subarray(first[own], first[own + 1])];

/** Undefined unless the scenario has tasks with dependencies. */
export function workflowIn(scenario: unknown): Workflow | undefined {
  return (scenario as Partial<Workflow>).edges?.length ? (scenario as Workflow) : undefined;
}

/** Undefined if it has no edges, or too much to draw. */
export function layOutGraph(workflow: Workflow): GraphLayout | undefined {
  if (workflow.edges.length === 0) return undefined;
  const kinds = kindsOf(workflow);
  const levels: string[][] = [];
  levelsOf(workflow).forEach((level, task) => (levels[level] ??= []).push(workflow.tasks[task].id));
  if (levels.length > MOST_LEVELS) return undefined;
  const boxes = levels.flatMap((all, level) => {
    const keyOf = [(id: string): string => id, (id: string): string | undefined => kinds.get(id)].find(
      (key) => new Set(all.map(key)).size <= WIDEST_LEVEL,
    );
    const groups = new Map<string | undefined, string[]>(all.map((id) => [keyOf?.(id), []]));
    for (const id of all) groups.get(keyOf?.(id))?.push(id);
    return [...groups.values()].map((ids) => boxOf(ids, level, keyOf && kinds.get(ids[0])));
  });
  return arranged(boxes, workflow.edges);
}

/** One task between its parents and its children. Where there are many, the last of them share a box. */
export function layOutNeighbours(workflow: Workflow, id: string): GraphLayout | undefined {
  const task = workflow.tasks.findIndex((one) => one.id === id);
  if (task < 0) return undefined;
  const graph = graphOf(workflow);
  const [parents, children] = [graph.parents, graph.children].map((side) =>
    linkedTo(side, task).map((other) => workflow.tasks[other].id),
  );
  const boxes = [parents, [id], children]
    .filter(({ length }) => length > 0)
    .flatMap((ids, level) => {
      const singles = ids.length > MOST_NEIGHBOURS ? MOST_NEIGHBOURS - 1 : ids.length;
      const rest = ids.slice(singles);
      const last = rest.length > 0 ? [{ ...boxOf(rest, level), name: `${grouped(rest.length)} more` }] : [];
      return [...ids.slice(0, singles).map((one) => boxOf([one], level)), ...last];
    });
  return arranged(boxes, [...parents.map((from) => ({ from, to: id })), ...children.map((to) => ({ from: id, to }))]);
}

function boxOf(ids: readonly string[], level: number, kind?: string): Box {
  return { name: ids.length > 1 ? `${grouped(ids.length)} × ${kind ?? "tasks"}` : ids[0], ids, kind, level, place: 0 };
}

function arranged(boxes: readonly Box[], edges: readonly { from: string; to: string }[]): GraphLayout | undefined {
  const holders = new Map(boxes.flatMap((box) => box.ids.map((id) => [id, box])));
  const parents = new Map(boxes.map((box) => [box, new Set<Box>()]));
  for (const { from, to } of edges) parents.get(holders.get(to) as Box)?.add(holders.get(from) as Box);
  const pairs = [...parents].flatMap(([to, own]) => [...own].map((from) => ({ from, to })));
  if (pairs.length > MOST_LINKS) return undefined;
  const isRouted = pairs.reduce((sum, { from, to }) => sum + to.level - from.level - 1, 0) <= MOST_PASSINGS;
  const links = pairs.map(({ from, to }) => {
    const length = isRouted ? to.level - from.level - 1 : 0;
    return { from, to, via: Array.from({ length }, (_, at) => ({ level: from.level + 1 + at, place: 0 })) };
  });

  const levels: Point[][] = [];
  const neighbours = new Map<Point, { above: Point[]; below: Point[] }>();
  for (const point of [...boxes, ...links.flatMap(({ via }) => via)]) {
    (levels[point.level] ??= []).push(point);
    neighbours.set(point, { above: [], below: [] });
  }
  for (const { from, to, via } of links) {
    [...via, to].reduce((above, below) => {
      neighbours.get(above)?.below.push(below);
      neighbours.get(below)?.above.push(above);
      return below;
    }, from);
  }
  // Each level is ordered by where its neighbours lie on average, downwards and upwards in turn, which spares crossings.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const level of sweep % 2 === 0 ? levels : levels.toReversed()) {
      for (const point of level) {
        const others = neighbours.get(point)?.[sweep % 2 === 0 ? "above" : "below"] ?? [];
        if (others.length > 0) point.place = others.reduce((sum, { place }) => sum + place, 0) / others.length;
      }
      spread(level.sort((a, b) => a.place - b.place));
    }
  }
  return { levels: levels.map((level) => ({ boxes: level.filter(isBox), room: roomOf(level).whole })), links };
}

const isBox = (point: Point): point is Box => "ids" in point;

function roomOf(level: readonly Point[]): { whole: number; passing: number } {
  const boxes = level.filter(isBox).length;
  const passing = Math.min(PASSING_ROOM, ALL_PASSINGS_ROOM / (level.length - boxes));
  return { whole: boxes + passing * (level.length - boxes), passing };
}

function spread(level: readonly Point[]): void {
  const { whole, passing } = roomOf(level);
  let used = 0;
  for (const point of level) {
    const room = isBox(point) ? 1 : passing;
    point.place = (used + room / 2) / whole;
    used += room;
  }
}

/** Long names, such as a Nextflow pipeline's, differ at their ends. A box's count stays. */
export function shortened(name: string): string {
  const [, count = "", own] = /^([\d,]+ × )?(.*)$/s.exec(name) as string[];
  return count + visible(own.length > LONGEST_NAME ? `…${own.slice(1 - LONGEST_NAME)}` : own);
}

/** A smooth SVG path through the points, which passes each along the x axis or else along the y axis. */
export function curveThrough(points: readonly (readonly [x: number, y: number])[], isAlongX: boolean): string {
  const rounded = points.map((point) => point.map(Math.round));
  const bends = rounded.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = rounded[at];
    const [across, down] = [(fromX + x) / 2, (fromY + y) / 2];
    return `C${isAlongX ? [across, fromY, across, y] : [fromX, down, x, down]},${x},${y}`;
  });
  return `M${rounded[0]}${bends.join("")}`;
}
