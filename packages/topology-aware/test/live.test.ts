import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { createCluster, restoreCluster, topology } from "../src/index.js";
import { orderByValue } from "../src/planning/radix-order.js";
import { matrices, racks, TWO_RACKS } from "./scenarios.js";

test("a lost machine names its job, and is given to no other until it is back", () => {
  const cluster = createCluster(TWO_RACKS);
  expect(cluster.allocate(2)?.machines).toEqual(["a", "c"]);
  expect([cluster.lost("c"), cluster.lost("d")]).toEqual([["a", "c"], []]);
  cluster.release(["a", "c"]);
  expect([cluster.free, cluster.allocate(3)]).toEqual([["a", "b"], null]);
  cluster.added("c");
  expect(cluster.allocate(2)?.machines).toEqual(["a", "c"]);
});

test("new measurements add machines, and keep what is taken", () => {
  const cluster = createCluster(TWO_RACKS);
  cluster.reserve(["a"]);
  cluster.drained("b");
  expect(() => cluster.measured({ machines: ["b"] })).toThrow('"a" is left out, but is taken');
  cluster.measured({ machines: ["e", "d", "c", "b", "a"], latency: racks("xyxyx") });
  expect(cluster.allocate(2)?.machines).toEqual(["e", "c"]);
  expect(cluster.inspect().allocations).toEqual([["a"], ["e", "c"]]);
  expect(cluster.free).toEqual(["d"]);
});

test("an async policy gives a promise, and nothing changes while it decides", async () => {
  const policy = () => ({ place: async ({ size }, { free }) => free.slice(-size) });
  const algorithm = { problem: "topology", name: "last", policy };
  const cluster = createCluster(TWO_RACKS, { algorithm });
  const allocation = cluster.allocate(2);
  expect(() => cluster.lost("d")).toThrow("still deciding");
  expect((await allocation)?.machines).toEqual(["c", "d"]);
  const { schedule } = await topology.run(
    topology.parse({ ...TWO_RACKS, jobs: [{ id: "j", size: 1, duration: 1 }] }),
    algorithm,
  );
  expect(schedule).toEqual([{ job: "j", machines: ["d"], start: 0, end: 1 }]);
});

const KINDS = ["tight", "tight", "loose", "loose", "release", "release", "lost", "drained", "added", "restart"];
const histories = fc.tuple(
  matrices(9),
  fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(8)), { minLength: 30, maxLength: 50 }),
);

test.each(topology.schedulers.map(({ name }) => name))(
  "%s uses only free machines that are up, and decides alike after restarts",
  (algorithm) =>
    forAll(
      histories,
      ([latency, events]) => {
        const steady = createCluster({ latency }, { algorithm });
        let restarted = createCluster({ latency }, { algorithm });
        const both = (act) => {
          const answer = act(steady);
          expect(act(restarted)).toEqual(answer);
          return answer;
        };
        const down = new Set<string>();
        let jobs: string[][] = [];
        const end = (job: string[] = []) => {
          both((cluster) => cluster.release(job));
          jobs = jobs.filter((other) => other !== job);
        };
        for (const [kind, number] of events) {
          const machine = `m${number}`;
          if (kind === "restart") restarted = restoreCluster(JSON.parse(JSON.stringify(restarted.snapshot())));
          else if (kind === "release") end(jobs[number % jobs.length]);
          else if (kind === "tight" || kind === "loose") {
            const { machines = [] } = both((cluster) => cluster.allocate(1 + (number % 3), kind)) ?? {};
            expect(machines.filter((one) => down.has(one) || jobs.flat().includes(one))).toEqual([]);
            if (machines.length > 0) jobs.push(machines);
          } else {
            const killed = both((cluster) => cluster[kind](machine));
            if (kind === "added") down.delete(machine);
            else down.add(machine);
            const job = jobs.find((machines) => machines.includes(machine));
            if (kind === "lost") expect(killed).toEqual(job ?? []);
            if (kind === "lost") end(job);
          }
          expect(both((cluster) => cluster.inspect()).allocations).toEqual(jobs);
        }
      },
      25,
    ),
);

test("the radix order is that of a stable sort, also for values that differ only in their last digits", () =>
  forAll(
    fc.array(
      fc.oneof(
        fc.double({ min: 0, noNaN: true }),
        fc.nat(4).map((n) => 1 + n * 1e-12),
      ),
    ),
    (values) => {
      const expected = [...values.keys()].sort((a, b) => (values[a] < values[b] ? -1 : Number(values[a] > values[b])));
      expect([...orderByValue(Float64Array.from(values))]).toEqual(expected);
    },
  ));

test.each(["round-robin", "clique"])("what %s remembers is checked when it is restored", (algorithm) => {
  const snapshot = createCluster(TWO_RACKS, { algorithm }).snapshot();
  expect(() => restoreCluster({ ...snapshot, policy: "x" })).toThrow("snapshot.policy: expected");
});

test("a scheduler of one's own may have a built-in one's name, and remember other things", () => {
  const restored: unknown[] = [];
  const policy = () => ({ place: () => null, snapshot: () => "mine", restore: (saved) => restored.push(saved) });
  const algorithm = { problem: "topology", name: "round-robin", policy };
  restoreCluster(createCluster(TWO_RACKS, { algorithm }).snapshot(), { algorithm });
  expect(restored).toEqual(["mine"]);
});
