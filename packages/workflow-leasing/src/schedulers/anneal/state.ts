// The two plans that a cooling works on.
import type { Instance } from "../../model/instance.js";
import type { Decoder } from "../../planning/decoder.js";
import { Encoding, mostMachines } from "../../planning/encoding.js";

/** The plan that the search stands on, with what its moves want to know of it. */
export class Incumbent {
  readonly encoding: Encoding;
  cost = 0;
  makespan = 0;
  /** The two parts of its energy. */
  smoothedCost = 0;
  lateness = 0;
  /** By task: its start, and its latest start if the plan is to end by the deadline. */
  readonly starts: Float64Array;
  readonly latest: Float64Array;
  /** By machine. */
  readonly firstUse: Float64Array;
  readonly lastUse: Float64Array;
  private readonly renumbered: Int32Array;

  constructor({ taskCount }: Instance) {
    this.encoding = new Encoding(taskCount);
    this.starts = new Float64Array(taskCount);
    this.latest = new Float64Array(taskCount);
    this.firstUse = new Float64Array(mostMachines(taskCount));
    this.lastUse = new Float64Array(mostMachines(taskCount));
    this.renumbered = new Int32Array(mostMachines(taskCount));
  }

  /** Takes over the encoding that `decoder` has just decoded, without its empty machines. */
  adopt(source: Encoding, decoder: Decoder, deadline: number): void {
    const { encoding, latest, renumbered } = this;
    const { order, machineOf } = source;
    for (let at = order.length - 1; at >= 0; at--) {
      latest[order[at]] = decoder.latestStart(machineOf, order[at], deadline, deadline, latest);
    }
    this.cost = decoder.cost(source);
    this.makespan = decoder.makespan;
    this.starts.set(decoder.starts);
    encoding.order.set(order);
    let kept = 0;
    for (let machine = 0; machine < source.machineCount; machine++) {
      if (decoder.firstUse[machine] === Infinity) continue;
      encoding.typeOf[kept] = source.typeOf[machine];
      encoding.isLate[kept] = source.isLate[machine];
      this.firstUse[kept] = decoder.firstUse[machine];
      this.lastUse[kept] = decoder.lastUse[machine];
      renumbered[machine] = kept++;
    }
    encoding.machineCount = kept;
    if (kept === source.machineCount) encoding.machineOf.set(machineOf);
    else for (let task = 0; task < order.length; task++) encoding.machineOf[task] = renumbered[machineOf[task]];
  }
}

/** An encoding that a move is changing. */
export class Candidate extends Encoding {
  /** By task: 1 if it is to be reinserted on whichever machine suits it best. */
  readonly removed: Uint8Array = new Uint8Array(this.order.length);
  /** A machine that no task is reinserted on, or -1. */
  closed = -1;

  override copyFrom(other: Encoding): void {
    super.copyFrom(other);
    this.closed = -1;
  }
}
