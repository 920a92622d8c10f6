import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { topology } from "@cloudsched/topology-aware";
import { expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { printedJson, refusal } from "./cli.js";

test("every claim gets a verdict, as JSON, as Markdown and in the report", () => {
  const folder = folderWith();
  const { formatVersion, claims } = printedJson(folder, "reproduce", "topology", "--quick", "--json", "--out", "out");
  expect(formatVersion).toBe(1);
  expect(claims).toEqual(
    topology.paper.claims.map(({ claim, paper, rule }) => ({
      problem: "topology",
      claim,
      paper,
      rule,
      measured: expect.stringMatching(/^(?!.*NaN).*\d/),
      verdict: expect.stringMatching(/^(reproduced|partly|not-reproduced|untestable)$/),
      mainVerdict: expect.any(String),
      sensitivity: expect.any(Array),
    })),
  );
  const [markdown, report] = ["verdicts.md", "report.html"].map((name) =>
    readFileSync(join(folder, "out", name), "utf8"),
  );
  for (const text of [markdown, report]) for (const { measured } of claims) expect(text).toContain(measured);
  expect(report.match(/<svg/g)).toHaveLength(readdirSync(join(folder, "out/figures")).length / 2);
  expect(refusal(2, folder, "reproduce", "topolgy")).toContain('did you mean "topology"');
});
