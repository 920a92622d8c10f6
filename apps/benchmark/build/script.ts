// Joins the app's modules into one script with a code cache, which Node 20 cannot keep for ES modules.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

/** What these runs compile goes into the cache. */
const USUAL_RUNS = [
  ["dist/examples/dag.yaml", "-a", "heft"],
  ["dist/examples/batch.yaml", "-a", "easy", "--json"],
];

/** It starts from the built modules and not from the sources, of which esbuild would then keep all that is unused. */
export async function buildScript(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ["dist/programs.js"],
    write: false,
    minifyWhitespace: true,
    lineLimit: 160,
    bundle: true,
    platform: "node",
    format: "iife",
    globalName: "programs",
    packages: "external",
    ignoreAnnotations: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
  });
  for (const file of readdirSync("dist")) if (file.endsWith(".js")) rmSync(`dist/${file}`);
  // As ASCII it is read without decoding, and takes one byte for each character.
  const code = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // The function is both the script's value and, if it is required, its export.
  const start = `function (require, moduleUrl) {"use strict";\n${code}return programs}`;
  writeFileSync("dist/script.cjs", `(typeof module === "object" ? module : {}).exports = ${start};\n`);
}

/** A `*.entry.ts` is a file that Node starts, such as cli.js. They are CommonJS, which starts sooner. */
export async function buildEntries(): Promise<void> {
  const entryPoints = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".entry.ts"))
    .map((file) => ({ in: `src/${file}`, out: basename(file, ".entry.ts") }));
  await build({ entryPoints, outdir: "dist", bundle: true, platform: "node", format: "cjs" });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
}

export function writeCodeCache(): void {
  const cache = `dist/script.cjs.${process.version}-${process.platform}-${process.arch}.cache`;
  // V8 passes over a cache that it cannot use, such as this one.
  writeFileSync(cache, Buffer.alloc(64));
  const env = { ...process.env, CODE_CACHE: cache };
  for (const run of USUAL_RUNS)
    execFileSync(process.execPath, ["--require", "./build/write-cache.cjs", "dist/cli.js", "run", ...run], {
      env,
      stdio: "pipe",
    });
}
