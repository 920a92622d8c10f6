// The worker's side of the queue.
import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import { InputError, validate } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { loadProblem, type Sweep } from "@cloudsched/experiments";
import { type Plugins, runCount, sweepSchema } from "@cloudsched/experiments/internal";
import { formatCount } from "@cloudsched/report/internal";
import { Worker } from "bullmq";
import { version } from "../../../package.json";
import { note, warn } from "../../output/terminal.js";
import { pluginsWithDigests } from "../plugin-digests.js";
import { type PoolSettings, Threads } from "../threads.js";
import { parseAddress } from "./address.js";
import { connect, redisError, serverName } from "./connection.js";
import { envelopeSchema, jobSchema, LEASE_SECONDS, QUEUE, repliesKey, type Reply, sweepKey } from "./protocol.js";

const MOST_SWEEPS_KEPT = 4;
const MS_BETWEEN_WARNINGS = 10_000;
const [REPLY_TRIES, REPLY_RETRY_MS] = [6, 500];
/** Runs are on other threads, so a job's lock is renewed on time however long they take, and can be short. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 1000, runRetryDelay: 1000 };

/** Serves until the process is ended. */
export async function worker(options: PoolSettings & { readonly queue: string }): Promise<void> {
  const address = parseAddress(options.queue);
  const plugins = await pluginsWithDigests(options.plugin);
  const redis = await connect(address);
  const threads = new Threads(options);
  const sweeps = new Map<string, Promise<Sweep | undefined>>();

  /** A server that is full may soon have room. If the reply is lost all the same, the sweep queues the run again. */
  async function reply(id: string, message: Reply): Promise<void> {
    const key = repliesKey(id);
    for (let tries = 0; tries < REPLY_TRIES; tries++) {
      const commands = redis.pipeline().xadd(key, "*", "reply", JSON.stringify(message));
      const answers = await commands
        .expire(key, 10 * LEASE_SECONDS)
        .exec()
        .catch(() => null);
      if (answers?.every(([error]) => !error)) return;
      await setTimeout(REPLY_RETRY_MS);
    }
  }

  /** Undefined if it is refused, or if Redis has lost it, which the sweep then puts right. */
  async function open({ id, version: theirs }: { id: string; version: string }): Promise<Sweep | undefined> {
    const text = await redis.get(sweepKey(id)).catch(() => null);
    if (text === null) return undefined;
    try {
      if (theirs !== version)
        throw new InputError(`it was made with cloudsched ${theirs}, and the worker has ${version}`);
      const sweep = validate(sweepSchema, JSON.parse(text));
      await requireAlgorithms(sweep, plugins);
      note(`Working on a ${sweep.design.problem} sweep of ${formatCount(runCount(sweep.design), "run")}`);
      return sweep;
    } catch (error) {
      return refuse(id, error);
    }
  }

  async function refuse(id: string, error: unknown): Promise<undefined> {
    const refusal = `the worker on ${hostname()} refuses the sweep: ${(error as Error).message}`;
    warn(refusal);
    await reply(id, { refusal });
  }

  async function serve({ data }: { data: unknown }): Promise<void> {
    const { data: envelope } = envelopeSchema.safeParse(data);
    // Redis has evicted the job's content.
    if (!envelope) return;
    const { id } = envelope;
    if (!(await redis.exists(sweepKey(id)))) return void sweeps.delete(id);
    if (!sweeps.has(id)) sweeps.set(id, open(envelope));
    const opening = sweeps.get(id);
    for (const old of [...sweeps.keys()].slice(0, -MOST_SWEEPS_KEPT)) sweeps.delete(old);
    const sweep = await opening;
    if (!sweep) return void sweeps.delete(id);
    try {
      const { runs, timeout } = validate(jobSchema, data);
      const sent: Promise<unknown>[] = [];
      await threads.run(sweep, runs, timeout, (run, outcome) => void sent.push(reply(id, { run, outcome })));
      await Promise.all(sent);
      const { strayError } = threads;
      threads.strayError = undefined;
      if (strayError) throw strayError;
    } catch (error) {
      await refuse(id, error);
    }
  }

  const taker = new Worker(QUEUE, serve, { connection: redis, concurrency: threads.count, ...RECOVERY });
  // While the server is out of reach, the connection has said so.
  let warnedAt = -Infinity;
  taker.on("error", (error) => {
    if (redis.status !== "ready" || performance.now() - warnedAt < MS_BETWEEN_WARNINGS) return;
    warnedAt = performance.now();
    warn(redisError(address, error).message);
  });
  await taker.waitUntilReady();
  note(`Taking runs from ${serverName(address)} on ${formatCount(threads.count, "thread")}; Ctrl-C stops`);
  // The program ends when its command does.
  await new Promise(() => {});
}

async function requireAlgorithms({ design }: Sweep, plugins: Plugins): Promise<void> {
  const problem = await loadProblem(design.problem);
  for (const { name, plugin, imports } of design.algorithms) {
    if (plugin === undefined && problem.schedulers.some((one) => one.name === name)) continue;
    const [, ours] = [...plugins].find(([one]) => one.problem === problem.name && one.name === name) ?? [];
    if (ours === undefined) throw new InputError(`it needs the plug-in ${quote(name)}; start the worker with --plugin`);
    if (ours.plugin !== plugin || ours.imports !== imports)
      throw new InputError(`the worker's code of the plug-in ${quote(name)} differs from the sweep's`);
  }
}
