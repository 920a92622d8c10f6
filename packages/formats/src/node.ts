// Node's modules are asked for when they are used, so that the package's main entry bundles for a browser.
// Files are read synchronously, which is quicker, and short beside the parsing that follows.
import { LIMITS, requireWithin } from "@cloudsched/core";
import type { FileSystem } from "./file-system.js";
import { withinLimit } from "./files.js";

export const disk: FileSystem = {
  async kindOf(path) {
    const { lstatSync, statSync } = process.getBuiltinModule("node:fs");
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.isFile() ? "file" : "other";
    return lstatSync(path).isDirectory() ? "folder" : "linked folder";
  },
  async read(file) {
    const { createReadStream, readFileSync, statSync } = process.getBuiltinModule("node:fs");
    const stats = statSync(file);
    requireWithin(stats.size, LIMITS.fileBytes, "bytes");
    if (stats.isFile()) return readFileSync(file);
    // A pipe does not tell its size beforehand.
    return process.getBuiltinModule("node:stream/consumers").buffer(withinLimit(createReadStream(file)));
  },
  list: (folder) => process.getBuiltinModule("node:fs/promises").readdir(folder),
  gunzip: (bytes) =>
    process
      .getBuiltinModule("node:zlib")
      .createGunzip({ chunkSize: 1 << 20 })
      .end(bytes),
};
