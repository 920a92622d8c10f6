// A network of switches, as each of Slurm's ways to describe one comes down to.
import { InputError, LIMITS, type Place, requireWithin } from "@cloudsched/core";
import { quote, sumOver, unknownName } from "@cloudsched/core/internal";
import { addTo, cached } from "../collections.js";
import { within } from "../text/place.js";
import { expandHostList } from "./host-list.js";

export interface Fabric {
  /** The switches of each node, with the nodes in the order in which they are first named. */
  readonly nodes: ReadonlyMap<string, readonly number[]>;
  /** For each switch, those that it is wired to. */
  readonly links: readonly (readonly number[])[];
}

/** A switch or a block. `nodes` and `children` are host lists. */
export interface Part {
  readonly name: string;
  readonly nodes?: string | null;
  readonly children?: string | null;
  readonly place: Place;
}

function positionsOf(parts: readonly Part[], kind: string): Map<string, number> {
  const positions = new Map<string, number>();
  for (const { name, place } of parts) {
    if (positions.has(name)) throw new InputError(`the ${kind} ${quote(name)} is defined twice`, place);
    positions.set(name, positions.size);
  }
  return positions;
}

/** The switches that each node is plugged into. */
function plugsOf(parts: readonly Part[]): Map<string, number[]> {
  const nodes = new Map<string, number[]>();
  let cables = 0;
  parts.forEach((part, at) =>
    within(part.place, () => {
      for (const node of expandHostList(part.nodes ?? "", LIMITS.matrixMachines)) {
        addTo(nodes, node, at);
        requireWithin(nodes.size, LIMITS.matrixMachines, "or more machines");
        requireWithin(++cables, LIMITS.items, "or more links");
      }
    }),
  );
  return nodes;
}

/** topology/tree. */
export function treeFabric(switches: readonly Part[]): Fabric {
  const positions = positionsOf(switches, "switch");
  const links = switches.map((): number[] => []);
  let cables = 0;
  switches.forEach(({ children, place }, parent) =>
    within(place, () => {
      for (const name of expandHostList(children ?? "")) {
        const child = positions.get(name);
        if (child === undefined) throw new InputError(unknownName("switch", name, [...positions.keys()]));
        links[parent].push(child);
        links[child].push(parent);
        requireWithin(++cables, LIMITS.items, "or more links");
      }
    }),
  );
  // scontrol lists under each switch all the nodes below it, but they are plugged into the leaves alone.
  const nodes = plugsOf(switches);
  for (const [node, own] of nodes) {
    const leaves = own.filter((at) => !switches[at].children);
    if (leaves.length > 0) nodes.set(node, leaves);
  }
  return { nodes, links };
}

/**
 * topology/block, as a tree: a switch for each block, one for each run of consecutive blocks that makes up one of the
 * larger `sizes`, and one over all. With no sizes, Slurm aggregates by every power of two.
 */
export function blockFabric(blocks: readonly Part[], sizes: readonly number[], place: Place): Fabric {
  positionsOf(blocks, "block");
  const [base, ...larger] = [...new Set(sizes)].sort((a, b) => a - b);
  const runs =
    base === undefined ? Array.from({ length: 30 }, (_, level) => 2 << level) : larger.map((size) => size / base);
  if (sizes.some((size) => !(size >= 1)) || runs.some((run) => !Number.isInteger(Math.log2(run)))) {
    throw new InputError(`each block size is the first times a power of two, found ${sizes.join(", ")}`, place);
  }
  const links = blocks.map((): number[] => []);
  let below = blocks.map((_, at) => at);
  let blocksInEach = 1;
  for (const run of [...runs.filter((one) => one < blocks.length), Infinity]) {
    const first = links.length;
    below.forEach((child, at) => {
      const parent = first + Math.floor((at * blocksInEach) / run);
      (links[parent] ??= []).push(child);
      links[child].push(parent);
    });
    [below, blocksInEach] = [Array.from({ length: links.length - first }, (_, at) => first + at), run];
  }
  return { nodes: plugsOf(blocks), links };
}

/** For each two of these nodes, the links on the shortest path; Infinity if there is none. Only switches forward. */
export function hopsBetween({ nodes, links }: Fabric, names: readonly string[]): Float64Array[] {
  const switchesOf = names.map((name) => nodes.get(name) ?? []);
  const places = switchesOf.map(String);
  const fabricSize = sumOver(links.concat(switchesOf), ({ length }) => length + 1);
  requireWithin(new Set(places).size * fabricSize, 10 * LIMITS.cells, "steps to find the shortest paths");

  function hopsFrom(own: readonly number[]): Float64Array {
    const hops = new Float64Array(links.length).fill(Infinity);
    const queue = [...own];
    for (const first of own) hops[first] = 1;
    for (const near of queue) {
      for (const far of links[near]) {
        if (hops[far] < Infinity) continue;
        hops[far] = hops[near] + 1;
        queue.push(far);
      }
    }
    return Float64Array.from(
      switchesOf,
      (ends) => 1 + ends.reduce((least, one) => Math.min(least, hops[one]), Infinity),
    );
  }
  const rows = new Map<string, Float64Array>();
  return switchesOf.map((own, node) => cached(rows, places[node], () => hopsFrom(own)));
}
