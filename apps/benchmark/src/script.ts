// Loads script.cjs, the bundle of programs.ts, from V8's code cache: compiling it would be half of a short command's time.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import type * as Programs from "./programs.js";

export function loadPrograms(): typeof Programs {
  const filename = join(__dirname, "script.cjs");
  // V8 itself would take a cache from another build of Node, or for another processor, and might crash on it.
  const cache = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
  const given = [require, pathToFileURL(filename).href];
  if (existsSync(cache)) {
    const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: readFileSync(cache) });
    return script.runInThisContext()(...given);
  }
  // Another Node did the build. From 22.1 on, Node can keep a cache of its own.
  (module.constructor as { enableCompileCache?(): unknown }).enableCompileCache?.();
  return module.require(filename)(...given);
}
