import { billed, FORGIVEN_SECONDS, type Instance } from "../../model/instance.js";
import type { Decoder } from "../../planning/decoder.js";
import type { Encoding } from "../../planning/encoding.js";

/** The most of a billing period that is discounted. */
const SMOOTHING = 0.8;
/** How much of a task's time a move typically adds to the leases, where they are billed by the second. */
const TASK_SHARE = 0.2;

/**
 * The cost with its steps smoothed. A lease's last billed period is discounted by the square root of how much of it is
 * needed, so that it pays to bring a lease nearer to losing a period, or a machine to losing its last task. With
 * `withoutIdle`, each lease is taken to be as short as its work, which no shifting of tasks gets below.
 */
export function smoothedCost(
  instance: Instance,
  decoder: Decoder,
  encoding: Encoding,
  deadline: number,
  withoutIdle: boolean,
): number {
  const { types, period, boot } = instance;
  const { typeOf, machineCount } = encoding;
  const { load } = decoder.occupancy;
  const shortest = shortestBill(instance);
  const room = Math.max(FORGIVEN_SECONDS, Math.min(shortest, deadline) - boot);
  let cost = 0;
  for (let machine = 0; machine < machineCount; machine++) {
    if (decoder.firstUse[machine] === Infinity) continue;
    const type = types[typeOf[machine]];
    const busy = load[machine] / type.cores;
    const length = withoutIdle ? boot + busy : decoder.leaseLength(machine);
    const seconds = billed(instance, length);
    const isShortest = seconds <= shortest;
    const step = isShortest ? seconds - (period > 0 ? 0 : boot) : period;
    const needed = isShortest ? busy / room : 1 - (seconds - length) / period;
    const discount = step > 0 && needed < 1 ? SMOOTHING * step * (1 - Math.sqrt(needed > 0 ? needed : 0)) : 0;
    cost += type.price * (seconds - discount);
  }
  return cost;
}

/** The billed seconds of a lease that does next to nothing. */
export function shortestBill(instance: Instance): number {
  return billed(instance, instance.boot + 2 * FORGIVEN_SECONDS);
}

/**
 * How late the decoded plan is, beyond its makespan: the time by which tasks start after their latest start, weighted by
 * their share of the makespan. It falls when one of several late paths is mended, which the makespan does not.
 */
export function negativeSlack(decoder: Decoder, encoding: Encoding, deadline: number, latest: Float64Array): number {
  const { order, machineOf } = encoding;
  const { starts, durations } = decoder;
  let sum = 0;
  for (let at = order.length - 1; at >= 0; at--) {
    const task = order[at];
    latest[task] = decoder.latestStart(machineOf, task, deadline, deadline, latest);
    if (starts[task] > latest[task]) sum += (starts[task] - latest[task]) * durations[task];
  }
  return sum / decoder.makespan;
}

/** The scales by which temperatures and penalties are set: a task's time, and the cost that a typical move changes. */
export function scalesOf(instance: Instance, typeOf: Int32Array): { time: number; cost: number } {
  const { fastest, types, period, minimum, boot } = instance;
  const time = fastest.reduce((sum, one) => sum + one, 0) / fastest.length || 1;
  const price = typeOf.reduce((sum, type) => sum + types[type].price, 0) / typeOf.length;
  const seconds = Math.max(period, minimum, boot + TASK_SHARE * time);
  return { time, cost: (price || types[types.length - 1].price || 1) * seconds };
}
