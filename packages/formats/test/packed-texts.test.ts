import { arrayOf, AscendingIds } from "@cloudsched/core/internal";
import { expect, test } from "vitest";
import { PackedTexts } from "../src/text/packed-texts.js";

test.each([0, 1, 1023, 1024, 1025, 3000])(
  "%i packed texts come back as they were, and an empty one as missing",
  (count) => {
    const texts = Array.from({ length: count }, (_, at) => (at % 7 === 2 ? "" : `${"é😀".repeat(at % 3)}${at}`));
    const packed = new PackedTexts(count);
    for (const text of texts) packed.push(text);
    expect(arrayOf(packed.column(count))).toEqual(texts.map((text) => text || undefined));
  },
);

test.each([
  [0, ""],
  [1, "j0"],
  [1024, "j1023"],
  [1500, "j7"],
])("ids that ascend are known to, but not if the one at %i is %j", (place, id) => {
  const ascend = (ids: string[]) => {
    const packed = new PackedTexts(ids.length);
    for (const one of ids) packed.push(one);
    return packed.column(ids.length) instanceof AscendingIds;
  };
  const ids = Array.from({ length: 2000 }, (_, at) => `j${at}`);
  expect([ascend(ids), ascend(ids.with(place, id))]).toEqual([true, false]);
});
