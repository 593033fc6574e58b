/** How long browsers and proxies may keep what the API and the pages answer. */
import type { Context, MiddlewareHandler } from 'hono';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { isTemporary } from '../../platform/warnings';

/** An RFC's text never changes, but its status and errata do; the server itself keeps those this long. */
const FRESH_SECONDS = 300;

export const NEVER_STORE = { 'Cache-Control': 'no-store' };

/** An answer with a gap that may close is not kept. */
export function allowCaching(c: Context, warnings: { code: string }[] = []): void {
  const hasGap = warnings.some(isTemporary);
  c.header('Cache-Control', hasGap ? NEVER_STORE['Cache-Control'] : `public, max-age=${FRESH_SECONDS}`);
  // Only a request with an Origin gets the CORS headers.
  c.header('Vary', 'Origin');
}

/** Gives each successful answer an ETag, and a 304 to whoever has it already. */
export const revalidation: MiddlewareHandler = etag({
  retainedHeaders: [...RETAINED_304_HEADERS, 'access-control-allow-origin', 'access-control-expose-headers'],
});
