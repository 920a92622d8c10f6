import { create } from "zustand";

/** A bar of an algorithm's schedule, whose step "See why" is to open on. */
export interface Asked {
  readonly label: string;
  readonly id: string;
  readonly start: number;
}

export const useAsked = create<Asked | undefined>(() => undefined);
