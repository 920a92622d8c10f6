// The packages as a stranger gets them: packed, and installed into empty projects outside the checkout.
import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../testing/folder.js";
import { addressOf } from "../testing/served.js";
import { codeBlocks, LIBRARIES, readFromRoot, ROOT, succeed } from "../testing/workspace.js";

const tarballs = mkdtempSync(join(tmpdir(), "cloudsched-packed-"));
const tarballOf = (name: string) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) => new RegExp(`^cloudsched-${name}-\\d`).test(file))!,
  );
const bytesOf = (name: string) => new Uint8Array(readFileSync(tarballOf(name)));
const publintMessages = async (name: string) =>
  (await publint({ strict: true, pack: { tarball: bytesOf(name).buffer } })).messages;
const manifestOf = (folder: string) => JSON.parse(readFromRoot(`${folder}/package.json`));

beforeAll(() => void succeed(ROOT, join(ROOT, "node_modules/.bin/pnpm"), "-r", "pack", "--pack-destination", tarballs));
afterAll(() => rmSync(tarballs, { recursive: true }));

/** An empty project with one package. Its siblings come from their tarballs, and only if it depends on them. */
function projectWith(name: string) {
  const from = (one: string) => [`@cloudsched/${one}`, `file:${tarballOf(one)}`];
  const manifest = {
    dependencies: Object.fromEntries([from(name)]),
    overrides: Object.fromEntries(LIBRARIES.map(from)),
  };
  const project = folderWith({ "package.json": manifest });
  succeed(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund");
  expect(readdirSync(join(project, "node_modules/@cloudsched", name))).toEqual(
    expect.arrayContaining(["LICENSE", "README.md", "dist"]),
  );
  return project;
}

describe.each(LIBRARIES)("@cloudsched/%s", (name) => {
  test("passes publint and attw, and has keywords", async () => {
    expect(await publintMessages(name)).toEqual([]);
    expect(await checkPackage(createPackageFromTarballData(bytesOf(name)))).toMatchObject({ problems: [] });
    expect(manifestOf(`packages/${name}`).keywords.length).toBeGreaterThan(2);
  });

  test("runs its README alone, and gives the same names to import and require", () => {
    const project = projectWith(name);
    cpSync(join(ROOT, "examples"), join(project, "examples"), { recursive: true });
    const programs = codeBlocks(readFromRoot(`packages/${name}/README.md`), "js");
    expect(programs).not.toEqual([]);
    for (const code of programs) {
      writeFileSync(join(project, "program.mjs"), code);
      succeed(project, process.execPath, "program.mjs");
    }
    const names = (load: string) =>
      succeed(
        project,
        process.execPath,
        "-e",
        `(async () => console.log(Object.keys(await ${load}("@cloudsched/${name}")).sort().join()))()`,
      );
    expect(names("require")).toBe(names("import"));
  });

  // formats reads from the disk, and the other two import it.
  if (["formats", "experiments", "report"].includes(name)) return;
  test("bundles for a browser, and works where nothing of Node's exists", async () => {
    const entryPoints = [join(ROOT, `packages/${name}/dist/index.js`)];
    const settings = {
      bundle: true,
      write: false,
      platform: "browser",
      globalName: "library",
      tsconfigRaw: {},
    } as const;
    const library = runInNewContext(`${buildSync({ entryPoints, ...settings }).outputFiles[0].text}; library`, {
      performance,
    });
    const exported = Object.values<{ parse?: unknown; schedulers?: unknown[] }>(library);
    expect(exported).not.toEqual([]);
    for (const problem of exported.filter((value) => value.schedulers)) {
      const { metrics } = await problem.run(problem.parse({ generate: {} }), problem.schedulers[0]);
      expect(metrics[problem.objective]).toBeGreaterThanOrEqual(0);
    }
  });
});

test.each([
  ["dag-signal", "heft"],
  ["dag-signal", "sd"],
  ["ahp-qlearning", "greedy"],
  ["topology-aware", "topologyAware"],
  ["fuzzy-clustering", "minCost"],
])("of %s, %s alone bundles to at most 40 kB, with no warning", (name, scheduler) => {
  const stdin = { contents: `export { ${scheduler} } from "./packages/${name}/dist/index.js"`, resolveDir: ROOT };
  const settings = { bundle: true, minify: true, format: "esm", write: false, tsconfigRaw: {} } as const;
  const { outputFiles, warnings } = buildSync({ stdin, ...settings });
  expect(outputFiles[0].contents.length).toBeLessThanOrEqual(40_000);
  expect(warnings).toEqual([]);
});

describe("the command line", () => {
  const makespanIn = (project: string) => {
    writeFileSync(
      join(project, "s.yaml"),
      "problem: dag\nmachines: [{id: m, speed: 2}]\ntasks: [{id: t, work: 3, count: 2}]\nlatency: 1 ms",
    );
    const printed = succeed(
      project,
      join(project, "node_modules/.bin/cloudsched"),
      "run",
      "s.yaml",
      "--json",
      "--out",
      "out",
    );
    expect(existsSync(join(project, "out/report.html"))).toBe(true);
    return JSON.parse(printed).results[0].metrics.makespan;
  };

  async function expectSiteIn(project: string) {
    const server = spawn(join(project, "node_modules/.bin/cloudsched"), ["ui", "--port", "0", "--no-open"]);
    onTestFinished(() => void server.kill());
    const address = await addressOf(server);
    const [, script] = /<script type="module".* src="(.+?)"/.exec(await (await fetch(address)).text())!;
    expect((await fetch(new URL(script, address))).status).toBe(200);
  }

  test("works from its tarball", { timeout: 600_000 }, async () => {
    expect(await publintMessages("benchmark")).toEqual([]);
    const project = projectWith("benchmark");
    expect(makespanIn(project)).toBe(3);
    const installed = (...args: string[]) => succeed(project, join(project, "node_modules/.bin/cloudsched"), ...args);
    expect(installed("demo").match(/^lower bound/gm)).toHaveLength(7);
    await expectSiteIn(project);
  });

  test("depends on every package that is not in its bundle", () => {
    const script = readFileSync(join(ROOT, "apps/benchmark/dist/script.cjs"), "utf8");
    const packages = [...script.matchAll(/require\d*\("((?:@[^/"]+\/)?[\w:-]+)[^"]*"\)/g)]
      .map(([, name]) => name)
      // fdir looks for picomatch, and works without it.
      .filter((name) => !isBuiltin(name) && name !== "picomatch");
    expect(packages).toContain("tinypool");
    const declared = Object.keys(manifestOf("apps/benchmark").dependencies);
    expect(packages.filter((name) => !declared.includes(name))).toEqual([]);
  });

  test("has its dependencies at the root too, where an install from git reads them", () => {
    expect(manifestOf(".").dependencies).toEqual(manifestOf("apps/benchmark").dependencies);
  });

  test.skipIf(!existsSync(join(ROOT, ".git")))("works from a git URL", { timeout: 600_000 }, async () => {
    const project = folderWith({ "package.json": {} });
    succeed(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `git+file://${ROOT}`);
    expect(makespanIn(project)).toBe(3);
    await expectSiteIn(project);
  });
});
