// The changes to a scenario, as it is written, that give it more or fewer machines.
import type { Fields, Path } from "@cloudsched/core";

export type Change = readonly [path: Path, value: unknown];

/** A scenario's machines, wherever they came from, as a list to write into it. */
export interface Pool {
  readonly field: string;
  /** Left out if something else has a value for each machine, so that the list cannot change by itself. */
  readonly kinds?: readonly Fields[];
}

const MACHINE_LISTS = ["machines", "nodes", "hosts"];

const entriesOf = (list: unknown): Fields[] => [list ?? []].flat().map((entry) => Object(entry) as Fields);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const countsOf = (list: unknown): number[] => entriesOf(list).map(({ count }) => Number(count ?? 1));
const hasMatrix = ({ bandwidth, latency }: Fields): boolean =>
  [bandwidth, latency].some((one) => one instanceof Object);
const hasTimes = ({ tasks }: Fields): boolean => entriesOf(tasks).some(({ times }) => times !== undefined);

/** Only neighbours that are alike become one entry, since the order of machines breaks ties. */
export function poolOf(scenario: Fields): Pool | undefined {
  const field = MACHINE_LISTS.find((name) => Array.isArray(scenario[name]));
  if (field === undefined) return undefined;
  if (hasMatrix(scenario) || hasTimes(scenario)) return { field };
  const kinds: { id: string; count: number }[] = [];
  const ids = new Set<string>();
  let previous: string | undefined;
  for (const { id, ...size } of entriesOf(scenario[field])) {
    const key = JSON.stringify(size);
    if (key !== previous) {
      const stem = String(id).replace(/(?<=\D)[-\d]+$/, "");
      const name = ids.has(stem) ? `${stem}.${kinds.length}` : stem;
      ids.add(name);
      kinds.push({ id: name, count: 0, ...size });
    }
    kinds[kinds.length - 1].count++;
    previous = key;
  }
  return { field, kinds };
}

/** Whether each machine of the list stands in the scenario itself, and none in a file. */
export const isWritten = (list: unknown): list is Fields[] =>
  Array.isArray(list) && entriesOf(list).every(({ id }) => id !== undefined);

export function totalOf(data: Fields, { field, kinds }: Pool): number {
  return sum(countsOf(isWritten(data[field]) ? data[field] : kinds));
}

/** Each kind keeps its share, to within one machine. A list that came from a file or a log is written out. */
export function withTotal(data: Fields, pool: Pool, total: number): Change[] {
  const { field, kinds = [] } = pool;
  const counts = countsOf(isWritten(data[field]) ? data[field] : kinds);
  const shares = sum(counts) > 0 ? counts : counts.map(() => 1);
  const scale = total / sum(shares);
  let upTo = 0;
  const ends = shares.map((share) => Math.round((upTo += share) * scale));
  const scaled = ends.map((end, at) => end - (ends[at - 1] ?? 0));
  if (!isWritten(data[field])) return [[[field], kinds.map((kind, at) => ({ ...kind, count: scaled[at] }))]];
  return scaled.flatMap((count, at): Change[] => (count === counts[at] ? [] : [[[field, at, "count"], count]]));
}

/**
 * What else must change with the `count` of one entry: a machine that is added takes the `times` of those like it.
 * Undefined if that cannot be known, or if a machine that is removed would take values with it that no other has.
 */
export function besideCount(data: Fields, { field, kinds }: Pool, entry: number, count: number): Change[] | undefined {
  if (kinds) return [];
  if (hasMatrix(data) || !isWritten(data.tasks) || !isWritten(data[field]) || count < 1) return undefined;
  const counts = countsOf(data[field]);
  const first = sum(counts.slice(0, entry));
  const changes: Change[] = [];
  for (const [at, { times }] of data.tasks.entries()) {
    if (!Array.isArray(times)) continue;
    if (new Set(times.slice(first, first + counts[entry])).size !== 1) return undefined;
    changes.push([["tasks", at, "times"], times.toSpliced(first, counts[entry], ...Array(count).fill(times[first]))]);
  }
  return changes;
}
