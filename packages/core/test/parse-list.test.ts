import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { columnsAt, shallowCopy } from "../src/columns.js";
import { setColumns } from "../src/entries.js";
import { repeatsAmong } from "../src/ids.js";
import { amount, id, type InputError, list, validate, z } from "../src/index.js";

const entry = z.strictObject({
  id,
  arrival: amount().default(0),
  user: id.optional(),
  work: amount(),
  cores: z.number().int().min(1).optional(),
  price: z.strictObject({ hour: amount().default(0) }).prefault({}),
  even: z.number().multipleOf(2).optional(),
  times: z.array(amount().nullable()).optional(),
});
const schema = z.strictObject({ jobs: list(entry) });

const mostly = (good: unknown[], bad: unknown[]) =>
  fc.oneof({ weight: 40, arbitrary: fc.constantFrom(...good) }, fc.constantFrom(...bad));
const entries = fc.array(
  fc.record({
    work: mostly([1, 2.5], [undefined, -1, 1e40, NaN, Infinity, null, "3"]),
    id: mostly(["a", "b", 7], [undefined, "", null]),
    arrival: mostly([undefined, 4], [null, -0.5]),
    user: mostly([undefined, "u"], [""]),
    cores: mostly([undefined, 1, 9], [0, 1.5]),
    price: mostly([undefined, { hour: 2 }], [3]),
    even: mostly([undefined, 2, 6], [3]),
    times: mostly([undefined, [], [null], [1, 0.5, null]], [null, 2, [-1], [1, 1e40], [NaN], ["1"], [1, undefined]]),
  }),
  { maxLength: 6 },
);

describe.each(["entries", "columns"])("a list given as %s", (form) => {
  function inputOf(jobs: Record<string, unknown>[]) {
    if (form === "entries") return { jobs };
    const fields = Object.fromEntries(Object.keys(jobs[0] ?? {}).map((name) => [name, jobs.map((job) => job[name])]));
    return setColumns({}, "jobs", { length: jobs.length, fields });
  }

  // Long lists are built by generated code.
  test.each([1, 500])("gives what zod gives, or its first fault (each entry %i times)", async (copies) => {
    const outcomes = new Set();
    await forAll(
      entries,
      (few) => {
        const jobs = few.flatMap((job) => Array.from({ length: copies }, () => ({ ...job })));
        const expected = schema.safeParse({ jobs });
        outcomes.add(expected.success);
        try {
          expect(JSON.stringify(validate(schema, inputOf(jobs)))).toBe(JSON.stringify(expected.data));
        } catch (error) {
          if (expected.success) throw error;
          expect((error as InputError).place.path).toEqual(expected.error.issues[0].path);
        }
      },
      copies === 1 ? 400 : 25,
    );
    expect(outcomes.size).toBe(2);
  });

  test("names a mistyped field, and shares no default", () => {
    const job = { id: "a", work: 1, wrok: undefined };
    expect(() => validate(schema, inputOf([job, { ...job, wrok: 1 }]))).toThrow(/"wrok".*"work"/);
    const { jobs } = validate(schema, inputOf([1, 2].map((work) => ({ id: "a", work }))));
    expect(jobs[0].price).not.toBe(jobs[1].price);
  });
});

test("a field that an entry inherits is read", () => {
  const job = Object.assign(Object.create({ arrival: 5 }), { id: "a", work: 1 });
  expect(validate(schema, { jobs: [job, job] }).jobs[1].arrival).toBe(5);
});

test("once a list has been read, its entries count and not its columns", () => {
  const owner = setColumns({ jobs: [{ work: 0 }] }, "jobs", { length: 2, fields: { id: ["a", "b"], work: [1, 2] } });
  const copy = shallowCopy(owner);
  expect(columnsAt(copy, "jobs")).toBeDefined();
  owner.jobs[1].work = 9;
  expect(validate(schema, copy).jobs[1].work).toBe(9);
  copy.jobs = [];
  expect([owner.jobs.length, copy.jobs.length]).toEqual([2, 0]);
});

test("repeated ids are those that a search finds", () =>
  forAll(fc.array(fc.nat(300).map(String), { maxLength: 200, size: "max" }), (ids) => {
    const uses = ids.map((id, at) => ({ at, use: ids.slice(0, at + 1).filter((other) => other === id).length }));
    expect([...repeatsAmong(ids.map((id) => ({ id })))]).toEqual(uses.filter(({ use }) => use > 1));
  }));

test("a long list keeps nothing of its input, though its entries are made later", () => {
  const jobs = Array.from({ length: 2000 }, (_, at) => ({ id: `j${at}`, work: 1, times: [1, 2] }));
  const valid = validate(schema, { jobs });
  jobs[5].work = jobs[5].times[0] = -1;
  expect(valid.jobs[5]).toEqual({ id: "j5", arrival: 0, work: 1, price: { hour: 0 }, times: [1, 2] });
});
