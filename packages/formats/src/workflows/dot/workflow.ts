// A workflow from DOT. daggen and SimGrid give a node's work and an edge's bytes as `size`; Snakemake and Airflow give
// neither, so their run times come from a table.
import { InputError, type Warn } from "@cloudsched/core";
import { quote, refuseToGuess } from "@cloudsched/core/internal";
import { neighbours } from "../../collections.js";
import { parseQuantity } from "../../text/numbers.js";
import { listed, plainSpaces } from "../../text/wording.js";
import { type RecordedWorkflow, Recording, type Resources } from "../recorded.js";
import { type Benchmark, matchBenchmarks } from "./benchmarks.js";
import { type Attributes, type DotGraph, parseDotGraph } from "./graph.js";
import type { TaskTimes } from "./times.js";

export interface DotSettings {
  /** Takes the place of the nodes' sizes. */
  readonly times?: TaskTimes;
  readonly warn?: Warn;
}

type Row = Resources & { readonly work: number };

/** The two ends of an Airflow task group, which only tie others together. */
const GROUP_END = /(?:^|\.)(?:up|down)stream_join_id$/;

export function parseDot(text: string, { times, warn }: DotSettings = {}): RecordedWorkflow {
  const graph = parseDotGraph(text);
  const { names, attributes, edges } = graph;
  const labelOf = (node: number): string[] => linesOf(attributes[node].label, names[node]);
  const rows = times ? rowsOf(graph, times, labelOf) : [];
  const [hasChild, hasParent] = [0, 1].map(() => new Uint8Array(names.length));
  for (const { from, to } of edges) hasChild[from] = hasParent[to] = 1;

  const recording = new Recording();
  const untimed = new Set<string>();
  const [costless, doubtful, sized]: string[][] = [[], [], []];
  names.forEach((name, node) => {
    const work = rows[node]?.work ?? sizeOf(attributes[node], () => name);
    recording.addTask(name, work ?? 0, undefined, rows[node]);
    if (rows[node] || GROUP_END.test(name)) return;
    if (work !== undefined) return void sized.push(name);
    const label = labelOf(node);
    // SimGrid's entry and exit are root and end. By convention Snakemake's rule `all` only names the targets.
    const isEnd = times ? label[0] === "all" : name === "end";
    if ((isEnd && !hasChild[node]) || (!times && name === "root" && !hasParent[node])) costless.push(label[0]);
    else if (["root", "end"].includes(name) || (times && label[0] === "all")) doubtful.push(label[0]);
    else untimed.add(times ? label[0] : name);
  });
  const lacking = (nodes: readonly string[]): string =>
    times
      ? `the table of times has no row for ${listed(nodes)}; a job that takes no time needs a row with 0`
      : `the node ${quote(nodes[0])} has no size, which gives its work; for a graph without run times, such as Snakemake's or Airflow's, write workflow: {file: GRAPH, times: TABLE} in a scenario, and for Nextflow's, workflow: {file: TRACE, graph: GRAPH}`;
  if (untimed.size > 0) throw new InputError(lacking([...untimed]));
  if (doubtful.length > 0) refuseToGuess(lacking(doubtful), warn);
  if (costless.length > 0) warn?.(`these nodes have no run time, and count as taking none: ${listed(costless)}`);

  const used = new Set(rows);
  const unused = [...(times ?? [])].filter(([, row]) => !used.has(row)).map(([id]) => id);
  if (unused.length > 0) {
    const finding = `these rows of the table of times match no node: ${listed(unused)}`;
    if (sized.length === 0) warn?.(finding);
    else refuseToGuess(`${finding}, while ${listed(sized)} would keep their size; correct or remove the rows`, warn);
  }
  for (const { from, to, attributes } of edges) {
    const bytes = sizeOf(attributes, () => `${names[from]} -> ${names[to]}`) ?? 0;
    recording.addEdge(names[from], names[to], recording.size(bytes));
  }
  return recording.finish({ warn });
}

/** Each node's row: by its id or the first line of its label, or among benchmarks by its rule and wildcards. */
function rowsOf(
  { names, edges }: DotGraph,
  times: TaskTimes,
  labelOf: (node: number) => string[],
): (Row | undefined)[] {
  const benchmarks = [...times.values()].filter((row): row is Benchmark => "rule" in row);
  if (benchmarks.length === 0)
    return names.map((name, node) => times.get(plainSpaces(name)) ?? times.get(labelOf(node)[0]));

  const { parents, children } = neighbours(names.length, edges);
  const waiting = parents.map(({ length }) => length);
  const order = [...names.keys()].filter((node) => waiting[node] === 0);
  for (const node of order) for (const child of children[node]) if (--waiting[child] === 0) order.push(child);
  const labels = names.map((_, node) => labelOf(node));
  return matchBenchmarks(benchmarks, labels, parents, order).map((matches, node) => {
    if (matches.length <= 1) return matches[0];
    throw new InputError(
      `the graph does not show which of ${matches.length} benchmarks of the rule ${quote(labels[node][0])} is that of the node ${quote(names[node])}; give a table of times with id and work`,
    );
  });
}

/** In a label `\n`, `\l` and `\r` end a line and `\N` is the node's name. In an HTML label a tag ends it. */
function linesOf(label: string = "", name: string): string[] {
  const lines = label
    .split(/\\[nlr]|\n|<[^<>]*>/)
    .map((line) => plainSpaces(line.replaceAll("\\N", () => name)).trim())
    .filter(Boolean);
  return lines.length > 0 ? lines : [name];
}

function sizeOf({ size = "" }: Attributes, owner: () => string): number | undefined {
  try {
    return size === "" ? undefined : parseQuantity(size.trim());
  } catch (error) {
    throw (error as InputError).within({ path: [owner(), "size"] });
  }
}
