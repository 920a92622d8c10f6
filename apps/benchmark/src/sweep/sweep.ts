import { FORMAT_VERSION, type Work } from "@cloudsched/experiments";
import {
  chooseFocus,
  type Focus,
  locate,
  parseExperiment,
  prepare,
  requireKnownNames,
} from "@cloudsched/experiments/internal";
import { formatCount, loadVega } from "@cloudsched/report/internal";
import { version } from "../../package.json";
import { inFile, readDocument } from "../disk.js";
import { note, warn } from "../output/terminal.js";
import { conclude } from "./conclude.js";
import { Journal } from "./journal.js";
import { claimFolder } from "./manifest.js";
import { DISK_WITH_PATTERNS } from "./patterns.js";
import { pluginsWithDigests } from "./plugin-digests.js";
import { runLocally, withProgress } from "./pool.js";
import { parseAddress } from "./queue/address.js";
import type { PoolSettings } from "./threads.js";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

interface SweepOptions extends PoolSettings, Partial<Focus> {
  readonly out: string;
  readonly shard?: Shard;
  readonly queue?: string;
  readonly queueTimeout?: number;
  readonly timeout?: number;
  readonly retry?: boolean;
  readonly json?: boolean;
  readonly report?: boolean;
}

export async function sweep(file: string, options: SweepOptions): Promise<void> {
  const { out, timeout, shard = { index: 1, count: 1 }, plugin = [] } = options;
  const address = options.queue === undefined ? undefined : parseAddress(options.queue);
  const setup = await parseExperiment(await readDocument(file), DISK_WITH_PATTERNS);
  const prepared = await prepare(setup, await pluginsWithDigests(plugin), warn);
  const written = await inFile(file, () => {
    requireKnownNames(setup.names, setup.problem, prepared.design);
    return chooseFocus(setup.problem, prepared.design, setup);
  });
  const manifest = await claimFolder(out, {
    formatVersion: FORMAT_VERSION,
    version,
    experiment: file,
    plugins: [...plugin],
    timeout,
    ...chooseFocus(setup.problem, prepared.design, options, written),
    names: setup.names,
    design: prepared.design,
  });
  const { design } = manifest;

  // A shard takes whole draws, so that its own results pair up.
  const isOurs = (run: number): boolean => locate(design, run).draw % shard.count === shard.index - 1;
  const journal = new Journal(out, design);
  const onDisk = (work: () => void): Promise<void> => inFile(journal.file, work);
  await onDisk(() => journal.flush());
  if (options.retry) await onDisk(() => journal.dropFailures(isOurs));
  const runs = journal.results.missing().filter(isOurs);
  const { size } = journal.results;
  if (size > 0) note(`${out} holds ${formatCount(size, "run")} already; ${runs.length} to do`);

  const sink: Work["sink"] = (run, outcome) => journal.record(run, outcome);
  try {
    await withProgress([{ sweep: { ...prepared, design }, runs, timeout, sink }], async ([work]) => {
      const running = address
        ? (await import("./queue/dispatch.js")).runOnQueue(work, address, options.queueTimeout)
        : runLocally([work], options);
      // The report's libraries are slow to load, so that is done while others do the runs.
      await Promise.all([running, options.report !== false && Promise.all([loadVega(), import("../output/pdf.js")])]);
    });
  } finally {
    await onDisk(() => journal.flush());
  }
  await conclude(out, manifest, setup.problem, journal, options);
}
