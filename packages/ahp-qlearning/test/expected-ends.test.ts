import { Random } from "@cloudsched/sim-core";
import { expect, test } from "vitest";
import { toleranceOf } from "../src/live/estimates.js";
import { ExpectedEnds } from "../src/live/expected-ends.js";

const runOf = (id, start, end) => ({ job: { id }, machine: "m", start, end });

test("looks again when an estimate is off by 5%, and then each time the overrun has doubled", () => {
  const ends = new ExpectedEnds([runOf("a", 0, 100)]);
  expect([0, 102, 105, 110].map((now) => ends.nextLook(now))).toEqual([105, 105, 110, 120]);
  ends.remove("a");
  expect(ends.nextLook(120)).toBe(Infinity);
});

test("agrees with a pass over all running jobs, as jobs start, end and start again", () => {
  const random = new Random(1);
  const ends = new ExpectedEnds();
  const running = new Map();
  for (let now = 0; now < 3000; now += random.integer(0, 3)) {
    const id = `j${random.integer(0, 20)}`;
    if (running.delete(id)) {
      ends.remove(id);
    } else {
      running.set(id, runOf(id, now, now + 20 * random.integer(0, 4)));
      ends.add(running.get(id));
    }
    const runs = [...running.values()];
    expect(new Set(ends.overdueAt(now))).toEqual(new Set(runs.filter(({ end }) => end < now)));
    const looks = runs.map((run) =>
      now < run.end + toleranceOf(run) ? run.end + toleranceOf(run) : now + Math.max(now - run.end, toleranceOf(run)),
    );
    expect(ends.nextLook(now)).toBe(Math.min(...looks));
  }
});
