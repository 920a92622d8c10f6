// Agents as users name them.
import { isIPv6 } from "node:net";
import { InputError, LIMITS, requireWithin } from "@cloudsched/core";
import { groupBy, quote } from "@cloudsched/core/internal";
import { expandHostList, requireHostName } from "@cloudsched/formats";
import type { Target } from "./coordinator.js";
import { type Address, formatAddress } from "./wire.js";

const DEFAULT_PORT = 7311;

/** `host`, `host:port`, an IPv6 address, or one in brackets with a port. */
export function parseAddress(text: string, leastPort: number): Address {
  const parts = isIPv6(text)
    ? [text, text]
    : (/^\[(.+)\](?::(\d+))?$/.exec(text) ?? /^([\w.-]{1,253})(?::(\d+))?$/.exec(text));
  const [, host, port = DEFAULT_PORT] = parts ?? [];
  const isHost = host !== undefined && (!text.startsWith("[") || isIPv6(host));
  if (!isHost || Number(port) < leastPort || Number(port) > 65535) {
    throw new InputError(`expected HOST or HOST:PORT with a port from ${leastPort} to 65535, found ${quote(text)}`);
  }
  return { host, port: Number(port) };
}

/** A machine's id is its given name, or else its host, with the port only if other agents share the host. */
export function parseTargets(texts: readonly string[]): Target[] {
  const agents: (Address & { name?: string })[] = [];
  for (const text of texts) {
    const [, name, written] = /^(?:([^=]*)=)?(.*)$/s.exec(text) as string[];
    const plain = name !== undefined || /^\[[^\]]*:/.test(written);
    for (const address of plain ? [written] : expandHostList(written, LIMITS.matrixMachines)) {
      requireWithin(agents.push({ name, ...parseAddress(address, 1) }), LIMITS.matrixMachines, "or more agents");
    }
  }
  if (agents.length < 2) throw new InputError("name at least two agents, as arguments or in --hostfile");

  const onHost = groupBy(agents, ({ host }) => host);
  const [ids, addresses] = [new Set<string>(), new Set<string>()];
  return agents.map(({ name, host, port }, at) => {
    const id = name ?? (onHost.get(host)?.length === 1 ? host : `${host}:${port}`);
    const address = formatAddress({ host, port });
    requireHostName(id);
    if (addresses.add(address).size === at) throw new InputError(`the agent ${address} is named twice`);
    if (ids.add(id).size === at) throw new InputError(`two agents have the name ${quote(id)}`);
    return { id, host, port };
  });
}

/** The first word of each line, so that an Open MPI hostfile with `slots=4` will do. */
export function agentsInHostfile(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => /^[^\s#]+/.exec(line.trim()) ?? []);
}
