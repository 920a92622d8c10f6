import { Random } from "@cloudsched/sim-core";
import { describe, expect, test } from "vitest";
import { createFleet, energy, type EnergyScheduler, type Fleet, InputError, restoreFleet } from "../src/index.js";
import { hostsWith } from "./scenarios.js";

const ALL = energy.schedulers.map(({ name }) => name);
const layout = (fleet: Pick<Fleet, "inspect">) => fleet.inspect().hosts.map(({ vms }) => vms.join(""));

test("a fleet is driven by hand, through a failed migration and one that ends", () => {
  const fleet = createFleet({ hosts: hostsWith({}, {}) }, { algorithm: "fgrsa" });
  expect(["a", "b", "c"].map((id) => fleet.arrive({ id, cpu: 70 }))).toEqual(["h0", "h1", undefined]);
  fleet.record("a", 0.5);
  fleet.record("b", 0.1);
  const counts = () => fleet.hosts.map(({ vms }) => vms.size);
  expect(fleet.rebalance(300)).toEqual([{ vm: "b", to: "h0" }]);
  expect(counts()).toEqual([2, 1]);
  fleet.abortMigration("b");
  expect(counts()).toEqual([1, 1]);
  expect(fleet.rebalance(600)).toEqual([{ vm: "b", to: "h0" }]);
  fleet.finishMigration("b");
  fleet.leave("a");
  expect(counts()).toEqual([1, 0]);
  for (const misuse of [() => fleet.leave("a"), () => fleet.record("b", -1), () => fleet.finishMigration("b")]) {
    expect(misuse).toThrow(InputError);
  }
});

describe.each(ALL)("under %s", (algorithm) => {
  function fleetWith(...vms: [id: string, host: string, fields?: object][]) {
    const fleet = createFleet({ hosts: hostsWith({}, {}) }, { algorithm, retries: 1 });
    for (const [id, host, fields] of vms) fleet.adopt({ id, cpu: 30, ...fields }, host);
    return fleet;
  }

  test("a drained host is emptied of all but its pinned VMs, and takes none until it is back", () => {
    const fleet = fleetWith(["a", "h0"], ["p", "h0", { pinned: true }]);
    fleet.drained("h0");
    expect(fleet.rebalance(300)).toEqual([{ vm: "a", to: "h1" }]);
    expect(fleet.inspect()).toMatchObject({ migrating: [{ vm: "a", from: "h0", to: "h1" }], misplaced: ["p"] });
    fleet.finishMigration("a");
    expect(fleet.arrive({ id: "n", cpu: 5, allowedHosts: ["h0"] })).toBeUndefined();
    fleet.added("h0");
    expect(fleet.arrive({ id: "n", cpu: 5, allowedHosts: ["h0"] })).toBe("h0");
  });

  test("a migration that keeps failing is given up", () => {
    const fleet = fleetWith(["a", "h0"]);
    fleet.drained("h0");
    expect([300, 600].map((now) => [fleet.rebalance(now).length, fleet.failed("a")])).toEqual([
      [1, true],
      [1, false],
    ]);
    expect([fleet.rebalance(900), fleet.inspect().pinned]).toEqual([[], ["a"]]);
  });

  test("a lost host's VMs start again where they may, and an added host takes the rest", () => {
    const replica = { antiAffinity: "db" };
    const fleet = fleetWith(["a", "h0"], ["b", "h0", replica], ["p", "h0", { pinned: true }], ["c", "h1", replica]);
    expect(fleet.lost("h0")).toEqual({ restart: [{ vm: "a", to: "h1" }], rejected: ["b", "p"], aborted: [] });
    fleet.added({ id: "h2", cpu: 100, power: [100, 200] });
    expect(fleet.arrive({ id: "b", cpu: 30, ...replica })).toBe("h2");
    expect(layout(fleet)).toEqual(["", "ca", "b"]);
  });

  test("a VM whose target is lost stays where it was", () => {
    const fleet = fleetWith(["a", "h0"]);
    fleet.drained("h0");
    fleet.rebalance(300);
    expect([fleet.lost("h1"), layout(fleet)]).toEqual([{ restart: [], rejected: [], aborted: ["a"] }, ["a", ""]]);
  });

  test("a refused call changes nothing", () => {
    const fleet = fleetWith(["a", "h0"]);
    fleet.lost("h1");
    const before = fleet.snapshot();
    for (const misuse of [
      () => fleet.arrive({ id: "a", cpu: 1, arrival: 99 }),
      () => fleet.arrive({ id: "b", cpu: 1, allowedHosts: ["h9"] }),
      () => fleet.adopt({ id: "b", cpu: 1 }, "h1"),
      () => fleet.failed("a"),
      () => fleet.cancelled("b"),
      () => fleet.lost("h1"),
      () => fleet.drained("h9"),
      () => fleet.added("h0"),
      () => fleet.added({ id: "h2", cpu: 1, power: [0, 1] }),
      () => restoreFleet({ ...before, formatVersion: 2 }),
    ]) {
      expect(misuse).toThrow(InputError);
    }
    expect(fleet.snapshot()).toEqual(before);
  });
});

