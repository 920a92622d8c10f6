// Fails when a source file imports against the arrows of docs/architecture.md, or when files import each other in a circle.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";

const libraries = readdirSync("packages");
const below = (...upper) => libraries.filter((name) => !upper.includes(name));
const ALLOWED = {
  "packages/sim-core": [],
  "packages/core": ["sim-core"],
  "packages/formats": ["core"],
  "packages/experiments": below("experiments", "report"),
  "packages/report": below("report"),
  "apps/benchmark": libraries,
  "apps/web": libraries,
};
const ALLOWED_FOR_ALGORITHMS = ["core", "sim-core"];

// All that a command's file may load before its action, so that --help answers at once.
const COMMANDS = join("apps", "benchmark", "src", "commands");
const LOADED_FOR_HELP = /^(node:.*|commander|\.\.\/(flags|plugins|output\/terminal)\.js|.*\/package\.json)$/;
// The app writes files in one module.
const WRITES = /\b(writeFile|appendFile|rename|mkdir|createWriteStream)(Sync)?\(/;
const WRITER = join("apps", "benchmark", "src", "output", "files.ts");

// The layers inside an algorithm package, by the first name under src/.
const CHECKER = ["check", "metrics", "scoring"];
const SCHEDULERS = ["schedulers", "planning", "search"];
const SIMULATOR = ["simulation", "simulate", "live"];
const KEPT_APART = [
  { from: [...CHECKER, "bounds"], to: [...SCHEDULERS, ...SIMULATOR] },
  { from: SCHEDULERS, to: CHECKER },
];

function packageFault(folder, file, specifier) {
  if (specifier.startsWith(".")) {
    return relative(folder, join(dirname(file), specifier)).startsWith("..") && "it lies outside the package";
  }
  if (specifier.startsWith("@cloudsched/")) {
    const allowed = ALLOWED[folder] ?? ALLOWED_FOR_ALGORITHMS;
    return !allowed.includes(specifier.split("/")[1]) && "no arrow leads there";
  }
  return isBuiltin(specifier) && folder !== "apps/benchmark" && "this package must run in a browser";
}

function* appFaults(file, text) {
  if (file !== WRITER && WRITES.test(text)) yield `${file} may not write files: ${WRITER} does`;
  if (dirname(file) !== COMMANDS) return;
  for (const [, specifier] of text.matchAll(/^import (?!type )[^;]*"(.+)";/gm)) {
    if (!LOADED_FOR_HELP.test(specifier))
      yield `${file} may import ${specifier} only in its action, since --help loads it`;
  }
}

/** The shortest chain of imports from `start` to a file that `isGoal` accepts, or undefined. */
function chainFrom(graph, start, isGoal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of graph.get(file) ?? []) {
      if (isGoal(next)) return [...chain, next];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

/** Type imports and dynamic ones count too. */
function* faultsOf(folder) {
  const root = join(folder, "src");
  const graph = new Map();
  for (const name of readdirSync(root, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    const file = join(root, name);
    const text = readFileSync(file, "utf8");
    if (folder === "apps/benchmark") yield* appFaults(file, text);
    const specifiers = ts.preProcessFile(text, true, true).importedFiles.map((one) => one.fileName);
    for (const specifier of specifiers) {
      const why = packageFault(folder, file, specifier);
      if (why) yield `${file} may not import ${specifier}: ${why}`;
    }
    const local = specifiers.filter((specifier) => specifier.startsWith("."));
    graph.set(
      name.replace(/\.tsx$/, ".ts"),
      local.map((specifier) => join(dirname(name), specifier).replace(/\.js$/, ".ts")),
    );
  }

  const isIn = (layer, name) => layer.includes(name.split(sep)[0].replace(/\.ts$/, ""));
  const inCircles = new Set();
  for (const name of graph.keys()) {
    const circle = !inCircles.has(name) && chainFrom(graph, name, (other) => other === name);
    if (circle) yield `${root} has an import cycle: ${circle.join(" -> ")}`;
    for (const member of circle || []) inCircles.add(member);
    for (const { from, to } of folder in ALLOWED ? [] : KEPT_APART) {
      const chain = isIn(from, name) && chainFrom(graph, name, (other) => isIn(to, other));
      if (chain) yield `${root}: a checker shares no logic with a scheduler, but ${chain.join(" -> ")}`;
    }
  }
}

for (const folder of [...libraries.map((name) => `packages/${name}`), "apps/benchmark", "apps/web"]) {
  for (const fault of faultsOf(folder)) {
    console.error(fault);
    process.exitCode = 1;
  }
}
