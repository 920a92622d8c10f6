// Where a VM may run, and sizes and samples that cannot be meant as they are written.
import { InputError, type Path, type Vm, type Warn } from "@cloudsched/core";
import { quote, refuseToGuess, unknownName } from "@cloudsched/core/internal";

type Constrained = Pick<Vm, "allowedHosts">;

const sets = new WeakMap<readonly string[], ReadonlySet<string>>();

/** Whether a VM's `allowedHosts` permit the host of this id, in constant time. */
export function mayRunOn({ allowedHosts }: Constrained, host: string): boolean {
  if (!allowedHosts) return true;
  let allowed = sets.get(allowedHosts);
  if (!allowed) sets.set(allowedHosts, (allowed = new Set(allowedHosts)));
  return allowed.has(host);
}

/** Refuses a VM, at `path`, whose `allowedHosts` name a host that is not among the keys of `hosts`. */
export function requireAllowedHosts(hosts: ReadonlyMap<string, unknown>, vm: Constrained, path: Path = []): void {
  const stray = vm.allowedHosts?.find((host) => !hosts.has(host));
  if (stray === undefined) return;
  throw new InputError(unknownName("host", stray, [...hosts.keys()]), { path: [...path, "allowedHosts"] });
}

/** A VM may demand more than its `cpu`, but a sample above this is a percentage or an amount, and no share. */
const MOST_USAGE = 5;

/** Why no host can hold a VM of this `cpu`, if that is so. */
export function oversize(cpu: number, largest: number): string | undefined {
  return cpu > largest ? `is sized for ${cpu} of cpu, and the largest host has ${largest}` : undefined;
}

export function requireShares({ id, usage }: Pick<Vm, "id" | "usage">, path: Path, warn: Warn): void {
  const sample = usage.find((share) => share > MOST_USAGE);
  if (sample === undefined) return;
  const reason = `${quote(id)} would use ${sample} times its cpu; usage is a share of cpu, such as 0.5 for 50%`;
  refuseToGuess(reason, warn, { path: [...path, "usage"] });
}
