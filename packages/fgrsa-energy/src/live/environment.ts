// A fleet whose events are reported from outside.
import type { Awaitable } from "@cloudsched/core";
import { andThen } from "@cloudsched/core/internal";
import { mayRunOn } from "../model/vm-rules.js";
import type { Migration } from "../policy.js";
import { FleetEnvironment, type Question } from "../simulation/environment.js";
import type { LiveHost, LiveVm } from "../simulation/state.js";

export class LiveEnvironment extends FleetEnvironment {
  /** The last is asked first. */
  private questions: Question[] = [];
  private started: Migration[] = [];

  /** Has the policy place these VMs. Those that it rejects are left without a `host`. */
  placeAll(vms: readonly LiveVm[]): Awaitable<void> {
    return this.answer(vms);
  }

  /** Has the policy find hosts for the misplaced VMs, and then make its own migrations. Gives all that have started. */
  rebalance(): Awaitable<Migration[]> {
    const misplaced = [...this.fleet.vms.values()].filter(mustMove);
    return andThen(this.answer([...misplaced, "round"]), () => this.started);
  }

  /** A wake-up needs no question of its own: the caller answers it with `rebalance`. */
  protected nextQuestion(): Question | undefined {
    for (let question = this.questions.pop(); question; question = this.questions.pop()) {
      if (question === "round" || !question.host || mustMove(question)) return question;
    }
    return undefined;
  }

  protected place(vm: LiveVm, host: string | undefined): void {
    if (host === undefined || host === vm.host?.id) return;
    if (vm.host) this.migrate([{ vm: vm.id, to: host }]);
    else this.fleet.place(vm, host, this.now);
  }

  protected migrate(migrations: readonly Migration[]): void {
    this.fleet.startMigrations(migrations, this.now);
    for (const migration of migrations) this.started.push(migration);
  }

  /** If the policy fails, the caller never hears of its earlier answers, so they are taken back. */
  private answer(questions: readonly Question[]): Awaitable<void> {
    const unplaced = questions.filter((question): question is LiveVm => question !== "round" && !question.host);
    const takeBack = (error: unknown): never => {
      this.questions = [];
      for (const { vm } of this.started) this.fleet.endMigration(this.fleet.vm(vm), false);
      for (const vm of unplaced) if (vm.host) this.fleet.leave(vm);
      throw error;
    };
    this.questions = questions.toReversed();
    this.started = [];
    try {
      const pending = this.decideNow(() => undefined);
      return pending ? pending.catch(takeBack) : undefined;
    } catch (error) {
      return takeBack(error);
    }
  }
}

/** Whether a running VM is on a draining host or breaks a constraint, and is not on its way out. */
export function isMisplaced(vm: LiveVm): boolean {
  const host = vm.host as LiveHost;
  if (vm.target) return false;
  if (host.status !== "up" || !mayRunOn(vm, host.id)) return true;
  return host.groupMemberBeside(vm, (other) => !other.target || other.target === host) !== undefined;
}

function mustMove(vm: LiveVm): boolean {
  return !vm.pinned && isMisplaced(vm);
}
