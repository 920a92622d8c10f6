import { resolve } from "node:path";
import type { ProblemEntry } from "../entry.js";
import type { BatchComparison } from "./replays.js";

export const batchEntry: ProblemEntry = {
  name: "batch",
  bareFiles: ["jobs"],
  async load() {
    const { batch, publishedClaims } = await import("@cloudsched/batch-backfill");
    const log = process.env.CLOUDSCHED_KTH_LOG;
    return log ? { ...batch, paper: publishedClaims(resolve(log)) } : batch;
  },
  view: async () => (await import("./view.js")).view,
  async answer(comparison) {
    const lines = (await import("./assumptions.js")).assumptions(comparison as BatchComparison);
    return ["What was assumed:", ...lines.map((line) => `- ${line}`)].join("\n");
  },
};
