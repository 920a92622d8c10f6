// How the coordinator and the agents talk. A connection carries one request:
//
//   agent   greeting, the agent's nonce
//   caller  the caller's nonce, request, signature
//   agent   ACCEPTED, reply, signature            or REFUSED
//
// A signature is an HMAC-SHA-256 under the token, of the direction, both nonces and the message. So the token is never
// sent, each side proves that it holds it, and nothing can be altered or used twice. Every part has a fixed size.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { connect, isIP, type Socket } from "node:net";
import { getSystemErrorMap } from "node:util";

const GREETING = Buffer.from("cloudsched probe 1\n");
const [NONCE, MESSAGE, SIGNATURE] = [16, 512, 32];
const [ACCEPTED, REFUSED] = [1, 0];

export interface Address {
  readonly host: string;
  readonly port: number;
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** A fault of the peer or the network. Its message goes on from the peer's name: `did not answer within 5 s`. */
export class PeerError extends Error {}

/** For `catch`: gives a PeerError, and throws any other again. */
export function peerFault(error: unknown): PeerError {
  if (error instanceof PeerError) return error;
  throw error;
}

export function causeOf({ errno = 0, code, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? code ?? message;
}

/** A socket that is read in pieces of known size, and that never outlives its deadline. */
export class Connection {
  private failure?: PeerError;
  private timer?: NodeJS.Timeout;
  private wake = (): void => {};
  private nonces = Buffer.alloc(0);

  constructor(
    readonly socket: Socket,
    private readonly token: string,
    seconds: number,
  ) {
    socket.setNoDelay(true);
    socket.on("error", (error) => (this.failure ??= new PeerError(`cannot be reached: ${causeOf(error)}`)));
    socket.on("readable", () => this.wake()).on("drain", () => this.wake());
    socket.on("close", () => {
      clearTimeout(this.timer);
      this.wake();
    });
    this.allow(seconds);
  }

  /** Sets the deadline anew. */
  allow(seconds: number): void {
    clearTimeout(this.timer);
    if (this.socket.destroyed) return;
    this.timer = setTimeout(() => {
      this.failure ??= new PeerError(`did not answer within ${seconds} s`);
      this.socket.destroy();
    }, 1000 * seconds);
  }

  /** Exactly `size` bytes, or without a size whatever comes next. */
  async read(size?: number): Promise<Buffer> {
    for (;;) {
      const bytes: Buffer | null = this.socket.read(size);
      if (bytes && bytes.length >= (size ?? 1)) return bytes;
      await this.change();
    }
  }

  async write(bytes: Uint8Array): Promise<void> {
    this.socket.write(bytes);
    while (this.socket.writableNeedDrain || this.socket.destroyed) await this.change();
  }

  /** As the caller: gives the reply, once the agent has shown that it holds the token. */
  async ask(request: object): Promise<unknown> {
    if (!(await this.read(GREETING.length)).equals(GREETING)) throw new PeerError("is not an agent of this version");
    const own = randomBytes(NONCE);
    this.nonces = Buffer.concat([await this.read(NONCE), own]);
    await this.write(Buffer.concat([own, this.signed("request", request)]));
    const [verdict] = await this.read(1);
    const reply = verdict === ACCEPTED ? await this.verified("reply") : undefined;
    if (reply === undefined) throw new PeerError("holds another token");
    return reply;
  }

  /** As the agent: gives the request, once the caller has shown that it holds the token. */
  async listen(): Promise<unknown> {
    const own = randomBytes(NONCE);
    await this.write(Buffer.concat([GREETING, own]));
    this.nonces = Buffer.concat([own, await this.read(NONCE)]);
    const request = await this.verified("request");
    if (request !== undefined) return request;
    await this.write(Buffer.of(REFUSED));
    throw new PeerError("holds another token");
  }

  reply(message: object): Promise<void> {
    return this.write(Buffer.concat([Buffer.of(ACCEPTED), this.signed("reply", message)]));
  }

  private async change(): Promise<void> {
    if (this.socket.destroyed) throw this.failure ?? new PeerError("closed the connection");
    await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private signatureOf(direction: string, message: Buffer): Buffer {
    return createHmac("sha256", this.token).update(direction).update(this.nonces).update(message).digest();
  }

  private signed(direction: string, message: object): Buffer {
    const padded = Buffer.alloc(MESSAGE, " ");
    padded.write(JSON.stringify(message));
    return Buffer.concat([padded, this.signatureOf(direction, padded)]);
  }

  private async verified(direction: string): Promise<unknown> {
    const message = await this.read(MESSAGE);
    if (!timingSafeEqual(await this.read(SIGNATURE), this.signatureOf(direction, message))) return undefined;
    try {
      return JSON.parse(message.toString());
    } catch {
      throw new PeerError("sent a message that is not JSON");
    }
  }
}

export interface CallSettings {
  readonly token: string;
  /** The first deadline. */
  readonly seconds: number;
  readonly localAddress?: string;
  readonly signal?: AbortSignal;
}

/** Connects to an agent for as long as `talk` lasts. */
export async function call<Value>(
  { host, port }: Address,
  { token, seconds, localAddress, signal }: CallSettings,
  talk: (connection: Connection) => Promise<Value>,
): Promise<Value> {
  const socket = connect({ host, port, ...(localAddress && { localAddress, family: isIP(localAddress) }) });
  const hangUp = (): void => void socket.destroy();
  signal?.addEventListener("abort", hangUp);
  try {
    return await talk(new Connection(socket, token, seconds));
  } finally {
    signal?.removeEventListener("abort", hangUp);
    hangUp();
  }
}
