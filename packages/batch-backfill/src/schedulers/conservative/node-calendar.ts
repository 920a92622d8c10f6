// Reservations of particular nodes, for clusters whose nodes differ or are shared.
import { Heap } from "@cloudsched/sim-core";
import { type Allocation, nodesOf } from "../../model/allocation.js";
import { overlaps, type Ranges } from "../../model/ranges.js";
import { blockedCores, coresFromIdle, type NodeType, type Share, withCores } from "../../model/share.js";
import { chooseNodes, Supply } from "../../model/supply.js";
import type { Layout } from "../../simulation/segments.js";
import { bookedLength, type Booking, type Calendar, type JobBooking } from "./calendar.js";
import { NodeTimeline } from "./node-timeline.js";

/** Consecutive nodes of one type, with the same future. */
interface Group {
  readonly first: number;
  end: number;
  readonly type: NodeType;
  readonly timeline: NodeTimeline;
}

interface Slot {
  readonly start: number;
  readonly allocation: Allocation;
}

/** During a search: a group's nodes can give the job no more than `cores` at any start before `until`. */
interface Candidate {
  readonly group: Group;
  cores: number;
  until: number;
}

/** At least so many of the latest releases are remembered. */
const REMEMBERED = 4096;

export class NodeCalendar implements Calendar {
  private readonly groups: Group[];
  private readonly releases: { ranges: Ranges; start: number; end: number }[] = [];
  private forgottenReleases = 0;
  /** By `until`. Always empty between searches. */
  private readonly later = new Heap<Candidate>();

  constructor({ runs }: Layout) {
    this.groups = runs.map(({ first, end, type }) => ({ first, end, type, timeline: NodeTimeline.idle(type) }));
  }

  book(booking: Booking): void {
    this.add(booking, -1);
  }

  release(booking: Booking): void {
    this.add(booking, 1);
    this.remember(booking);
  }

  moveUp(booking: JobBooking, now: number): void {
    const { share, job } = booking.state;
    const length = bookedLength(booking, now);
    if (this.mayMoveUp(booking, now, length)) {
      this.add(booking, 1);
      const slot =
        job.nodes === 1
          ? this.earliestNode(share, now, length, booking.start)
          : this.earliestSlot(share, now, length, booking.start);
      if (slot) {
        this.remember(booking);
        booking.start = slot.start;
        booking.end = slot.start + length;
        booking.allocation = slot.allocation;
      }
      this.add(booking, -1);
    }
    booking.checkedAt = this.forgottenReleases + this.releases.length;
  }

  forgetBefore(now: number): void {
    for (const { timeline } of this.groups) timeline.forgetBefore(now);
    if (this.releases.length < 2 * REMEMBERED) return;
    this.forgottenReleases += this.releases.splice(0, this.releases.length - REMEMBERED).length;
  }

  private remember({ allocation, start, end }: Booking): void {
    if (allocation) this.releases.push({ ranges: nodesOf(allocation), start, end });
  }

  /** An earlier start has to use something that was released since the last search. Looking only there is quicker. */
  private mayMoveUp({ state, start, allocation, checkedAt }: JobBooking, now: number, length: number): boolean {
    const { groups, releases } = this;
    if (!allocation || checkedAt < this.forgottenReleases) return true;
    const own = nodesOf(allocation);
    let budget = groups.length;
    for (let next = releases.length - 1; next >= checkedAt - this.forgottenReleases; next--) {
      const { ranges, start: from, end: to } = releases[next];
      const ready = Math.max(now, from - length);
      const limit = Math.min(start, to);
      for (let at = 0; ready < limit && at < ranges.length; at += 2) {
        for (let place = this.groupOf(ranges[at]); groups[place]?.first < ranges[at + 1]; place++) {
          const { first, end, type, timeline } = groups[place];
          if (--budget < 0) return true;
          if (coresFromIdle(state.share, type) === 0) continue;
          const held = overlaps(own, first, end) ? start : Infinity;
          if (timeline.earliestStart(ready, length, state.share, limit, held) < limit) return true;
        }
      }
    }
    return false;
  }

