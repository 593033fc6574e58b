/** The stdio bridge's short way to the Worker, whose end is server/mcp/call-socket.ts. */
import WebSocket from 'ws';
import type { Runtime } from './runtime';

/** Far below the Worker's limit for a body, which /mcp enforces. */
const MAX_LINE_CHARACTERS = 100_000;

export class CallSocket {
  readonly #waiting = new Map<number, (reply?: Buffer) => void>();
  #socket?: WebSocket;
  #sent = 0;

  constructor(private readonly runtime: Runtime) {}

  /** Undefined leaves the line to /mcp: it is no plain call, or the socket is not yet open, or closed meanwhile. */
  async ask(line: string): Promise<Buffer | undefined> {
    const owner = await this.runtime.owner().catch(() => undefined);
    const socket = owner && (this.#socket ??= this.#open(`ws://127.0.0.1:${owner.port}/mcp`));
    if (socket?.readyState !== WebSocket.OPEN || line.length > MAX_LINE_CHARACTERS) return undefined;
    socket.send(`${++this.#sent} ${line}`);
    return new Promise((settle) => this.#waiting.set(this.#sent, settle));
  }

  #open(url: string): WebSocket {
    const socket = new WebSocket(url, { perMessageDeflate: false });
    socket.on('message', (message: Buffer) => {
      const start = message.indexOf(' ') + 1;
      this.#settle(
        Number(message.subarray(0, start)),
        start < message.length ? message.subarray(start) : undefined,
      );
    });
    // An error also closes it, and the request to /mcp then says what is wrong.
    socket.on('error', () => undefined);
    return socket.on('close', () => {
      this.#socket = undefined;
      for (const number of this.#waiting.keys()) this.#settle(number);
    });
  }

  #settle(number: number, reply?: Buffer): void {
    this.#waiting.get(number)?.(reply);
    this.#waiting.delete(number);
  }
}
