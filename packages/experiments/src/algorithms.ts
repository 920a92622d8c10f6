// From `name:key=value,...` to a scheduler with its options.
import {
  InputError,
  type Option,
  type OptionValues,
  type Problem,
  resolveOptions,
  type Result,
  ScheduleError,
  type Scheduler,
  type RunSettings,
  type Warn,
} from "@cloudsched/core";
import { findScheduler, quote } from "@cloudsched/core/internal";
import { dirname, resolve } from "pathe";
import { type Files, NO_FILES } from "./files.js";

export interface Choice {
  /** As it was typed. */
  readonly label: string;
  readonly scheduler: Scheduler;
  /** Every option, with the defaults. */
  readonly options: OptionValues;
}

/** The problem's own schedulers, then those of the plug-ins that are meant for it. */
export function schedulersOf(problem: Problem, plugins: readonly Scheduler[]): Scheduler[] {
  return [...problem.schedulers, ...plugins.filter((plugin) => plugin.problem === problem.name)];
}

interface ChoiceSettings {
  /** Reads the file that an option names. */
  readonly files?: Files;
  /** Such a file is relative to this one. */
  readonly namedIn?: string;
}

/** The names of those that run on this scenario when none is named. */
export function defaultAlgorithms(schedulers: readonly Scheduler[], scenario: unknown, warn?: Warn): string[] {
  return schedulers.flatMap((one) => {
    const runs = !one.optIn && (one.runsByDefault?.(scenario) ?? true);
    if (runs === "too slow") warn?.(`${one.name} is left out, since it would take long here; name it to run it`);
    return runs === true ? [one.name] : [];
  });
}

/** With no labels: every scheduler that is not opt-in. */
export async function chooseAlgorithms(
  schedulers: readonly Scheduler[],
  labels: readonly string[] = schedulers.filter(({ optIn }) => !optIn).map(({ name }) => name),
  reading: ChoiceSettings = {},
): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const label of labels) {
    const [, name, settings] = /^([^:]*):?(.*)$/s.exec(label) as string[];
    const scheduler = findScheduler(schedulers, name.trim());
    const given = new Map<string, unknown>();
    // A comma starts another option only before `key=`, so that a value can be a list.
    for (const setting of settings.split(/,(?=[^,=]*=)/).filter((text) => text.trim() !== "")) {
      const [, key, text] = /^([^=]*)=(.*)$/s.exec(setting)?.map((part) => part.trim()) ?? [];
      if (key === undefined) throw new InputError(`${scheduler.name}: expected key=value, found ${quote(setting)}`);
      if (given.has(key)) throw new InputError(`${scheduler.name}: the option ${key} is given twice`);
      given.set(key, await parseValue(text, scheduler.options?.[key]?.type, reading));
    }
    const options = resolveOptions(scheduler.name, scheduler.options, Object.fromEntries(given));
    choices.push({ label, scheduler, options });
  }
  return choices;
}

/** Text that does not fit the type is passed on as it is, for `resolveOptions` to refuse. */
async function parseValue(
  text: string,
  type: Option["type"] | undefined,
  { files = NO_FILES, namedIn }: ChoiceSettings,
): Promise<unknown> {
  const number = (part: string): unknown => (part.trim() !== "" && Number.isFinite(Number(part)) ? Number(part) : part);
  switch (type) {
    case "number":
    case "integer":
      return number(text);
    case "numbers":
      return text
        .replace(/^\[|\]$/g, "")
        .split(",")
        .map(number);
    case "boolean":
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
    case "document":
      return (await files.readDocument(namedIn === undefined ? text : resolve(dirname(namedIn), text))).data;
    default:
      return text;
  }
}

/** Runs and checks one choice. */
export function runChoice(
  problem: Problem,
  scenario: unknown,
  { label, scheduler, options }: Choice,
  seed: number,
  settings: Pick<RunSettings<never>, "explain" | "keepSchedule"> = {},
): Promise<Result> {
  return blaming(label, () => problem.run(scenario, scheduler, { options, seed, ...settings }));
}

/** Names the algorithm in a ScheduleError. */
export async function blaming<Value>(label: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ScheduleError ? new ScheduleError(error.rule, `${error.reason} (by ${label})`) : error;
  }
}
