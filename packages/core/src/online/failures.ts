// What all live APIs do alike when a real system departs from the plan.

/** A `draining` machine finishes what it runs and is given nothing new. A `lost` one runs nothing. */
export type MachineStatus = "up" | "draining" | "lost";

/** When to expect the end of something that still runs. Once overdue, it is expected to take as long again as it is late. */
export function expectedEnd(estimatedEnd: number, now: number): number {
  return now <= estimatedEnd ? estimatedEnd : now + (now - estimatedEnd);
}
