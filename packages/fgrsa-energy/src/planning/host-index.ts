// Hosts in a policy's order of preference, as a treap whose nodes know the most that is free below them. Finding the
// first host with room skips whole subtrees of full hosts.
import { type Amounts, type Need, permits, type PlannedHost } from "./planned.js";

export type HostTest = (host: PlannedHost) => boolean;

export interface Ordering {
  /** Keeps only the hosts that have VMs, or only those that have none; by default both. */
  readonly inUse?: boolean;
  /** Lower keys come first, and equal keys by position in the list. Infinity leaves the host out. */
  key(host: PlannedHost): number;
  /** The share of each reserved capacity that may be taken; by default all. */
  readonly share?: number;
  /** How much more CPU the host may take; by default what is left of `share`. */
  freeCpu?(host: PlannedHost): number;
}

/** Lets 0.1 and 0.2 fit into 0.3, and is well within what the checker forgives. */
const SLACK = 1e-13;

/** The amounts begin as -0 for the reason that `Load` gives. */
class Free {
  cpu = -0;
  memory = -0;
  storage = -0;
  bandwidth = -0;
  /** The least of the four, each over the fleet's mean. It tells hosts that are full in different ways from roomy ones. */
  scarcest = -0;

  covers(need: Amounts, scarcest: number): boolean {
    return (
      this.cpu >= need.cpu &&
      this.scarcest >= scarcest &&
      this.memory >= need.memory &&
      this.storage >= need.storage &&
      this.bandwidth >= need.bandwidth
    );
  }

  setToMost(a: Free, b: Free, c: Free): void {
    this.cpu = most(a.cpu, b.cpu, c.cpu);
    this.memory = most(a.memory, b.memory, c.memory);
    this.storage = most(a.storage, b.storage, c.storage);
    this.bandwidth = most(a.bandwidth, b.bandwidth, c.bandwidth);
    this.scarcest = most(a.scarcest, b.scarcest, c.scarcest);
  }
}

const most = (a: number, b: number, c: number): number => (a > b ? (a > c ? a : c) : b > c ? b : c);

interface Node {
  readonly host: PlannedHost;
  readonly priority: number;
  readonly own: Free;
  readonly subtree: Free;
  key: number;
  stale: boolean;
  left: Tree;
  right: Tree;
}
type Tree = Node | undefined;

export class HostIndex {
  private root: Tree = undefined;
  private readonly nodes: Node[];
  private readonly stale: Node[];

  constructor(
    hosts: readonly PlannedHost[],
    private readonly meanCapacity: Amounts,
    private readonly ordering: Ordering,
    private readonly beforeSearch: () => void,
  ) {
    this.nodes = hosts.map((host) => {
      const [priority, own, subtree] = [scramble(host.index), new Free(), new Free()];
      return { host, priority, own, subtree, key: Infinity, stale: true, left: undefined, right: undefined };
    });
    this.stale = [...this.nodes];
  }

  /** Notes that a host's key or load has changed. The work is put off until the next search. */
  touch(host: PlannedHost): void {
    const node = this.nodes[host.index];
    if (!node.stale) this.stale.push(node);
    node.stale = true;
  }

  /** The first host with room for `need` whose key is above `after`, and that `accept` takes. */
  first(need: Need, after: number = -Infinity, accept?: HostTest): PlannedHost | undefined {
    this.refresh();
    return firstIn(this.root, need, this.scarcest(need), after, accept);
  }

  /** Takes the hosts with room for `need` in ranges of keys, and visits the first and the last of each. `endOf` is given a range's first. */
  visitRanges(need: Need, endOf: (first: PlannedHost) => number, visit: (host: PlannedHost) => void): void {
    this.refresh();
    const { root } = this;
    const scarcest = this.scarcest(need);
    const visitRange = (first: PlannedHost): number => {
      const end = endOf(first);
      const last = lastIn(root, need, scarcest, end) as PlannedHost;
      visit(first);
      if (last !== first) visit(last);
      return end;
    };
    skipThrough(root, need, scarcest, -Infinity, visitRange);
  }

