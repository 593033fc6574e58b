/** `rfcxml-mcp` with no command: each line of standard input goes to /mcp, and each reply is a line of output. */
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { messageOf } from '../platform/errors';
import type { Runtime } from './runtime';

const PARSE_ERROR = -32700;
const INTERNAL_ERROR = -32603;

interface Message {
  id?: string | number;
  method?: string;
  params?: { name?: string; uri?: string; _meta?: Record<string, string> };
}

interface Reply {
  status: number;
  sessionId?: string;
  body: string;
}

/** Ends when standard input does, once everything that was asked has been answered. */
export async function bridgeStdio(runtime: Runtime): Promise<number> {
  await runtime.start();
  const session = new HttpSession(runtime);
  const pending = new Set<Promise<unknown>>();
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    const answering = answer(session, line).then((reply) => {
      if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
      pending.delete(answering);
    });
    pending.add(answering);
  }
  await Promise.all(pending);
  await runtime.stop();
  return 0;
}

async function answer(session: HttpSession, line: string): Promise<object | undefined> {
  let message: Message;
  try {
    message = (JSON.parse(line) as Message | null) ?? {};
  } catch {
    return {
      jsonrpc: '2.0',
      id: null,
      error: { code: PARSE_ERROR, message: 'Parse error: the line is not JSON.' },
    };
  }
  const { id } = message;
  try {
    const { status, body } = await session.send(message);
    if (status === 202 || (id === undefined && status >= 400)) return undefined;
    const reply = JSON.parse(body) as object;
    // A refusal at the HTTP level has no id, and the client would wait for ever.
    return status >= 400 ? { ...reply, id } : reply;
  } catch (error) {
    return id === undefined
      ? undefined
      : { jsonrpc: '2.0', id, error: { code: INTERNAL_ERROR, message: messageOf(error) } };
  }
}

/** Adds what HTTP needs and stdio lacks: the session of the 2025 protocols, or the headers of the stateless one. */
class HttpSession {
  #initialize?: Message;
  #id?: Promise<string | undefined>;

  constructor(private readonly runtime: Runtime) {}

  async send(message: Message): Promise<Reply> {
    const version = message.params?._meta?.['io.modelcontextprotocol/protocolVersion'];
    if (version) return this.#post(message, statelessHeaders(message, version));
    if (message.method === 'initialize') return this.#open(message);
    const known = this.#id;
    const reply = await this.#postInSession(message);
    if (reply.status !== 404 || !this.#initialize) return reply;
    // An assistant may stay open for longer than an idle session lives.
    if (this.#id === known) await this.#open(this.#initialize);
    return this.#postInSession(message);
  }

  #open(initialize: Message): Promise<Reply> {
    const opening = this.#post(initialize, {});
    this.#initialize = initialize;
    this.#id = opening.then(
      ({ sessionId }) => sessionId,
      () => undefined,
    );
    return opening;
  }

  async #postInSession(message: Message): Promise<Reply> {
    const id = await this.#id;
    return this.#post(message, id ? { 'Mcp-Session-Id': id } : {});
  }

  async #post(message: Message, more: Record<string, string>): Promise<Reply> {
    const headers = {
      'Content-Type': 'application/json',
      Accept: 'application/json, text/event-stream',
      ...more,
    };
    const reply = await this.runtime.request('/mcp', () => ({
      method: 'POST',
      headers,
      body: JSON.stringify(message),
    }));
    return {
      status: reply.statusCode ?? 502,
      sessionId: reply.headers['mcp-session-id']?.toString(),
      body: await text(reply),
    };
  }
}

function statelessHeaders({ method = '', params }: Message, version: string): Record<string, string> {
  const name = params?.name ?? params?.uri;
  const encoded =
    name && (/^[!-~]+$/.test(name) ? name : `=?base64?${Buffer.from(name).toString('base64')}?=`);
  return { 'MCP-Protocol-Version': version, 'Mcp-Method': method, ...(encoded && { 'Mcp-Name': encoded }) };
}
