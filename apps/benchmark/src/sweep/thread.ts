// The program of a worker thread: it does the runs that it is sent, and answers after each.
import { deserialize } from "node:v8";
import type { Scheduler } from "@cloudsched/core";
import { openSweep, type Outcome, type Sweep } from "@cloudsched/experiments";
import { Tinypool } from "tinypool";
import { loadPlugins } from "../plugins.js";
import type { Batch } from "./threads.js";

// The pool would not notice a thread that exits, and would wait for it for ever.
process.exit = (status): never => {
  throw new Error(`it called process.exit(${status ?? ""})`);
};

let plugins: Scheduler[] | undefined;
let sweepId: string | undefined;
let outcomeOf: (run: number) => Promise<Outcome>;

export async function runBatch({ sweep: { id, bytes }, runs, port }: Batch): Promise<void> {
  plugins ??= await loadPlugins(Tinypool.workerData as string[]);
  if (id !== sweepId) [sweepId, outcomeOf] = [id, await openSweep(deserialize(bytes) as Sweep, plugins)];
  port.postMessage("ready");
  for (const run of runs) port.postMessage(await outcomeOf(run));
}
