import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { DurableObject } from 'cloudflare:workers';
import type { Caller } from '../platform/rate-limit';
import { DAY, HOUR } from '../platform/time';
import { unknownSession } from './rpc-error';
import { createServer } from './server';

const IDLE_LIFETIME = DAY;
/** Moving the alarm is a billed write, so it is not done for every request. */
const RENEW_EVERY = HOUR;

/** How the Worker tells the object whom a request counts against. It replaces whatever the client sent. */
export const CALLER_HEADER = 'X-Rfcxml-Caller';
export const SESSION_HEADER = 'Mcp-Session-Id';

/**
 * One session of the 2025 protocols. Its alarm is its whole state: the session lives while the alarm is set,
 * so it survives eviction, and an id that was never opened reads nothing and writes nothing.
 */
export class Session extends DurableObject<Env> {
  #expiresAt?: number | null;

  /** A request without a session id opens the session; the Worker sends such a one only to a new object. */
  override async fetch(request: Request): Promise<Response> {
    const isOpening = !request.headers.has(SESSION_HEADER);
    this.#expiresAt ??= await this.ctx.storage.getAlarm();
    if (!isOpening && !this.#expiresAt) return unknownSession();
    if (request.method === 'DELETE') {
      await this.#end();
      return new Response(null, { status: 200 });
    }
    const response = await this.#exchange(request);
    if (!response.ok) return response;
    await this.#renew();
    response.headers.set(SESSION_HEADER, this.ctx.id.toString());
    return response;
  }

  override alarm(): Promise<void> {
    return this.#end();
  }

  /** No tool asks anything of the client, so a server and its transport need not outlive their request. */
  async #exchange(request: Request): Promise<Response> {
    const caller = JSON.parse(request.headers.get(CALLER_HEADER) ?? '{}') as Caller;
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await createServer(this.env, caller).connect(transport);
    return transport.handleRequest(request);
  }

  async #renew(): Promise<void> {
    const expiresAt = Date.now() + IDLE_LIFETIME;
    // Zero: the session was ended while this request was being answered.
    if (this.#expiresAt === 0 || expiresAt - (this.#expiresAt ?? 0) < RENEW_EVERY) return;
    this.#expiresAt = expiresAt;
    await this.ctx.storage.setAlarm(expiresAt);
  }

  async #end(): Promise<void> {
    this.#expiresAt = 0;
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
  }
}
