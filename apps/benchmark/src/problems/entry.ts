import type { Metrics, Problem, Result } from "@cloudsched/core";
import type { Command } from "commander";
import type { Figure } from "../report/page.js";

/** A result, with the algorithm as it was asked for, such as `heft:insertion=false`. */
export interface Run<Row = unknown> extends Result<Row> {
  readonly label: string;
}

/** Several algorithms on one scenario. */
export interface Comparison<Scenario = unknown, Row = unknown> {
  readonly problem: Problem<Scenario, Row>;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly bounds: Metrics;
  readonly runs: readonly Run<Row>[];
  readonly warnings: readonly string[];
}

/** What `--out` shows of one problem, beyond the table and the bars that every problem gets. */
export interface View<Scenario = unknown, Row = unknown> {
  /** The scenario's size in a few words, such as `58 tasks on 8 machines`. */
  summary(scenario: Scenario): string;
  figures(comparison: Comparison<Scenario, Row>): Promise<Figure[]>;
  /** More files for one run, as JSON values: the key `table` is written to `<algorithm>.table.json`. */
  files?(run: Run<Row>): Readonly<Record<string, unknown>>;
  /** More files for one run, as text in pieces: the key `_jobs.csv` is written to `<algorithm>_jobs.csv`. */
  textFiles?(run: Run<Row>, scenario: Scenario): Readonly<Record<string, string | Iterable<string>>>;
}

/** One problem in the app. Its module imports only types and `commander` up front, and the rest on demand. */
export interface ProblemEntry {
  readonly name: string;
  /** The problem's own, repeated so that a file's problem is found before any is loaded. */
  readonly bareFiles?: Problem["bareFiles"];
  load(): Promise<Problem>;
  view(): Promise<View>;
  /** Text that `run` prints under its table, such as what to rent. */
  answer?(comparison: Comparison): Promise<string | undefined>;
  /** Whether `answer` reads the schedules. If not, each is dropped once it is checked, which saves memory. */
  readonly answerReadsSchedules?: boolean;
  /** `problems` is the registry, which an entry cannot import. */
  addCommands?(program: Command, problems: readonly ProblemEntry[]): void;
}
