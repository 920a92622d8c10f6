import { Heap } from "./heap.js";

/** An event that `Simulation.cancel` can take back. */
export interface ScheduledEvent {
  /** False once the event has run or has been cancelled. */
  readonly pending: boolean;
}

/** A class, since V8 would allocate every later object literal in old space once a first batch had lived long. */
class QueuedEvent {
  pending = true;
  hasRun = false;

  constructor(
    readonly action: (value: never) => void,
    readonly value: unknown,
  ) {}
}

/** A clock that jumps from event to event. Events run by time, and at one time in the order they were scheduled. */
export class Simulation {
  private clock = 0;
  private cancelled = 0;
  private pauseRequested = false;
  private readonly queue = new Heap<QueuedEvent>();
  private readonly endOfInstant = new Heap<() => void>();

  get now(): number {
    return this.clock;
  }

  /** How many scheduled events have neither run nor been cancelled. */
  get pending(): number {
    return this.queue.size - this.cancelled;
  }

  /** The time of the next event, or Infinity if there is none. `run(nextTime)` pauses after that one instant. */
  get nextTime(): number {
    const { queue } = this;
    while (this.cancelled > 0 && queue.peek()?.pending === false) {
      queue.pop();
      this.cancelled--;
    }
    return queue.leastKey;
  }

  /** Runs `action` at `time`. Passing a `value` for it spares a closure for each event. */
  at(time: number, action: () => void): ScheduledEvent;
  at<Value>(time: number, action: (value: Value) => void, value: Value): ScheduledEvent;
  at(time: number, action: (value: never) => void, value?: unknown): ScheduledEvent {
    return this.schedule(new QueuedEvent(action, value), time);
  }

  /** Has an event that has run happen again at `time`, which is quicker than making a new one. */
  repeat(event: ScheduledEvent, time: number): void {
    if (!(event as QueuedEvent).hasRun) throw new RangeError("only an event that has run can be repeated");
    this.schedule(event as QueuedEvent, time);
  }

  after(delay: number, action: () => void): ScheduledEvent {
    return this.at(this.clock + delay, action);
  }

  /** Runs `action` once no event is left at the present time, before the clock moves on. */
  afterInstant(action: () => void): void {
    this.endOfInstant.push(action, 0);
  }

  /** Takes an event back. Returns false if it had run or been cancelled already. */
  cancel(event: ScheduledEvent): boolean {
    if (!event.pending) return false;
    (event as QueuedEvent).pending = false;
    if (++this.cancelled > this.queue.size / 2) {
      this.queue.retain((queued) => queued.pending);
      this.cancelled = 0;
    }
    return true;
  }

  /** Runs every event up to and at `until`, and leaves the clock there. With no limit, it stops at the last event. */
  run(until: number = Infinity): void {
    if (!(until >= this.clock)) throw new RangeError(`cannot run until ${until}: the time is ${this.clock}`);
    this.runEvents(until, false);
    if (until < Infinity) this.clock = until;
  }

  /** Has `runToPause` return once no event is left at the present time. Several requests make one pause. */
  requestPause(): void {
    this.pauseRequested = true;
  }

  /** Runs events up to and at `until`, and leaves the clock at the last. Gives true if it stopped for a requested pause. */
  runToPause(until: number = Infinity): boolean {
    return this.runEvents(until, true);
  }

  private schedule(event: QueuedEvent, time: number): QueuedEvent {
    if (!(time >= this.clock && time < Infinity)) {
      throw new RangeError(`an event needs a finite time from ${this.clock} on, not ${time}`);
    }
    event.pending = true;
    event.hasRun = false;
    this.queue.push(event, time);
    return event;
  }

  private runEvents(until: number, mayPause: boolean): boolean {
    const { queue, endOfInstant } = this;
    for (;;) {
      const time = queue.leastKey;
      if (time > this.clock) {
        if (endOfInstant.size > 0) {
          endOfInstant.pop()?.();
          continue;
        }
        if (mayPause && this.pauseRequested) {
          this.pauseRequested = false;
          return true;
        }
      }
      const event = time <= until ? queue.pop() : undefined;
      if (event === undefined) return false;
      if (event.pending) {
        event.pending = false;
        event.hasRun = true;
        this.clock = time;
        event.action(event.value as never);
      } else {
        this.cancelled--;
      }
    }
  }
}
