/** Adds what HTTP needs and stdio lacks: the session of the 2025 protocols, or the headers of the stateless one. */
import { text } from 'node:stream/consumers';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  ErrorCode,
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCMessage,
} from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../platform/errors';
import { VERSION_KEY } from './greetings';
import type { Runtime } from './runtime';

/** What is read here of a message. It may be a batch, or malformed: the Worker judges that. */
export interface Message {
  id?: string | number | null;
  method?: string;
  params?: { name?: string; uri?: string; _meta?: Record<string, string> };
}

/** The Worker's own JSON-RPC error, which the transport would flatten into a sentence. */
class Refused extends Error {
  constructor(
    readonly status: number,
    readonly error: object,
  ) {
    super();
  }
}

export class McpConnection {
  #session?: { initialize: Message; id: Promise<string | undefined> };

  constructor(private readonly runtime: Runtime) {}

  /** Never throws. A notification has no answer, and a batch has a batch. */
  async answer(message: Message): Promise<object | undefined> {
    try {
      const replies = await this.#send(message);
      return Array.isArray(message) && replies.length > 0 ? replies : replies[0];
    } catch (cause) {
      if (isJSONRPCNotification(message)) return undefined;
      const error =
        cause instanceof Refused ? cause.error : { code: ErrorCode.InternalError, message: messageOf(cause) };
      // A refusal at the HTTP level has no id, and the client would wait for ever.
      const requests = Array.isArray(message) ? message.filter(isJSONRPCRequest) : [];
      return requests.length > 0 ? requests.map(({ id }) => failure(id, error)) : failure(message.id, error);
    }
  }

  async #send(message: Message): Promise<JSONRPCMessage[]> {
    const headers = statelessHeaders(message);
    if (headers) return exchange(this.#transport(undefined, headers), message);
    if (message.method === 'initialize') return this.#open(message);
    // Only a runtime of the first release needs one, and each leaves a file.
    const session = (await this.runtime.owner()).version ? undefined : this.#session;
    try {
      return await exchange(this.#transport(await session?.id), message);
    } catch (error) {
      if (!session || !(error instanceof Refused) || error.status !== 404) throw error;
      // An assistant may stay open for longer than an idle session lives.
      if (this.#session === session) await this.#open(session.initialize);
      return exchange(this.#transport(await this.#session?.id), message);
    }
  }

  #open(initialize: Message): Promise<JSONRPCMessage[]> {
    const transport = this.#transport();
    const opening = exchange(transport, initialize);
    this.#session = { initialize, id: Promise.allSettled([opening]).then(() => transport.sessionId) };
    return opening;
  }

  /** One for each message, since its headers are fixed and the replies to a batch belong together. */
  #transport(sessionId?: string, headers?: Record<string, string>): StreamableHTTPClientTransport {
    return new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), {
      sessionId,
      requestInit: { headers },
      // The runtime knows the port, which changes with the cache directory's owner.
      fetch: async (_, { method, headers, body } = {}) => {
        const sent = { method, headers: Object.fromEntries(new Headers(headers)), body: String(body ?? '') };
        const reply = await this.runtime.request('/mcp', () => sent);
        const [status, content] = [reply.statusCode ?? 502, await text(reply)];
        if (status >= 400) throw new Refused(status, JSON.parse(content).error);
        return new Response(content, { status, headers: reply.headers as Record<string, string> });
      },
    });
  }
}

function failure(id: Message['id'], error: object): object {
  return { jsonrpc: '2.0', id: id ?? null, error };
}

async function exchange(
  transport: StreamableHTTPClientTransport,
  message: Message,
): Promise<JSONRPCMessage[]> {
  const replies: JSONRPCMessage[] = [];
  transport.onmessage = (reply) => replies.push(reply);
  await transport.send(message as JSONRPCMessage);
  return replies;
}

function statelessHeaders({ method = '', params }: Message): Record<string, string> | undefined {
  const version = params?._meta?.[VERSION_KEY];
  if (!version) return undefined;
  const name = params?.name ?? params?.uri;
  const encoded =
    name && (/^[!-~]+$/.test(name) ? name : `=?base64?${Buffer.from(name).toString('base64')}?=`);
  return { 'MCP-Protocol-Version': version, 'Mcp-Method': method, ...(encoded && { 'Mcp-Name': encoded }) };
}
