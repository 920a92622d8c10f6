// The work that is open. Each change goes to the browser's storage and to the address.
import { create } from "zustand";
import type { Failure } from "../failure.js";
import type { Source } from "../worker/source.js";
import { fromLink, isLink, linkTo } from "./link.js";
import { type Draft, type FileSet, newProject, type Project, type Tab } from "./project.js";
import { stores } from "./storage.js";

interface Work {
  /** False until the address has been read. */
  readonly isReady: boolean;
  /** Undefined in the gallery. */
  readonly project?: Project;
  readonly files: FileSet;
  readonly recent: readonly Project[];
  /** What went wrong outside any run. */
  readonly notice?: Failure;
}

/** Safari refuses more than a few changes of the address in a second. */
const ADDRESS_DELAY = 300;

export const useWork = create<Work>(() => ({ isReady: false, files: {}, recent: [] }));

/** For the parts of the page that exist only while work is open. */
export const useProject = (): Project => useWork(({ project }) => project as Project);

export const notify = (notice?: Failure): void => useWork.setState({ notice });

export function storing(writing: Promise<void>): void {
  writing.catch(({ message }: Error) =>
    notify({ kind: "input", message: `This browser cannot store your work, so a reload would lose it: ${message}` }),
  );
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

function show(project: Project | undefined, files: FileSet = {}): void {
  clearTimeout(addressTimer);
  useWork.setState({ isReady: true, project, files, notice: undefined });
  document.title = project ? `${project.title} · cloudsched` : "cloudsched";
  scrollTo(0, 0);
  if (project) return;
  void stores.project
    .all()
    .then((all) => useWork.setState({ recent: all.sort((a, b) => Number(b.changed) - Number(a.changed)) }));
}

function enter(project: Project, files?: FileSet): void {
  history.pushState({ id: project.id }, "", linkTo(project));
  show(project, files);
}

export function open(draft: Draft, files?: FileSet): void {
  enter(newProject(draft));
  if (files) setFiles(files);
}

export async function reopen(project: Project): Promise<void> {
  enter(project, await stores.files.get(project.id));
}

export function goHome(): void {
  history.pushState(null, "", location.pathname + location.search);
  show(undefined);
}

export async function forget({ id }: Project): Promise<void> {
  await Promise.all(Object.values(stores).map((store) => store.delete(id)));
  useWork.setState(({ recent }) => ({ recent: recent.filter((project) => project.id !== id) }));
}

function update(changes: Partial<Project>): void {
  const project = { ...(useWork.getState().project as Project), ...changes };
  useWork.setState({ project });
  if (project.changed) storing(stores.project.set(project.id, project));
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState({ id: project.id }, "", linkTo(project)), ADDRESS_DELAY);
}

export const edit = (changes: Partial<Project>): void =>
  // The notes speak of the text as it was first written.
  update({ ...changes, ...("text" in changes && { notes: [] }), changed: Date.now() });
export const showTab = (tab: Tab): void => update({ tab });

export function setFiles(files: FileSet, changes: Partial<Project> = {}): void {
  useWork.setState({ files });
  edit({ ...changes, filesChanged: Date.now() });
  storing(stores.files.set((useWork.getState().project as Project).id, files));
}

/** Opens what the address stands for: stored work if this tab made it, and else what the link holds. */
export async function followAddress(): Promise<void> {
  clearTimeout(addressTimer);
  if (!isLink(location.hash)) return show(undefined);
  const id = (history.state as { id?: string } | null)?.id;
  const stored = id && (await stores.project.get(id));
  if (stored) return show(stored, await stores.files.get(id));
  const draft = fromLink(location.hash);
  const project = draft && newProject(draft);
  show(project);
  if (project) history.replaceState({ id: project.id }, "");
  else notify({ kind: "input", message: "This link is damaged. It may have been cut short on its way to you." });
}

export function currentSource(): Source {
  const { project, files } = useWork.getState();
  const { id, filesChanged, file, text, seed, results, algorithms, code, isCodeForeign, isExample } =
    project as Project;
  return {
    file,
    text,
    seed,
    results,
    algorithms,
    files: isExample ? undefined : files,
    filesVersion: `${id} ${filesChanged}`,
    code: isCodeForeign ? undefined : code,
  };
}
