// Energy against overload. Runs of one policy that differ only in numeric options are joined into its trade-off curve.
import { type Comparison, ranked, type Run } from "@cloudsched/experiments";
import type { EnergyRow, EnergyScenario } from "@cloudsched/fgrsa-energy";
import { chart, type Figure } from "../../blocks.js";
import { category, DASHED_RULE, quantity } from "../../channels.js";
import { only, runColours } from "../../colours.js";
import { scaleFor, titleOn } from "./scales.js";

interface Point {
  readonly label: string;
  readonly curve: string;
  /** The options that vary along the curve, with their values here. */
  readonly setting: string;
  readonly energy: number;
  readonly overload: number;
}

const NUMERIC_SETTING = /^[^=]*=\s*[-+.\d][-+.\de]*\s*$/i;

/** `pabfd:detector=lr,parameter=1.3` lies on the curve `pabfd:detector=lr`. */
function curveOf(label: string): string {
  const [name, settings = ""] = label.split(/:(.*)/s);
  const fixed = settings.split(",").filter((setting) => setting !== "" && !NUMERIC_SETTING.test(setting));
  return fixed.length > 0 ? `${name}:${fixed.join(",")}` : name;
}

function pointsOf(runs: readonly Run<EnergyRow>[]): Point[] {
  return runs.map(({ label, options, metrics }) => {
    const others = runs.filter((other) => curveOf(other.label) === curveOf(label));
    const varied = Object.keys(options).filter((key) => others.some((other) => other.options[key] !== options[key]));
    return {
      label,
      curve: others.length > 1 ? curveOf(label) : label,
      setting: varied.map((key) => `${key}=${String(options[key] ?? "default")}`).join(","),
      energy: metrics.energyKwh,
      overload: metrics.overloadShare,
    };
  });
}

function describeCurves(points: readonly Point[]): string {
  const varying = points.filter(({ setting }) => setting !== "").sort((a, b) => a.overload - b.overload);
  const settingsOf = (name: string): string[] =>
    varying.filter(({ curve }) => curve === name).map(({ setting }) => setting);
  return [...new Set(varying.map(({ curve }) => curve))]
    .map((name) => `${name} with ${settingsOf(name).join(", ")}`)
    .join("; ");
}

export function energyAgainstOverload(comparison: Comparison<EnergyScenario, EnergyRow>): Figure {
  const values = pointsOf(ranked(comparison));
  const bound = comparison.bounds.energyKwh;
  const energies = [...values.map(({ energy }) => energy), bound];
  const scale = { ...scaleFor(energies), domain: [0.85 * Math.min(...energies), 1.1 * Math.max(...energies)] };
  const y = quantity("energy", titleOn(scale, "energy (kWh)"), { scale });
  const most = Math.max(0.01, ...values.map(({ overload }) => overload));
  const x = quantity("overload", "share of host time overloaded", {
    axis: { format: ".1~%", tickCount: 6 },
    scale: { domain: [-0.02 * most, 1.05 * most], nice: false },
  });
  // A curve has the colour of its best run.
  const firsts = values.filter((point) => point === values.find(({ curve }) => curve === point.curve));
  const { range } = only(runColours(comparison.problem, comparison.runs), firsts);
  const curves = { domain: firsts.map(({ curve }) => curve), range };
  const color = category("curve", curves);
  const boundData = { values: [{ energy: bound }] };
  const hasCurves = curves.domain.length < values.length;
  const line = { data: { values }, mark: { type: "line", strokeWidth: 1.5 }, encoding: { x, y, color } } as const;
  const label = { type: "text", text: "lower bound", align: "right", dx: -4, dy: 9 } as const;
  const dot = { type: "point", filled: true, size: hasCurves ? 45 : 110, opacity: 0.9 } as const;
  return {
    title: "Energy against overload",
    caption:
      "Lower and further left is better. No schedule that accepts every VM and overloads no host lies below the dashed line." +
      (hasCurves ? ` A curve joins the runs of one policy. From left to right: ${describeCurves(values)}.` : ""),
    body: chart({
      width: 620,
      height: 300,
      layer: [
        { data: boundData, mark: DASHED_RULE, encoding: { y } },
        { data: boundData, mark: label, encoding: { y, x: { value: "width" } } },
        ...(hasCurves ? [line] : []),
        { data: { values }, mark: dot, encoding: { x, y, color } },
      ],
    }),
  };
}
