import type { ProblemEntry } from "../entry.js";

export const dagEntry: ProblemEntry = {
  name: "dag",
  bareFiles: ["workflow"],
  load: async () => (await import("@cloudsched/dag-signal")).dag,
  view: async () => (await import("./view.js")).view,
};
