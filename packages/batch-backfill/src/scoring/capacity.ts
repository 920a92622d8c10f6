// The rules that concern nodes: how many a job has, their partitions, their resources and their outages.
import { atMost, ScheduleError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import type { Allocation } from "../model/allocation.js";
import { countNodes, includesNode, type Ranges } from "../model/ranges.js";
import { inPartition, nodeTypes, type NodeType } from "../model/share.js";
import type { BatchScenario, Outage } from "../scenario.js";
import { type Attempts, rangesOf, takenBy } from "./attempts.js";
import { Headroom } from "./headroom.js";

const RESOURCES = ["cores", "memory", "gpus"] as const;
const UNITS = { cores: "cores", memory: "MB of memory", gpus: "GPUs" };
/** A byte, in MB. */
const ROUNDING = 1e-6;

/** An attempt that has started, or an outage. */
interface Holder {
  /** Its place among the rows by start, or -1 for an outage. */
  readonly order: number;
  readonly ranges: Ranges;
  readonly allocation: Allocation;
}

/** Follows the rows through time. */
export function checkCapacity(scenario: BatchScenario, attempts: Attempts): void {
  const { nodes } = scenario;
  const { typeOf } = nodeTypes(nodes);
  const headroom = RESOURCES.map((resource) => new Headroom(typeOf.map((type) => type[resource])));
  /** How many more jobs each node may run. */
  const vacancies = typeOf.some(({ exclusive }) => exclusive)
    ? new Headroom(typeOf.map(({ exclusive }) => (exclusive ? 1 : Infinity)))
    : undefined;
  const outside = partitionIndex(typeOf);
  const outages = downtimes(scenario);
  const holders = new Heap<Holder>();

  function add({ order, ranges, allocation }: Holder, sign: number): void {
    if (order >= 0) vacancies?.add(ranges, sign);
    for (let at = 0; at < allocation.length; at++) {
      const { ranges, each } = allocation[at];
      headroom[0].add(ranges, sign * each.cores);
      if (each.memory > 0) headroom[1].add(ranges, sign * each.memory);
      if (each.gpus > 0) headroom[2].add(ranges, sign * each.gpus);
    }
  }

  function begin(holder: Holder, start: number, end: number): void {
    while (holders.size > 0 && atMost(holders.leastKey, start)) add(holders.pop() as Holder, 1);
    holders.push(holder, end);
    add(holder, -1);
    for (let at = 0; at < RESOURCES.length; at++) if (headroom[at].lowest < -ROUNDING) refuse(at, start);
    if (vacancies && vacancies.lowest < 0) {
      const { node, listed } = occupantsOf(vacancies.lowestNode(), start);
      throw new ScheduleError("exclusive", `at ${start}, ${node} runs ${listed}, but is exclusive`);
    }
  }

  /** Names a node and its jobs. If it is down, that is the fault. */
  function occupantsOf(position: number, time: number): { node: string; listed: string } {
    const active = Array.from({ length: holders.size }, () => holders.pop() as Holder);
    const there = active.filter(({ ranges }) => includesNode(ranges, position)).sort((a, b) => a.order - b.order);
    const jobs = there.flatMap(({ order }) => (order < 0 ? [] : [quote(attempts.rows.job.at(attempts.order[order]))]));
    const listed = `${jobs.length === 1 ? "job" : "jobs"} ${jobs.length > 8 ? "..., " : ""}${jobs.slice(-8).join(", ")}`;
    const node = `node ${quote(nodes[position].id)}`;
    if (jobs.length < there.length) throw new ScheduleError("outage", `${node} is down at ${time}, but runs ${listed}`);
    return { node, listed };
  }

  function refuse(resource: number, time: number): never {
    const position = headroom[resource].lowestNode();
    const name = RESOURCES[resource];
    const { node, listed } = occupantsOf(position, time);
    const has = nodes[position][name] as number;
    const taken = Number((has - headroom[resource].lowest).toPrecision(12));
    throw new ScheduleError(name, `at ${time}, ${node} gives ${taken} ${UNITS[name]} to ${listed}, but has ${has}`);
  }

  let nextOutage = 0;
  function beginOutages(until: number): void {
    for (; nextOutage < outages.length && outages[nextOutage].start <= until; nextOutage++) {
      const { position, start, end } = outages[nextOutage];
      // An outage holds all of its node's cores, so that any job there is one too many.
      const ranges = [position, position + 1];
      const each = { cores: nodes[position].cores, memory: 0, gpus: 0 };
      begin({ order: -1, ranges, allocation: [{ ranges, each }] }, start, end);
    }
  }

  const { jobs, rows, order, jobOf } = attempts;
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    const needed = jobs.nodes[jobOf[row]];
    const partition = jobs.partition[jobOf[row]];
    const ranges = rangesOf(rows, row, nodes.length);
    if (countNodes(ranges) !== needed) {
      throw new ScheduleError(
        "nodes",
        `job ${quote(rows.job.at(row))} has ${countNodes(ranges)} nodes, but needs ${needed}`,
      );
    }
    const stray = partition === undefined ? undefined : outside(partition, ranges);
    if (stray !== undefined) {
      const reason = `job ${quote(rows.job.at(row))} runs on node ${quote(nodes[stray].id)}, outside its partition ${quote(partition)}`;
      throw new ScheduleError("partition", reason);
    }
    beginOutages(rows.start[row]);
    begin({ order: at, ranges, allocation: takenBy(attempts, row, ranges) }, rows.start[row], rows.end[row]);
  }
  beginOutages(Infinity);
}

/** Gives a function that finds, among some nodes, one that is not in a partition. */
function partitionIndex(typeOf: readonly NodeType[]): (partition: string, ranges: Ranges) => number | undefined {
  const named = new Set(typeOf.flatMap(({ partitions }) => partitions));
  /** For each position, the first from there on that is outside the partition. All unnamed partitions are alike. */
  const nextOutside = new Map<string | undefined, Int32Array>();
  return (partition, ranges) => {
    const key = named.has(partition) ? partition : undefined;
    let next = nextOutside.get(key);
    if (!next) {
      nextOutside.set(key, (next = new Int32Array(typeOf.length + 1).fill(typeOf.length)));
      for (let at = typeOf.length - 1; at >= 0; at--) next[at] = inPartition(typeOf[at], partition) ? next[at + 1] : at;
    }
    for (let at = 0; at < ranges.length; at += 2) if (next[ranges[at]] < ranges[at + 1]) return next[ranges[at]];
    return undefined;
  };
}

/** When each node is down, by start, with outages that overlap joined. */
function downtimes({ nodes, outages }: BatchScenario): (Outage & { position: number })[] {
  if (outages.length === 0) return [];
  const positions = new Map(nodes.map(({ id }, position) => [id, position]));
  const latest = new Map<string, Outage>();
  return [...outages]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ node, start, end }) => {
      const earlier = latest.get(node);
      if (start === end) return [];
      if (earlier && start < earlier.end) {
        earlier.end = Math.max(earlier.end, end);
        return [];
      }
      const downtime = { node, start, end, position: positions.get(node) as number };
      latest.set(node, downtime);
      return [downtime];
    });
}
