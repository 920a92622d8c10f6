import type { BatchPolicy, BatchSetting } from "@cloudsched/batch-backfill";
import type { Async } from "@cloudsched/core";
import { BatchEncoder } from "./batch-encoder.js";
import type { Remote } from "./remote.js";

export const remote: Remote<BatchSetting> = {
  policy: (_, ask): Async<BatchPolicy> => ({
    decide(view) {
      const { now, freeCores, arrived, ended, down } = view;
      const calls = {
        queue: (count: number = Infinity) => view.oldest(count),
        running: () => view.running,
        free: () => view.free,
        carbon: () => view.carbon,
        claim: (id: string) => view.claim({ id } as never),
      };
      return ask({ now, freeCores, arrived, ended, down }, calls);
    },
  }),
  encoder: (setting, slots) => new BatchEncoder(setting, slots),
};
