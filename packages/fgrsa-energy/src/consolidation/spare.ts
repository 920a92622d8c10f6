// Gives a plan room for hosts that fail: empty hosts stand by, and migrations that then save nothing are taken back.
import { atMost, type Host } from "@cloudsched/core";
import { type Cover, Failover } from "./failover.js";
import type { AcceptedMove, SpareRoom } from "./plan.js";
import { groupedBy, type HistoryReplay, type Placement, placementAfter, vmsOn } from "./replay.js";

/** Emptying a host that then stands by must save this share of its idle power to be worth the migrations. */
const MARGIN = 0.1;
/** After this much work in the restart search, no further migrations are tried for taking back. */
const MOST_WORK = 1e8;

interface Candidate {
  readonly moves: readonly AcceptedMove[];
  readonly cover: Cover;
  /** The watts, with the margin; Infinity without the room. */
  readonly cost: number;
}

export function keepSpareRoom(
  replay: HistoryReplay,
  start: Placement,
  planned: readonly AcceptedMove[],
  { overload, spare }: { readonly overload: number; readonly spare: number },
): { moves: readonly AcceptedMove[]; room: SpareRoom } {
  const failover = new Failover(replay, overload, spare);

  function weigh(moves: readonly AcceptedMove[]): Candidate {
    const end = placementAfter(start, moves);
    const cover = failover.cover(end);
    if ("uncovered" in cover) return { moves, cover, cost: Infinity };
    let cost = 0;
    for (const [host, vms] of end) {
      const standsBy = cover.standby.includes(host);
      cost += replay.loadOf(host, vms, standsBy || vms.length > 0).watts;
      if (standsBy && vmsOn(start, host).length > 0) cost += MARGIN * host.power[0];
    }
    return { moves, cover, cost };
  }

  let best = weigh(planned);
  const tryWithout = (group: readonly AcceptedMove[]): void => {
    const moves = without(best.moves, group);
    if (moves.length === best.moves.length) return;
    const candidate = weigh(moves);
    // Without the room either way, fewer migrations come closer to it.
    if (candidate.cost <= best.cost || (candidate.cost < Infinity && atMost(candidate.cost, best.cost)))
      best = candidate;
  };
  const standsBy = (host: Host): boolean => "standby" in best.cover && best.cover.standby.includes(host);
  const bySource = groupedBy("from", planned).sort(([a], [b]) => Number(standsBy(b.from)) - Number(standsBy(a.from)));
  const enough = failover.search.work + MOST_WORK;
  for (const group of [...bySource, ...groupedBy("to", planned)]) {
    if (failover.search.work < enough) tryWithout(group);
  }
  tryWithout(planned);

  const { moves, cover } = best;
  const ids = (hosts: readonly Host[]): string[] => hosts.map(({ id }) => id);
  const outcome =
    "standby" in cover
      ? { after: true, standby: ids(cover.standby), uncovered: [] }
      : { after: false, standby: [], uncovered: ids(cover.uncovered) };
  const before = failover.holdsAlready(start);
  return { moves, room: { hosts: spare, ...(before !== undefined && { before }), ...outcome } };
}

/** Takes back the moves of `group` that only save power, but for those whose host another VM moves into. */
function without(moves: readonly AcceptedMove[], group: readonly AcceptedMove[]): AcceptedMove[] {
  const dropped = new Set(group.filter(({ reason }) => reason === "power"));
  for (;;) {
    const kept = moves.filter((move) => !dropped.has(move));
    const gaining = new Set(kept.map(({ to }) => to));
    const blocked = [...dropped].filter(({ from }) => gaining.has(from));
    if (blocked.length === 0) return kept;
    for (const move of blocked) dropped.delete(move);
  }
}
