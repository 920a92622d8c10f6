// What happens to files that are chosen or dropped.
import { create } from "zustand";
import type { Failure } from "../failure.js";
import { MOST_BYTES, MOST_EDITED_BYTES, TOO_LARGE } from "../limits.js";
import type { Opening } from "../worker/join.js";
import { startThread, type Thread } from "../workers.js";
import type { Draft, FileSet } from "./project.js";
import { runOn, useRuns } from "./runs.js";
import { notify, open, setFiles, useWork } from "./work.js";

interface Pending {
  readonly isReading: boolean;
  /** Files that leave something open, with the questions about them. */
  readonly asking?: Opening;
}

export const usePending = create<Pending>(() => ({ isReading: false }));

let reader: Thread | undefined;
/** Files such as a slurm.conf, which came alone and wait for the file that they go with, while the notice says so. */
let waiting: FileSet = {};
/** The scheduler among the files that are being opened. */
let plugin: Partial<Draft> | undefined;

export function cancelOpening(): void {
  reader?.stop();
  reader = undefined;
  usePending.setState({ isReading: false, asking: undefined });
}

/** By their paths, without the one folder that may hold them all. With `isAdding`, they go with the files that are open. */
export async function openFiles(given: ReadonlyMap<string, Blob>, isAdding: boolean = false): Promise<void> {
  const visible = [...given].filter(([path]) => !/(^|\/)\./.test(path));
  const top = /^[^/]+\//.exec(visible[0]?.[0] ?? "")?.[0] ?? "";
  const cut = visible.every(([path]) => path.startsWith(top)) ? top.length : 0;
  const entries = visible.map(([path, blob]) => [path.slice(cut), blob] as const);
  if (entries.length === 0) return;
  if (entries.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) {
    return notify({ kind: "input", message: `${entries.length > 1 ? "Together, this" : entries[0][0]} ${TOO_LARGE}` });
  }
  const script = entries.find(([path]) => /\.m?js$/.test(path));
  plugin = script && { code: await script[1].text(), isCodeForeign: true, tab: "code" };
  const files = Object.fromEntries(entries.filter((entry) => entry !== script));
  const { project, files: opened } = useWork.getState();
  if (script && entries.length === 1) {
    // As a copy, so that code that the user has written stays.
    if (project) return open({ ...project, ...plugin }, opened);
    return notify({
      kind: "input",
      message: `${script[0]}: a scheduler needs something to schedule; open a scenario first`,
    });
  }
  if (await supply(files)) return;
  if (isAdding && project?.isTextDropped) setFiles({ ...opened, ...files });
  else await join(isAdding ? { ...opened, ...files } : files);
}

/** Files that the open scenario names and lacks are added to it. */
async function supply(given: FileSet): Promise<boolean> {
  const { project, files } = useWork.getState();
  if (!project || project.isExample) return false;
  const missing = useRuns.getState().failure?.file;
  const placed = Object.entries(given).map(
    ([name, blob]) => [missing?.endsWith(`/${name}`) ? missing : name, blob] as const,
  );
  const isWanted = (name: string): boolean =>
    !Object.hasOwn(files, name) &&
    (name === missing || project.text === undefined
      ? name === missing || name === project.file
      : project.text.includes(name));
  if (!placed.some(([name]) => isWanted(name))) return false;
  const added = Object.fromEntries(placed);
  const scenario = project.text === undefined && added[project.file];
  const text = scenario && scenario.size <= MOST_EDITED_BYTES && (await scenario.text());
  setFiles({ ...files, ...added }, text ? { text, isTextDropped: true } : {});
  return true;
}

function join(given: FileSet): Promise<void> {
  cancelOpening();
  usePending.setState({ isReading: true });
  const thread = (reader = startThread());
  const attempt = (files: FileSet): Promise<Opening> => thread.call("join", "join", files);
  const { project, files: opened, notice } = useWork.getState();
  const files = { ...(notice && waiting), ...given };
  waiting = {};
  // A file that cannot run by itself may go with those that are open.
  const joining = attempt(files).catch((failure: Failure) => {
    if (!failure.message.includes("this goes with")) throw failure;
    if (project && Object.keys(opened).length > 0) return attempt({ ...opened, ...given });
    waiting = files;
    throw failure;
  });
  return askOrOpen(joining, false);
}

/** An answer may change the other questions, unless the user has confirmed them all. */
export function answer(answers: Record<string, string>, isConfirmed: boolean): Promise<void> {
  const { files } = usePending.getState().asking as Opening;
  if (isConfirmed) usePending.setState({ isReading: true, asking: undefined });
  return askOrOpen((reader as Thread).call("join", "join", files, answers), isConfirmed);
}

async function askOrOpen(joining: Promise<Opening>, isConfirmed: boolean): Promise<void> {
  try {
    const opening = await joining;
    if (!isConfirmed && opening.questions.length > 0) return usePending.setState({ isReading: false, asking: opening });
    open({ ...opening.draft, ...plugin }, opening.files);
    runOn(reader as Thread);
    reader = undefined;
  } catch (failure) {
    notify(failure as Failure);
  }
  cancelOpening();
}

/** The files of a drop, with those in its folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  async function add(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      files.set(
        entry.fullPath.slice(1),
        await new Promise<File>((got, fail) => (entry as FileSystemFileEntry).file(got, fail)),
      );
      return;
    }
    const folder = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> => new Promise((got, fail) => folder.readEntries(got, fail));
    for (let some = await next(); some.length > 0; some = await next()) await Promise.all(some.map(add));
  }
  await Promise.all(
    [...items].map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry) await add(entry);
      else if (file) files.set(file.name, file);
    }),
  );
  return files;
}
