import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { InputError } from "@cloudsched/core";
import { echo, testLink } from "./link.js";
import { type Budget, budgetSchema, lowered, type Outcome, requestSchema, understand } from "./messages.js";
import { type Address, call, causeOf, Connection, formatAddress, peerFault } from "./wire.js";

/** Connections that have not shown the token. One more drops the oldest, so idle ones cannot lock the others out. */
const MOST_STRANGERS = 64;

export interface AgentSettings {
  readonly token: string;
  /** The caps of one test. */
  readonly bytes: number;
  readonly seconds: number;
  /** Seconds for a peer to show that it holds the token. */
  readonly timeout: number;
}

export interface Agent {
  readonly address: Address;
  close(): void;
}

export async function startAgent(listen: Address, settings: AgentSettings): Promise<Agent> {
  const { token, timeout } = settings;
  const open = new Set<Socket>();
  const strangers = new Set<Socket>();
  const server = createServer();
  try {
    await once(server.listen(listen.port, listen.host), "listening");
  } catch (error) {
    throw new InputError(`cannot listen on ${formatAddress(listen)}: ${causeOf(error as Error)}`);
  }
  const { address: host, port } = server.address() as AddressInfo;
  // Tests leave from the address that the agent listens on, so they measure that network.
  const localAddress = ["0.0.0.0", "::"].includes(host) ? undefined : host;

  function measure(peer: Address, budget: Budget): Promise<Outcome> {
    return call(peer, { token, seconds: budget.seconds, localAddress }, async (connection) => {
      const granted = understand(budgetSchema, await connection.ask({ type: "echo", budget }));
      return testLink(connection, lowered(budget, granted));
    }).catch((error) => ({ fault: peerFault(error).message }));
  }

  async function serve(socket: Socket): Promise<void> {
    const connection = new Connection(socket, token, timeout);
    const request = understand(requestSchema, await connection.listen());
    strangers.delete(socket);
    if (request.type === "hello") return connection.reply({});
    const budget = lowered(request.budget, settings);
    if (request.type === "measure") {
      connection.allow(budget.seconds + timeout);
      return connection.reply(await measure(request, budget));
    }
    connection.allow(budget.seconds);
    await connection.reply(budget);
    await echo(connection, budget);
  }

  server.on("connection", (socket) => {
    open.add(socket);
    if (strangers.add(socket).size > MOST_STRANGERS) {
      const [oldest] = strangers;
      strangers.delete(oldest);
      oldest.destroy();
    }
    socket.on("close", () => [open, strangers].forEach((sockets) => sockets.delete(socket)));
    void serve(socket)
      .catch(peerFault)
      .finally(() => socket.destroySoon());
  });

  return {
    address: { host, port },
    close() {
      server.close();
      for (const socket of open) socket.destroy();
    },
  };
}
