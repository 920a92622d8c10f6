// Decides which of the migrations that an algorithm proposes go into the plan: those that are safe and worth making.
import { atMost, type Host } from "@cloudsched/core";
import { type AcceptedMove, isOverloaded, type MigrationReason } from "./plan.js";
import {
  breaksConstraint,
  changedBy,
  groupedBy,
  type HistoryReplay,
  type Move,
  type Placement,
  placementAfter,
  type ReplayedVm,
  vmsOn,
} from "./replay.js";

/** Ends the sentence "the plan leaves out these migrations, since". */
type Objection =
  | "their targets have less CPU than the VMs are sized for"
  | "the history would overload their targets"
  | "they would raise the power and relieve no overload";

export class MigrationReview {
  readonly accepted: AcceptedMove[] = [];
  /** The VMs that were proposed and have not moved. */
  readonly withheld = new Map<ReplayedVm, Objection>();
  private placement: Placement;

  /** `overload` is the share of the time for which a host that gains a VM may be overloaded. */
  constructor(
    private readonly replay: HistoryReplay,
    start: Placement,
    private readonly overload: number,
  ) {
    this.placement = start;
  }

  /** Adds a step to the plan, and gives its moves. */
  accept(step: number, proposed: readonly Move[]): AcceptedMove[] {
    let moves = proposed;
    const narrow = (kept: readonly Move[], objection: Objection): boolean => {
      const staying = new Set(kept);
      const dropped = moves.filter((move) => !staying.has(move));
      for (const { vm } of dropped) this.withheld.set(vm, objection);
      moves = kept;
      return dropped.length > 0;
    };
    const fitting = moves.filter(({ vm, to }) => vm.cpu <= to.cpu);
    narrow(fitting, "their targets have less CPU than the VMs are sized for");
    // A VM that stays can make a move to its host unsafe, so the two tests take turns.
    do narrow(this.safeAmong(moves), "the history would overload their targets");
    while (narrow(this.worthwhileAmong(moves), "they would raise the power and relieve no overload"));

    const reasons = this.reasonsFor(moves);
    const accepted = moves.map((move, at) => ({ ...move, step, reason: reasons[at] }));
    for (const move of accepted) {
      this.accepted.push(move);
      this.withheld.delete(move.vm);
    }
    this.placement = placementAfter(this.placement, moves);
    return accepted;
  }

  /**
   * The moves, taken in order, that overload no target. Those that together empty a host stand or fall together,
   * unless that host is overloaded itself.
   */
  private safeAmong(moves: readonly Move[]): Move[] {
    const placement = new Map(this.placement);
    const holds = (host: Host, within: Placement): boolean =>
      atMost(this.replay.loadOf(host, vmsOn(within, host)).overloadShare, this.overload);
    const groups = groupedBy("from", moves).flatMap((group) => {
      const [{ from }] = group;
      const empties = group.length === vmsOn(placement, from).length && holds(from, placement);
      return empties ? [group] : group.map((move) => [move]);
    });
    const kept = new Set<Move>();
    for (const group of groups) {
      const changed = changedBy(placement, group);
      if (!groupedBy("to", group).every(([{ to }]) => holds(to, changed))) continue;
      for (const [host, vms] of changed) placement.set(host, vms);
      for (const move of group) kept.add(move);
    }
    return moves.filter((move) => kept.has(move));
  }

  /** Of the moves that are not needed, takes back those from one host, to one host, or all, where that lowers the power. */
  private worthwhileAmong(moves: readonly Move[]): Move[] {
    const reasons = this.reasonsFor(moves);
    const optional = moves.filter((_, at) => reasons[at] === "power");
    const placement = new Map(placementAfter(this.placement, moves));
    const kept = new Set(moves);
    for (const group of [...groupedBy("from", optional), ...groupedBy("to", optional), optional]) {
      const back = group.filter((move) => kept.has(move)).map(({ vm, from, to }) => ({ vm, from: to, to: from }));
      const undone = changedBy(placement, back);
      const wattsIn = (within: Placement): number =>
        [...undone.keys()].reduce((sum, host) => sum + this.replay.loadOf(host, vmsOn(within, host)).watts, 0);
      if (atMost(wattsIn(placement), wattsIn(undone))) continue;
      for (const [host, vms] of undone) placement.set(host, vms);
      for (const move of group) kept.delete(move);
    }
    return [...kept];
  }

  /** A move is needed if it helps with a fault that the snapshot has, and that the moves before it have not ended. */
  private reasonsFor(moves: readonly Move[]): MigrationReason[] {
    const remaining = new Map<Host, readonly ReplayedVm[]>();
    return moves.map(({ vm, from }) => {
      const vms = remaining.get(from) ?? vmsOn(this.placement, from).filter(({ host }) => host === from.id);
      const others = vms.filter((other) => other !== vm);
      remaining.set(from, others);
      if (breaksConstraint(vm, from, vms)) return "constraint";
      const overloaded = this.replay.demandOf(vms).map((demand) => (atMost(demand, from.cpu) ? 0 : 1));
      const share = overloaded.reduce((sum, one) => sum + one) / overloaded.length;
      const relieves = isOverloaded(share, this.overload) && overloaded.some((one, at) => one * vm.profile[at] > 0);
      return relieves ? "overload" : "power";
    });
  }
}
