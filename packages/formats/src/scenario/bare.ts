// A file of data that is given in place of a scenario, and the scenario that it stands for.
import { type BareFile, type Fields, InputError, type Problem } from "@cloudsched/core";
import { basename } from "pathe";
import type { Input } from "../files.js";
import { logFormatOf } from "../jobs/source.js";
import { looksLikeSlurmNodes } from "../jobs/slurm-nodes.js";
import { looksLikeTopologyConf } from "../network/topology-conf.js";
import { isTopologyYaml } from "../network/topology-yaml.js";
import { hasEtcName, numbersFormatOf } from "../tasks/numbers.js";
import { endingOf, isDocumentName } from "../text/place.js";
import { isWfFormat, isWorkflowText } from "../workflows/detect.js";

const DEFAULT_SPEEDS = [1, 1, 1.5, 1.5, 2, 2, 3, 4];
const DEFAULT_BANDWIDTH = 125;

type BareProblem = Pick<Problem, "name" | "bareFiles">;

export interface BareSettings {
  /** The problems that a bare file may stand for. The first that takes its kind is chosen. */
  readonly problems?: readonly BareProblem[];
  /** The one that is expected. A table is a matrix of latencies only if that one takes such. */
  readonly problem?: string;
  /** The unit of such a matrix's bare numbers. */
  readonly unit?: string;
}

/** Programs call `readScenario(file)` with no problems, and rely on this for a workflow. */
const WORKFLOW_DEFAULT: BareProblem = { name: "dag", bareFiles: ["workflow"] };

interface Bare {
  readonly data: Fields;
  readonly warnings?: readonly string[];
}

/** Gives undefined for a file that is, or is meant to be, a scenario. */
export async function bareScenario(input: Input, settings: BareSettings): Promise<Bare | undefined> {
  const { file } = input;
  const { problems = [], problem: expected, unit } = settings;
  const takerOf = (kind: BareFile): string | undefined =>
    [...problems, WORKFLOW_DEFAULT].find(({ bareFiles }) => bareFiles?.includes(kind))?.name;
  const kind = await kindOf(input, expected !== undefined && takerOf("latency") === expected);
  if (kind === undefined) return undefined;
  const [problem, name] = [takerOf(kind), basename(file)];
  if (problem === undefined) {
    throw new InputError(`this is data, not a scenario; name it in one, as in ${kind}: {file: ${name}}`, { file });
  }
  if (kind === "workflow") return onDefaultCluster(problem, file);
  if (kind === "tasks" && !hasEtcName(file) && numbersFormatOf(await input.text()) === "lengths") {
    const example = `{problem: ${problem}, machines: [{id: vm, speed: 1000, count: 4}], tasks: {file: ${name}}}`;
    throw new InputError(`this lists task lengths, but no machines; name it in a scenario, as in ${example}`, { file });
  }
  return { data: { problem, [kind]: { file: name, ...(kind === "latency" && unit !== undefined && { unit }) } } };
}

async function kindOf(input: Input, expectsMatrix: boolean): Promise<BareFile | undefined> {
  const { file } = input;
  const text = await input.text();
  const opening = text.slice(0, 1 << 16);
  const isDocument = isDocumentName(file) || /^\s*[{[]/.test(opening) || /^- topology *:/m.test(opening);
  if (!isDocument && looksLikeTopologyConf(opening)) return "slurm";
  if (!isDocument && expectsMatrix) return "latency";
  const numbers = isDocument || ["stg", "csv", "tsv"].includes(endingOf(file)) ? undefined : numbersFormatOf(opening);
  if (numbers === "lengths" || numbers === "etc" || (numbers && hasEtcName(file))) return "tasks";
  if (isWorkflowText(text, file)) return "workflow";
  if (await logFormatOf(input)) return "jobs";
  if (!isDocument) refuseList(opening, file);
  const data = await input.data();
  if (isTopologyYaml(data)) return "slurm";
  if (expectsMatrix && Array.isArray(data) && Array.isArray(data[0])) return "latency";
  return isWfFormat(data) ? "workflow" : undefined;
}

function refuseList(opening: string, file: string): void {
  const name = basename(file);
  if (looksLikeSlurmNodes(opening)) {
    throw new InputError(`this lists Slurm's nodes, but no jobs; in a scenario, write nodes: {file: ${name}}`, {
      file,
    });
  }
  if (["csv", "tsv"].includes(endingOf(file))) {
    throw new InputError(`this is a table, not a scenario; name it in one, as in jobs: {file: ${name}}`, { file });
  }
}

function onDefaultCluster(problem: string, file: string): Bare {
  const machines = DEFAULT_SPEEDS.map((speed, at) => ({ id: `m${at}`, speed }));
  const cluster = `${machines.length} machines of speeds ${DEFAULT_SPEEDS.join(", ")}, ${DEFAULT_BANDWIDTH} MB/s and no latency`;
  return {
    data: { problem, machines, bandwidth: DEFAULT_BANDWIDTH, workflow: { file: basename(file) } },
    warnings: [`${file} is a workflow with no machines, so it runs on the default cluster: ${cluster}`],
  };
}
