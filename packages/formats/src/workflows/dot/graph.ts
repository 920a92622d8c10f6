// The DOT grammar, with the meaning that Graphviz gives it. The parsers on npm refuse or misread parts of it.
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import type { Link } from "../../collections.js";
import { requireFew } from "../recorded.js";
import { Tokens } from "./tokens.js";

/** The attributes that matter to a workflow. Objects without attributes of their own share one record. */
export interface Attributes {
  readonly size?: string;
  readonly label?: string;
  /** Nextflow draws a channel as a point, and names it beside that. */
  readonly shape?: string;
  readonly xlabel?: string;
  /** Edges between the same nodes with the same key are one edge. */
  readonly key?: string;
}

interface DotEdge extends Link {
  attributes: Attributes;
}

export interface DotGraph {
  /** The nodes, in the order in which they are first named. */
  readonly names: readonly string[];
  /** Those of each node. */
  readonly attributes: readonly Attributes[];
  readonly edges: readonly DotEdge[];
}

/** The graph or a subgraph. A named subgraph may be opened again, and keeps its nodes and defaults. */
interface Scope {
  readonly parent?: Scope;
  readonly depth: number;
  readonly nodes: Set<number>;
  readonly subgraphs: Map<string, Scope>;
  /** What `node [...]` and `edge [...]` have set in this scope itself. */
  readonly own: Record<"node" | "edge", Attributes>;
  /** The same, over those of the enclosing scopes. */
  defaults: Record<"node" | "edge", Attributes>;
}

const NONE: Attributes = {};
const KEPT = ["size", "label", "shape", "xlabel", "key"];
const isKept = (name: string): name is keyof Attributes => KEPT.includes(name);

