import { type DependencyList, useState } from "react";
import { useProject } from "../state/work.js";
import { startThread, type Thread } from "../workers.js";
import { type Loaded, useLoaded } from "./hooks.js";

const PAUSE = 200;

export interface Job<Value> extends Loaded<Value> {
  readonly isStopped: boolean;
  /** Stops it, or starts it again. */
  toggle(): void;
}

/** Does `work` in a thread of its own, which stays until the work is done anew: whenever the scenario or one of `inputs` changes. */
export function useJob<Value>(
  work: (thread: Thread, signal: AbortSignal) => Promise<Value> | undefined,
  inputs: DependencyList,
  isSealed: boolean = false,
): Job<Value> {
  const { text, seed, filesChanged } = useProject();
  const key = JSON.stringify([text, seed, filesChanged, ...inputs]);
  const [stoppedAt, setStoppedAt] = useState<string>();
  const isStopped = stoppedAt === key;
  function start(signal: AbortSignal): Promise<Value> | undefined {
    const thread = startThread(isSealed);
    signal.addEventListener("abort", thread.stop);
    return work(thread, signal);
  }
  const loaded = useLoaded((signal) => (isStopped ? undefined : start(signal)), [key, isStopped], PAUSE);
  return { ...loaded, isStopped, toggle: () => setStoppedAt(isStopped ? undefined : key) };
}
