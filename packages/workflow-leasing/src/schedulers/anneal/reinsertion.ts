import type { Random } from "@cloudsched/sim-core";
import { billed, type Instance } from "../../model/instance.js";
import type { Decoder } from "../../planning/decoder.js";
import { mostMachines } from "../../planning/encoding.js";
import type { Candidate, Incumbent } from "./state.js";

// Set by trial, on Pegasus workflows of 24 to 100 tasks.
const MOST_TRIED = 32;
const MOST_EJECTED = 5;
/** Against a second of the task's own lateness: a second of the next task's, of its finish time, and of noise. */
const PUSH_WEIGHT = 0.5;
const FINISH_WEIGHT = 0.1;
const NOISE_WEIGHT = 0.05;

/**
 * Ruin and recreate, in one forward pass. A task that was removed from its machine, or would end too late on it, takes
 * the machine on which it adds the least cost and lateness. That may in turn eject a later task.
 */
export class Reinsertion {
  /** By task, the next task that stays on its machine; by machine, the first that has not been placed yet. */
  private readonly nextOnMachine: Int32Array;
  private readonly upcoming: Int32Array;
  /** What `latenessOn` found beside its result. */
  private start = 0;
  private receiving = 0;

  constructor(
    private readonly instance: Instance,
    private readonly decoder: Decoder,
    private readonly incumbent: Incumbent,
    private readonly plan: Candidate,
    private readonly random: Random,
  ) {
    this.nextOnMachine = new Int32Array(instance.taskCount);
    this.upcoming = new Int32Array(mostMachines(instance.taskCount));
  }

  /** Changes the plan and decodes it forwards. False if a task fits nowhere. `penalty` is the cost of a second's lateness. */
  run(deadline: number, penalty: number): boolean {
    const { decoder, plan, nextOnMachine, upcoming } = this;
    const { order, machineOf, typeOf, machineCount, removed } = plan;
    const { latest, starts, encoding: before } = this.incumbent;
    const { release } = this.instance.boundary;
    upcoming.fill(-1, 0, machineCount);
    for (let at = order.length - 1; at >= 0; at--) {
      const task = order[at];
      if (removed[task]) continue;
      nextOnMachine[task] = upcoming[machineOf[task]];
      upcoming[machineOf[task]] = task;
    }

    let ejections = MOST_EJECTED;
    let fits = true;
    decoder.reset(machineCount);
    for (let at = 0; fits && at < order.length; at++) {
      const task = order[at];
      const machine = machineOf[task];
      let moves = removed[task] === 1;
      if (!moves) {
        upcoming[machine] = nextOnMachine[task];
        const type = typeOf[machine];
        const mayBeLate =
          ejections > 0 &&
          (type !== before.typeOf[machine] ||
            decoder.occupancy.earliestStart(task, machine, type, 0) > Math.max(latest[task], starts[task]));
        moves = mayBeLate && this.latenessOn(task, machine, deadline) > 1e-9;
        if (moves) ejections--;
      }
      if (moves) machineOf[task] = this.bestMachine(task, deadline, penalty);
      fits = decoder.place(plan, task, release[task]);
    }
    removed.fill(0);
    return fits;
  }

  /** By how much the task would end too late for its children. */
  private latenessOn(task: number, machine: number, deadline: number): number {
    const { parents, children, boot, times, boundary } = this.instance;
    const { machineOf, typeOf, removed } = this.plan;
    const { ends, occupancy } = this.decoder;
    const { latest } = this.incumbent;
    let ready = Math.max(boot, boundary.release[task]);
    let due = deadline - boundary.tail[task];
    let receiving = boundary.receiving[task];
    for (let edge = parents.first[task], after = parents.first[task + 1]; edge < after; edge++) {
      const parent = parents.task[edge];
      const transfer = machineOf[parent] === machine ? 0 : parents.transfer[edge];
      if (ends[parent] + transfer > ready) ready = ends[parent] + transfer;
      if (transfer > receiving) receiving = transfer;
    }
    for (let edge = children.first[task], after = children.first[task + 1]; edge < after; edge++) {
      const child = children.task[edge];
      const needed = latest[child] - (machineOf[child] === machine || removed[child] ? 0 : children.transfer[edge]);
      if (needed < due) due = needed;
    }
    this.start = occupancy.earliestStart(task, machine, typeOf[machine], ready);
    this.receiving = receiving;
    return this.start + times[typeOf[machine]][task] - due;
  }

  private bestMachine(task: number, deadline: number, penalty: number): number {
    const { instance, incumbent, random, upcoming } = this;
    const { machineCount, typeOf, machineOf, closed } = this.plan;
    const first = Math.floor(random.next() * machineCount);
    let best = machineOf[task];
    let least = Infinity;
    for (let tried = 0; tried < machineCount && tried < MOST_TRIED; tried++) {
      const machine = (first + tried) % machineCount;
      const duration = instance.times[typeOf[machine]][task];
      if (machine === closed || duration === Infinity) continue;
      const lateness = Math.max(0, this.latenessOn(task, machine, deadline));
      const end = this.start + duration;
      const type = instance.types[typeOf[machine]];
      // With several cores, the next task need not wait for this one.
      const next = type.cores > 1 ? -1 : upcoming[machine];
      const pushedLate = next < 0 ? 0 : Math.max(0, end - incumbent.latest[next]);
      let score = penalty * (lateness + PUSH_WEIGHT * pushedLate + FINISH_WEIGHT * end);
      if (score >= least) continue;
      // A machine that the move has added is paid for in any case.
      if (machine < incumbent.encoding.machineCount) {
        const from = incumbent.firstUse[machine] - instance.boot;
        const to = incumbent.lastUse[machine];
        const pushed = next < 0 ? 0 : Math.max(0, end - incumbent.starts[next]);
        const length =
          Math.max(to + PUSH_WEIGHT * pushed, end) - Math.min(from, this.start - this.receiving - instance.boot);
        score += type.price * (billed(instance, length) - billed(instance, to - from));
      }
      score += penalty * NOISE_WEIGHT * duration * random.next();
      if (score >= least) continue;
      best = machine;
      least = score;
    }
    return best;
  }
}
