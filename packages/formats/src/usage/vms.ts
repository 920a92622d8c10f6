// From CPU traces to the VMs of an energy scenario.
import { type Fields, InputError, LIMITS, positive, requireWithin, type Warn, z } from "@cloudsched/core";
import { largestOver, quote, refuseToGuess } from "@cloudsched/core/internal";
import { tableSettings } from "../scenario/table-source.js";
import { within } from "../text/place.js";
import { isBitbrains, parseBitbrains } from "./bitbrains.js";
import { parseUsageColumn, type UsageUnit } from "./planetlab.js";
import { resample, type Resampled, resampleTimed } from "./resample.js";

/** MIPS and MB of the four kinds of VM in Beloglazov and Buyya's experiments, as CloudSim has them. */
const USUAL_SIZES = [
  { cpu: 2500, memory: 870 },
  { cpu: 2000, memory: 1740 },
  { cpu: 1000, memory: 1740 },
  { cpu: 500, memory: 613 },
];
export const PLANETLAB_STEP = 300;
/** A share passes 1 in a burst, and a percentage passes 100 by a meter's error. */
const MOST_SHARE = 2;
const MOST_PERCENT = 110;
const TEXT_ENDING = /(?<=.)(\.(csv|tsv|txt))?(\.gz)?$/i;

const quantity = z.union([z.number().min(0), z.string()]);
export const traceSettings = tableSettings
  .pick({ columns: true, units: true, decimal: true, timeZone: true, dayFirst: true })
  .extend({
    percent: z.boolean().optional().describe("Whether bare numbers in a trace are percentages, or else shares of 1"),
    step: positive("s").optional().describe("The seconds between the samples of a trace that has no times"),
    sizes: z
      .array(
        z
          .strictObject({ cpu: quantity, memory: quantity, storage: quantity, bandwidth: quantity })
          .partial()
          .required({ cpu: true }),
      )
      .min(1)
      .optional()
      .describe("The sizes of VMs whose traces have none. Each goes to an equal run of the traces, in order of name"),
  });

type Size = Partial<NonNullable<z.output<typeof traceSettings>["sizes"]>[number]>;

export interface TraceSettings extends Omit<z.output<typeof traceSettings>, "sizes"> {
  /** `[{}]` gives no sizes. */
  readonly sizes?: readonly Size[];
  /** The scenario's interval, which the samples are brought to; by default 300. */
  readonly interval?: number;
  /** The seconds between samples where neither `step` nor the trace says; by default 300. */
  readonly usualStep?: number;
  /** The traces are a real fleet's history: PlanetLab's sizes and step are not assumed, and gaps are filled with peaks. */
  readonly history?: boolean;
  readonly warn?: Warn;
}

export interface TracedVms {
  readonly vms: Fields[];
  /** The date from which their arrivals count, in seconds since 1970, if any trace has dates. */
  readonly epoch?: number;
}

interface Trace extends Resampled {
  readonly steps: readonly string[];
  /** What a sign or the heading says. */
  readonly unit?: UsageUnit;
  /** The largest number as written. */
  readonly most: number;
  readonly hasFractions?: boolean;
  /** In seconds since 1970. */
  readonly start?: number;
  /** Only Bitbrains traces have one. */
  readonly size?: Size;
}

const hasTimes = ({ gap }: Trace): boolean => gap !== undefined;

/** The VMs of PlanetLab or Bitbrains traces, from the text of each by its name. */
export function parseTraces(texts: Readonly<Record<string, string>>, settings: TraceSettings = {}): Fields[] {
  const traces = new TraceSet(settings);
  for (const [file, text] of Object.entries(texts)) within({ file }, () => traces.add(file.split("/"), text));
  return traces.finish().vms;
}

/** Traces that lie together. Each is brought to the scenario's interval as it is added, so that no text is kept. */
export class TraceSet {
  private readonly traces: Trace[] = [];
  private samples = 0;

  constructor(private readonly settings: TraceSettings) {}

  /** `steps` is the way to the trace from its folder. */
  add(steps: readonly string[], text: string): void {
    const trace = parseTrace(steps, text, this.settings);
    requireWithin((this.samples += trace.usage.length), LIMITS.cells, "or more samples");
    requireWithin(this.traces.push(trace), LIMITS.items, "or more traces");
  }

  /** The VMs, in order of name. Call it once. */
  finish(): TracedVms {
    const { traces, settings } = this;
    if (traces.length === 0) throw new InputError("there are no traces in here");
    toShares(traces, settings);
    warnOfGaps(traces, settings);
    requireClearTimes(traces, settings);

    const unsized = traces.filter(({ size }) => !size);
    const sizes = settings.sizes ?? assumedSizes(unsized, settings);
    const run = Math.ceil(unsized.length / sizes.length);
    let sized = 0;
    const epoch = traces.reduce((earliest, { start = Infinity }) => Math.min(earliest, start), Infinity);
    const vms = named(traces).map(({ id, trace: { start, duration, size, usage } }) => ({
      id,
      ...(start !== undefined && { arrival: start - epoch }),
      duration,
      ...(size ?? sizes[Math.floor(sized++ / run)]),
      usage,
    }));
    return { vms, epoch: epoch < Infinity ? epoch : undefined };
  }
}

