import { cpSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { bundledLicences } from "../../scripts/bundled-licences.js";
import { directImports } from "./build/direct-imports.js";
import { buildLibraries, loadOnFirstUse } from "./build/libraries.js";
import { buildEntries, buildScript, writeCodeCache } from "./build/script.js";

export default defineConfig({
  entry: ["src/programs.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  splitting: true,
  // All that package.json does not list under `dependencies` is bundled, since many small modules are slow to import.
  esbuildPlugins: [directImports, loadOnFirstUse(), bundledLicences],
  async onSuccess() {
    await buildScript();
    await buildLibraries();
    await buildEntries();
    cpSync("../../examples", "dist/examples", { recursive: true });
    writeFileSync("dist/examples/package.json", '{ "type": "module" }\n');
    writeCodeCache();
  },
});
