import { type Metrics, type Warn, wattsAt } from "@cloudsched/core";
import { quote, refuseToGuess } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import type { Allocation } from "../model/allocation.js";
import { carbonCoverage, intensityOf } from "../model/carbon.js";
import type { Ranges } from "../model/ranges.js";
import type { BatchNode, BatchScenario } from "../scenario.js";
import { type Attempts, takenBy } from "./attempts.js";

const JOULES_PER_KWH = 3.6e6;

/** The energy of only some nodes would pass for the cluster's. */
export function requirePowerOnAll(nodes: readonly BatchNode[], warn: Warn): void {
  const at = nodes.findIndex(({ power }) => !power);
  if (at < 0 || !nodes.some(({ power }) => power)) return;
  const reason = `node ${quote(nodes[at].id)} has no power, but others have; give it one, or power: [0, 0] to leave it out of the energy`;
  refuseToGuess(reason, warn, { path: ["nodes", at] });
}

/** `energyKwh` and `carbonKg` from `origin` to the last end, as far as the scenario has power and carbon. */
export function energyMetrics(scenario: BatchScenario, attempts: Attempts, origin: number): Metrics {
  const { nodes, carbon } = scenario;
  if (!nodes.some(({ power }) => power)) return {};
  const intensity = intensityOf(carbon);
  const meter = new PowerMeter(nodes);
  const running = new Heap<Allocation>();
  let [now, joules, grams] = [origin, 0, 0];

  function change(time: number, allocation: Allocation, sign: number): void {
    if (time > now) {
      joules += meter.watts * (time - now);
      grams += (meter.watts * (intensity?.integral(now, time) ?? 0)) / JOULES_PER_KWH;
      now = time;
    }
    for (const { ranges, each } of allocation) meter.add(ranges, sign * each.cores);
  }

  function endUntil(time: number): void {
    while (running.size > 0 && running.leastKey <= time) {
      change(running.leastKey, running.pop() as Allocation, -1);
    }
  }

  const { rows, order } = attempts;
  for (const row of order) {
    const attempt = takenBy(attempts, row, rows.rangesAt(row));
    endUntil(rows.start[row]);
    change(rows.start[row], attempt, 1);
    running.push(attempt, rows.end[row]);
  }
  endUntil(Infinity);
  const hasCarbon = intensity && carbonCoverage(scenario, origin, now).suffices;
  return { energyKwh: joules / JOULES_PER_KWH, ...(hasCarbon && { carbonKg: grams / 1000 }) };
}

/** The cluster's draw. Nodes on which every core adds the same watts are summed a range at a time, the others one by one. */
class PowerMeter {
  watts = 0;
  /** The watts that one more core adds, summed over the linear nodes before each position. */
  private readonly slopes: Float64Array;
  /** For each position, the first node from there on that is not linear. */
  private readonly nextCurved: Int32Array;
  private readonly busy: Float64Array;

  constructor(private readonly nodes: readonly BatchNode[]) {
    const linear = ({ cores, power }: BatchNode): boolean => !power || power.length === 2 || cores === 1;
    this.slopes = new Float64Array(nodes.length + 1);
    this.nextCurved = new Int32Array(nodes.length + 1).fill(nodes.length);
    this.busy = new Float64Array(nodes.length);
    nodes.forEach((node, at) => {
      const { cores, power = [0, 0] } = node;
      this.watts += power[0];
      this.slopes[at + 1] = this.slopes[at] + (linear(node) ? (wattsAt(power, 1) - power[0]) / cores : 0);
    });
    for (let at = nodes.length - 1; at >= 0; at--)
      this.nextCurved[at] = linear(nodes[at]) ? this.nextCurved[at + 1] : at;
  }

  /** Makes `cores` more cores busy on each of the nodes. */
  add(ranges: Ranges, cores: number): void {
    const { slopes, nextCurved, busy } = this;
    for (let at = 0; at < ranges.length; at += 2) {
      this.watts += cores * (slopes[ranges[at + 1]] - slopes[ranges[at]]);
      for (let position = nextCurved[ranges[at]]; position < ranges[at + 1]; position = nextCurved[position + 1]) {
        const { cores: all, power = [0, 0] } = this.nodes[position];
        const before = wattsAt(power, busy[position] / all);
        this.watts += wattsAt(power, (busy[position] += cores) / all) - before;
      }
    }
  }
}
