// What a dispatching policy sees, and what it answers.
import type { Job, OnlineScheduler, OptionValues, PolicyHooks } from "@cloudsched/core";
import type { DispatchSetting } from "./scenario.js";

export interface Run {
  readonly job: Job;
  readonly machine: string;
  readonly start: number;
  /** When its work should be done. Outside the simulator a job may end at another time. */
  readonly end: number;
}

export interface MachineState {
  readonly id: string;
  readonly freeCores: number;
  /** Infinity if the machine's memory is unlimited. */
  readonly freeMemory: number;
  /** How many jobs run here or wait in the queue. */
  readonly assigned: number;
  running(): Run[];
  /** The jobs that wait here, the next to start first. */
  queue(): Job[];
  /** Whether the machine is large enough for the job. */
  canHold(job: Job): boolean;
  /** Whether the job would start at once: the queue is empty, and there is room. */
  canStart(job: Job): boolean;
}

export interface DispatchView {
  readonly now: number;
  /** The batch that arrives now, without the jobs that no machine can hold. */
  readonly arrived: readonly Job[];
  /** In the order of the setting's machines. */
  readonly machines: readonly MachineState[];
}

/** Puts a job at the back of a machine's queue. The policy cannot take it back. */
export interface Assignment {
  readonly job: string;
  readonly machine: string;
}

export interface DispatchPolicy extends PolicyHooks {
  /**
   * Called when jobs arrive. Some may be kept back: it is then also called whenever jobs have ended. Assignments take
   * effect one by one, so a generator sees the machines change after each `yield`.
   */
  decide(view: DispatchView): Iterable<Assignment>;
  /** Hears of each end, before the `decide` of that instant. Live, a job that fails or is cancelled ends too. */
  ended?(run: Run, now: number): void;
  /** Live only: a job that the policy has kept back is no longer its to assign, as when it is cancelled. */
  withdrawn?(job: Job): void;
  /** Live only: the machine departs from the plan, since a job is early or late there, or was taken from or given to it. */
  changed?(machine: string): void;
}

export type DispatchScheduler<Values = OptionValues> = OnlineScheduler<DispatchSetting, DispatchPolicy, Values>;
