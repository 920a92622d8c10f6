import { temperatureAt } from "@cloudsched/core/internal";
import type { Direction } from "../../model/direction.js";
import type { Search, Stage } from "../../planning/search.js";
import { placementOf } from "../../model/sequence.js";
import { ListSorter } from "./list-sorter.js";
import { MOST_SLOTS, Window } from "./window.js";

const NONE = -1;

/**
 * Anneals the search's best schedule by sliding a window along its list, backward and forward in turn. The finish times
 * of one pass are the tails of the next, which runs the other way, so the times on both sides of the window are exact.
 */
export function windowSearch(search: Search, stage: Stage): void {
  const begin = search.progress;
  if (begin >= stage.until) return;
  const { instance, bounds, random, budget } = search;
  const { taskCount, machineCount, times } = instance;
  const width = Math.min(MOST_SLOTS, 4 + machineCount);
  const window = new Window(bounds.capacity.weights, random, budget);
  const sorter = new ListSorter(taskCount, budget);
  const list = search.best.list.slice();
  const machine = search.best.machine.slice();
  const position = new Int32Array(taskCount);
  const taskIn = new Int32Array(width);
  /** For a task behind the window, its end; for one ahead, the longest path from its start on. */
  const reach = placementOf(instance, bounds.directions[0], search.best).end;
  const nextOnMachine = new Int32Array(taskCount);
  /** For each machine: the end of its last task behind the window, and its first task ahead. */
  const free = new Float64Array(machineCount);
  const ahead = new Int32Array(machineCount);

  /** Orders the list by a random point of each task's run, so that each pass puts different tasks in a window. */
  function reverse(direction: Direction): void {
    const fraction = random.next();
    for (let task = 0; task < taskCount; task++) {
      sorter.keys[task] = fraction * times[task * machineCount + machine[task]] - reach[task];
    }
    sorter.sort(list.reverse(), direction);
    free.fill(0);
    ahead.fill(NONE);
    for (let at = taskCount - 1; at >= 0; at--) {
      const task = list[at];
      position[task] = at;
      nextOnMachine[task] = ahead[machine[task]];
      ahead[machine[task]] = task;
    }
  }

  function load(direction: Direction, slot: number, low: number, high: number): void {
    const { parents, children } = direction;
    const { release, time, delivery } = window;
    const task = (taskIn[slot] = list[low + slot]);
    const row = slot * machineCount;
    window.order[slot] = slot;
    window.machine[slot] = machine[task];
    window.parentBits[slot] = 0;
    for (let on = 0; on < machineCount; on++) {
      release[row + on] = free[on];
      time[row + on] = times[task * machineCount + on];
      delivery[row + on] = ahead[on] === NONE ? 0 : reach[ahead[on]];
    }
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = parents.task[edge];
      if (position[parent] >= low) {
        window.parentBits[slot] |= 1 << (position[parent] - low);
        window.data[slot * MOST_SLOTS + position[parent] - low] = parents.data[edge];
        continue;
      }
      for (let on = 0; on < machineCount; on++) {
        const arrival = reach[parent] + direction.transfer(machine[parent], on, parents.data[edge]);
        if (arrival > release[row + on]) release[row + on] = arrival;
      }
    }
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      const child = children.task[edge];
      if (position[child] < high) continue;
      for (let on = 0; on < machineCount; on++) {
        const rest = reach[child] + direction.transfer(on, machine[child], children.data[edge]);
        if (rest > delivery[row + on]) delivery[row + on] = rest;
      }
    }
    const edges = parents.first[task + 1] - parents.first[task] + children.first[task + 1] - children.first[task];
    budget.effort += 10 + (machineCount * (2 + edges)) / 2;
  }

  function improve(direction: Direction, low: number, high: number, temperature: number): void {
    window.size = high - low;
    for (let slot = 0; slot < window.size; slot++) load(direction, slot, low, high);
    let bypass = 0;
    for (let on = 0; on < machineCount; on++) {
      bypass = Math.max(bypass, free[on] + (ahead[on] === NONE ? 0 : reach[ahead[on]]));
    }
    window.anneal(direction, bypass, temperature);
    for (let at = low; at < high; at++) {
      const slot = window.order[at - low];
      list[at] = taskIn[slot];
      position[list[at]] = at;
      machine[list[at]] = window.machine[slot];
    }
  }

  for (let side = 1; search.progress < stage.until; side = 1 - side) {
    const direction = bounds.directions[side];
    const temperature = temperatureAt(stage, (search.progress - begin) / (stage.until - begin));
    reverse(direction);
    let makespan = 0;
    for (let low = 0, high = 0; low < taskCount;) {
      for (; high < Math.min(taskCount, low + width); high++) ahead[machine[list[high]]] = nextOnMachine[list[high]];
      if (search.progress < stage.until) improve(direction, low, high, temperature);
      for (const behind = high === taskCount ? high : low + (width >> 1); low < behind; low++) {
        const task = list[low];
        const own = machine[task];
        const start = Math.max(free[own], direction.readyOn(task, own, machine, reach));
        free[own] = reach[task] = start + times[task * machineCount + own];
        makespan = Math.max(makespan, reach[task]);
      }
    }
    if (search.improves(makespan)) search.keep({ list: list.slice(), machine: machine.slice() }, direction, makespan);
  }
}
