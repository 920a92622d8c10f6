// Slurm's topology.yaml, as its manual page, topology.yaml(5), defines it: a list of named topologies.
import { id, InputError, type Path, type Place, validate, type Warn, z } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import { isRecord } from "../text/document.js";
import { blockFabric, type Fabric, treeFabric } from "./fabric.js";

const hostList = z.union([id, z.array(id).transform((lists) => lists.join(","))]).nullish();
const topologiesSchema = z
  .array(
    z.looseObject({
      topology: id,
      cluster_default: z.boolean().optional(),
      tree: z
        .object({ switches: z.array(z.strictObject({ switch: id, children: hostList, nodes: hostList })) })
        .optional(),
      block: z
        .object({
          block_sizes: z.array(z.number()).nullish(),
          blocks: z.array(z.strictObject({ block: id, nodes: hostList })),
        })
        .optional(),
    }),
  )
  .min(1);

export function isTopologyYaml(data: unknown): boolean {
  return Array.isArray(data) && isRecord(data[0]) && "topology" in data[0];
}

/** The topology of this name, or else the cluster's default. */
export function parseTopologyYaml(data: unknown, name: string | undefined, warn: Warn): Fabric {
  const all = validate(topologiesSchema, data);
  const names = all.map(({ topology }) => topology);
  const preferred = all.findIndex((one) => one.cluster_default);
  const at = name === undefined ? Math.max(0, preferred) : names.indexOf(name);
  if (at < 0) throw new InputError(unknownName("topology", String(name), names));
  const advice = "for another, write topology: NAME beside file";
  const { tree, block, ...others } = all[at];
  if (!tree && !block) {
    const kind = ["flat", "ring", "torus3d"].find((key) => others[key]) ?? "unknown";
    const reason = `${quote(names[at])} is of the type ${kind}, which is not supported; only trees and blocks are`;
    throw new InputError(all.length > 1 ? `${reason}; ${advice}` : reason, { path: [at] });
  }
  if (name === undefined && all.length > 1) warn(`of ${all.length} topologies, ${quote(names[at])} is used; ${advice}`);
  const placeOf = (...path: Path): Place => ({ path: [at, tree ? "tree" : "block", ...path] });
  if (tree)
    return treeFabric(
      tree.switches.map((one, index) => ({ ...one, name: one.switch, place: placeOf("switches", index) })),
    );
  const blocks = block?.blocks.map((one, index) => ({ ...one, name: one.block, place: placeOf("blocks", index) }));
  return blockFabric(blocks ?? [], block?.block_sizes ?? [], placeOf("block_sizes"));
}
