import { largestOver } from "@cloudsched/core/internal";
import { costOn, type Machine, type Task } from "../instance.js";
import { typicalMachine, typicalTask } from "./typical.js";

type Trait = (machine: Machine) => number;

interface Split {
  /** How much the machines differ: 0 if they are alike, and about 1 if a task costs twice as much on some. */
  readonly spread: number;
  readonly halves: readonly [Machine[], Machine[]];
}

/** The ways in which machines differ, each scaled by how much it matters to these tasks. */
export function traitsOf(tasks: readonly Task[], machines: readonly Machine[], speedWeight: number): Trait[] {
  const task = typicalTask(tasks);
  const { work, data } = task;
  const cost = costOn(task, typicalMachine(machines, task)) || 1;
  const mostData = largestOver(tasks, (one) => one.data);
  // Differences count for less among dear machines, which are seldom used.
  const relativePrice = (amount: number): number => (3 * amount) / (amount + cost);
  return [
    ({ pricePerWork }) => relativePrice(work * pricePerWork),
    ({ pricePerMb }) => relativePrice(data * pricePerMb),
    ({ speed, bandwidth }) => ((0.2 + speedWeight) * (data / bandwidth)) / (work / speed + data / bandwidth || 1),
    ({ speed }) => speedWeight * Math.log(speed),
    ({ security }) => (0.05 + 0.2 * speedWeight) * security,
    ({ storage }) => (0.3 * Math.min(storage, mostData)) / (mostData || 1),
  ];
}

/** Halves two or more machines by the trait in which they differ most, keeping equal values together. */
export function split(machines: readonly Machine[], traits: readonly Trait[]): Split {
  let [widest, spread] = [traits[0], 0];
  for (const trait of traits) {
    let [least, most] = [Infinity, -Infinity];
    for (const machine of machines) {
      const value = trait(machine);
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    if (most - least > spread) [widest, spread] = [trait, most - least];
  }
  const values = machines.map(widest);
  const order = machines.map((_, at) => at).sort((a, b) => values[a] - values[b]);
  const sorted = order.map((at) => machines[at]);
  const middle = sorted.length >> 1;
  const isStep = (at: number): boolean => at > 0 && at < sorted.length && values[order[at - 1]] < values[order[at]];
  let away = 0;
  while (spread > 0 && !isStep(middle - away) && !isStep(middle + away)) away++;
  const cut = isStep(middle - away) ? middle - away : middle + away;
  return { spread, halves: [sorted.slice(0, cut), sorted.slice(cut)] };
}
