/** Sends a page, with the headers that every page has. */
import { html } from 'hono/html';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { allowCaching, NEVER_STORE } from '../caching';
import type { Problem } from '../problem';
import type { PageContext } from './ask';

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "script-src 'self'",
  "img-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  // An address may hold what someone searched for.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export interface Outcome {
  /** The `_sourceNote`s behind the page, which decide whether it may be cached. */
  notes?: (string | undefined)[];
  problem?: Problem;
}

export function respond(
  c: PageContext,
  page: JSX.Element,
  { notes = [], problem }: Outcome = {},
): Response | Promise<Response> {
  const body = html`<!doctype html>${page}`;
  if (problem) return c.html(body, problem.status, { ...HEADERS, ...problem.headers, ...NEVER_STORE });
  allowCaching(c, ...notes);
  return c.html(body, 200, HEADERS);
}
