// The scenario for each kind of file, with the files that go with it.
import { type Fields, InputError } from "@cloudsched/core";
import type { FileKind } from "@cloudsched/formats";
import { basename, dirname } from "pathe";
import { loadProblem, PROBLEMS } from "../problems.js";
import { type Form, type Found, NONE } from "./form.js";
import { poolOf } from "./machines.js";

export async function scenarioFor(file: string, kind: FileKind, found: Found): Promise<Fields> {
  switch (kind) {
    case "job log":
      return replay(file, found);
    case "ETC matrix":
      return { ...((await found.files.readScenario(file, { problems: PROBLEMS })).data as Fields), tasks: { file } };
    case "Slurm topology":
      return { problem: "topology", slurm: { file } };
    case "PlanetLab trace":
    case "Bitbrains trace":
    case "trace archive":
      return fleet(file, kind, found);
    default:
      return workflow(file, kind, found);
  }
}

/** Of several, the one whose path begins most like the main file's is suggested. Another pipeline's graph never is. */
function companion(main: string, { form }: Found, kind: FileKind, files: readonly string[]): string | undefined {
  if (files.length <= 1) return files[0];
  const shared = (file: string): number => [...main].findIndex((letter, at) => file[at] !== letter);
  const [first, second] = files.toSorted((a, b) => shared(b) - shared(a));
  const chosen = form.ask(kind, `The ${kind}`, shared(first) > shared(second) || kind !== "DOT graph" ? first : NONE, [
    ...files,
    NONE,
  ]);
  return chosen === NONE ? undefined : chosen;
}

async function replay(file: string, found: Found): Promise<Fields> {
  const [nodes, associations, qos, carbon] = (
    ["Slurm nodes", "Slurm associations", "Slurm QOS", "carbon intensities"] as const
  ).map((kind) => companion(file, found, kind, found.of(kind)));
  // The files that a slurm.conf includes look like it.
  const confs = found.of("slurm.conf");
  const named = confs.filter((name) => basename(name) === "slurm.conf");
  const conf = companion(file, found, "slurm.conf", named.length > 0 ? named : confs);
  const scenario = {
    problem: "batch",
    jobs: { file },
    ...(conf && { slurm: { file: conf, ...(associations && { associations }), ...(qos && { qos }) } }),
    ...(nodes && { nodes: { file: nodes } }),
  };
  if (!carbon) return scenario;

  // Carbon needs the nodes' power, and a policy can save some only if jobs may be held back.
  const { form } = found;
  const power = powerCurve(form, "A node's");
  const slack = form.askAmount("slack", "How long a job may wait for greener power", "12 h");
  const listed = nodes ?? conf;
  return {
    ...scenario,
    jobs: { file, defaults: { slack } },
    nodes: listed
      ? { file: listed, defaults: { power } }
      : (await nodesOfLog(scenario, found)).map((kind) => ({ ...kind, power })),
    carbon: { file: carbon },
  };
}

async function nodesOfLog(data: Fields, { files, notes }: Found): Promise<readonly Fields[]> {
  const { fields, warnings } = await files.expandScenario({ file: "scenario", data }, await loadProblem("batch"));
  notes.push(...warnings);
  return poolOf(fields)?.kinds ?? [];
}

function powerCurve(form: Form, whose: string): unknown[] {
  return [
    form.askAmount("idle", `${whose} watts when idle`, "94"),
    form.askAmount("peak", `${whose} watts at full load`, "135"),
  ];
}

async function workflow(file: string, kind: FileKind, found: Found): Promise<Fields> {
  const graph =
    kind === "Nextflow trace" ? companion(file, found, "DOT graph", found.of("DOT graph", "Mermaid graph")) : undefined;
  const prices = companion(file, found, "price list", found.of("price list"));
  const workflow = { file, ...(graph && { graph }) };
  if (prices) {
    // A trace's edges carry no data.
    const bandwidth =
      kind !== "Nextflow trace" && found.form.askAmount("bandwidth", "The bandwidth between two instances", "1 Gbit/s");
    return { problem: "lease", workflow, types: { file: prices }, ...(bandwidth !== false && { bandwidth }) };
  }
  const { data, warnings = [] } = await found.files.readScenario(file, { problems: PROBLEMS });
  found.notes.push(...warnings);
  return { ...(data as Fields), workflow };
}

function fleet(file: string, kind: FileKind, { of, form }: Found): Fields {
  const folders = new Set(of(kind).map((trace) => dirname(trace)));
  if (kind !== "trace archive" && folders.size > 1)
    throw new InputError("the CPU traces lie in several folders; open one folder at a time");
  const hosts = {
    id: "host",
    count: form.askAmount("hosts", "How many hosts", kind === "trace archive" ? "800" : String(of(kind).length)),
    cpu: form.askAmount("hostCpu", "A host's CPU, in MIPS or MHz", kind === "Bitbrains trace" ? "96000" : "5320"),
    memory: form.askAmount("hostMemory", "A host's memory", kind === "Bitbrains trace" ? "256 GB" : "32 GB"),
    power: powerCurve(form, "A host's"),
  };
  // Only Bitbrains traces say how large their VMs are.
  const size = kind !== "Bitbrains trace" && {
    cpu: form.askAmount("vmCpu", "A VM's CPU, in MIPS", "2000"),
    memory: form.askAmount("vmMemory", "A VM's memory", "1 GB"),
  };
  const traces = kind === "trace archive" || of(kind).length === 1 ? file : dirname(file);
  return { problem: "energy", hosts: [hosts], vms: { file: traces, ...(size && { sizes: [size] }) } };
}
