// The rules that concern nodes: how many a job has, their partitions, their resources and their outages.
import { atMost, ScheduleError } from "@cloudsched/core";
import { indexIds, quote } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import { allCoresOf, type Allocation } from "../model/allocation.js";
import { areRanges, countNodes, formatRanges, includesNode, type Ranges } from "../model/ranges.js";
import { refuseNodes } from "../model/schedule-columns.js";
import { inPartition, nodeTypes, type NodeType } from "../model/share.js";
import type { BatchScenario } from "../scenario.js";
import { type Attempts, faultOf, takenBy } from "./attempts.js";
import { Headroom } from "./headroom.js";

const RESOURCES = ["cores", "memory", "gpus"] as const;
const UNITS = { cores: "cores", memory: "MB of memory", gpus: "GPUs" };
/** A byte, in MB. */
const ROUNDING = 1e-6;

/** An attempt or an outage. */
interface Holder {
  /** Its place among the rows by start, or -1 for an outage. */
  readonly place: number;
  readonly start: number;
  readonly end: number;
  readonly ranges: Ranges;
  readonly allocation: Allocation;
}

/** Follows the rows through time. */
export function checkCapacity(scenario: BatchScenario, attempts: Attempts): void {
  const { nodes } = scenario;
  const { typeOf } = nodeTypes(nodes);
  const [cores, memory, gpus] = RESOURCES.map((resource) => new Headroom(typeOf.map((type) => type[resource])));
  /** How many more jobs each node may run. */
  const vacancies = typeOf.some(({ exclusive }) => exclusive)
    ? new Headroom(typeOf.map(({ exclusive }) => (exclusive ? 1 : Infinity)))
    : undefined;
  const nextHolder = holdersByStart(scenario, attempts, typeOf);
  const active = new Heap<Holder>();

  for (let next = nextHolder(); next;) {
    const isEnd = active.size > 0 && atMost(active.leastKey, next.start);
    const { place, start, end, ranges, allocation } = isEnd ? (active.pop() as Holder) : next;
    const sign = isEnd ? 1 : -1;
    if (place >= 0) vacancies?.add(ranges, sign);
    for (let at = 0; at < allocation.length; at++) {
      const { ranges, each } = allocation[at];
      cores.add(ranges, sign * each.cores);
      if (each.memory > 0) memory.add(ranges, sign * each.memory);
      if (each.gpus > 0) gpus.add(ranges, sign * each.gpus);
    }
    if (isEnd) continue;
    active.push(next, end);
    if (cores.lowest < -ROUNDING) refuse("cores", cores, start);
    if (memory.lowest < -ROUNDING) refuse("memory", memory, start);
    if (gpus.lowest < -ROUNDING) refuse("gpus", gpus, start);
    if (vacancies && vacancies.lowest < 0) refuse("exclusive", vacancies, start);
    next = nextHolder();
  }

  /** Names the node that has least left, and its jobs. If it is down, that is the fault. */
  function refuse(rule: keyof typeof UNITS | "exclusive", headroom: Headroom, time: number): never {
    const position = headroom.lowestNode();
    const holders = Array.from({ length: active.size }, () => active.pop() as Holder);
    const there = holders.filter(({ ranges }) => includesNode(ranges, position)).sort((a, b) => a.place - b.place);
    const jobs = there.flatMap(({ place }) => (place < 0 ? [] : [quote(attempts.rows.idAt(attempts.order[place]))]));
    const listed = `${jobs.length === 1 ? "job" : "jobs"} ${jobs.length > 8 ? "..., " : ""}${jobs.slice(-8).join(", ")}`;
    const node = `node ${quote(nodes[position].id)}`;
    if (jobs.length < there.length) throw new ScheduleError("outage", `${node} is down at ${time}, but runs ${listed}`);
    if (rule === "exclusive") throw new ScheduleError(rule, `at ${time}, ${node} runs ${listed}, but is exclusive`);
    const has = nodes[position][rule] as number;
    const taken = Number((has - headroom.lowest).toPrecision(12));
    throw new ScheduleError(rule, `at ${time}, ${node} gives ${taken} ${UNITS[rule]} to ${listed}, but has ${has}`);
  }
}

/** Gives a function that gives each outage and each row in turn, and checks the row's own nodes. */
function holdersByStart(scenario: BatchScenario, attempts: Attempts, typeOf: NodeType[]): () => Holder | undefined {
  const { nodes } = scenario;
  const { jobs, rows, order } = attempts;
  const outside = partitionIndex(typeOf);
  const outages = downtimes(scenario).reverse();
  let place = 0;
  return () => {
    if (place === order.length) return outages.pop();
    const row = order[place];
    if (outages.length > 0 && outages[outages.length - 1].start <= rows.start[row]) return outages.pop();
    const { nodes: needed, partition } = jobs.shareAt(rows.job[row]);
    const ranges = rows.rangesAt(row);
    if (!areRanges(ranges, nodes.length)) refuseNodes(rows.idAt(row), formatRanges(ranges), nodes.length);
    const count = countNodes(ranges);
    if (count !== needed) throw faultOf(rows, row, "nodes", `has ${count} nodes, but needs ${needed}`);
    const stray = partition === undefined ? undefined : outside(partition, ranges);
    if (stray !== undefined) {
      const where = `node ${quote(nodes[stray].id)}, outside its partition ${quote(partition)}`;
      throw faultOf(rows, row, "partition", `runs on ${where}`);
    }
    const allocation = takenBy(attempts, row, ranges);
    return { place: place++, start: rows.start[row], end: rows.end[row], ranges, allocation };
  };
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

/** The outages by start, with those that overlap joined. Each holds all of its node's cores, so any job there is one too many. */
function downtimes({ nodes, outages }: BatchScenario): Holder[] {
  if (outages.length === 0) return [];
  const positions = indexIds(nodes, "nodes");
  const latest = new Map<string, { end: number }>();
  return outages
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start)
    .flatMap(({ node, start, end }) => {
      const earlier = latest.get(node);
      if (earlier && start < earlier.end) {
        earlier.end = Math.max(earlier.end, end);
        return [];
      }
      const position = positions.get(node) as number;
      const allocation = allCoresOf(nodes, position);
      const downtime = { place: -1, start, end, ranges: allocation[0].ranges, allocation };
      latest.set(node, downtime);
      return [downtime];
    });
}