  /** `earliestSlot` for one node, in one pass. */
  private earliestNode(share: Share, now: number, length: number, limit: number): Slot | undefined {
    let best: Group | undefined;
    let start = limit;
    for (const group of this.groups) {
      if (coresFromIdle(share, group.type) === 0) continue;
      const earliest = group.timeline.earliestStart(now, length, share, start);
      if (
        earliest < start ||
        (best && earliest === start && group.timeline.coresAt(start) < best.timeline.coresAt(start))
      ) {
        best = group;
        start = earliest;
      }
    }
    return best && { start, allocation: [{ ranges: [best.first, best.first + 1], each: share }] };
  }

  /** The first time before `limit` at which the job has room for `length`, and its best fit then. */
  private earliestSlot(share: Share, now: number, length: number, limit: number): Slot | undefined {
    const { later } = this;
    const supply = new Supply(share);
    let start = now;
    /** Finds what a group can give from `start` on, and queues it for the time at which it can give more. */
    function revise(candidate: Candidate): void {
      const { first, end, type, timeline } = candidate.group;
      const cores = timeline.coresFor(share, start, start + length);
      if (cores === candidate.cores && start < candidate.until) return;
      supply.move(candidate.cores, cores, end - first);
      candidate.cores = cores;
      const more = withCores(share, Math.max(cores + 1, share.cores));
      candidate.until =
        cores < coresFromIdle(share, type) ? timeline.earliestStart(start, length, more, limit) : Infinity;
      if (candidate.until < limit) later.push(candidate, candidate.until);
    }

    const candidates: Candidate[] = [];
    for (const group of this.groups)
      if (coresFromIdle(share, group.type) > 0) candidates.push({ group, cores: 0, until: now });
    candidates.forEach(revise);
    while (!supply.suffices) {
      // The supply is an upper limit while time moves on, and is made exact once that is enough.
      while (!supply.suffices || later.leastKey === start) {
        start = later.leastKey;
        const candidate = later.pop();
        if (!candidate) return undefined;
        if (candidate.until === start) revise(candidate);
      }
      for (const candidate of candidates) if (candidate.cores > 0) revise(candidate);
    }
    while (later.pop());
    const offers = candidates
      .filter(({ cores }) => cores > 0)
      .map(({ group: { first, end, timeline }, cores }) => ({ first, end, cores, free: timeline.coresAt(start) }))
      .sort((a, b) => a.free - b.free);
    return { start, allocation: chooseNodes(share, offers) as Allocation };
  }

  private add({ allocation, start, end }: Booking, sign: number): void {
    const { groups } = this;
    if (!allocation || start >= end) return;
    for (const { ranges, each } of allocation) {
      for (let at = 0; at < ranges.length; at += 2) {
        const first = this.split(ranges[at]);
        const last = this.split(ranges[at + 1]);
        for (let place = first; place < last; place++) {
          const { type, timeline } = groups[place];
          timeline.add(start, end, sign * blockedCores(type, each), sign * each.memory, sign * each.gpus);
        }
        for (let place = last; place >= first; place--) this.join(place);
      }
    }
  }

  /** The place of the group that has the node. */
  private groupOf(position: number): number {
    let low = 0;
    for (let high = this.groups.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.groups[middle].first <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Makes a group begin at the position, and gives its place. */
  private split(position: number): number {
    const place = this.groupOf(position);
    const group = this.groups[place];
    if (group.first === position) return place;
    if (position < group.end) {
      const { end, type, timeline } = group;
      this.groups.splice(place + 1, 0, { first: position, end, type, timeline: timeline.copy() });
      group.end = position;
    }
    return place + 1;
  }

  private join(place: number): void {
    if (place === 0 || place === this.groups.length) return;
    const [before, group] = [this.groups[place - 1], this.groups[place]];
    if (before.type !== group.type || !before.timeline.equals(group.timeline)) return;
    before.end = group.end;
    this.groups.splice(place, 1);
  }
}
