import { setMaxListeners } from "node:events";
import type { Warn } from "@cloudsched/core";
import { type Budget, outcomeSchema, understand } from "./messages.js";
import { type Address, call, formatAddress, peerFault } from "./wire.js";

export interface Target extends Address {
  readonly id: string;
}

export interface SurveySettings {
  readonly token: string;
  readonly budget: Budget;
  /** Seconds to wait for an agent, beyond the time of its test. */
  readonly timeout: number;
  readonly warn: Warn;
  readonly onRound?: (done: number, rounds: number) => void;
  /** Ends the survey early, with what has been measured. */
  readonly signal?: AbortSignal;
}

export interface Survey {
  /** By [from][to]; null where nothing was measured. */
  readonly latency: (number | null)[][];
  readonly bandwidth: (number | null)[][];
  /** How many tests succeeded. */
  readonly measured: number;
}

/** Every pair once, in the fewest rounds in which nobody is in two pairs: the circle method of tournaments. */
export function* roundsOf(count: number): Generator<[number, number][]> {
  const circle = count % 2 === 1 ? count : count - 1;
  for (let round = 0; round < circle; round++) {
    const pairs: [number, number][] = circle < count ? [[round, circle]] : [];
    for (let step = 1; 2 * step < circle; step++)
      pairs.push([(round + step) % circle, (round - step + circle) % circle]);
    yield pairs;
  }
}

export async function survey(targets: readonly Target[], settings: SurveySettings): Promise<Survey> {
  const { token, budget, timeout, warn, onRound, signal } = settings;
  if (signal) setMaxListeners(0, signal);
  const [latency, bandwidth] = [0, 1].map(() =>
    targets.map((_, from) => targets.map((_, to): number | null => (from === to ? 0 : null))),
  );
  const names = targets.map((one) => (one.id === formatAddress(one) ? one.id : `${one.id} (${formatAddress(one)})`));
  const dead = new Set<number>();
  let measured = 0;

  /** Gives the reply. It throws a PeerError if there is none. */
  const ask = (agent: number, request: object, seconds: number): Promise<unknown> =>
    call(targets[agent], { token, seconds, signal }, (connection) => connection.ask(request));

  async function checkAlive(agent: number, consequence: string): Promise<void> {
    const fault = await ask(agent, { type: "hello" }, timeout).then(() => undefined, peerFault);
    if (!fault || signal?.aborted) return;
    dead.add(agent);
    warn(`the agent ${names[agent]} ${fault.message}; ${consequence}`);
  }

  async function measure(from: number, to: number): Promise<void> {
    if (dead.has(from) || dead.has(to) || signal?.aborted) return;
    const { host, port } = targets[to];
    const request = { type: "measure", host, port, budget };
    const reply = ask(from, request, budget.seconds + timeout);
    const outcome = await reply.then((message) => understand(outcomeSchema, message)).catch(peerFault);
    if ("latency" in outcome) {
      latency[from][to] = Number(outcome.latency.toPrecision(4));
      bandwidth[from][to] = outcome.bandwidth ? Number(outcome.bandwidth.toPrecision(4)) : null;
      measured++;
      if (budget.bytes > 0 && !outcome.bandwidth)
        warn(`${names[from]} or ${names[to]} allows no bytes, so their bandwidth is null`);
      return;
    }
    if (signal?.aborted) return;
    const consequence = "its measurements so far are kept, and the rest are null";
    await Promise.all([from, to].map((agent) => checkAlive(agent, consequence)));
    if (dead.has(from) || dead.has(to) || signal?.aborted) return;
    const cause = "fault" in outcome ? `the second ${outcome.fault}` : `the first ${outcome.message}`;
    warn(`the link from ${names[from]} to ${names[to]} is null: ${cause}`);
  }

  await Promise.all(targets.map((_, agent) => checkAlive(agent, "its measurements are null")));
  const alive = targets.flatMap((_, agent) => (dead.has(agent) ? [] : [agent]));
  let done = 0;
  for (const pairs of alive.length > 1 ? roundsOf(alive.length) : []) {
    await Promise.all(
      pairs.map(async ([a, b]) => {
        await measure(alive[a], alive[b]);
        await measure(alive[b], alive[a]);
      }),
    );
    if (signal?.aborted) break;
    onRound?.(++done, alive.length - 1 + (alive.length % 2));
  }
  return { latency, bandwidth, measured };
}
