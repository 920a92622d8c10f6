import { type Fields, InputError } from "@cloudsched/core";
import { childShape, refuseToGuess } from "@cloudsched/core/internal";
import type { Source } from "../scenario/source.js";
import { tableSettings, tableSource } from "../scenario/table-source.js";
import { isDocumentName } from "../text/place.js";
import { requireSupportedName } from "../unsupported.js";
import { isBitbrains } from "./bitbrains.js";
import { endsInNumber } from "./planetlab.js";
import { holdsMembers, readDatedTraces } from "./read.js";
import { PLANETLAB_STEP, traceSettings } from "./vms.js";

/** An interval that is not valid is refused later, with its line. */
function intervalOf({ interval }: Fields): number {
  return typeof interval === "number" && interval > 0 && interval < Infinity ? interval : PLANETLAB_STEP;
}

const vmsSettings = tableSettings.extend(traceSettings.shape);

/** A table of VMs, or their traces. */
const vmsSource: Source<typeof vmsSettings> = {
  settings: vmsSettings,
  async read(request) {
    const { file, input, settings, scenario, warn } = request;
    if (!(await holdsMembers(input.fileSystem, file))) {
      const text = isDocumentName(file) ? "" : await input.text();
      if (!isBitbrains(text) && !endsInNumber(text) && !settings.sizes) return tableSource.read(request);
    }
    // A fleet's snapshot can take sizes from its placements, so its entries need no cpu.
    const history = !childShape(request.shape, 0)?.required?.includes("cpu");
    const hasDefaultSize = ["cpu", "memory"].some((field) => field in (settings.defaults ?? {}));
    const sizes = settings.sizes ?? (hasDefaultSize ? [{}] : undefined);
    const reading = { ...settings, sizes, history, interval: intervalOf(scenario), warn };
    const { vms, epoch } = await readDatedTraces(input.fileSystem, file, reading);
    return { value: vms, dates: epoch === undefined ? undefined : { epoch, fields: ["arrival"] } };
  },
};

const usageSettings = traceSettings.omit({ sizes: true });

/** For each snapshot, the first dated trace that is one VM's usage, and when it ends. */
const firstEnds = new WeakMap<Fields, { readonly file: string; readonly end: number }>();

/** One VM's usage. A trace without times has one sample for each of the scenario's intervals. */
const usageSource: Source<typeof usageSettings> = {
  settings: usageSettings,
  async read(request) {
    const { file, input, settings, scenario, warn } = request;
    if (await holdsMembers(input.fileSystem, file))
      throw new InputError("one VM's usage is one trace; a folder or an archive can stand for vms");
    requireSupportedName(file);
    if (isDocumentName(file)) return tableSource.read(request);
    const interval = intervalOf(scenario);
    // A scenario's VM says how long it lives. A snapshot's does not, and its usage ends now unless it has an arrival.
    const { arrival, duration } = (scenario.vms as Fields[])[request.path[1] as number];
    const history = duration === undefined;
    const reading = { ...settings, sizes: [{}], history, usualStep: interval, interval, warn };
    const { vms, epoch } = await readDatedTraces(input.fileSystem, file, reading);
    if (history && arrival === undefined && epoch !== undefined) {
      const end = epoch + (vms[0].duration as number);
      const first = firstEnds.get(scenario) ?? { file, end };
      firstEnds.set(scenario, first);
      if (Math.abs(end - first.end) > interval) {
        const apart = `${Math.abs(end - first.end)} s ${end < first.end ? "before" : "after"} ${first.file}`;
        const advice = "give each VM's arrival, or name the traces' folder as vms, which lines them up by their dates";
        refuseToGuess(`this trace ends ${apart}, so they cannot both end now; ${advice}`, warn);
      }
    }
    return { value: vms[0].usage };
  },
};

export const usageSources: Record<string, Source> = { vms: vmsSource, usage: usageSource };
