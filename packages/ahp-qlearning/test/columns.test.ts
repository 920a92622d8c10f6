import { setColumns, tableAt } from "@cloudsched/core/internal";
import { expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { dispatch, type DispatchScheduler, type DispatchView, fcfs, greedy, roundRobin } from "../src/index.js";
import { streams } from "./scenarios.js";

const machines = [
  { id: "x", cores: 2, memory: 8, power: [10, 30], price: { hour: 2 } },
  { id: "y", speed: 2 },
];
const jobs = [
  { id: "late", arrival: 5, work: 4, tolerableWait: 0 },
  { id: "wide", work: 9, cores: 2, memory: 4 },
  { id: "huge", arrival: 1, work: 1, cores: 3 },
  { id: "next", arrival: 1, work: 30 },
  { id: "last", arrival: 1, work: 2, tolerableWait: 1 },
];

function fromColumns(list: Record<string, unknown>[] = jobs) {
  const names = ["id", "arrival", "work", "cores", "memory", "tolerableWait"];
  const fields = Object.fromEntries(names.map((name) => [name, list.map((job) => job[name])]));
  return dispatch.parse(setColumns({ machines }, "jobs", { length: list.length, fields }));
}

test.each(dispatch.schedulers.map(({ name }) => name))(
  "%s does with a table what it does with a list",
  async (name) => {
    const [ofTable, ofList] = await Promise.all(
      [fromColumns(), dispatch.parse({ machines, jobs })].map((scenario) => dispatch.run(scenario, name)),
    );
    expect({ ...ofTable, seconds: 0 }).toEqual({ ...ofList, seconds: 0 });
  },
);

test("a table's jobs become objects only when asked for, and are then plain and frozen", async () => {
  const scenario = fromColumns();
  const { schedule } = await dispatch.run(scenario, "round-robin");
  expect(schedule.map(({ job, machine, start, end }) => [job, machine, start, end])).toEqual([
    ["wide", "x", 0, 9],
    ["next", "y", 1, 16],
    ["last", "x", 9, 11],
    ["late", "y", 16, 18],
  ]);
  expect(tableAt(scenario, "jobs")).toBeDefined();
  expect(structuredClone(scenario)).toStrictEqual(dispatch.parse({ machines, jobs }));
  expect(scenario.jobs.every(Object.isFrozen)).toBe(true);
});

test("a policy meets each job as the scenario's own object, also in a copy of its view", async () => {
  const scenario = fromColumns();
  const seen: object[] = [];
  const copying: DispatchScheduler = {
    name: "copying",
    description: "",
    policy: () => ({
      decide: (view) => ({ ...view }).arrived.map((job) => (seen.push(job), { job: job.id, machine: "x" })),
      ended: ({ job }) => void seen.push(job),
    }),
  };
  await dispatch.run(scenario, copying);
  expect([seen.length, new Set(seen).size]).toEqual([8, 4]);
  expect(scenario.jobs).toEqual(expect.arrayContaining(seen));
});

test("the score follows a list of jobs that is changed between two runs", async () => {
  const scenario = fromColumns();
  await dispatch.run(scenario, "round-robin");
  (scenario.jobs as object[])[1] = { ...scenario.jobs[1], work: 900 };
  expect((await dispatch.run(scenario, "greedy")).metrics.score).toBe(1);
});

test.each([greedy, roundRobin, fcfs])("$name decides alike inside a policy that listens to every end", (inner) =>
  forAll(streams, async (input) => {
    const scenario = dispatch.parse(input);
    const wrapper: DispatchScheduler = {
      ...inner,
      policy(setting, context) {
        const policy = inner.policy(setting, context);
        return { decide: (view) => policy.decide({ ...view }), ended() {} };
      },
    };
    const [direct, wrapped] = await Promise.all([inner, wrapper].map((one) => dispatch.run(scenario, one)));
    expect({ ...direct, seconds: 0 }).toEqual({ ...wrapped, seconds: 0 });
  }),
);

test("with a policy attached, the clock stops where it is told to, and at last at the last end", () => {
  const environment = dispatch.environment(
    dispatch.parse({ machines, jobs: [2, 4, 6, 8].map((work) => ({ id: work, work })) }),
  );
  environment.attach({ decide: ({ arrived }: DispatchView) => arrived.map(({ id }) => ({ job: id, machine: "y" })) });
  environment.advance();
  environment.decide();
  environment.advance(3);
  expect([environment.now, environment.view().machines[1].assigned]).toEqual([3, 2]);
  environment.advance();
  expect([environment.now, environment.view().machines[1].assigned]).toEqual([10, 0]);
});

test("a table's repeated id is refused", () => {
  expect(() => fromColumns([...jobs, jobs[1]])).toThrow(/jobs\[5\].*"wide" is used twice/);
});
