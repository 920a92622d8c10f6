// What the commands that give advice share. Each loads it in its action, so that --help answers at once.
import { InputError } from "@cloudsched/core";
import { type OpenScenario, openScenario } from "@cloudsched/experiments";
import { DISK } from "./disk.js";
import { withActivity } from "./output/activity.js";

export { ADVICE } from "@cloudsched/experiments";
export { ADVICE_VIEWS } from "@cloudsched/report";
export { makeFolder } from "./output/files.js";
export { present } from "./output/present.js";
export { DISK, withActivity };

/** For a command that takes the scenarios of one problem. */
export async function openFor(command: string, problem: string, file: string, seed?: number): Promise<OpenScenario> {
  const opened = await withActivity(`reading ${file}`, () => openScenario(file, DISK, { seed }));
  if (opened.problem.name === problem) return opened;
  throw new InputError(`${command} takes a ${problem} scenario, but this is one of ${opened.problem.name}`, { file });
}
