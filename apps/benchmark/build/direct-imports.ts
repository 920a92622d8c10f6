// esbuild loads every module behind a package's entry point with the first import of it, which would slow each command's
// start. So the app's build imports each name of `core` and `formats` from the module that defines it.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Plugin } from "esbuild";

const IMPORT = /^(import|export) \{([^}]*)\} from "@cloudsched\/(core|formats)(?:\/(internal))?";/gm;
const EXPORT = /^export (?:\*|\{([^}]*)\}) from "(\..*)\.js";/gm;

const valuesIn = (list: string): string[] =>
  list.split(",").flatMap((name) => (/^\s*(type |$)/.test(name) ? [] : name.trim()));

/** The file of each value that an entry point passes on under its own name. */
function filesOf(entry: string): [name: string, file: string][] {
  return [...readFileSync(entry, "utf8").matchAll(EXPORT)].flatMap(([, list, path]) => {
    const file = resolve(dirname(entry), `${path}.ts`);
    return list === undefined ? filesOf(file) : valuesIn(list).map((name): [string, string] => [name, file]);
  });
}

export const directImports: Plugin = {
  name: "direct-imports",
  setup(build) {
    const entries = new Map<string, Map<string, string>>();
    function direct(_: string, keyword: string, list: string, name: string, part: string = "index"): string {
      const entry = resolve(`../../packages/${name}/src/${part}.ts`);
      const files = entries.get(entry) ?? new Map(filesOf(entry));
      entries.set(entry, files);
      const from = (value: string): string => JSON.stringify(files.get(value.split(" ")[0]) ?? entry);
      return valuesIn(list)
        .map((value) => `${keyword} { ${value} } from ${from(value)};`)
        .join("");
    }
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(IMPORT, direct),
      loader: "ts",
    }));
  },
};
