// The sweep's side of the queue.
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Work } from "@cloudsched/experiments";
import { Batches } from "@cloudsched/experiments/internal";
import { formatCount } from "@cloudsched/report/internal";
import { Queue } from "bullmq";
import { version } from "../../../package.json";
import { note, warn } from "../../output/terminal.js";
import type { Address } from "./address.js";
import { connect, NoAnswer, redisError, serverName, within } from "./connection.js";
import { Jobs } from "./jobs.js";
import { type Job, LEASE_SECONDS, QUEUE, repliesKey, replySchema, sweepKey } from "./protocol.js";

/** Enough to keep a lab busy, without a million jobs in Redis. */
const MOST_JOBS_QUEUED = 500;
/** The last draws are split up for about this many threads. */
const THREADS_ASSUMED = 64;
/** A guess at what a run takes beyond its `seconds`, for drawing and checking. */
const SECONDS_AROUND_A_RUN = 0.002;
/** How long to wait for replies, and how often to look for lost jobs. */
const WAIT_MS = 1000;
const REPLIES_IN_A_READ = 1000;
/** A server that loses jobs this many times, with no result between, cannot hold the sweep. */
const MOST_LOSSES = 20;
const RESUME = "The runs so far are kept, and the same command goes on from here";

/** Gives up on a server that has failed or been away for `patience` seconds. */
export async function runOnQueue(
  { sweep, runs, timeout, sink }: Work,
  address: Address,
  patience: number = 30,
): Promise<void> {
  const redis = await connect(address);
  const queue = new Queue<Job>(QUEUE, {
    connection: redis,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // The connection reports its own troubles.
  queue.on("error", () => {});
  const id = randomUUID();
  const jobs = new Jobs(queue, redis, { id, version, timeout });
  const batches = new Batches(sweep.design, runs);
  const giveUp = (reason: string): Error => redisError(address, new Error(`${reason.replace(/\.$/, "")}. ${RESUME}`));

  /** Every step may be repeated, so one that fails is tried again. */
  async function persistently<Value>(step: () => Promise<Value>): Promise<Value> {
    for (const since = performance.now(); ; await setTimeout(WAIT_MS / 2)) {
      try {
        return await within(patience + WAIT_MS / 1000, step());
      } catch (error) {
        if (error instanceof NoAnswer) throw giveUp(`no answer for ${patience} s`);
        if (performance.now() - since > 1000 * patience) throw giveUp((error as Error).message);
      }
    }
  }

  async function renewSweep(): Promise<void> {
    if (!(await redis.expire(sweepKey(id), LEASE_SECONDS)))
      await redis.set(sweepKey(id), JSON.stringify(sweep), "EX", LEASE_SECONDS);
  }

  function add(found: readonly number[][]): Promise<void> {
    const entered = jobs.enter(found);
    // The queue ignores a job whose id it has, so a repeat adds only what is missing.
    return persistently(async () => void (entered.length > 0 && (await queue.addBulk(entered))));
  }

  let [answered, spent, losses] = [0, 0, 0];
  /** Returns how many it has read. */
  async function readReplies(wait: boolean): Promise<number> {
    const streams = ["STREAMS", repliesKey(id), "0"] as const;
    const read = await persistently(() =>
      wait
        ? redis.xread("COUNT", REPLIES_IN_A_READ, "BLOCK", WAIT_MS, ...streams)
        : redis.xread("COUNT", REPLIES_IN_A_READ, ...streams),
    );
    const entries = read?.[0][1] ?? [];
    for (const [, [, text]] of entries) {
      const reply = replySchema.parse(JSON.parse(text));
      if ("refusal" in reply) throw redisError(address, new Error(reply.refusal));
      if (!jobs.answer(reply.run)) continue;
      sink(reply.run, reply.outcome);
      spent += "error" in reply.outcome ? (timeout ?? 0) : reply.outcome.seconds;
      batches.took(++answered, spent + answered * SECONDS_AROUND_A_RUN);
      losses = 0;
    }
    if (entries.length > 0) await persistently(() => redis.xdel(repliesKey(id), ...entries.map(([entry]) => entry)));
    return entries.length;
  }

  /** A worker replies before its job ends, so a job that is gone, once all replies are read, has been lost. */
  async function requeueLost(): Promise<void> {
    const absent = await persistently(() => jobs.absent());
    while (absent.length > 0 && (await readReplies(false)) === REPLIES_IN_A_READ);
    const lost = jobs.withdraw(absent);
    if (lost.length === 0) return;
    if (++losses > MOST_LOSSES) throw giveUp("it keeps losing jobs or replies, and may need more memory");
    warn(`${serverName(address)} has lost ${formatCount(lost.flat().length, "run")}; queueing again`);
    await add(lost);
  }

  try {
    // Some hosted servers do not list their clients.
    if ((await persistently(() => queue.getWorkersCount().catch(() => 1))) === 0) {
      note(`${serverName(address)} has no workers yet; start one with: cloudsched worker --queue URL`);
    }
    for (let checked = performance.now(); answered < runs.length;) {
      await persistently(renewSweep);
      if (performance.now() - checked > WAIT_MS) {
        await requeueLost();
        checked = performance.now();
      }
      const fresh: number[][] = [];
      while (jobs.size + fresh.length < MOST_JOBS_QUEUED) {
        const batch = batches.next(THREADS_ASSUMED);
        if (batch.length === 0) break;
        fresh.push(batch);
      }
      await add(fresh);
      if (answered < runs.length) await readReplies(true);
    }
  } finally {
    if (redis.status === "ready") await within(1, redis.del(sweepKey(id), repliesKey(id))).catch(() => {});
    await within(1, queue.close()).catch(() => {});
    redis.disconnect();
  }
}
