import { loadProblem } from "@cloudsched/experiments";
import { chooseFocus, type Focus, runCount } from "@cloudsched/experiments/internal";
import { inFile } from "../disk.js";
import { conclude } from "./conclude.js";
import { Journal } from "./journal.js";
import { claimFolder, readManifest, requirePartOf } from "./manifest.js";

/** Few enough that the output folder's lock is soon free again. */
const RUNS_IN_AN_APPEND = 5000;

export async function merge(
  folders: string[],
  options: Partial<Focus> & { readonly out: string; readonly json?: boolean },
): Promise<void> {
  const manifests = await Promise.all(folders.map(readManifest));
  const largest = manifests.reduce((most, one) => (runCount(one.design) > runCount(most.design) ? one : most));
  manifests.forEach((one, at) => requirePartOf(folders[at], one, largest));
  const problem = await inFile(folders[0], () => loadProblem(largest.design.problem));
  const focus = chooseFocus(problem, largest.design, options, largest);
  const manifest = await claimFolder(options.out, { ...largest, ...focus });
  const { design } = manifest;

  const journal = new Journal(options.out, design);
  await inFile(journal.file, () => journal.flush());
  let copied = 0;
  for (const folder of folders) {
    const source = new Journal(folder, design);
    await inFile(source.file, () =>
      source.replay((entry) => {
        journal.record(...entry);
        if (++copied % RUNS_IN_AN_APPEND === 0) journal.flush();
      }),
    );
  }
  await conclude(options.out, manifest, problem, journal, options);
}
