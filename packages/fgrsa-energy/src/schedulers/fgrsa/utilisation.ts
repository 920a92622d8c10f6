import type { Load, PlannedHost } from "../../planning/planned.js";

/** The highest of the four utilisations. */
export function loadOf({ capacity, planned }: PlannedHost, load: Load = planned): number {
  const { cpu, memory, storage, bandwidth } = load;
  const share = (amount: number, of: number): number => (of > 0 ? amount / of : 0);
  return Math.max(
    cpu / capacity.cpu,
    share(memory, capacity.memory),
    share(storage, capacity.storage),
    share(bandwidth, capacity.bandwidth),
  );
}
