/** How many of a profile's last steps are searched for a gap, so that a crowded machine does not take quadratic time. */
const SEARCH_DEPTH = 400;

/** The cores, memory and GPUs in use on one machine, as a step function of time. It ends with a step in which none are. */
export class Profile {
  constructor(
    private readonly times: number[] = [0],
    private readonly cores: number[] = [0],
    private readonly memory: number[] = [0],
    /** Absent until a task holds one, since most workflows need none. */
    private gpus?: number[],
  ) {}

  copy(): Profile {
    return new Profile(this.times.slice(), this.cores.slice(), this.memory.slice(), this.gpus?.slice());
  }

  /** The earliest time from `from` on at which, for all of `duration`, no more than these amounts are in use. */
  earliestFit(from: number, duration: number, mostCores: number, mostMemory: number, mostGpus: number): number {
    const { times, cores, memory, gpus } = this;
    const last = times.length - 1;
    let start = last > SEARCH_DEPTH ? Math.max(from, times[last - SEARCH_DEPTH]) : from;
    for (let step = this.stepAt(start); step < last && times[step] < start + duration; step++) {
      if (cores[step] > mostCores || memory[step] > mostMemory || (gpus && gpus[step] > mostGpus))
        start = times[step + 1];
    }
    return start;
  }

  reserve(start: number, end: number, cores: number, memory: number, gpus: number): void {
    if (gpus > 0) this.gpus ??= this.times.map(() => 0);
    const first = this.splitAt(start);
    const after = this.splitAt(end);
    for (let step = first; step < after; step++) {
      this.cores[step] += cores;
      this.memory[step] += memory;
      if (this.gpus) this.gpus[step] += gpus;
    }
  }

  private stepAt(time: number): number {
    const { times } = this;
    let [low, high] = [0, times.length - 1];
    if (times[high] <= time) return high;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (times[middle] <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Makes a step begin at `time`, and gives its position. */
  private splitAt(time: number): number {
    const step = this.stepAt(time);
    if (this.times[step] === time) return step;
    insertAfter(this.times, step, time);
    insertAfter(this.cores, step, this.cores[step]);
    insertAfter(this.memory, step, this.memory[step]);
    if (this.gpus) insertAfter(this.gpus, step, this.gpus[step]);
    return step + 1;
  }
}

function insertAfter(values: number[], position: number, value: number): void {
  if (position === values.length - 1) values.push(value);
  else values.splice(position + 1, 0, value);
}
