import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { version } from "../package.json";
import { parseAddress } from "../src/sweep/queue/address.js";
import { connect } from "../src/sweep/queue/connection.js";
import { CLI } from "./cli.js";
import { hasRedis, PASSWORD, startRedis } from "./redis-support.js";
import {
  makespansIn,
  runsIn,
  SERIAL,
  SERIAL_FILES,
  SERIAL_MAKESPANS,
  SERIAL_SWEEP,
  start,
  until,
} from "./sweep-support.js";

test("an address needs a host, and a faulty one is not repeated", () => {
  expect(parseAddress("rediss://me:a%2Fb@[::1]:7000/2")).toEqual({
    host: "::1",
    port: 7000,
    db: 2,
    username: "me",
    password: "a/b",
    tls: {},
  });
  for (const text of ["", "redis://", "lab:6379", "http://lab", "redis://me:12/sesame@lab", "redis://:sesame%@lab"]) {
    expect(() => parseAddress(text)).toThrow(/^--queue: expected redis(?!.*sesame)/);
  }
});

test("rediss:// tells the server its name", async () => {
  const names: string[] = [];
  const server = createServer({ SNICallback: (name, done) => done(new Error(String(names.push(name)))) }).listen(
    0,
    "localhost",
  );
  await once(server, "listening");
  onTestFinished(() => void server.close());
  await expect(connect(parseAddress(`rediss://localhost:${(server.address() as AddressInfo).port}`))).rejects.toThrow(
    "Redis at localhost",
  );
  expect(names).toEqual(["localhost"]);
});

describe.skipIf(!hasRedis)("with Redis", () => {
  let url: string;
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeEach(async () => void ({ url } = redis = await startRedis()));

  const worker = (folder: string, flags: string[], cli?: string) =>
    start(folder, ["worker", "--queue", url, "--jobs", "1", ...flags], cli);

  test("workers need none of the sweep's files, and a killed one's run is done again and counted once", async () => {
    const folder = folderWith(SERIAL_FILES);
    const doomedFolder = folderWith({ "serial.mjs": SERIAL, hold: "" });
    const doomed = worker(doomedFolder, ["--plugin", "serial.mjs"]);
    const sweep = start(folder, [...SERIAL_SWEEP, "out", "--queue", url]);
    await until(() => existsSync(join(doomedFolder, "holding")) && runsIn(folder, "out").length === 5);
    await doomed.kill();
    const heir = worker(folderWith({ "renamed.mjs": SERIAL }), ["--plugin", "renamed.mjs"]);

    expect(await sweep.status, sweep.output).toBe(0);
    expect(makespansIn(folder, "out")).toEqual(SERIAL_MAKESPANS);
    const written = ["report.html", "sweep.json"].map((name) => readFileSync(join(folder, "out", name), "utf8"));
    expect([...written, sweep.output, doomed.output, heir.output].join()).not.toContain(PASSWORD);
  });

  test.each([
    ["lacks the plug-in, though the file is at hand", [], 'it needs the plug-in "serial"'],
    ["has other code under its name", ["--plugin", "edited.mjs"], "differs from the sweep's"],
    ["is of another version", ["--plugin", "serial.mjs"], `made with cloudsched ${version}, and the worker has 99.0.0`],
  ])("a worker refuses a sweep if it %s", async (_, flags, message) => {
    const folder = folderWith({
      ...SERIAL_FILES,
      "edited.mjs": `${SERIAL}\n// edited`,
      "package.json": { type: "module" },
    });
    const refusing = worker(folder, flags, message.includes("99.0.0") ? builtAs("99.0.0", folder) : CLI);
    const sweep = start(folder, [...SERIAL_SWEEP, "out", "--queue", url]);
    expect(await sweep.status, sweep.output).toBe(2);
    expect(sweep.output).toContain(message);
    await until(() => refusing.output.includes(message));
    expect(runsIn(folder, "out")).toEqual([]);
  });

  /** A sweep whose only worker is held in its sixth run. */
  async function heldSweep(...flags: string[]) {
    const folder = folderWith({ ...SERIAL_FILES, hold: "" });
    worker(folder, ["--plugin", "serial.mjs"]);
    const sweep = start(folder, [...SERIAL_SWEEP, "out", "--queue", url, "--no-report", ...flags]);
    await until(() => existsSync(join(folder, "holding")) && runsIn(folder, "out").length === 5);
    return { folder, sweep, release: () => rmSync(join(folder, "hold")) };
  }

  test("a sweep ends whole, though Redis evicts jobs, refuses a reply and restarts empty", async () => {
    const { folder, sweep, release } = await heldSweep();
    const losses = (count: number) => until(() => sweep.output.split("queueing again").length > count);
    const client = new Redis(url).on("error", () => {});
    onTestFinished(() => client.disconnect());
    await client.del("bull:cloudsched:wait");
    await losses(1);
    const requeued = await vi.waitUntil(() => client.lindex("bull:cloudsched:wait", 0), 20_000);
    await client.del(`bull:cloudsched:${requeued}`);
    await losses(2);
    redis.server.kill("SIGKILL");
    await once(redis.server, "exit");
    await startRedis(redis.port);
    await losses(3);
    await client.config("SET", "maxmemory", "1");
    release();
    await vi.waitUntil(async () => /errorstat_OOM:count=([4-9]|\d\d)/.test(await client.info("errorstats")), 20_000);
    await client.config("SET", "maxmemory", "0");

    expect(await sweep.status, sweep.output).toBe(0);
    expect(makespansIn(folder, "out")).toEqual(SERIAL_MAKESPANS);
  });

  test.each(["SIGKILL", "SIGSTOP"] as const)(
    "a sweep gives up on a server that stays away after %s, and keeps its runs",
    async (signal) => {
      const { folder, sweep } = await heldSweep("--queue-timeout", "1");
      redis.server.kill(signal);
      expect(await sweep.status, sweep.output).toBe(2);
      expect(sweep.output).toMatch(/error: Redis at .*: no answer for 1 s. The runs so far are kept/);
      expect(runsIn(folder, "out")).toHaveLength(5);
    },
  );

  test("a wrong password is bad input, and is not shown", async () => {
    const command = start(folderWith(), ["worker", "--queue", url.replace(PASSWORD, "open-barley")]);
    expect(await command.status).toBe(2);
    expect(command.output).toMatch(/^error: Redis at 127.0.0.1:\d+: WRONGPASS/);
    expect(command.output).not.toContain("barley");
  });
});

/** A copy of the built command line that believes it is another version. */
function builtAs(other: string, folder: string) {
  const dist = join(folder, "dist");
  cpSync(dirname(CLI), dist, { recursive: true, filter: (file) => !file.endsWith(".cache") });
  symlinkSync(join(dirname(CLI), "../node_modules"), join(folder, "node_modules"));
  for (const name of readdirSync(dist).filter((file) => /\.c?js$/.test(file))) {
    const code = readFileSync(join(dist, name), "utf8");
    writeFileSync(join(dist, name), code.replaceAll(`"${version}"`, `"${other}"`));
  }
  return join(dist, "cli.js");
}
