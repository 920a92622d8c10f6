import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../testing/laws.js";
import { parseNumber } from "../src/text/numbers.js";

test("digits with a decimal point are read to the last bit as Number reads them", () =>
  forAll(fc.stringMatching(/^\d{1,9}\.\d{0,9}$/), (text) => void expect(parseNumber(text)).toBe(Number(text)), 2000));

test("a point before three digits groups thousands where the table's decimal mark is a comma", () => {
  expect(["1.234", "0.234", "1234.567"].map((text) => parseNumber(text, () => ","))).toEqual([1234, 0.234, 1234.567]);
});
