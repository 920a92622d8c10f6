import { expect, test } from "vitest";
import { Roster } from "../src/roster.js";

test.each([3, 5000])("a roster of %i follows a list that is changed between two checks", (count) => {
  const tasks = Array.from({ length: count }, (_, at) => ({ id: `t${at}` }));
  const find = (id) => new Roster(tasks, "task").find(id);
  expect([find("t2"), find("t0")]).toEqual([2, 0]);
  tasks.reverse();
  expect(find("t0")).toBe(count - 1);
  tasks.push({ id: "new" });
  expect(find("new")).toBe(count);
  tasks.pop();
  expect(() => find("new")).toThrow(/there is no task/);
  tasks[0].id = "t0";
  expect(() => find("t0")).toThrow(/used twice/);
});