/** Plays a random history, with the test's own books beside the fleet. Gives every answer. */
function history(algorithm: string, options: object, seed: number, restarts: boolean) {
  const random = new Random(seed);
  const spec = (at: number) => ({
    id: `h${at}`,
    cpu: 100 + 50 * (at % 3),
    memory: 100,
    slots: 7,
    power: [80 + at, 150],
  });
  const status = Array<string>(8).fill("up");
  let fleet = createFleet(
    { hosts: status.map((_, at) => spec(at)) },
    { algorithm, options: { ...options }, seed, retries: 1 },
  );
  type Booked = {
    id: string;
    cpu: number;
    memory: number;
    pinned: boolean;
    antiAffinity?: string;
    allowedHosts?: string[];
    on: string[];
  };
  const running = new Map<string, Booked>();
  const answers: unknown[] = [];
  let now = 0;

  function send(vm: Booked, host: string) {
    const there = [...running.values()].filter(({ on }) => on.includes(host));
    const legal =
      status[Number(host.slice(1))] === "up" &&
      (vm.allowedHosts?.includes(host) ?? true) &&
      !there.some((other) => other === vm || (vm.antiAffinity && other.antiAffinity === vm.antiAffinity)) &&
      there.length < 7 &&
      there.reduce((sum, { memory }) => sum + memory, vm.memory) <= 100;
    expect(legal, `${vm.id} to ${host}`).toBe(true);
    vm.on.push(host);
    running.set(vm.id, vm);
  }

  for (let step = 0; step < 200; step++) {
    const [event, at] = [random.integer(0, 19), random.integer(0, status.length - 1)];
    const vms = [...running.values()];
    if (event < 7) {
      const fields = {
        id: `v${step}`,
        cpu: random.integer(10, 70),
        memory: random.integer(0, 25),
        pinned: random.integer(0, 9) === 0,
        antiAffinity: random.pick([undefined, undefined, "db", "web"]),
        allowedHosts: random.pick([undefined, undefined, undefined, ["h1", "h2", "h5"]]),
      };
      const host = fleet.arrive({ ...fields, arrival: now });
      answers.push(host);
      if (host) send({ ...fields, on: [] }, host);
    } else if (event < 12) {
      for (const { id } of vms) fleet.record(id, random.uniform(0, 1) ** 2);
      const migrations = fleet.rebalance((now += 300));
      answers.push(migrations);
      for (const { vm, to } of migrations) {
        expect(running.get(vm)).toMatchObject({ pinned: false, on: [expect.any(String)] });
        send(running.get(vm)!, to);
      }
    } else if (event < 16) {
      for (const vm of vms.filter(({ on }) => on.length > 1)) {
        const fails = random.integer(0, 3) === 0;
        if (fails) vm.pinned = !fleet.failed(vm.id);
        else fleet.finishMigration(vm.id);
        vm.on.splice(fails ? 1 : 0, 1);
      }
    } else if (event < 18 && vms.length > 0) {
      const { id } = random.pick(vms);
      fleet.cancelled(id);
      running.delete(id);
    } else if (status[at] !== "up" || step % 4 === 0) {
      const added = status[at] === "up" ? status.length : at;
      fleet.added(spec(added));
      status[added] = "up";
    } else if (event === 18) {
      fleet.drained(`h${at}`);
      status[at] = "draining";
    } else {
      const { restart, rejected, aborted } = fleet.lost(`h${at}`);
      answers.push(restart);
      status[at] = "lost";
      const down = vms.filter(({ on }) => on[0] === `h${at}`);
      expect([...restart.map(({ vm }) => vm), ...rejected].sort()).toEqual(down.map(({ id }) => id).sort());
      for (const id of aborted) expect(running.get(id)!.on.pop()).toBe(`h${at}`);
      for (const { id } of down) running.delete(id);
      for (const { vm, to } of restart) send({ ...down.find(({ id }) => id === vm)!, on: [] }, to);
    }
    if (restarts && step % 7 === seed) fleet = restoreFleet(JSON.parse(JSON.stringify(fleet.snapshot())));
  }
  expect(fleet.inspect().hosts.map(({ vms, status }) => [status, ...vms.toSorted()])).toEqual(
    status.map((state, at) => [
      state,
      ...[...running.keys()].filter((id) => running.get(id)!.on.includes(`h${at}`)).sort(),
    ]),
  );
  return [answers, fleet.snapshot()];
}

test.each([...ALL.map((name) => [name, {}] as const), ["pabfd", { detector: "mad" }] as const])(
  "%s %o keeps every rule through random failures, and restarts change no decision",
  (algorithm, options) => {
    for (let seed = 0; seed < 3; seed++) {
      expect(history(algorithm, options, seed, true)).toEqual(history(algorithm, options, seed, false));
    }
  },
);

test("an async policy is awaited, and is given again after a restart", async () => {
  const algorithm = { problem: "energy", name: "last", policy: () => ({ place: async () => "h1" }) };
  const fleet = createFleet({ hosts: hostsWith({}, {}) }, { algorithm });
  const placing = fleet.arrive({ id: "a", cpu: 1 });
  expect(() => fleet.drained("h1")).toThrow(/still deciding/);
  expect(await placing).toBe("h1");
  expect(() => restoreFleet(fleet.snapshot())).toThrow(/"last"/);
  expect(layout(restoreFleet(fleet.snapshot(), { algorithm }))).toEqual(["", "a"]);
});

test("a round with an illegal migration starts none", () => {
  const algorithm: EnergyScheduler = {
    problem: "energy",
    name: "careless",
    policy: () => ({ place: () => "h1", rebalance: () => ["b", "p"].map((vm) => ({ vm, to: "h1" })) }),
  };
  const fleet = createFleet({ hosts: hostsWith({}, {}) }, { algorithm });
  for (const id of "abp")
    fleet.adopt({ id, cpu: 1, pinned: id === "p", allowedHosts: id === "a" ? ["h1"] : undefined }, "h0");
  expect(() => fleet.rebalance(300)).toThrow(/pinned/);
  expect(layout(fleet)).toEqual(["abp", ""]);
});

test.each(ALL)("what %s remembers is checked when it is restored", (algorithm) => {
  const snapshot = createFleet({ hosts: hostsWith({}) }, { algorithm }).snapshot();
  expect(() => restoreFleet({ ...snapshot, policy: {} })).toThrow("snapshot.policy.");
});
