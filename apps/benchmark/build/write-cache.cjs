// Loaded before cli.js. On exit it writes what V8 has compiled of the app's script to the file in CODE_CACHE.
const { writeFileSync } = process.getBuiltinModule("node:fs");
const vm = process.getBuiltinModule("node:vm");

vm.Script = class extends vm.Script {
  constructor(...given) {
    super(...given);
    process.on("exit", () => writeFileSync(process.env.CODE_CACHE, this.createCachedData()));
  }
};