  private refresh(): void {
    this.beforeSearch();
    const { ordering } = this;
    const share = (ordering.share ?? 1) + SLACK;
    for (let node = this.stale.pop(); node; node = this.stale.pop()) {
      const { host, own } = node;
      const { capacity, committed } = host;
      node.stale = false;
      const isEmpty = host.vms.length === 0;
      const isLeftOut = host.closed || committed.vms >= capacity.slots || isEmpty === ordering.inUse;
      const key = isLeftOut ? Infinity : ordering.key(host);
      if (key === Infinity && node.key === Infinity) continue;
      const cpu = ordering.freeCpu
        ? ordering.freeCpu(host) + SLACK * capacity.cpu
        : share * capacity.cpu - committed.cpu;
      const memory = share * capacity.memory - committed.memory;
      const storage = share * capacity.storage - committed.storage;
      const bandwidth = share * capacity.bandwidth - committed.bandwidth;
      const same = cpu === own.cpu && memory === own.memory && storage === own.storage && bandwidth === own.bandwidth;
      if (same && key === node.key) continue;

      const staysInPlace = key === node.key;
      if (!staysInPlace && node.key < Infinity) this.root = remove(this.root as Node, node);
      node.key = key;
      if (key === Infinity) continue;
      own.cpu = cpu;
      own.memory = memory;
      own.storage = storage;
      own.bandwidth = bandwidth;
      own.scarcest = this.scarcest(own);
      if (staysInPlace) {
        sumDownTo(this.root as Node, node);
      } else {
        node.left = node.right = undefined;
        this.root = insert(this.root, node);
      }
    }
  }

  private scarcest({ cpu, memory, storage, bandwidth }: Amounts): number {
    const mean = this.meanCapacity;
    let least = cpu / mean.cpu;
    if (mean.memory > 0) least = Math.min(least, memory / mean.memory);
    if (mean.storage > 0) least = Math.min(least, storage / mean.storage);
    if (mean.bandwidth > 0) least = Math.min(least, bandwidth / mean.bandwidth);
    return least;
  }
}

function firstIn(tree: Tree, need: Need, scarcest: number, after: number, accept?: HostTest): PlannedHost | undefined {
  for (let node = tree; node?.subtree.covers(need, scarcest); node = node.right) {
    if (node.key <= after) continue;
    const found = firstIn(node.left, need, scarcest, after, accept);
    if (found) return found;
    if (node.own.covers(need, scarcest) && permits(node.host, need) && (!accept || accept(node.host))) return node.host;
  }
  return undefined;
}

function lastIn(tree: Tree, need: Need, scarcest: number, upTo: number): PlannedHost | undefined {
  for (let node = tree; node?.subtree.covers(need, scarcest); node = node.left) {
    if (node.key > upTo) continue;
    const found = lastIn(node.right, need, scarcest, upTo);
    if (found) return found;
    if (node.own.covers(need, scarcest) && permits(node.host, need)) return node.host;
  }
  return undefined;
}

/** Passes hosts with room to `visit`, which gives the key up to which those that follow are skipped. Returns the last such key. */
function skipThrough(
  tree: Tree,
  need: Need,
  scarcest: number,
  after: number,
  visit: (host: PlannedHost) => number,
): number {
  for (let node = tree; node?.subtree.covers(need, scarcest); node = node.right) {
    if (node.key <= after) continue;
    if (node.left) after = skipThrough(node.left, need, scarcest, after, visit);
    if (node.key > after && node.own.covers(need, scarcest) && permits(node.host, need)) after = visit(node.host);
  }
  return after;
}

const precedes = (a: Node, b: Node): boolean => a.key < b.key || (a.key === b.key && a.host.index < b.host.index);

function summed(node: Node): Node {
  node.subtree.setToMost(node.own, node.left?.subtree ?? node.own, node.right?.subtree ?? node.own);
  return node;
}

function sumDownTo(tree: Node, node: Node): void {
  if (tree !== node) sumDownTo((precedes(node, tree) ? tree.left : tree.right) as Node, node);
  summed(tree);
}

function insert(tree: Tree, node: Node): Node {
  if (!tree) return summed(node);
  if (precedes(node, tree)) {
    const child = (tree.left = insert(tree.left, node));
    if (child.priority <= tree.priority) return summed(tree);
    tree.left = child.right;
    child.right = summed(tree);
    return summed(child);
  }
  const child = (tree.right = insert(tree.right, node));
  if (child.priority <= tree.priority) return summed(tree);
  tree.right = child.left;
  child.left = summed(tree);
  return summed(child);
}

function remove(tree: Node, node: Node): Tree {
  if (tree === node) return join(node.left, node.right);
  if (precedes(node, tree)) tree.left = remove(tree.left as Node, node);
  else tree.right = remove(tree.right as Node, node);
  return summed(tree);
}

function join(left: Tree, right: Tree): Tree {
  if (!left || !right) return left ?? right;
  if (left.priority > right.priority) {
    left.right = join(left.right, right);
    return summed(left);
  }
  right.left = join(left, right.left);
  return summed(right);
}

/** A fixed priority that looks random, which keeps the tree's depth logarithmic. */
function scramble(index: number): number {
  let word = Math.imul(index + 1, 0x9e3779b1);
  word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  return Math.imul(word ^ (word >>> 13), 0xc2b2ae35) >>> 2;
}
