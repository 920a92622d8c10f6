import { cpSync, readdirSync } from "node:fs";
import { defineConfig } from "tsup";
import { bundledLicences } from "../../scripts/bundled-licences.js";

export default defineConfig({
  // A `*.entry.ts` is a program of its own, such as a worker thread's, and is built beside cli.js.
  entry: Object.fromEntries([
    ["cli", "src/cli.ts"],
    ...readdirSync("src", { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".entry.ts"))
      .map((file) => [file.replace(/^.*[\\/]|\.entry\.ts$/g, ""), `src/${file}`]),
  ]),
  format: "esm",
  target: "node20",
  clean: true,
  splitting: true,
  // All that package.json does not list under `dependencies` is bundled, since many small modules are slow to import.
  // Vega looks for `canvas`, and works without it.
  external: ["canvas"],
  // Bundled CommonJS modules call `require` for Node's own.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  esbuildPlugins: [bundledLicences],
  onSuccess: async () => cpSync("../../examples", "dist/examples", { recursive: true }),
});
