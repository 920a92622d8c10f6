// A piece of work: all that the user has chosen or typed.
import type { Summary } from "../worker/summary.js";

export const PLUGIN_FILE = "my-scheduler.js";

export type FileSet = Readonly<Record<string, Blob>>;

export const TABS = ["scenario", "answer", "why", "code", "experiment", "advice"] as const;
export type Tab = (typeof TABS)[number];

/** An experiment, as its form holds it. */
export interface Design {
  readonly axes: readonly { readonly path: string; readonly values: string }[];
  readonly seeds: number;
  /** Whether each seed draws a scenario of its own, in place of the one in the editor. */
  readonly isDrawn?: boolean;
  /** More fields of an experiment file, such as `baseline`. */
  readonly rest?: Readonly<Record<string, unknown>>;
}

export interface Project {
  readonly id: string;
  readonly title: string;
  /** The scenario's path, and its text unless it is too large to edit. */
  readonly file: string;
  readonly text?: string;
  /** Then neither the text nor the experiment, which may come from the same file, goes into a link. */
  readonly isTextDropped?: boolean;
  /** When its files were last added to. */
  readonly filesChanged?: number;
  /** The files that the scenario names are the bundled ones. */
  readonly isExample?: boolean;
  /** The text is a fleet's snapshot, which gets advice and is not run. */
  readonly isSnapshot?: boolean;
  /** What was assumed when the files were joined. */
  readonly notes?: readonly string[];
  /** The Nextflow traces among its files. */
  readonly traces?: readonly string[];
  /** A file of schedules that were made elsewhere. They are checked, and stand beside the runs. */
  readonly results?: string;
  readonly seed: number;
  /** By problem. */
  readonly algorithms: Readonly<Record<string, readonly string[] | undefined>>;
  readonly code?: string;
  /** The code came from a link or a file, and the user has not yet agreed to run it. */
  readonly isCodeForeign?: boolean;
  readonly experiment?: Design;
  readonly advice?: Readonly<Record<string, string>>;
  readonly pinned?: Pick<Project, "text" | "seed"> & { readonly summary: Summary };
  readonly tab: Tab;
  /** When it was last changed. Work that was only looked at is not stored. */
  readonly changed?: number;
}

export type Draft = Pick<Project, "title" | "file"> & Partial<Project>;

export function newProject(draft: Draft): Project {
  return { seed: 1, algorithms: {}, tab: "answer", ...draft, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
}
