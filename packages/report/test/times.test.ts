import { expect, test } from "vitest";
import {
  clockInCell,
  formatTick,
  formatTime,
  timeHeading,
  timesInCell,
  timesInSentence,
  timeTicks,
} from "../src/text/times.js";

test("a time is rounded to its largest units, and carries over", () => {
  const times = [0.25, 59.99, 7503, 3599.6, 86_399, 8 * 86_400 + 3725, -90];
  expect(times.map((time) => formatTime(time, 2))).toEqual([
    "0.25 s",
    "1 min",
    "2 h 5 min",
    "1 h",
    "1 d",
    "8 d 1 h",
    "−1 min 30 s",
  ]);
  expect(formatTime(7503)).toBe("2 h 5 min 3 s");
});

test("a sentence's amounts of time are reworded, and nothing else in it", () => {
  const reworded = (text: string) =>
    timesInSentence(text)
      .map((piece) => piece.text)
      .join("");
  expect(reworded("ends by 7,503 s (2.0833 h), or in 332.93 days.")).toBe(
    "ends by 2 h 5 min 3 s (2 h 5 min), or in 332 d 22 h.",
  );
  expect(timesInSentence("at 90 s")[1]).toEqual({ text: "1 min 30 s", written: "90 s" });
  for (const same of ["27 h 5 min 3 s", "job-120 s", "120 seeds", "100 MB/s", "5 days", "4.8 s"])
    expect(reworded(same)).toBe(same);
});

test("a column's unit comes from its heading", () => {
  const hours = timeHeading("mean wait (h), lower is better")!;
  expect(hours.words).toBe("mean wait, lower is better");
  expect(clockInCell("2:05:00")?.text).toBe("2 h 5 min");
  expect(timeHeading("usage (core s)")).toBeUndefined();
  expect(["2.5 ± 0.1", "-", "12.5%"].map((cell) => timesInCell(cell, hours, 2).text)).toEqual([
    "2 h 30 min ± 6 min",
    "-",
    "12.5%",
  ]);
});

test("ticks are round times", () => {
  expect(timeTicks(0, 5000, 4).map(formatTick)).toEqual(["0", "30 min", "1 h"]);
  expect(timeTicks(60.1, 60.5, 3).map(formatTick)).toEqual(["1 min 0.2 s", "1 min 0.4 s"]);
});
