import { describe, expect, it } from "vitest";
import { Roster } from "../src/roster.js";

const listOf = (...ids) => ids.map((id) => ({ id }));

describe("Roster", () => {
  it("finds the same positions when a list is checked again", () => {
    const tasks = listOf("a", "b", "c");
    for (let plan = 0; plan < 2; plan++) {
      const roster = new Roster(tasks, "task");
      expect(["c", "a", "b"].map((id) => roster.find(id))).toEqual([2, 0, 1]);
    }
  });

  it("follows a list that was changed between two checks", () => {
    const tasks = listOf("a", "b", "c");
    const find = (id) => new Roster(tasks, "task").find(id);
    expect(find("a")).toBe(0);
    tasks.reverse();
    expect(find("a")).toBe(2);
    tasks.push({ id: "d" });
    expect(find("d")).toBe(3);
    tasks.pop();
    expect(() => find("d")).toThrow(/there is no task/);
    tasks[0].id = "b";
    expect(() => find("b")).toThrow(/used twice/);
  });
});
