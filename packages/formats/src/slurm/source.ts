import { type Fields, z } from "@cloudsched/core";
import { childShape } from "@cloudsched/core/internal";
import { inFile, readText } from "../files.js";
import { clusterOf, readSlurmConf, sharingSetting } from "../jobs/nodes-source.js";
import { parseSlurmCluster } from "../jobs/slurm-nodes.js";
import type { Source } from "../scenario/source.js";
import { parseAssociations, parseQos } from "./sacctmgr.js";
import { parseSlurmConf } from "./settings.js";

const settingsSchema = z.strictObject({
  associations: z.string().min(1).optional().describe("A file with the output of sacctmgr -P show assoc"),
  qos: z.string().min(1).optional().describe("A file with the output of sacctmgr -P show qos"),
  sharing: sharingSetting,
});

/** How a Slurm cluster schedules. Its slurm.conf gives the nodes too, where the scenario has none. */
export const slurmConfigSource: Source<typeof settingsSchema> = {
  settings: settingsSchema,
  async read({ input, settings, shape, scenario, locate, warn }) {
    const left = new Set<string>();
    const unmodelled = (setting: string): void => void left.add(setting);
    async function table(parse: (text: string) => Fields[], written?: string): Promise<Fields[] | undefined> {
      if (written === undefined) return undefined;
      const file = locate(written);
      return inFile(file, async () => parse(await readText(input.fileSystem, file)));
    }

    const givesNodes = scenario.nodes === undefined;
    const { conf, cluster } = await readSlurmConf(input, warn, (text) => {
      const conf = parseSlurmConf(text, childShape(shape, "settings")?.properties ?? {}, unmodelled);
      if (!conf.hasNodes) return { conf };
      // Beside other nodes, only the cluster's name and time limits count.
      const cluster = givesNodes
        ? parseSlurmCluster(text, warn, settings.sharing)
        : parseSlurmCluster(text, undefined, "cores");
      return { conf, cluster };
    });
    if (cluster) clusterOf.set(scenario, cluster);
    const hasWeights = Object.entries(conf.settings).some(([key, value]) => /Weight/.test(key) && value);
    if (hasWeights && !conf.settings.PriorityType)
      warn(
        "there are weights but no PriorityType, which is taken as priority/multifactor; an older Slurm ignores them",
      );
    const associations = await table(
      (text) => parseAssociations(text, conf.cluster, unmodelled),
      settings.associations,
    );
    const qos = await table((text) => parseQos(text, unmodelled), settings.qos);
    const value = {
      settings: conf.settings,
      partitions: conf.partitions,
      ...(associations && { associations }),
      ...(qos && { qos }),
      ...(conf.kept && { kept: conf.kept }),
      ...(left.size > 0 && { unmodelled: [...left] }),
    };
    return { value, ...(cluster && givesNodes && { fields: { nodes: cluster.nodes } }) };
  },
};
