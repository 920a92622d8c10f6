// A cluster's nodes from slurm.conf, as its manual page defines it, or from `scontrol show nodes`.
import { InputError, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { grouped, quote } from "@cloudsched/core/internal";
import { expandHostList } from "../network/host-list.js";
import { within } from "../text/place.js";
import { unexpected } from "../text/wording.js";
import { configuredDefinitions, given, isYes, listOf, shownDefinitions, type Values } from "./slurm-definitions.js";
import { countsMemory, isExclusive, type NodeSize, requireModelledSharing, sizeOf } from "./slurm-node-use.js";

export interface ClusterNode {
  readonly id: string;
  readonly cores: number;
  /** In MB; unlimited if it is left out. */
  readonly memory?: number;
  readonly gpus: number;
  readonly partitions?: readonly string[];
  /** Whether it runs one job at a time. */
  readonly exclusive?: boolean;
}

export interface SlurmCluster {
  readonly nodes: ClusterNode[];
  readonly name?: string;
  /** Each partition's MaxTime in seconds, which may be infinite. The default partition's is under "" too. */
  readonly maxTimes: ReadonlyMap<string, number>;
}

export function looksLikeSlurmNodes(text: string): boolean {
  return /^\s*(NodeName|ClusterName|SlurmctldHost|ControlMachine|PartitionName)\s*=|^\s*Include\s+\S+\s*$/im.test(text);
}

/** Nodes that can run no job, because they are in no partition or not yet in use, are left out with a warning. */
export function parseSlurmNodes(text: string, warn?: Warn): ClusterNode[] {
  return parseSlurmCluster(text, warn).nodes;
}

/** `sharing` accepts partitions whose jobs share nodes by a rule that no replay follows. */
export function parseSlurmCluster(text: string, warn?: Warn, sharing?: "cores"): SlurmCluster {
  // scontrol prints what a node is doing, and spreads a node over several lines.
  const shown = /\bCPU(Alloc|Tot)=\d/.test(text);
  const definitions = shown ? shownDefinitions(text) : configuredDefinitions(text);
  const nodes = new Map<string, { values: Values; size: NodeSize; partitions: Set<string> }>();
  for (const definition of definitions.nodename) {
    const { values, line } = definition;
    if (values.has("name"))
      throw new InputError("this is a gres.conf, which has no CPUs; give slurm.conf, or scontrol show nodes", { line });
    const size = within({ line }, () => sizeOf(definition, shown ? undefined : warn));
    for (const id of within({ line }, () => expandHostList(values.get("nodename") ?? "", LIMITS.items - nodes.size))) {
      if (nodes.has(id)) throw new InputError(`the node ${quote(id)} is defined twice`, { line });
      nodes.set(id, { values, size, partitions: new Set(listOf(values, "partitions")) });
    }
  }
  if (nodes.size === 0) throw new InputError("no line has a NodeName");

  const sets = new Map(definitions.nodeset.map(({ values }) => [values.get("nodeset"), values]));
  function* namesIn(values: Values, inSet: boolean): Generator<string> {
    const [list = "", feature] = [values.get("nodes"), values.get("feature")];
    for (const name of /^all$/i.test(list) ? nodes.keys() : expandHostList(list)) {
      const set = inSet ? undefined : sets.get(name);
      yield* set ? namesIn(set, true) : [name];
    }
    if (!inSet || feature === undefined) return;
    for (const [id, node] of nodes) if (listOf(node.values, "features").includes(feature)) yield id;
  }
  const { settings } = definitions;
  const partitionsByName = new Map<string, Values>();
  const maxTimes = new Map<string, number>();
  let members = 0;
  for (const definition of definitions.partitionname) {
    const { values, line } = definition;
    const name = values.get("partitionname") as string;
    if (!sharing) requireModelledSharing(definition, settings, warn);
    partitionsByName.set(name, values);
    within({ line }, () => {
      const maxTime = parseMaxTime(values.get("maxtime") ?? "UNLIMITED");
      for (const key of isYes(values, "default") ? [name, ""] : [name]) maxTimes.set(key, maxTime);
      for (const id of namesIn(values, false)) {
        const node = nodes.get(id);
        if (!node) throw new InputError(`this partition has the node ${quote(id)}, which no NodeName defines`);
        node.partitions.add(name);
        requireWithin(++members, LIMITS.cells, "or more members of partitions");
      }
    });
  }

  const partitioned = [...nodes.values()].some(({ partitions }) => partitions.size > 0);
  const usable = [...nodes].filter(
    ([, { values, partitions }]) => (partitions.size > 0 || !partitioned) && !/^future/i.test(given(values, "state")),
  );
  const unusable = `${grouped(nodes.size - usable.length)} of ${grouped(nodes.size)} nodes`;
  if (usable.length < nodes.size) warn?.(`left out ${unusable} that are in no partition, or in the state FUTURE`);
  const listedDown = new Set<string>();
  for (const { values, line } of definitions.downnodes)
    for (const id of within({ line }, () => expandHostList(given(values, "downnodes")))) listedDown.add(id);
  const isDown = (values: Values): boolean =>
    /down|drain|fail/i.test(given(values, "state").replace(/power\w*_down/gi, ""));
  const down = usable.filter(([id, { values }]) => listedDown.has(id) || isDown(values));
  if (down.length > 0) {
    const which = `${grouped(down.length)}, the first being ${quote(down[0][0])}`;
    warn?.(`nodes that are down or drained, and count as working: ${which}`);
  }
  const listed = usable.map(([id, { size, partitions }]): ClusterNode => {
    const rules = (partitioned ? [...partitions] : [""]).map((name) => partitionsByName.get(name) ?? new Map());
    const { memory, ...processors } = size;
    return {
      id,
      ...processors,
      ...(memory !== undefined && rules.some((rule) => countsMemory(rule, settings)) && { memory }),
      ...(partitioned && { partitions: [...partitions] }),
      // Where another partition shares the node, sacct still gives an exclusive partition's jobs all of its CPUs.
      ...(rules.every((rule) => isExclusive(rule, settings)) && { exclusive: true }),
    };
  });
  return { nodes: listed, name: settings.get("clustername"), maxTimes };
}

/** A bare number is minutes, and `2-12` is days and hours. Slurm rounds a limit up to a minute. */
function parseMaxTime(time: string): number {
  if (/^(unlimited|infinite|-1)$/i.test(time)) return Infinity;
  const parts = /^(?:(\d+)-)?(\d+)(?::(\d+))?(?::(\d+))?$/.exec(time);
  if (!parts) throw unexpected(time, "a MaxTime such as 1-12:00:00");
  const [days, first, second, third] = parts.slice(1).map((part) => Number(part ?? 0));
  const hasHours = parts[1] !== undefined || parts[4] !== undefined;
  return 60 * Math.ceil(hasHours ? 1440 * days + 60 * first + second + third / 60 : first + second / 60);
}
