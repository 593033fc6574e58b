/** Sends the Worker's requests through the user's proxy. */
import { fetch, type Request, Response } from 'miniflare';
import { messageOf } from '../platform/errors';
import { PROXY_FAILURE_HEADER } from '../platform/local';
import { proxyDispatcher } from './proxy';

/** Undefined where no proxy is set: workerd then connects by itself. */
export function proxyService(): ((request: Request) => Promise<Response>) | undefined {
  const dispatcher = proxyDispatcher();
  if (!dispatcher) return undefined;
  return async (request) => {
    const response = await fetch(request, { dispatcher }).catch(
      (error: Error) =>
        new Response(null, { status: 502, headers: { [PROXY_FAILURE_HEADER]: causeOf(error) } }),
    );
    const headers = new Map(response.headers);
    // The body has been decompressed. On the connection, see folder-service.ts.
    if (headers.delete('content-encoding')) headers.delete('content-length');
    return new Response(response.body, {
      status: response.status,
      headers: [...headers.set('connection', 'close')],
    });
  };
}

function causeOf(error: unknown): string {
  return error instanceof Error && error.cause
    ? causeOf(error.cause)
    : messageOf(error).replace(/[^ -~]/g, ' ');
}
