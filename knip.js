import { readFileSync } from "node:fs";

const dependenciesOf = (folder) => Object.keys(JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).dependencies);

export default {
  ignore: ["test/fixtures/**"],
  ignoreBinaries: ["redis-server", "pdftotext", "pdflatex", "gvpr", "groovy", /^g\+\+$/],
  // The declaration files of the algorithm packages name its types.
  ignoreDependencies: ["zod"],
  workspaces: {
    ".": {
      entry: [
        "bench/*.bench.js",
        "bench/run.js",
        "bench/*.cjs",
        "test/*.slow.test.ts",
        "examples/*.js",
        "examples/plugins/*.{js,ts}",
      ],
      // The app's dependencies, for an install from git, and programs that the scripts and tests start.
      ignoreDependencies: [...dependenciesOf("."), "pnpm", "turbo"],
    },
    // Its tests read scenarios of real problems.
    "packages/formats": { ignoreDependencies: [/^@cloudsched\//] },
    "apps/web": { entry: ["src/worker/{main,highs}.ts", "src/code/templates/*.js", "test/*.slow.test.ts"] },
    "apps/benchmark": {
      entry: ["src/cli.ts", "src/**/*.entry.ts", "build/*.cjs", "test/*.slow.test.ts"],
      // A bundled library imports it. test/install.slow.test.ts keeps the list whole.
      ignoreDependencies: ["highs"],
    },
  },
};
