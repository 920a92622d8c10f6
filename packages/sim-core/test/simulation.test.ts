import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { Heap, Integrator, Random, Simulation } from "../src/index.js";

test("events run as a stable sort by time would list them, without those that were cancelled", () =>
  forAll(fc.array(fc.tuple(fc.nat(9), fc.boolean()), { maxLength: 80, size: "max" }), (events) => {
    const simulation = new Simulation();
    const ran: number[][] = [];
    const handles = events.map(([time], at) => simulation.at(time / 3, (id) => ran.push([simulation.now, id]), at));
    events.forEach(([, cancel], at) => cancel && simulation.cancel(handles[at]));
    const expected = events
      .flatMap(([time, cancel], at) => (cancel ? [] : [[time / 3, at]]))
      .sort((a, b) => a[0] - b[0]);
    expect(simulation.pending).toBe(expected.length);
    simulation.run();
    expect(ran).toEqual(expected);
    expect(simulation.now).toBe(expected.at(-1)?.[0] ?? 0);
    expect(handles.filter((handle) => simulation.cancel(handle))).toEqual([]);
  }));

test("running until a time includes it, and keeps later events", () => {
  const simulation = new Simulation();
  const ran: number[] = [];
  for (const time of [1, 2, 5]) simulation.at(time, () => ran.push(time));
  simulation.run(2);
  expect(ran).toEqual([1, 2]);
  simulation.run(4);
  expect([simulation.now, simulation.pending]).toEqual([4, 1]);
  simulation.after(0.5, () => ran.push(simulation.now));
  simulation.run();
  expect(ran).toEqual([1, 2, 4.5, 5]);
});

test("the end of an instant comes after all of its events, those that it sets off too", () => {
  const simulation = new Simulation();
  const log: string[] = [];
  simulation.at(1, () => {
    simulation.afterInstant(() => {
      log.push(`decide at ${simulation.now}`);
      simulation.after(0, () => log.push("effect"));
    });
    simulation.afterInstant(() => log.push("review"));
    simulation.after(0, () => log.push("third"));
  });
  simulation.at(1, () => log.push("second"));
  simulation.at(2, () => log.push("later"));
  simulation.run();
  expect(log).toEqual(["second", "third", "decide at 1", "effect", "review", "later"]);
});

test("requests for a pause make one, at the end of their instant", () => {
  const simulation = new Simulation();
  const log: string[] = [];
  simulation.at(1, () => {
    simulation.requestPause();
    simulation.afterInstant(() => simulation.after(0, () => log.push("effect")));
  });
  simulation.at(1, () => simulation.requestPause());
  simulation.at(2, () => log.push("second"));
  simulation.at(4, () => simulation.requestPause());
  expect([simulation.runToPause(), simulation.now, log]).toEqual([true, 1, ["effect"]]);
  expect([simulation.runToPause(3), simulation.now, simulation.nextTime]).toEqual([false, 2, 4]);
  // `run` passes a request by, and leaves it standing.
  simulation.run(5);
  expect([simulation.runToPause(), simulation.runToPause(), simulation.now]).toEqual([true, false, 5]);
});

test("the past, infinity and NaN are refused", () => {
  const simulation = new Simulation();
  simulation.run(3);
  for (const time of [2, Infinity, NaN]) expect(() => simulation.at(time, () => {})).toThrow(RangeError);
  expect(() => simulation.run(1)).toThrow(RangeError);
});

test("a heap orders by key, then by tie", () => {
  const heap = new Heap<string>();
  heap.push("c", 2, 0);
  heap.push("b", 1, 9);
  heap.push("a", 1, 4);
  expect([heap.peek(), heap.leastKey, heap.size]).toEqual(["a", 1, 3]);
  expect([heap.pop(), heap.pop(), heap.pop(), heap.pop(), heap.leastKey]).toEqual(["a", "b", "c", undefined, Infinity]);
});

test("7 s at 150 W, 3 s at 100 W and 2 s at 200 W are 1,750 J", () => {
  const power = new Integrator(150, 10);
  power.set(17, 100);
  power.add(20, 100);
  expect([power.value, power.integral(22), power.mean(22)]).toEqual([200, 1750, 1750 / 12]);
  expect(() => power.set(19, 0)).toThrow(RangeError);
});

test("an M/M/1 queue at half load holds one customer on average", () => {
  const [simulation, random, inSystem] = [new Simulation(), new Random(1), new Integrator()];
  const serve = () =>
    simulation.after(random.exponential(0.5), () => {
      inSystem.add(simulation.now, -1);
      if (inSystem.value > 0) serve();
    });
  const arrive = () => {
    inSystem.add(simulation.now, 1);
    if (inSystem.value === 1) serve();
    simulation.after(random.exponential(1), arrive);
  };
  arrive();
  simulation.run(100_000);
  expect(inSystem.mean(simulation.now)).toBeCloseTo(1, 1);
});

test("an event can be repeated once it has run, and not before or after a cancellation", () => {
  const simulation = new Simulation();
  const times: number[] = [];
  const event = simulation.at(1, () => times.push(simulation.now));
  expect(() => simulation.repeat(event, 2)).toThrow(RangeError);
  simulation.run();
  simulation.repeat(event, 3);
  simulation.run();
  simulation.repeat(event, 4);
  simulation.cancel(event);
  expect(() => simulation.repeat(event, 5)).toThrow(RangeError);
  simulation.run();
  expect(times).toEqual([1, 3]);
});
