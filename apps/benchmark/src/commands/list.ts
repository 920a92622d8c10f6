import type { Option } from "@cloudsched/core";
import type { Command } from "commander";
import { PLUGIN } from "../flags.js";
import { print } from "../output/terminal.js";

/** By problem: where the algorithms that do not always run by default do so. */
const SUITED: Readonly<Record<string, string | undefined>> = { dag: "tasks without edges" };

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the problems, their algorithms and the algorithms' options")
    .option("--json", "print the list as JSON")
    .option(...PLUGIN)
    .action(list);
}

async function list({ json, plugin }: { readonly json?: boolean; readonly plugin?: string[] }): Promise<void> {
  const { FORMAT_VERSION, PROBLEMS, schedulersOf } = await import("@cloudsched/experiments");
  const { printJson } = await import("../output/json.js");
  const { loadPlugins } = await import("../plugins.js");

  const plugins = await loadPlugins(plugin);
  const problems = (await Promise.all(PROBLEMS.map((entry) => entry.load()))).map((problem) => {
    const { name, description, metrics } = problem;
    const algorithms = schedulersOf(problem, plugins).map((one) => {
      const { name, description = "", optIn = false, options = {} } = one;
      return { name, description, optIn, conditional: one.runsByDefault !== undefined, options };
    });
    return { name, description, metrics, algorithms };
  });
  if (json) return printJson({ formatVersion: FORMAT_VERSION, problems });

  const width = Math.max(...problems.flatMap(({ algorithms }) => algorithms.map(({ name }) => name.length))) + 2;
  const sections = problems.map(({ name, description, algorithms }) => [
    `${name}: ${description}`,
    ...algorithms.flatMap(({ optIn, conditional, ...algorithm }) => {
      const suited = conditional ? ` (by default only on ${SUITED[name] ?? "scenarios that suit it"})` : "";
      return [
        `  ${algorithm.name.padEnd(width)}${algorithm.description}${optIn ? " (only with -a)" : suited}`,
        ...Object.entries(algorithm.options).map(([key, option]) => `${" ".repeat(width + 4)}${describe(key, option)}`),
      ];
    }),
  ]);
  print(sections.map((lines) => lines.join("\n")).join("\n\n"));
}

function describe(key: string, { default: value, description, choices }: Option): string {
  const setting = value === null ? `${key} (off)` : `${key}=${String(value)}`;
  return `${setting}  ${description}${choices ? ` [${choices.join(", ")}]` : ""}`;
}
