// The Mermaid flowchart that Nextflow writes, alone or inside a web page.
import { InputError } from "@cloudsched/core";
import { cached, type Link } from "../../collections.js";
import { plainSpaces } from "../../text/wording.js";

export interface Drawing {
  /** A channel or an operator has a label at most. */
  readonly nodes: readonly { readonly process?: string; readonly label?: string }[];
  readonly edges: readonly Link[];
}

export const FLOWCHART = /(?:^|>)[ \t]*(?:flowchart|graph) (?:T[BD]|LR)[ \t]*$/m;

const NODE = /^(\w+)(\(\[|\(\(|\[)(.*?)(?:\]\)|\)\)|\])$/;
const EDGE = /^(\w+) *-->(?:\|.*\|)? *(\w+)$/;

/**
 * Before 23.10 a process is `p1[WORKFLOW:NAME]` and an operator `p2([map])`. From then on a process is `v1([NAME])`,
 * in a subgraph for each workflow, a channel is `v0["Channel.of"]`, and operators are merged into `v2(( ))`.
 * Under `dag.verbose` an operator is drawn like a process, so only a trace tells them apart.
 */
export function parseMermaid(text: string): Drawing {
  const start = Math.max(0, text.search(FLOWCHART));
  const lines = text.slice(start).split("</pre>")[0].replaceAll("&gt;", ">").replaceAll("&quot;", '"').split("\n");
  const statements = lines.map((line) => plainSpaces(line).trim());
  const isOld =
    !statements.some((line) => /^subgraph |^\w+\["/.test(line)) && statements.some((line) => /^\w+\[/.test(line));
  const positions = new Map<string, number>();
  const nodes: Drawing["nodes"][number][] = [];
  const edges: Link[] = [];
  const positionOf = (id: string): number => cached(positions, id, () => nodes.push({}) - 1);
  const workflows: string[] = [];
  statements.forEach((line, at) => {
    const [node, edge] = [NODE.exec(line), EDGE.exec(line)];
    if (edge) edges.push({ from: positionOf(edge[1]), to: positionOf(edge[2]) });
    else if (node) {
      const label = node[3].replace(/^"|"$/g, "").trim();
      const isProcess = node[2] === (isOld ? "[" : "([");
      nodes[positionOf(node[1])] = isProcess ? { process: [...workflows, label].filter(Boolean).join(":") } : { label };
    } else if (line.startsWith("subgraph ")) {
      // Its title is NAME, or PARENT:NAME [NAME], with or without quotes.
      workflows.push((/\[(.*)\]/.exec(line)?.[1] ?? line.slice("subgraph ".length)).replaceAll('"', "").trim());
    } else if (line === "end") workflows.pop();
    else if (line.includes("-->")) {
      const place = { line: text.slice(0, start).split("\n").length + at };
      throw new InputError("expected an edge as Nextflow writes it, such as v0 --> v1", place);
    }
  });
  return { nodes, edges };
}
