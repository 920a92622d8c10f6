// What the commands of these names print, with the files to take away.
import { InputError } from "@cloudsched/core";
import { ADVICE, chooseAlgorithms, jsonPieces, loadProblem } from "@cloudsched/experiments";
import type { Trace } from "@cloudsched/experiments/internal";
import { ADVICE_VIEWS } from "@cloudsched/report";
import type { ReportFile } from "@cloudsched/report/figures";
import { shown, type ShownFigure } from "./shown.js";
import { filesOf, type Source } from "./source.js";

export interface Advice {
  readonly finding?: string;
  readonly remarks?: readonly string[];
  readonly figures: readonly ShownFigure[];
  readonly files: Readonly<Record<string, string>>;
  readonly warnings: readonly string[];
}

/** As they were typed. One that is empty is left out. */
export type Settings = Readonly<Record<string, string | undefined>>;

const code = (title: string, text: string): ShownFigure => ({ title, body: { kind: "code", text } });
const json = (value: unknown): string => [...jsonPieces(value)].join("");

/** A report opens with the files to take away. The rest is not drawn. */
export async function firstOf(report: AsyncIterable<ReportFile>, count: number): Promise<Advice["files"]> {
  const files: [string, string][] = [];
  for await (const { name, content } of report) if (files.push([name, [...content].join("")]) === count) break;
  return Object.fromEntries(files);
}

export async function rightsize(
  source: Source,
  { against, prices }: Settings,
  traces: readonly string[],
): Promise<Advice> {
  const files = filesOf(source);
  const read = async (file: string): Promise<Trace> => ({ file, attempts: await files.readTaskAttempts(file) });
  const { nextflowConfig, rightsizeTraces } = await ADVICE.rightsize();
  const { describeSizes, savingSentences } = await ADVICE_VIEWS.rightsize();
  const sizing = await rightsizeTraces(await Promise.all(traces.filter((file) => file !== against).map(read)), {
    against: against === undefined ? undefined : await read(against),
    prices,
    files,
  });
  const { document } = sizing;
  const { saving, warnings, processes } = document;
  if (!saving)
    return { warnings, figures: [code("Sizes", describeSizes(document))], files: { "rightsize.json": json(document) } };
  const [finding, ...remarks] = savingSentences(saving);
  return {
    finding,
    remarks,
    warnings,
    figures: await shown((await ADVICE_VIEWS.rightsizeFiles()).rightsizeFigures(sizing)),
    files: { "rightsize.config": nextflowConfig(processes), "rightsize.json": json(document) },
  };
}

export async function consolidate(
  source: Source,
  { algorithm = "adaptive", spare, ...limits }: Settings,
): Promise<Advice> {
  const files = filesOf(source);
  const [choice] = await chooseAlgorithms((await loadProblem("energy")).schedulers, [algorithm], { files });
  const plan = await (
    await ADVICE.consolidate()
  ).consolidateFile(source.file, choice, { ...limits, spare: Number(spare ?? 0), files });
  const { planFigures, planFiles } = await ADVICE_VIEWS.consolidateFiles();
  const [finding, ...remarks] = (await ADVICE_VIEWS.consolidate())
    .summary(plan)
    .toReversed()
    .map((line) => line.replaceAll("->", "→"));
  return {
    finding,
    remarks,
    warnings: plan.warnings,
    figures: await shown(planFigures(plan)),
    files: await firstOf(planFiles(plan, source.file), 2),
  };
}

export async function place(
  source: Source,
  { size = "2", busy, algorithm = "clique:steps=20000000" }: Settings,
): Promise<Advice> {
  if (!/^[1-9]\d*$/.test(size)) throw new InputError("the number of machines is a whole number from 1 on");
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const { closest, openCluster } = await ADVICE.place();
  const { hostfile, nodeList, topologyConf } = await ADVICE_VIEWS.place();
  const cluster = await openCluster(source.file, { files: filesOf(source), algorithm, seed: source.seed, warn });
  const allocation = closest(cluster, Number(size), { busy: busy === undefined ? [] : [busy] });
  const { machines } = allocation;
  const opening = `The closest ${size} of the ${cluster.machines.length} machines are`;
  try {
    const [hosts, tree] = [hostfile(machines, warn), topologyConf(cluster, {}, warn)];
    return {
      finding: `${opening} ${nodeList(machines)}.`,
      warnings,
      figures: [
        code("A hostfile, for mpirun", hosts),
        { ...code("The network's tree, as a topology.conf", tree), folded: true },
      ],
      files: { hostfile: `${hosts}\n`, "topology.conf": `${tree}\n` },
    };
  } catch (error) {
    // Ids that are no host names, such as a cloud's regions, still have an answer.
    if (!(error instanceof InputError)) throw error;
    warn(`there is no hostfile: ${error.reason.split(": ")[0]}`);
    return {
      finding: `${opening} ${machines.join(", ")}.`,
      warnings,
      figures: [],
      files: { "machines.json": json(allocation) },
    };
  }
}
