import { Random } from "@cloudsched/sim-core";
import { expect, test } from "vitest";
import { Load } from "../src/planning/planned.js";
import { TentativePlacement } from "../src/planning/placement.js";
import { boundRisks, riskWith } from "../src/schedulers/adaptive/cost-model.js";

const placementOf = (count: number) =>
  new TentativePlacement(
    Array.from({ length: count }, (_, at) => ({
      id: `h${at}`,
      cpu: 100,
      power: [1, 2],
      sleepWatts: 0,
      switchSeconds: 0,
    })),
  );

test("the tabled bound on a swap's risk is never above the risk, and is within 3% of a usual one", () => {
  const random = new Random(1);
  const forecast = (most: number) => ({
    mean: random.uniform(0, most),
    variance: random.pick([0, random.uniform(0, 2 * most)]),
    peak: random.uniform(0, 3 * most),
  });
  let close = 0;
  for (let trial = 0; trial < 5000; trial++) {
    const [host] = placementOf(1).hosts;
    Object.assign(host.planned, forecast(120));
    const [x, y, sign] = [Object.assign(new Load(), forecast(20)), forecast(20), random.pick([1, -1] as const)];
    const one = (value: number) => Float64Array.of(value);
    const bounds = one(NaN);
    boundRisks(host, x, { count: 1, mean: one(y.mean), variance: one(y.variance), peak: one(y.peak) }, sign, bounds);
    const change = (key: keyof typeof y) => sign * (y[key] - x[key]);
    const risk = riskWith(host, change("mean"), change("variance"), change("peak"));
    expect(bounds[0]).toBeLessThanOrEqual(risk);
    const isUsual = host.planned.variance + change("variance") >= 0 && host.planned.peak + change("peak") > 101;
    if (!isUsual || risk < 1e-4 || risk > 0.1) continue;
    expect(bounds[0]).toBeGreaterThan(0.97 * risk);
    close++;
  }
  expect(close).toBeGreaterThan(100);
});

test("an index visits the first and the last host with room in each range, as a scan finds them", () => {
  const random = new Random(2);
  for (let trial = 0; trial < 300; trial++) {
    const placement = placementOf(random.integer(1, 60));
    const keys = placement.hosts.map(() => random.integer(0, 30));
    for (const host of placement.hosts) {
      host.committed.cpu = random.integer(0, 100);
      host.emptying = random.chance(0.1);
    }
    const [cpu, width] = [random.integer(0, 100), random.integer(0, 10)];
    const visited: number[] = [];
    placement.index({ key: ({ index }) => keys[index] }).visitRanges(
      { cpu, memory: 0, storage: 0, bandwidth: 0 },
      ({ index }) => keys[index] + width,
      ({ index }) => visited.push(index),
    );

    const left = placement.hosts
      .filter(({ committed, emptying }) => !emptying && committed.cpu + cpu <= 100)
      .map(({ index }) => index)
      .sort((a, b) => keys[a] - keys[b]);
    const expected = [];
    while (left.length > 0) {
      const range = left.splice(0, left.filter((at) => keys[at] <= keys[left[0]] + width).length);
      expected.push(...new Set([range[0], range.at(-1)]));
    }
    expect(visited).toEqual(expected);
  }
});
