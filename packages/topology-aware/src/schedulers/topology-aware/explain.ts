import type { Step, StepTable } from "@cloudsched/core";
import { figure, MOST_PICTURED, someOf } from "@cloudsched/core/internal";
import type { Network } from "../../model/network.js";
import type { TopologyView } from "../../policy.js";
import type { ParallelJob } from "../../scenario.js";
import type { Level } from "./tree.js";

/** What the search of the tree found. */
export interface Found {
  readonly machines: number[] | null;
  /** The position of the level at which it ended, and the free machines of each group there, the fewest first. */
  readonly level: number;
  readonly groups: readonly number[][];
  /** The one of them that holds the job, if one does. */
  readonly group?: number[];
}

const MS = 1000;

export function treeStep(ids: readonly string[], levels: Level<number>[], network: Network, time: number): Step {
  const rows = levels.map(({ threshold, groups }, at) => {
    return [String(at + 1), someOf(groups.map(({ length }) => String(length))), groups.length, MS * threshold];
  });
  const order = levels[levels.length - 1].groups.flat();
  const sizeFrom = new Map(levels[0].groups.map((group) => [group[0], group.length]));
  return {
    time,
    text: "The machines are grouped level by level, so that no two in a group are farther apart than the level's threshold.",
    tables: [{ name: "Levels", columns: ["level", "sizes", "groups", "threshold (ms)"], rows }],
    ...(ids.length <= MOST_PICTURED && {
      picture: {
        kind: "matrix",
        name: "distance (ms)",
        ids: order.map((machine) => ids[machine]),
        values: order.map((a) => order.map((b) => MS * network.distance(a, b))),
        groups: order.flatMap((machine) => sizeFrom.get(machine) ?? []),
      },
    }),
  };
}

export function jobStep(ids: readonly string[], job: ParallelJob, { now, network }: TopologyView, found: Found): Step {
  const { machines, level, group } = found;
  const named = (some: readonly number[]): string[] => some.map((machine) => ids[machine]);
  const groups = found.groups.filter(({ length }) => length > 0);
  const table: StepTable = {
    name: `Groups of level ${level + 1}, the fewest free first`,
    columns: ["free machines", "count"],
    rows: groups.map((free) => [someOf(named(free)), free.length]),
    chosen: group && groups.indexOf(group),
  };
  const step = { time: now, tables: [table], highlight: { items: [job.id], machines: named(machines ?? []) } };
  if (!machines) {
    const text = `Job ${job.id} cannot start: no ${job.size} free machines were found that all reach each other.`;
    return { ...step, text };
  }
  const why = group
    ? `level ${level + 1} is the best at which one group has room, and this group fits most closely`
    : `${job.coupling === "tight" ? "no group has room" : "it is loosely coupled"}, so it takes from the groups with the fewest free`;
  const spread = job.size > 1 ? `, at most ${figure(MS * network.worstAmong(machines))} ms apart` : "";
  return { ...step, text: `Job ${job.id} gets ${someOf(named(machines))}${spread}: ${why}.`, placed: [job.id] };
}