/** The line that opens a digraph. */
export const DIGRAPH = /^[ \t]*(?:strict\s+)?digraph\b[^{\n]*\s*\{/im;

/** Reads one digraph. Lines before it are skipped, since Snakemake and Airflow print their logs to the same stream. */
export function parseDotGraph(text: string): DotGraph {
  requireFew(text, /->/g, "edges");
  const start = DIGRAPH.exec(text)?.index ?? 0;
  // What only looks like the opening may lie in a comment, or follow another graph.
  const afterLog = !/^[ \t]*(?:\/\*|(?:strict|digraph|graph)\b)/im.test(text.slice(0, start));
  return new Parser(new Tokens(text, afterLog ? start : 0)).graph();
}

function merged(older: Attributes, newer: Attributes): Attributes {
  return newer === NONE ? older : older === NONE ? newer : { ...older, ...newer };
}

function scopeIn(parent?: Scope): Scope {
  const [own, defaults] = [0, 1].map(() => ({ node: NONE, edge: NONE }));
  return { parent, depth: (parent?.depth ?? 0) + 1, nodes: new Set(), subgraphs: new Map(), own, defaults };
}

class Parser {
  private readonly positions = new Map<string, number>();
  private readonly attributes: Attributes[] = [];
  private readonly edges: DotEdge[] = [];
  /** The edges that a later statement can name again: those with a key, and all of a strict graph. */
  private readonly namedEdges = new Map<string, DotEdge>();
  private strict = false;

  constructor(private readonly tokens: Tokens) {}

  graph(): DotGraph {
    const { tokens } = this;
    this.strict = tokens.accept("strict");
    if (tokens.kind === "graph") throw new InputError("a workflow is a digraph, but this graph is undirected");
    tokens.expect("digraph");
    if (tokens.atIdentifier()) tokens.identifier();
    this.body(scopeIn());
    if (["strict", "digraph", "graph"].includes(tokens.kind))
      throw new InputError("expected one graph, found a second", { line: tokens.line() });
    tokens.accept(";");
    tokens.expect("end");
    return { names: [...this.positions.keys()], attributes: this.attributes, edges: this.edges };
  }

  private body(scope: Scope): void {
    this.tokens.expect("{");
    while (!this.tokens.accept("}")) {
      this.statement(scope);
      this.tokens.accept(";");
    }
  }

  private statement(scope: Scope): void {
    const { tokens } = this;
    const { kind } = tokens;
    if (kind === "graph" || kind === "node" || kind === "edge") {
      tokens.advance();
      if (tokens.kind !== "[") tokens.fail();
      const attributes = this.attributeLists();
      if (kind === "graph") return;
      scope.own[kind] = merged(scope.own[kind], attributes);
      scope.defaults[kind] = merged(scope.defaults[kind], attributes);
      return;
    }
    const name = tokens.atIdentifier() ? tokens.identifier() : undefined;
    if (name !== undefined && tokens.accept("=")) return void tokens.identifier();

    const ends = [name === undefined ? this.subgraph(scope) : this.nodeList(name, scope)];
    while (tokens.accept("->"))
      ends.push(tokens.atIdentifier() ? this.nodeList(tokens.identifier(), scope) : this.subgraph(scope));
    const attributes = this.attributeLists();
    if (ends.length > 1) this.connect(ends, attributes, scope);
    else if (Array.isArray(ends[0]))
      for (const node of ends[0]) this.attributes[node] = merged(this.attributes[node], attributes);
  }

  /** `a, b:port:n`. Ports only say where an arrow is drawn. */
  private nodeList(first: string, scope: Scope): number[] {
    const { tokens } = this;
    const nodes: number[] = [];
    for (let name = first; ; name = tokens.identifier()) {
      nodes.push(this.node(name, scope));
      for (let parts = 0; parts < 2 && tokens.accept(":"); parts++) tokens.identifier();
      if (!tokens.accept(",")) return nodes;
    }
  }

  /** A node takes the defaults that hold where it is first named, and no later ones. */
  private node(name: string, scope: Scope): number {
    let node = this.positions.get(name);
    if (node === undefined) {
      node = this.attributes.push(scope.defaults.node) - 1;
      requireWithin(node + 1, LIMITS.items, "or more tasks");
      this.positions.set(name, node);
    }
    for (let inner = scope; inner.parent && !inner.nodes.has(node); inner = inner.parent) inner.nodes.add(node);
    return node;
  }

  private subgraph(parent: Scope): Set<number> {
    const { tokens } = this;
    const name = tokens.accept("subgraph") && tokens.atIdentifier() ? tokens.identifier() : undefined;
    const scope = (name === undefined ? undefined : parent.subgraphs.get(name)) ?? scopeIn(parent);
    if (name !== undefined) parent.subgraphs.set(name, scope);
    if (scope.depth > LIMITS.nesting)
      requireWithin(scope.depth, LIMITS.nesting, "or more levels of nesting", { line: tokens.line() });
    scope.defaults = {
      node: merged(parent.defaults.node, scope.own.node),
      edge: merged(parent.defaults.edge, scope.own.edge),
    };
    this.body(scope);
    return scope.nodes;
  }

  /** `[a=1, b=2; c=3] [d=4]`, or nothing. */
  private attributeLists(): Attributes {
    const { tokens } = this;
    let found: Record<string, string> | undefined;
    while (tokens.accept("[")) {
      while (!tokens.accept("]")) {
        const name = tokens.identifier();
        const value = tokens.accept("=") ? tokens.identifier() : "true";
        if (isKept(name)) (found ??= {})[name] = value;
        else if (name.length === 4 && name.toLowerCase() === "size") (found ??= {}).size ??= value;
        if (!tokens.accept(",")) tokens.accept(";");
      }
    }
    return found ?? NONE;
  }

  /** Joins every node of each end to every node of the next. */
  private connect(ends: readonly (number[] | Set<number>)[], written: Attributes, scope: Scope): void {
    const lists = ends.map((end) => (Array.isArray(end) ? end : [...end].sort((a, b) => a - b)));
    const attributes = merged(scope.defaults.edge, written);
    for (let at = 1; at < lists.length; at++) {
      requireWithin(this.edges.length + lists[at - 1].length * lists[at].length, LIMITS.items, "or more edges");
      for (const from of lists[at - 1]) for (const to of lists[at]) this.edge({ from, to, attributes }, written);
    }
  }

  private edge(edge: DotEdge, written: Attributes): void {
    if (!this.strict && written.key === undefined) return void this.edges.push(edge);
    const name = `${edge.from} ${edge.to} ${this.strict ? "" : written.key}`;
    const known = this.namedEdges.get(name);
    if (known === undefined) {
      this.namedEdges.set(name, edge);
      this.edges.push(edge);
    } else if (written.key === undefined || written.key === known.attributes.key) {
      known.attributes = merged(known.attributes, written);
    }
  }
}