function parseTrace(steps: readonly string[], text: string, settings: TraceSettings): Trace {
  const { interval = PLANETLAB_STEP, step = settings.usualStep ?? PLANETLAB_STEP } = settings;
  if (text.includes("\0")) throw new InputError("this is not text, so it is no CPU trace");
  if (isBitbrains(text)) {
    const { cpu, memory, times, shares } = parseBitbrains(text, settings.decimal);
    const resampled = resampleTimed(shares, times, PLANETLAB_STEP, interval, settings.history);
    return { steps, size: { cpu, memory }, start: times[0], unit: "share", most: 1, ...resampled };
  }
  const { values, unit, times, start } = parseUsageColumn(text, settings);
  const resampled = times
    ? resampleTimed(values, times, step, interval, settings.history)
    : resample(values, (at) => at * step, step, interval);
  return {
    steps,
    unit,
    start,
    most: largestOver(values, Number),
    hasFractions: !values.every(Number.isInteger),
    ...resampled,
  };
}

/** Turns each `usage` into shares. Bare numbers of traces that lie together are in one unit, which `percent` may name. */
function toShares(traces: readonly Trace[], { percent, warn }: TraceSettings): void {
  const largest = (of: readonly Trace[]): number => largestOver(of, ({ most }) => most);
  const bare = traces.filter(({ unit }) => !unit);
  const most = largest(bare);
  const couldBeShares = most > 0 && most <= MOST_SHARE;
  if (percent === undefined && couldBeShares) {
    const advice = "write percent: true or percent: false beside file";
    refuseToGuess(`no sample is above ${most}, so they may be percentages or shares of 1; ${advice}`, warn);
  }
  const bareInPercent = percent ?? !(most <= 1 && bare.some(({ hasFractions }) => hasFractions));
  const inPercent = traces.filter(({ unit }) => (unit ? unit === "percent" : bareInPercent));
  if (percent === undefined && largest(inPercent) > MOST_PERCENT) {
    const advice = "give percentages of the whole VM, not MHz or percentages of one core, or write percent: true";
    refuseToGuess(`a sample of ${largest(inPercent)} is more than all of a VM's cpu; ${advice}`, warn);
  }
  for (const { usage } of inPercent) usage.forEach((value, at) => (usage[at] = value / 100));
}

function warnOfGaps(traces: readonly Trace[], { history, warn }: TraceSettings): void {
  const gaps = traces.flatMap(({ gap }) => gap || []);
  if (gaps.length === 0) return;
  const filling = history
    ? "a gap counts at the peak of that time on other days, or else of the whole trace"
    : "the sample before a gap lasts through it";
  warn?.(`${gaps.length} of ${traces.length} traces have gaps, of up to ${largestOver(gaps, Number)} s; ${filling}`);
}

/** Traces without times are taken to cover the same time, at one step. */
function requireClearTimes(traces: readonly Trace[], settings: TraceSettings): void {
  const { history, step, usualStep: usual = PLANETLAB_STEP, interval = PLANETLAB_STEP, warn } = settings;
  if (history && !traces.every(hasTimes) && step === undefined && usual !== interval) {
    const open = `these samples may be ${usual} s apart, as PlanetLab's are, or one interval of ${interval} s`;
    refuseToGuess(`${open}; write step beside file`, warn);
  }
  const names = new Set<string>();
  for (const { steps, start } of traces) {
    const name = steps[steps.length - 1];
    if (start !== undefined) continue;
    if (names.has(name)) {
      const advice = "to run one day, name its own folder or archive; if they are different VMs, rename them";
      return refuseToGuess(`several folders hold ${quote(name)}, and all would start at time 0; ${advice}`, warn);
    }
    names.add(name);
  }
}

/** Only PlanetLab's own format, which has no times, comes with customary sizes. */
function assumedSizes(unsized: readonly Trace[], { history, warn }: TraceSettings): readonly Size[] {
  if (history || unsized.length === 0) return [{}];
  const advice = "write their own beside file, such as sizes: [{cpu: 2000, memory: 4 GB}]";
  if (unsized.some(hasTimes)) refuseToGuess(`these traces do not give their VMs' sizes; ${advice}`, warn);
  else warn?.(`the VMs get the four sizes that are usual for PlanetLab's traces, of 500 to 2500 MIPS; or ${advice}`);
  return USUAL_SIZES;
}

/** A VM's id is its file's path, without the folders that all share and without an ending such as `.csv`. */
function named(traces: readonly Trace[]): { id: string; trace: Trace }[] {
  const [{ steps: first }] = traces;
  let shared = 0;
  while (traces.every(({ steps }) => shared + 1 < steps.length && steps[shared] === first[shared])) shared++;
  const idOf = ({ steps }: Trace): string => steps.slice(shared).join("/").replace(TEXT_ENDING, "");
  return traces.map((trace) => ({ id: idOf(trace), trace })).sort((a, b) => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0));
}
