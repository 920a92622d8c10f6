// What the browser keeps of each piece of work, by its id.
import { createStore, del, get, set, values } from "idb-keyval";
import type { Findings, Plan, Runs } from "../worker/experiment.js";
import type { Source } from "../worker/source.js";
import type { FileSet, Project } from "./project.js";

/** An experiment with its finished runs. */
export interface Conducted {
  readonly source: Source;
  readonly plan: Plan;
  readonly inputs: string;
  readonly runs: Runs;
  readonly done: number;
  readonly total: number;
  readonly findings?: Findings;
}

/** A browser that allows no storage has nothing stored. */
class Store<Value> {
  private readonly store;

  constructor(name: string) {
    this.store = createStore(`cloudsched-${name}`, name);
  }

  get = (id: string): Promise<Value | undefined> => get<Value>(id, this.store).catch(() => undefined);
  all = (): Promise<Value[]> => values<Value>(this.store).catch(() => []);
  set = (id: string, value: Value): Promise<void> => set(id, value, this.store);
  delete = (id: string): Promise<void> => del(id, this.store);
}

export const stores = {
  project: new Store<Project>("projects"),
  files: new Store<FileSet>("files"),
  experiment: new Store<Conducted>("experiments"),
};
