import { Heap } from "@cloudsched/sim-core";
import { bestOf, type Machine, type Task } from "../instance.js";
import { split, traitsOf } from "../model/split.js";

/** Similar machines, taken as one resource that does `rate` work a second and is as good as the best of them. */
export interface Pool {
  readonly members: readonly Machine[];
  readonly best: Machine;
  readonly rate: number;
  /** The least work that a member forgoes while it moves one MB. */
  readonly workPerMb: number;
}

/** Speed matters little, since a pool's time is counted in work. */
const SPEED_WEIGHT = 0.005;

/** At most `most` pools. Given enough of them, only machines that are alike share one. */
export function poolsOf(machines: readonly Machine[], tasks: readonly Task[], most: number): Pool[] {
  const traits = traitsOf(tasks, machines, SPEED_WEIGHT);
  const groups = new Heap<readonly Machine[]>();
  const add = (members: readonly Machine[]): void =>
    groups.push(members, members.length > 1 ? -members.length * split(members, traits).spread : 0);
  add(machines);
  while (groups.size < most && groups.leastKey < 0) split(groups.pop() as Machine[], traits).halves.forEach(add);
  return Array.from({ length: groups.size }, () => {
    const members = groups.pop() as Machine[];
    return {
      members,
      best: members.reduce(bestOf),
      rate: members.reduce((sum, { speed }) => sum + speed, 0),
      workPerMb: members.reduce((least, { speed, bandwidth }) => Math.min(least, speed / bandwidth), Infinity),
    };
  });
}
