// The pool of worker threads. A thread is replaced if a run hangs or brings it down.
import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { serialize } from "node:v8";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { InputError } from "@cloudsched/core";
import type { Outcome, Sweep } from "@cloudsched/experiments";
import { type Failure, locate, type Sink } from "@cloudsched/experiments/internal";
import { Tinypool } from "tinypool";

export interface PoolSettings {
  readonly jobs?: number;
  readonly plugin?: readonly string[];
}

/** What a thread is given. */
export interface Batch {
  /** The sweep, serialised once in memory that all threads share. */
  readonly sweep: { readonly id: string; readonly bytes: Uint8Array };
  readonly runs: readonly number[];
  /** Takes "ready", and then each run's outcome. */
  readonly port: MessagePort;
}

export class Threads {
  /** A plug-in's exception in a thread that had no run under way. */
  strayError?: Error;
  readonly count: number;
  private readonly pool: Tinypool;
  private readonly shared = new WeakMap<Sweep, Batch["sweep"]>();
  private stopped = false;

  /** No more threads start than there are runs to do. */
  constructor({ jobs = availableParallelism(), plugin = [] }: PoolSettings, runs: number = Infinity) {
    this.count = Math.min(jobs, runs);
    this.pool = new Tinypool({
      filename: new URL("thread.js", import.meta.url).href,
      name: "runBatch",
      workerData: plugin,
      minThreads: this.count,
      maxThreads: this.count,
      // An idle thread that waits on an atomic would hold back a plug-in's callbacks.
      useAtomics: false,
    });
    this.pool.on("error", (error: Error) => (this.strayError ??= asOurs(error)));
  }

  /** Every run gets an outcome. `timeout` is in seconds, for each run. */
  async run(sweep: Sweep, runs: readonly number[], timeout: number | undefined, sink: Sink): Promise<void> {
    let [done, crashedAt] = [0, -1];
    while (done < runs.length && !this.stopped) {
      const failure = await this.attempt(sweep, runs.slice(done), timeout, (outcome) => sink(runs[done++], outcome));
      if (!failure || this.stopped || done === runs.length) return;
      // What an earlier run left behind may have brought the thread down, so a run gets a second try.
      if (failure.kind === "error" && done !== crashedAt) {
        crashedAt = done;
        continue;
      }
      const ours = failure.kind === "error" && !locate(sweep.design, runs[done]).algorithm.plugin;
      sink(runs[done++], { error: ours ? { ...failure, kind: "fault" } : failure });
    }
  }

  /** Batches under way are abandoned. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.pool.destroy();
  }

  /** Passes on the outcomes until the last, or until the thread fails. */
  private async attempt(
    sweep: Sweep,
    runs: readonly number[],
    timeout: number | undefined,
    take: (outcome: Outcome) => void,
  ): Promise<Failure | undefined> {
    const { port1: answers, port2: port } = new MessageChannel();
    const abort = new AbortController();
    let [ready, timedOut] = [false, false];
    let timer: NodeJS.Timeout | undefined;
    const receive = (answer: Outcome | "ready"): void => {
      ready = true;
      if (timeout !== undefined) timer = timer?.refresh() ?? setTimeout(expire, 1000 * timeout);
      try {
        if (answer !== "ready" && !abort.signal.aborted) take(answer);
      } catch (error) {
        abort.abort(error);
      }
    };
    /** Returns whether any answer was waiting. */
    const drain = (): boolean => {
      let count = 0;
      for (let entry; (entry = receiveMessageOnPort(answers)); count++) receive(entry.message);
      return count > 0;
    };
    const expire = (): void => {
      // If this thread was the one held up, the answer is waiting.
      if (!drain()) abort.abort((timedOut = true));
    };
    answers.on("message", receive);
    const batch: Batch = { sweep: this.share(sweep), runs, port };
    const crash = await this.pool.run(batch, { transferList: [port], signal: abort.signal }).catch(asOurs);
    drain();
    clearTimeout(timer);
    answers.close();

    if (timedOut) return { kind: "timeout", message: `no result within ${timeout} s` };
    abort.signal.throwIfAborted();
    if (crash instanceof InputError || (crash && !ready && !this.stopped)) throw crash;
    return crash && { kind: "error", message: String(crash) };
  }

  private share(sweep: Sweep): Batch["sweep"] {
    const known = this.shared.get(sweep);
    if (known) return known;
    const serialised = serialize(sweep);
    const made = { id: randomUUID(), bytes: new Uint8Array(new SharedArrayBuffer(serialised.length)) };
    made.bytes.set(serialised);
    this.shared.set(sweep, made);
    return made;
  }
}

/** An error loses its class on the way from another thread. */
function asOurs(error: Error): Error {
  return error.name === "InputError" ? new InputError(error.message) : error;
}
