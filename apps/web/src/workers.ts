// Starting workers, and calling the functions of worker/.
import { transfer, wrap } from "comlink";
import { create } from "zustand";
import { type Failure, throwFailures } from "./failure.js";
import type { Jobs } from "./worker/main.js";
import program from "./worker/main.js?worker&url";

type Given<Job> = Job extends (...given: infer List) => unknown ? List : never;
type Answer<Job> = Job extends (...given: never) => infer Value ? Promise<Awaited<Value>> : never;

export interface Thread {
  readonly isSealed: boolean;
  /** Throws a Failure. Once the thread is stopped, its calls never settle. */
  call<Job extends keyof Jobs, Name extends keyof Jobs[Job]>(
    job: Job,
    name: Name,
    ...given: Given<Jobs[Job][Name]>
  ): Answer<Jobs[Job][Name]>;
  stop(): void;
}

throwFailures();

const address = new URL(program, document.baseURI).href;
/** A worker from a blob is under the page's content security policy, which allows no connection. */
const sealedAddress = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" }),
);

/** The user's code runs only in a thread that is sealed. */
export function startThread(isSealed: boolean = false): Thread {
  const worker = new Worker(isSealed ? sealedAddress : address, { type: "module" });
  const remote = wrap<(...given: unknown[]) => unknown>(worker);
  const waiting = new Set<(failure: Failure) => void>();
  worker.onerror = (event): void => {
    event.preventDefault();
    const message = event.message ?? "a part of the app could not be loaded; reload the page";
    for (const fail of waiting) fail({ kind: isSealed ? "input" : "fault", message });
  };
  const call = (...given: unknown[]): Promise<unknown> =>
    new Promise((answer, fail) => {
      waiting.add(fail);
      remote(...given.map((one) => (one instanceof MessagePort ? transfer(one, [one]) : one)))
        .then(answer, fail)
        .finally(() => waiting.delete(fail));
    });
  return { isSealed, call: call as Thread["call"], stop: () => worker.terminate() };
}

/** Each thread holds a copy of the scenarios, so more would take a tab's memory. */
export const THREADS = Math.min(16, navigator.hardwareConcurrency);

/** A thread for each core, and the ports through which another worker hands them work. */
export function startHelpers(
  serve: (helper: Thread, port: MessagePort) => void,
  isSealed?: boolean,
): { helpers: Thread[]; ports: MessagePort[] } {
  const helpers = Array.from({ length: THREADS }, () => startThread(isSealed));
  const ports = helpers.map((helper) => {
    const { port1, port2 } = new MessageChannel();
    serve(helper, port1);
    return port2;
  });
  return { helpers, ports };
}

/** A port for a worker to post to. */
export function listen<Message>(hear: (message: Message) => void): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<Message>): void => hear(data);
  return port2;
}

/** In milliseconds. Work that takes longer is shown, with Stop. */
const PATIENCE = 700;

export const useViewer = create(() => ({ isBusy: false, isStopped: false }));

let keeper: Thread | undefined;
let viewing: Thread | undefined;
/** The latest request for runs, and the one whose result was on the screen when it was made. */
let requests: readonly [latest: number, onScreen?: number] | undefined;
let calls = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function connect(request: number, onScreen?: number): void {
  const { port1, port2 } = new MessageChannel();
  void keeper?.call("keeper", "pass", request, port1);
  void (viewing ??= startThread()).call("viewer", "receive", request, port2, onScreen);
}

/** Where the runner posts the schedules of a request. */
export function deliveryPort(request: number, onScreen?: number): MessagePort {
  const { port1, port2 } = new MessageChannel();
  void (keeper ??= startThread()).call("keeper", "receive", request, port1, onScreen);
  connect(...(requests = [request, onScreen]));
  useViewer.setState({ isStopped: false });
  return port2;
}

const callViewer: Thread["call"] = (job, name, ...given) => {
  if (calls++ === 0) timer = setTimeout(() => useViewer.setState({ isBusy: true }), PATIENCE);
  const answer = (viewing ??= startThread()).call(job, name, ...given);
  void Promise.allSettled([answer]).then(() => {
    if (--calls > 0) return;
    clearTimeout(timer);
    useViewer.setState({ isBusy: false });
  });
  return answer;
};

/** The thread that holds the result on the screen, and makes figures and downloads. */
export const viewer = (): Pick<Thread, "call"> => ({ call: callViewer });

/** Replaces a viewer that is busy with one that holds the same results. */
export function stopViewer(): void {
  if (!useViewer.getState().isBusy) return;
  viewing?.stop();
  [viewing, calls] = [undefined, 0];
  useViewer.setState({ isBusy: false, isStopped: true });
  if (requests?.[1] !== undefined) connect(requests[1]);
  if (requests) connect(...requests);
}
