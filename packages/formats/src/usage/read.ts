// The traces in a file, a folder or a tar archive. An archive is unpacked in memory, and nothing is written.
import { type Fields, InputError, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { quote, refuseToGuess } from "@cloudsched/core/internal";
import { basename, join } from "pathe";
import type { FileSystem } from "../file-system.js";
import { decodeText, inFile, isFolder, openFile, readBytes } from "../files.js";
import { type TracedVms, TraceSet, type TraceSettings } from "./vms.js";

type Steps = readonly string[];

interface Member {
  /** The way to it from the folder, or within the archive. */
  readonly steps: Steps;
  /** How an error names it. */
  readonly file: string;
  readonly text: string;
}

const TAR = /\.(tar|tar\.gz|tgz)$/i;
const OTHER_ARCHIVE = /\.(zip|7z|rar|bz2|xz|zst)$/i;
/** What systems leave in folders, and what people put beside data. */
const LITTER = /^(\..*|__MACOSX|thumbs\.db|desktop\.ini)$/i;
const NOTES = /^(readme|licen[cs]e|copying)(\.\w+)?$|\.md$/i;

/** The VMs of a PlanetLab or Bitbrains trace, or of a folder or tar archive of them, in order of name. */
export async function readTraces(
  fileSystem: FileSystem,
  file: string,
  settings: TraceSettings = {},
): Promise<Fields[]> {
  return (await readDatedTraces(fileSystem, file, settings)).vms;
}

export function readDatedTraces(fileSystem: FileSystem, file: string, settings: TraceSettings): Promise<TracedVms> {
  return inFile(file, async () => {
    const members = (await holdsMembers(fileSystem, file))
      ? membersOf(fileSystem, file, settings.warn ?? ((): void => {}))
      : [{ steps: [basename(file)], file, text: await openFile(fileSystem, file).text() }];
    const traces = new TraceSet(settings);
    for await (const member of members) await inFile(member.file, () => traces.add(member.steps, member.text));
    return traces.finish();
  });
}

export async function holdsMembers(fileSystem: FileSystem, file: string): Promise<boolean> {
  if (await isFolder(fileSystem, file)) return true;
  if (OTHER_ARCHIVE.test(file))
    throw new InputError("only tar archives are read; unpack this one into a folder", { file });
  return TAR.test(file);
}

/** In no particular order. Folders and archives within a folder are entered. */
async function* membersOf(fileSystem: FileSystem, path: string, warn: Warn, steps: Steps = []): AsyncGenerator<Member> {
  requireWithin(steps.length, LIMITS.nesting, "levels of folders", { file: path });
  if (!(await isFolder(fileSystem, path))) {
    yield* await inFile(path, () => unpack(fileSystem, path, warn, steps));
    return;
  }
  for (const name of await fileSystem.list(path)) {
    const [file, inner] = [join(path, name), [...steps, name]];
    if (!isData(inner, warn)) continue;
    const kind = await inFile(file, () => fileSystem.kindOf(file));
    if (kind !== "file" && kind !== "folder") refuseLink(inner.join("/"), warn);
    else if (await holdsMembers(fileSystem, file))
      yield* membersOf(fileSystem, file, warn, [...steps, name.replace(TAR, "")]);
    else yield { steps: inner, file, text: await openFile(fileSystem, file).text() };
  }
}

/** It may stand for a VM, which would be missing from the answer. */
function refuseLink(name: string, warn: Warn): void {
  refuseToGuess(`${quote(name)} is not a plain file; put a copy of its trace there, or remove it`, warn);
}

function isData(steps: Steps, warn: Warn): boolean {
  if (steps.length === 0 || steps.some((step) => LITTER.test(step))) return false;
  if (!NOTES.test(steps[steps.length - 1])) return true;
  warn(`${quote(steps.join("/"))} is taken as a note, and was left out`);
  return false;
}

async function unpack(fileSystem: FileSystem, archive: string, warn: Warn, outer: Steps): Promise<Member[]> {
  const bytes = await readBytes(fileSystem, archive);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    throw new InputError(
      `this is packed with gzip once more than the name ${quote(basename(archive))} says; unpack it, or add .gz`,
    );
  }
  const { unpackTar } = await import("modern-tar");
  const entries = await unpackTar(bytes, { strict: true }).catch(({ message }: Error) => {
    throw new InputError(`this is not a whole tar archive: ${message}`);
  });
  const members: Member[] = [];
  for (const { header, data } of entries) {
    const steps = header.name.split("/").filter((step) => !["", ".", ".."].includes(step));
    if (header.type === "directory" || !isData(steps, warn)) continue;
    const name = steps.join("/");
    if (data) members.push({ steps: [...outer, ...steps], file: `${archive} (${name})`, text: decodeText(data) });
    else refuseLink(name, warn);
  }
  return members;
}
