/** Watts at evenly spaced loads from 0 to 100%, joined by straight lines. */
export type PowerCurve = readonly number[];

/** Average watts from SPECpower_ssj2008 results (Standard Performance Evaluation Corporation), as CloudSim lists them. */
export const SERVERS: Readonly<Record<string, PowerCurve>> = {
  "hp-ml110-g3": [105, 112, 118, 125, 131, 137, 147, 153, 157, 164, 169],
  "hp-ml110-g4": [86, 89.4, 92.6, 96, 99.5, 102, 106, 108, 112, 114, 117],
  "hp-ml110-g5": [93.7, 97, 101, 105, 110, 116, 121, 125, 129, 133, 135],
  "ibm-x3250-x3470": [41.6, 46.7, 52.3, 57.9, 65.4, 73, 80.7, 89.5, 99.6, 105, 113],
  "ibm-x3250-x3480": [42.3, 46.7, 49.7, 55.4, 61.8, 69.3, 76.1, 87, 96.1, 106, 113],
  "ibm-x3550-x5670": [66, 107, 120, 131, 143, 156, 173, 191, 211, 229, 247],
  "ibm-x3550-x5675": [58.4, 98, 109, 118, 128, 140, 153, 170, 189, 205, 222],
};

/** The watts drawn at `load`, from 0 to 1. A higher load draws the peak. */
export function wattsAt(curve: PowerCurve, load: number): number {
  const last = curve.length - 1;
  if (load >= 1) return curve[last];
  const position = Math.max(0, load) * last;
  const below = Math.floor(position);
  return curve[below] + (position - below) * (curve[below + 1] - curve[below]);
}
