/** Sends a page. */
import { html } from 'hono/html';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Warning } from '../../platform/warnings';
import { allowCaching, NEVER_STORE } from '../http/caching';
import type { Problem } from '../http/problem';
import type { PageContext } from './page';

interface PageStatus {
  /** They decide whether the page may be cached. */
  warnings?: Warning[];
  problem?: Problem;
}

export function respond(
  c: PageContext,
  page: JSX.Element,
  { warnings, problem }: PageStatus = {},
): Response | Promise<Response> {
  const body = html`<!doctype html>${page}`;
  if (problem) return c.html(body, problem.status, { ...problem.headers, ...NEVER_STORE });
  // Under no-store, Back would ask to send the form again.
  if (c.req.method === 'POST') return c.html(body, 200, { 'Cache-Control': 'private, no-cache' });
  allowCaching(c, warnings);
  return c.html(body);
}
