import type { InputError } from "@cloudsched/core";
import { consolidate, type Consolidation, type EnergyScheduler, snapshots } from "@cloudsched/fgrsa-energy";
import { parseQuantity } from "@cloudsched/formats";
import { blaming, type Choice } from "../algorithms.js";
import { rewording } from "../errors.js";
import type { Files } from "../files.js";
import { withPolicy } from "../plugins/adopt.js";

interface ConsolidateSettings {
  /** As they are typed, such as `8h` and `2.5%`. */
  readonly horizon?: string;
  readonly overload?: string;
  /** How many hosts may fail. */
  readonly spare?: number;
  readonly files: Files;
}

/** The migrations for the snapshot of a fleet in `file`. */
export async function consolidateFile(
  file: string,
  { label, scheduler, options }: Choice,
  settings: ConsolidateSettings,
): Promise<Consolidation> {
  const { files, spare } = settings;
  const horizon = await flag("--horizon", settings.horizon, (text) => parseQuantity(text, { unit: "s" }));
  const overload = await flag("--overload", settings.overload, parseShare);
  const { scenario, warnings } = await (await files.expandScenario(await files.readDocument(file), snapshots)).parse();
  const plan = await blaming(label, () =>
    withPolicy(scheduler, (online) =>
      consolidate(scenario, { options, horizon, overload, spare, algorithm: online as EnergyScheduler }),
    ),
  );
  return { ...plan, warnings: [...warnings, ...plan.warnings] };
}

function parseShare(text: string): number {
  return parseQuantity(text.replace(/\s*%$/, "")) / (text.endsWith("%") ? 100 : 1);
}

function flag(name: string, text: string | undefined, parse: (text: string) => number): Promise<number | undefined> {
  const placed = (error: InputError): Error => error.within({ path: [name] });
  return rewording(() => (text === undefined ? undefined : parse(text)), placed);
}
