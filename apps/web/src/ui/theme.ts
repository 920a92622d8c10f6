// Light and dark. The system decides, until the user does.
import { channelsOf, hexOf } from "@cloudsched/report/internal";
import { create } from "zustand";

const KEY = "cloudsched-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export const useIsDark = create<boolean>(() => false);

function apply(): void {
  const theme = localStorage.getItem(KEY) ?? (system.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  useIsDark.setState(theme === "dark", true);
}

export function toggleTheme(): void {
  localStorage.setItem(KEY, useIsDark.getState() ? "light" : "dark");
  apply();
}

system.addEventListener("change", apply);
apply();

/** The page's dark surface and its text, which white and black become. */
const [SURFACE, INK] = [channelsOf("#191d24"), channelsOf("#e8ebf0")];

/** A report's `#rrggbb` on a dark page: greys are turned round, and dark colours are lightened. */
function onDark(colour: string): string {
  const channels = channelsOf(colour);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  const lightness = (least + most) / 510;
  const lift = Math.max(0, 0.48 - lightness);
  // A pale blue is as near to white as a grey, but far more saturated.
  const isGrey = most - least <= Math.min(23, 0.3 * 255 * (1 - Math.abs(2 * lightness - 1)) + 1);
  const shown = isGrey
    ? INK.map((ink, at) => ink + (SURFACE[at] - ink) * lightness)
    : channels.map((channel) => Math.min(255, channel * (1 + 0.8 * lift) + 130 * lift));
  return hexOf(shown);
}

const unchanged = (colour: string): string => colour;

/** Gives a report's colour as this page shows it. */
export function useThemed(): (colour: string) => string {
  return useIsDark() ? onDark : unchanged;
}

/** For what CSS does not reach, such as a canvas. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
