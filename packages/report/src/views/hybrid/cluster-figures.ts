import { formatSample } from "@cloudsched/experiments/internal";
import {
  clusterMachines,
  type ClusterSettings,
  type HybridMachine,
  PAPER_THRESHOLDS,
} from "@cloudsched/fuzzy-clustering";
import { type Figure, stack, table } from "../../blocks.js";
import { markChart, quantity, SIZE } from "../../channels.js";
import { formatCount, formatRange } from "../../text/numbers.js";

const FEATURES = { speed: "speed", storage: "storage (MB)", bandwidth: "bandwidth (MB/s)" } as const;
const MOST_CLUSTERS = 30;
const MOST_POINTS = 1000;

/** The clusters that `mqts-tc` makes of one cloud's machines. */
export function clusterFigure(cloud: string, machines: readonly HybridMachine[], settings: ClusterSettings): Figure {
  const { alpha = PAPER_THRESHOLDS.alpha, beta = PAPER_THRESHOLDS.beta } = settings;
  const { clusters } = clusterMachines(machines, settings);
  const shown = clusters.slice(0, MOST_CLUSTERS).map(({ members, capability }, at) => ({
    name: String(at + 1),
    capability,
    members: members.map((member) => machines[member]),
  }));
  const features = Object.keys(FEATURES) as (keyof typeof FEATURES)[];
  const stride = Math.ceil(machines.length / MOST_POINTS);
  const values = shown.flatMap(({ name, members }) =>
    members
      .filter((_, at) => at % stride === 0)
      .map(({ speed, storage, bandwidth }) => ({ name, speed, storage, bandwidth })),
  );
  // Bandwidth weighs more than storage, so it is the second axis if it tells the machines apart.
  const second = (["bandwidth", "storage"] as const).find(
    (name) =>
      machines.every((one) => one[name] !== undefined) && machines.some((one) => one[name] !== machines[0][name]),
  );
  const group = { field: "name", type: "nominal", title: "cluster", sort: shown.map(({ name }) => name) } as const;
  const scale = { zero: false, padding: 12 };
  const plot = markChart(SIZE, { type: "point", filled: true, size: 60, opacity: 0.85 }, values, {
    x: quantity("speed", "speed", { axis: { tickCount: 8 }, scale }),
    y: second ? quantity(second, FEATURES[second], { scale }) : group,
    color: group,
    shape: group,
  });
  const rows = shown.map(({ name, capability, members }) => [
    name,
    formatSample(members.map(({ id }) => id)),
    capability.toFixed(3),
    ...features.map((feature) => formatRange(members.map((machine) => machine[feature]))),
  ]);
  const cut = clusters.length > shown.length ? ` The first ${shown.length} are shown.` : "";
  return {
    title: `The ${cloud} cloud's ${formatCount(clusters.length, "cluster")}`,
    caption: `As mqts-tc groups its machines at alpha ${alpha} and beta ${beta}, by rising capability.${cut}`,
    body: stack(
      shown.length > 1 && plot,
      table([["cluster", "machines", "capability", ...Object.values(FEATURES)], ...rows], 2),
    ),
  };
}
