// What a simulated and a live batch queue share: the view, and the rules for starting jobs.
import { type Awaitable, Environment, ScheduleError } from "@cloudsched/core";
import { quote, requireKnownFields } from "@cloudsched/core/internal";
import type { StepFunction } from "@cloudsched/sim-core";
import { type Allocation, allocationOf, whyNoSplit } from "../model/allocation.js";
import { countNodes, parseRanges } from "../model/ranges.js";
import { isEven } from "../model/share.js";
import { chooseNodes } from "../model/supply.js";
import type { BatchPolicy, BatchView, Start } from "../policy.js";
import type { BatchSetting, Intensity } from "../scenario.js";
import { Cluster } from "./cluster.js";
import type { JobState } from "./job-state.js";
import { ClusterView, waitingJob } from "./view.js";

const START_FIELDS = ["job", "nodes", "cores"];

export abstract class QueueEnvironment extends Environment<BatchPolicy, BatchView, readonly Start[]> {
  readonly setting: BatchSetting;
  protected readonly cluster: Cluster;
  private readonly shown: BatchView;

  constructor(
    { nodes, forecast, slurm }: BatchSetting,
    protected intensity: StepFunction | undefined,
  ) {
    super(["decide"]);
    this.setting = { nodes: Object.freeze([...nodes]), forecast, ...(slurm && { slurm }) };
    const carbon = (): Intensity[] => this.intensity?.steps(this.now, this.now + forecast) ?? [];
    this.cluster = new Cluster(this.setting.nodes, carbon);
    this.shown = new ClusterView(this.cluster);
  }

  view(): BatchView {
    this.cluster.now = this.now;
    return this.shown;
  }

  /** Makes all the starts or none. It may be called again before the next `advance`. */
  apply(starts: readonly Start[]): void {
    const { cluster } = this;
    cluster.now = this.now;
    this.keepClaims(starts);
    const chosen = cluster.claims;
    try {
      if (!Array.isArray(starts)) throw this.refusal(`a decision is a list of starts, found ${quote(starts)}`);
      for (let at = chosen.length; at < starts.length; at++) chosen.push(this.allocate(starts[at]));
    } catch (error) {
      this.keepClaims(undefined);
      throw error;
    }
    cluster.clearEvents();
    for (let at = 0; at < chosen.length; at++) {
      cluster.start(chosen[at]);
      this.started(chosen[at]);
    }
    while (chosen.pop());
  }

  protected abstract started(state: JobState): void;

  protected ask(policy: BatchPolicy, view: BatchView): Awaitable<readonly Start[]> {
    return policy.decide(view);
  }

  /** Keeps the claims with which the starts begin, and frees the nodes of all others. */
  protected keepClaims(starts: readonly Start[] | undefined): void {
    const { claims } = this.cluster;
    let kept = 0;
    while (starts && kept < claims.length && isClaimOf(claims[kept], starts[kept])) kept++;
    while (claims.length > kept) this.cluster.deallocate(claims.pop() as JobState);
  }

  private allocate(start: Start): JobState {
    if (typeof start !== "object" || start === null) {
      throw this.refusal(`a start is an object such as {job: "a"}, found ${quote(start)}`);
    }
    requireKnownFields(start, START_FIELDS);
    const state = waitingJob(this.cluster, start.job);
    if (state.allocation) throw this.refusal(`job ${quote(start.job)} is started twice`);
    const [nodes, cores] = [start.nodes ?? undefined, start.cores ?? undefined];
    if (nodes === undefined && cores !== undefined)
      throw this.refusal(`job ${quote(start.job)} is given cores, but no nodes`);
    const allocation =
      nodes === undefined ? this.cluster.free.bestFit(state.share) : this.chosenNodes(state, nodes, cores);
    if (!allocation) throw this.refusal(`job ${quote(start.job)} does not fit on the free nodes`);
    this.cluster.allocate(state, allocation);
    return state;
  }

  private chosenNodes({ job, share }: JobState, text: unknown, cores: Start["cores"]): Allocation {
    const { free, down } = this.cluster;
    const { nodes } = free.layout;
    const name = `job ${quote(job.id)}`;
    const ranges = typeof text === "object" ? undefined : parseRanges(String(text), nodes.length);
    if (!ranges) {
      const expected = `rising ranges of positions from 0 to ${nodes.length - 1}, such as "0-3 7"`;
      throw this.refusal(`${name} is started on ${quote(text)}; expected ${expected}`);
    }
    const count = countNodes(ranges);
    if (count !== job.nodes) throw this.refusal(`${name} is given ${count} nodes, but needs ${job.nodes}`);
    const fault = cores !== undefined && whyNoSplit(job, ranges, cores);
    if (fault) throw this.refusal(`${name} ${fault}`);
    const least = allocationOf(share, ranges, cores);
    const position = free.nodeWithoutRoom(least, share);
    if (position !== undefined) {
      const why = down.has(position) ? "is down" : "has no room for it or is outside its partition";
      throw this.refusal(`${name} is started on node ${quote(nodes[position].id)}, which ${why}`);
    }
    const allocation = cores || isEven(share) ? least : chooseNodes(share, free.offersIn(ranges, share));
    if (!allocation)
      throw this.refusal(`${name} is started on ${quote(text)}, which have no room for its ${job.cores} cores`);
    return allocation;
  }

  private refusal(reason: string): ScheduleError {
    return new ScheduleError("policy", `at ${this.now}, ${reason}`);
  }
}

/** Whether a start is the one that was given for the job, and has not been changed. */
function isClaimOf({ job, claimedNodes, split, claim }: JobState, start: Start): boolean {
  if (start !== claim) return false;
  for (const field in start) if (field !== "job" && field !== "nodes" && field !== "cores") return false;
  return start.job === job.id && start.nodes === claimedNodes && start.cores === split;
}
