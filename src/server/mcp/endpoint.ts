/** /mcp: a request with a session's id goes to that session's object. Any other is answered here. */
import {
  isInitializeRequest,
  isLegacyRequest,
  ProtocolErrorCode,
  type Server,
} from '@modelcontextprotocol/server';
import { createMcpHandler } from 'agents/mcp/server';
import { ifAvailable } from '../../platform/availability';
import { callObject } from '../../platform/durable-objects';
import { unlessThrown } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import { openCallSocket } from './call-socket';
import { plainCallIn, plainResponse } from './plain-call';
import { rpcError, unknownSession } from './rpc-error';
import { createServer } from './server';
import { CALLER_HEADER, exchange, SESSION_HEADER } from './session';

/** A batch counts once against the rate limit, so it is kept short. Only the 2025-03-26 protocol has them. */
const MAX_BATCH_MESSAGES = 10;

/** The app's own guards see to origins and CORS, for all routes alike. */
const STATELESS = { legacy: 'reject', corsOptions: false, allowedOriginHostnames: '*' } as const;

/** `sessionless` makes another server than that of /mcp, and one that opens no session in any protocol. */
export async function handleMcp(
  request: Request,
  env: Env,
  caller: Caller,
  sessionless?: (env: Env, caller: Caller) => Server,
): Promise<Response> {
  const sessionId = request.headers.get(SESSION_HEADER);
  if (request.method === 'DELETE' && sessionId && !sessionless)
    return forward(request, sessionId, null, env, caller);
  if (env.RFCXML_LOCAL && request.headers.get('Upgrade') === 'websocket') return openCallSocket(env, caller);
  if (request.method !== 'POST') {
    return rpcError(
      405,
      'This is an MCP endpoint: POST to it, or add its URL to an MCP client. It sends no stream of its own.',
      { Allow: sessionless ? 'POST' : 'POST, DELETE' },
    );
  }
  const body = await request.text();
  const parsedBody = unlessThrown((): unknown => JSON.parse(body));
  if (parsedBody === undefined)
    return rpcError(400, 'Parse error: the body is not JSON.', undefined, ProtocolErrorCode.ParseError);
  if (Array.isArray(parsedBody) && parsedBody.length > MAX_BATCH_MESSAGES) {
    return rpcError(400, `A batch may hold at most ${MAX_BATCH_MESSAGES} messages.`);
  }

  const plainCall = !sessionless && plainCallIn(request, parsedBody);
  if (!plainCall && !(await isLegacyRequest(request, parsedBody))) {
    const options = { ...STATELESS, route: new URL(request.url).pathname };
    const handler = createMcpHandler(() => (sessionless ?? createServer)(env, caller), options);
    return handler.fetch(request, { parsedBody });
  }
  if (sessionless) return exchange(sessionless(env, caller), request, parsedBody);
  const isOpening = !plainCall && isInitializeRequest(parsedBody);
  if (sessionId && !isOpening) {
    // The object holds nothing that the answer needs, so the call does not fail with it.
    const answered = await ifAvailable('ask session', () => forward(request, sessionId, body, env, caller));
    if (answered) return answered;
  }
  // Some clients never send their session's id back, and some send an old one with initialize.
  if (plainCall) return plainResponse(plainCall, env, caller);
  const response = await exchange(createServer(env, caller), request, parsedBody);
  if (isOpening && response.ok) response.headers.set(SESSION_HEADER, env.SESSIONS.newUniqueId().toString());
  return response;
}

async function forward(
  request: Request,
  sessionId: string,
  body: string | null,
  env: Env,
  caller: Caller,
): Promise<Response> {
  // Ids carry a checksum, so one that this server did not make reaches no object.
  const id = unlessThrown(() => env.SESSIONS.idFromString(sessionId));
  if (!id) return unknownSession();
  const headers = new Headers(request.headers);
  headers.set(CALLER_HEADER, JSON.stringify(caller));
  return callObject(() => env.SESSIONS.get(id).fetch(request.url, { method: request.method, headers, body }));
}
