import {
  isJSONRPCRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { DurableObject } from 'cloudflare:workers';
import type { Caller } from '../../platform/rate-limit';
import { DAY } from '../../platform/time';
import { plainCallIn, plainResponse } from './plain-call';
import { unknownSession } from './rpc-error';
import { createServer } from './server';

/** How the Worker tells the object whom a request counts against. It replaces whatever the client sent. */
export const CALLER_HEADER = 'X-Rfcxml-Caller';
export const SESSION_HEADER = 'Mcp-Session-Id';

const ENDED = 'ended';
const ENDED_FOR = DAY;

/** No tool asks anything of the client, so a server and its transport need not outlive their request. */
export async function exchange(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  // Progress needs a stream. Everyone else gets plain JSON, which is cheaper.
  const wantsProgress = [parsedBody]
    .flat()
    .some((message) => isJSONRPCRequest(message) && message.params?._meta?.progressToken !== undefined);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !wantsProgress });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

/**
 * One session of the 2025 protocols. While it lives it stores nothing, so it cannot expire: some clients go on sending
 * an id for days, and do not start anew when it is refused. Only its end is marked, for a day.
 */
export class Session extends DurableObject<Env> {
  override async fetch(request: Request): Promise<Response> {
    const { storage, id } = this.ctx;
    if (storage.kv.get(ENDED)) return unknownSession();
    if (request.method === 'DELETE') {
      storage.kv.put(ENDED, true);
      await storage.setAlarm(Date.now() + ENDED_FOR);
      return new Response(null, { status: 200 });
    }
    const caller = JSON.parse(request.headers.get(CALLER_HEADER) ?? '{}') as Caller;
    const body: unknown = await request.json();
    const call = plainCallIn(request, body);
    const response = await (call
      ? plainResponse(call, this.env, caller)
      : exchange(createServer(this.env, caller), request, body));
    if (response.ok) response.headers.set(SESSION_HEADER, id.toString());
    return response;
  }

  /** Forgets that the session was ended. */
  override async alarm(): Promise<void> {
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
  }
}
