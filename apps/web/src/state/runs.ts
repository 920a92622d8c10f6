// Keeps the result in step with the work: each edit runs again, and the last good result stays until there is a better one.
import { create } from "zustand";
import type { Failure } from "../failure.js";
import type { InUse, Refusal, RunEvent } from "../worker/run.js";
import type { About, Algorithm, Summary } from "../worker/summary.js";
import type { Ticket } from "../worker/viewer.js";
import { deliveryPort, listen, startThread, stopViewer, type Thread } from "../workers.js";
import { currentSource, useWork } from "./work.js";

export interface Result extends Summary {
  readonly ticket: Ticket;
}

interface Runs {
  readonly status: "running" | "stopped" | "done";
  readonly activity?: { readonly text: string; readonly share: number };
  readonly about?: About;
  /** The built-in algorithms that were asked for, and the user's own. */
  readonly labels: readonly string[];
  readonly own: readonly Algorithm[];
  readonly inUse?: InUse;
  readonly result?: Result;
  /** Whether `result` is of the scenario as it stood before the latest edit. */
  readonly isStale: boolean;
  readonly failure?: Failure;
  readonly refusals: readonly Refusal[];
  readonly log: readonly string[];
}

/** In milliseconds: the pause in typing after which a run starts, and how long an earlier result holds off a part of the next. */
const [PAUSE, CODE_PAUSE, HOLD] = [200, 600, 1000];

const NOTHING: Runs = { status: "done", labels: [], own: [], isStale: false, refusals: [], log: [] };

export const useRuns = create<Runs>(() => NOTHING);

let request = 0;
let thread: Thread | undefined;
let isBusy = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Shows the results so far. */
let reveal = (): void => {};

function cancel(): void {
  clearTimeout(timer);
  request++;
  if (!isBusy) return;
  thread?.stop();
  [thread, isBusy] = [undefined, false];
}

/** Makes an idle thread the runner, which spares loading the readers again. */
export function runOn(idle: Thread): void {
  thread?.stop();
  thread = idle;
}

export function stop(): void {
  reveal();
  cancel();
  stopViewer();
  useRuns.setState({ status: "stopped", activity: undefined });
}

export function start(): void {
  cancel();
  if (useWork.getState().project?.isSnapshot) return useRuns.setState({ status: "done" });
  const own = request;
  const source = currentSource();
  const isSealed = source.code !== undefined;
  // A plug-in may leave timers or changed globals behind, so its thread serves one piece of work alone.
  if (thread?.isSealed !== isSealed) {
    thread?.stop();
    thread = startThread(isSealed);
  }
  isBusy = true;
  useRuns.setState({ status: "running", log: [] });

  let latest: Result | undefined;
  let results = 0;
  const refusals: Refusal[] = [];
  let isShowing = !useRuns.getState().result;
  const showLatest = (): void => {
    isShowing = true;
    if (request === own && latest)
      useRuns.setState({ result: latest, isStale: false, failure: undefined, refusals: [...refusals] });
  };
  reveal = showLatest;
  setTimeout(showLatest, HOLD);

  function end(failure?: Failure): void {
    if (request !== own) return;
    showLatest();
    isBusy = false;
    useRuns.setState({ status: "done", activity: undefined, failure, refusals });
  }

  function hear(event: RunEvent): void {
    if (request !== own) return;
    switch (event.type) {
      case "about":
        return useRuns.setState({ about: event.about });
      case "chosen":
        return useRuns.setState({ labels: event.labels, inUse: event.inUse, own: [] });
      case "own":
        return useRuns.setState({ own: event.algorithms });
      case "activity":
        return useRuns.setState({ activity: event });
      case "log":
        return useRuns.setState(({ log }) => ({ log: [...log, event.line] }));
      case "refusal":
        return void refusals.push(event);
      case "result":
        latest = { ...event.summary, ticket: [own, ++results] };
        return isShowing ? showLatest() : undefined;
      case "end":
        return end(event.failure);
    }
  }

  const toViewer = deliveryPort(own, useRuns.getState().result?.ticket[0]);
  thread.call("run", "run", source, listen(hear), toViewer).catch((failure: Failure) => {
    end(failure);
    thread?.stop();
    thread = undefined;
  });
}

useWork.subscribe(({ project }, { project: before }) => {
  const isOther = project?.id !== before?.id;
  if (isOther) {
    isBusy ||= thread?.isSealed === true;
    cancel();
    useRuns.setState(NOTHING, true);
  }
  if (!project || project.isSnapshot) return;
  const differs = (...keys: (keyof typeof project)[]): boolean => keys.some((key) => project[key] !== before?.[key]);
  const isNewCode = differs("code", "isCodeForeign");
  if (!isOther && !isNewCode && !differs("text", "seed", "algorithms", "filesChanged")) return;
  cancel();
  useRuns.setState({ status: "running", isStale: true });
  timer = setTimeout(start, isOther ? 0 : isNewCode ? CODE_PAUSE : PAUSE);
});
