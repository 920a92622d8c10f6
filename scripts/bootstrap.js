// The npm scripts start here, so that a machine with only Node and npm can install, build and run the workspace.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined);
const env = {
  ...process.env,
  PATH: `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

function exitOnFailure({ status, error }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs one of our own fixed command lines. Its output is shown only if it fails, and never on standard output. */
function quietly(commandLine) {
  const done = spawnSync(commandLine, { cwd: root, env, shell: true, encoding: "utf8", maxBuffer: Infinity });
  if (done.status !== 0) process.stderr.write(`${done.stdout}${done.stderr}`);
  exitOnFailure(done);
}

function node(script, args, cwd = root) {
  exitOnFailure(spawnSync(process.execPath, [join(root, script), ...args], { cwd, env, stdio: "inherit" }));
}

const locks = () => ["pnpm-lock.yaml", "node_modules/.pnpm/lock.yaml"].map(read);
/** Holds both lockfiles as they were after an install without the browser app's libraries. */
const PARTIAL_INSTALL = "node_modules/.installed-without-site";

function install(withSite) {
  const [wanted, installed] = locks();
  if (wanted === installed || (!withSite && read(PARTIAL_INSTALL) === wanted + installed)) return;
  console.error("Installing the dependencies...");
  const { packageManager } = JSON.parse(read("package.json"));
  const flags = `--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false`;
  quietly(`npx --yes ${packageManager} install ${flags}${withSite ? "" : ' --filter="!@cloudsched/web"'}`);
  if (!withSite) writeFileSync(join(root, PARTIAL_INSTALL), locks().join(""));
}

function buildApp() {
  install(false);
  quietly("turbo run build --filter=@cloudsched/benchmark");
}

/** The site is copied beside cli.js, where `ui` finds it and where a tarball holds it. */
function buildWithSite(filters) {
  install(true);
  quietly(`turbo run build --concurrency=100% ${filters}`);
  const copy = join(root, "apps/benchmark/dist/web");
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(root, "apps/web/dist"), copy, { recursive: true });
  // The scripts around it are CommonJS.
  writeFileSync(join(copy, "package.json"), '{ "type": "module" }\n');
}

const buildAll = () => buildWithSite("");
const buildApps = () => buildWithSite("--filter=@cloudsched/benchmark --filter=@cloudsched/web");

const commands = {
  build: buildAll,
  // npm runs this when it installs the repository from a git URL.
  prepare: buildApps,
  start(args) {
    (args[0] === "ui" ? buildApps : buildApp)();
    node("apps/benchmark/dist/cli.js", args.length > 0 ? args : ["demo"], process.env.INIT_CWD ?? process.cwd());
  },
  test(args) {
    buildApp();
    node("node_modules/vitest/vitest.mjs", ["run", ...args]);
  },
  "test:slow"(args) {
    buildAll();
    node("node_modules/vitest/vitest.mjs", ["run", "--mode=slow", ...args]);
  },
  bench(args) {
    buildAll();
    node("bench/run.js", args);
  },
};

const [command, ...args] = process.argv.slice(2);
commands[command](args);
