import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import {
  chooseThresholds,
  MACHINE_WEIGHTS,
  PAPER_THRESHOLDS,
  type Thresholds,
  twiceCluster,
} from "@cloudsched/fuzzy-clustering";
import { FORMAT_VERSION } from "../document.js";
import { formatSample } from "../sample-text.js";
import { featureOf, type ListSettings, type MachineList, readMachines } from "./machine-list.js";

export interface ClusterOptions extends ListSettings, Partial<Thresholds> {
  readonly feature?: readonly string[];
  readonly auto?: true | number;
}

interface Feature {
  readonly name: string;
  readonly weight: number;
  readonly values: readonly (number | undefined)[];
  /** Why it counts for nothing, if it does. */
  readonly unused: string | undefined;
}

export interface Clustering extends Thresholds {
  readonly warnings: readonly string[];
  /** The machines' ids. A cluster's members are positions in this list. */
  readonly ids: readonly string[];
  readonly used: readonly Feature[];
  readonly unused: readonly Feature[];
  readonly fStatistic: number | undefined;
  readonly clusters: readonly { readonly members: readonly number[]; readonly capability: number }[];
}

export async function clusterFile(file: string, options: ClusterOptions): Promise<Clustering> {
  const wanted = weightsOf(options.feature);
  const { machines, warnings } = await readMachines(file, [...wanted.keys()], options);
  const features = [...wanted].map(([name, weight]) => describe(name, weight, machines));
  const absent = features.filter(({ values }) => values.every((value) => value === undefined));
  if (absent.length > (options.feature ? 0 : features.length - 1)) {
    const names = new Intl.ListFormat("en", { type: "disjunction" }).format(absent.map(({ name }) => quote(name)));
    throw new InputError(`no machine has ${names}; name a table's columns with --feature NAME or --column speed=NAME`, {
      file,
    });
  }
  const blank = machines.find((_, at) => features.every(({ values }) => values[at] === undefined));
  if (blank)
    throw new InputError(`${quote(blank.id)} has none of the features; if it is no machine, remove it`, { file });

  const rows = machines.map((_, at) => features.map(({ values }) => values[at] ?? Infinity));
  const weights = [...wanted.values()];
  const { alpha = PAPER_THRESHOLDS.alpha, beta = PAPER_THRESHOLDS.beta } = options.auto
    ? chooseThresholds(rows, { weights, mostClusters: options.auto === true ? undefined : options.auto })
    : options;
  const { clusters, fStatistic } = twiceCluster(rows, { alpha, beta, weights });

  const used = features.filter(({ unused }) => unused === undefined);
  const unused = features.filter((feature) => !used.includes(feature));

  return { warnings, ids: machines.map(({ id }) => id), used, unused, alpha, beta, fStatistic, clusters };
}

export function clusterDocument(clustering: Clustering): object {
  const { warnings, ids, used, unused, alpha, beta, fStatistic, clusters } = clustering;
  return {
    formatVersion: FORMAT_VERSION,
    warnings,
    features: used.map(({ name, weight }) => ({ name, weight })),
    unusedFeatures: unused.map(({ name, unused: reason }) => ({ name, reason })),
    alpha,
    beta,
    fStatistic: fStatistic ?? null,
    clusters: clusters.map(({ members, capability }) => ({ machines: members.map((at) => ids[at]), capability })),
  };
}

function weightsOf(given: readonly string[] | undefined): Map<string, number> {
  if (given === undefined) return new Map(Object.entries(MACHINE_WEIGHTS));
  const weights = new Map<string, number>();
  for (const text of given) {
    const [name, weight = "1", ...rest] = text.split("=").map((part) => part.trim());
    if (name === "" || weight === "" || rest.length > 0 || !(Number(weight) >= 0)) {
      throw new InputError(
        `--feature: expected a name, or name=weight with a weight of 0 or more, found ${quote(text)}`,
      );
    }
    if (weights.has(name)) throw new InputError(`--feature: ${quote(name)} is given twice`);
    weights.set(name, Number(weight));
  }
  return weights;
}

function describe(name: string, weight: number, machines: MachineList["machines"]): Feature {
  const values = machines.map((machine) => featureOf(machine, name));
  const lacking = machines.filter((_, at) => values[at] === undefined).map(({ id }) => id);
  let unused: string | undefined;
  if (lacking.length === machines.length) unused = "not given";
  else if (lacking.length > 0) unused = `not given for ${formatSample(lacking)}`;
  else if (values.every((value) => value === values[0])) unused = "the same for all";
  return { name, weight, values, unused };
}
