// The VMs' usage histories on one time axis, and the part of it that a plan must hold over.

export const DAY = 86_400;

/** CPU demand in each interval that a plan is judged on. */
export type Profile = Float64Array;

/**
 * The usage in an interval, counted from the first sample, that may lie before or after the history. There it is taken
 * from the same time on another day, or, if less than a day is known, to be the VM's peak. With no samples it is 1.
 */
export function usageAt(usage: readonly number[], interval: number): (at: number) => number {
  const period = Math.round((Math.floor((usage.length * interval) / DAY) * DAY) / interval);
  const peak = usage.length === 0 ? 1 : usage.reduce((most, sample) => Math.max(most, sample));
  return (at) => {
    if (at >= 0 && at < usage.length) return usage[at];
    if (period === 0) return peak;
    const periods = at < 0 ? Math.ceil(-at / period) : -Math.ceil((at + 1 - usage.length) / period);
    return usage[at + period * periods];
  };
}

/** The ages of the samples, from 1 for the latest, that fall into the next `horizon` seconds on earlier days. */
export function agesWithin(length: number, interval: number, horizon: number = Infinity): number[] {
  return Array.from({ length }, (_, at) => length - at).filter((age) => {
    const start = (DAY - ((age * interval) % DAY)) % DAY;
    return start < horizon || start + interval > DAY;
  });
}

/** Each VM's demand at these ages, by id. */
export function profilesOf(
  vms: readonly { readonly id: string; readonly cpu: number; readonly usage: readonly number[] }[],
  interval: number,
  ages: readonly number[],
): Map<string, Profile> {
  return new Map(
    vms.map(({ id, cpu, usage }) => {
      const at = usageAt(usage, interval);
      return [id, new Float64Array(ages.length).map((_, sample) => cpu * at(usage.length - ages[sample]))];
    }),
  );
}

export function sumOf<Vm>(vms: readonly Vm[], profileOf: (vm: Vm) => Profile, length: number): Profile {
  const sum = new Float64Array(length);
  for (const profile of vms.map(profileOf)) for (let at = 0; at < length; at++) sum[at] += profile[at];
  return sum;
}
