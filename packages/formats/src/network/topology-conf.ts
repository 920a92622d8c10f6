// Slurm's topology.conf, as its manual page, topology.conf(5), defines it, and the output of `scontrol show topology`.
import { InputError, LIMITS, type Place, requireWithin } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import { within } from "../text/place.js";
import { statementsOf } from "../text/statements.js";
import { unexpected } from "../text/wording.js";
import { blockFabric, type Fabric, type Part, treeFabric } from "./fabric.js";
import { formatHostList } from "./host-list.js";

const KEYS = [
  ...["SwitchName", "Nodes", "Switches", "LinkSpeed", "BlockName", "BlockSizes"],
  // Only scontrol prints these.
  ...["Level", "BlockIndex", "BlockSize", "AggregatedBlock"],
];
const OTHER_PLUGINS = /^(ring|torus)/;

export function looksLikeTopologyConf(text: string): boolean {
  return /^[ \t]*(SwitchName|BlockName|RingName|TorusName)[ \t]*=/im.test(text);
}

export function parseTopologyConf(text: string): Fabric {
  const [switches, blocks]: Part[][] = [[], []];
  const sizes: number[] = [];
  let sizesPlace: Place = {};
  for (const { line, statement } of statementsOf(text)) {
    // A pasted shell prompt.
    if (/\bscontrol show topo/.test(statement)) continue;
    const place = { line };
    const values = within(place, () => valuesOf(statement));
    const { SwitchName: switchName, BlockName: blockName, Nodes: nodes, Switches: children } = values;
    const size = values.BlockSizes ?? values.BlockSize;
    if (size !== undefined) {
      sizes.push(...size.split(",", 100).map(Number));
      sizesPlace = place;
    }
    if (switchName) switches.push({ name: switchName, nodes, children, place });
    else if (blockName) blocks.push({ name: blockName, nodes, place });
    else if (size === undefined) throw new InputError("this line has no SwitchName or BlockName", place);
    if (switches.length > 0 && blocks.length > 0)
      throw new InputError("a topology has switches or blocks, not both", place);
    requireWithin(switches.length + blocks.length, LIMITS.items, "or more switches", place);
  }
  const fabric = blocks.length > 0 ? blockFabric(blocks, sizes, sizesPlace) : treeFabric(switches);
  if (fabric.nodes.size === 0) throw new InputError("no line has a SwitchName or a BlockName with Nodes");
  return fabric;
}

function valuesOf(statement: string): Partial<Record<string, string>> {
  const [before, ...parts] = statement.split(/\b([a-z]{1,40})\s*=/i);
  if (before.trim() !== "") throw unexpected(before.trim(), "SwitchName=NAME");
  const values: Record<string, string> = {};
  for (let at = 0; at < parts.length; at += 2) {
    const written = parts[at].toLowerCase();
    if (OTHER_PLUGINS.test(written)) {
      throw new InputError(`${parts[at]} is not supported; only topology/tree and topology/block are`);
    }
    const key = KEYS.find((known) => known.toLowerCase() === written);
    if (!key) throw new InputError(unknownName("key", parts[at], KEYS));
    if (key in values) throw new InputError(`${key} is given twice`);
    const value = parts[at + 1].trim();
    if (value.includes('"') && !/^"[^"]*"$/.test(value))
      throw new InputError(`the quotes of ${quote(value)} do not pair up`);
    if (/[^,\s]\s+[^,\s]/.test(value) && !value.startsWith('"'))
      throw unexpected(value, "names with commas between them, or KEY=VALUE");
    values[key] = value.replace(/^"(.*)"$|^\(null\)$/, "$1");
  }
  return values;
}

/** A switch for each group of machines. The levels run from the finest, and each group lies within one of the next. */
export function formatTopologyConf(levels: readonly { readonly groups: readonly (readonly string[])[] }[]): string {
  const lines: string[] = [];
  const switchOf = new Map<string, string>();
  const distinct = levels.filter(({ groups }, at) => groups.length !== levels[at - 1]?.groups.length);
  for (const [level, { groups }] of distinct.entries()) {
    for (const [at, machines] of groups.entries()) {
      const name = `level${level + 1}-${at}`;
      const children = level === 0 ? machines : [...new Set(machines.map((one) => switchOf.get(one) as string))];
      lines.push(`SwitchName=${name} ${level === 0 ? "Nodes" : "Switches"}=${formatHostList(children)}\n`);
      for (const machine of machines) switchOf.set(machine, name);
    }
  }
  return lines.join("");
}
