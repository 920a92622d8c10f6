// Nextflow's graph, whose nodes are processes, channels and operators.
import { InputError } from "@cloudsched/core";
import { parseDotGraph } from "../dot/graph.js";
import { cached, neighbours, reachable } from "../../collections.js";
import { plainSpaces } from "../../text/wording.js";
import { type Drawing, FLOWCHART, parseMermaid } from "./mermaid.js";

/** The processes whose output reaches each process, through any channels and operators. */
export type ProcessGraph = ReadonlyMap<string, ReadonlySet<string>>;

/** Reads what `nextflow run -with-dag` writes: DOT, Mermaid, or Mermaid in HTML. */
export function parseProcessGraph(text: string): ProcessGraph {
  if (FLOWCHART.test(text)) return processesOf(parseMermaid(text));
  if (!/\bdigraph\b/i.test(text)) {
    throw new InputError(
      "a trace's graph is supported as DOT, Mermaid or Mermaid in HTML, which this is not; nextflow run -preview -with-dag dag.dot writes it without running any task",
    );
  }
  const { names, attributes, edges } = parseDotGraph(text);
  const nodes = attributes.map(({ label = "\\N", xlabel, shape }, node) => ({
    process: shape === "point" ? undefined : label.replace("\\N", () => names[node]).trim(),
    label: xlabel,
  }));
  return processesOf({ nodes, edges });
}

function processesOf({ nodes, edges }: Drawing): ProcessGraph {
  const processes = nodes.map(({ process = "" }) => plainSpaces(process));
  const { parents: inputs, children: outputs } = neighbours(nodes.length, edges);
  // No edge leads into a topic channel. What a process sends to one is drawn as an output that nothing reads.
  const all = [...nodes.keys()].filter((node) => processes[node]);
  const writers = all.filter((node) => outputs[node].some((to) => !processes[to] && outputs[to].length === 0));
  nodes.forEach(({ label = "" }, topic) => {
    if (!/^channel\.topic$/i.test(label)) return;
    const readers = reachable([topic], (node) => outputs[node]);
    const [likely, possible] = [writers, all].map((some) => some.filter((node) => !readers.has(node)));
    inputs[topic] = likely.length > 0 ? likely : possible;
  });

  const graph = new Map<string, Set<string>>();
  for (const node of all) {
    const parents = cached(graph, processes[node], () => new Set());
    for (const input of reachable(inputs[node], (other) => (processes[other] ? [] : inputs[other]))) {
      if (processes[input]) parents.add(processes[input]);
    }
  }
  return graph;
}

/** The graph of the processes that ran. Order holds through one that did not, as when `storeDir` had its output. */
export function among(graph: ProcessGraph, ran: ReadonlySet<string>): ProcessGraph {
  const parentsOf = (process: string): Set<string> => {
    const reached = reachable(graph.get(process) ?? [], (other) => (ran.has(other) ? [] : (graph.get(other) ?? [])));
    return new Set([...reached].filter((other) => ran.has(other) && other !== process));
  };
  return new Map([...ran].filter((process) => graph.has(process)).map((process) => [process, parentsOf(process)]));
}

/** Each process with all that lead to it. Mermaid's merged operators can close a cycle, which puts it among its own. */
export function ancestorsIn(graph: ProcessGraph): ProcessGraph {
  return new Map([...graph].map(([process, parents]) => [process, reachable(parents, (one) => graph.get(one) ?? [])]));
}
