/** How long browsers and proxies may keep what the API and the pages answer. */
import type { Context, MiddlewareHandler } from 'hono';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';

/** An RFC's text never changes, but its status and errata do; the server itself keeps those this long. */
const FRESH_SECONDS = 300;

export const NEVER_STORE = { 'Cache-Control': 'no-store' };

// "The XML of this RFC is out of reach", "Errata are not yet known", "…which were not loaded in this call"
const TEMPORARY_GAP = /out of reach|not (?:yet )?known|not (?:been )?loaded|could not be followed/;

/** `notes` are the `_sourceNote`s behind the answer. One with a gap that may close is not kept. */
export function allowCaching(c: Context, ...notes: unknown[]): void {
  const hasGap = notes.some((note) => typeof note === 'string' && TEMPORARY_GAP.test(note));
  c.header('Cache-Control', hasGap ? NEVER_STORE['Cache-Control'] : `public, max-age=${FRESH_SECONDS}`);
  // Only a request with an Origin gets the CORS headers.
  c.header('Vary', 'Origin');
  c.header('X-Content-Type-Options', 'nosniff');
}

/** Gives each successful answer an ETag, and a 304 to whoever has it already. */
export const revalidation: MiddlewareHandler = etag({
  retainedHeaders: [...RETAINED_304_HEADERS, 'access-control-allow-origin', 'access-control-expose-headers'],
});
